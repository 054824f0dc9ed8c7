"""The desk's page, and the requests that its script makes. The server keeps no draft."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.http import require_POST, require_safe

from apps.hosting import throttle
from apps.hosting.checking import CHECK_SECONDS, checked
from apps.investigation.desk import jobs, papers
from apps.investigation.game import INVESTIGATION
from apps.investigation.scenario.files import MOST_BYTES
from apps.investigation.scenario.values import MOST_PLAYERS
from apps.kernel.fields import Number, Option, Pick
from apps.kernel.text import Refusal, _
from apps.lobby.limits import TooMany
from apps.lobby.side_process import Overran, SideProcess
from apps.lobby.speaking import say

RUN_SECONDS = CHECK_SECONDS + jobs.PLAYING_SECONDS + 5
"""A run checks the draft, plays, and finishes the game that it has begun."""

PLAYER = SideProcess()
"""Apart from the checker, so that one author's bots do not hold up another's typing."""

LINE = Number("line", _("Line"), 1, MOST_BYTES + 1)
PLAYERS = Number("players", _("Players"), 1, MOST_PLAYERS)
GAMES = Number("games", _("Games to play"), 1, jobs.MOST_GAMES)
BOTS = Pick(
    "bots",
    _("How the bots play"),
    (Option("sensible", _("Sensibly")), Option("random", _("At random"))),
)


@require_safe
def desk(request: HttpRequest) -> HttpResponse:
    language = translation.get_language()
    templates = sorted(papers.TEMPLATES.items(), key=lambda each: each[1].language != language)
    context = {
        "game": INVESTIGATION,
        "templates": templates,
        "bots": BOTS,
        "most_games": jobs.MOST_GAMES,
        "seconds": jobs.PLAYING_SECONDS,
        "runs": throttle.BOT_RUNS.most,
        "most_bytes": MOST_BYTES,
        "kilobytes": MOST_BYTES // 1000,
    }
    return render(request, "investigation/desk/desk.html", context)


@require_safe
def guide(request: HttpRequest) -> HttpResponse:
    context = {"game": INVESTIGATION, "guide": papers.guide(translation.get_language())}
    return render(request, "investigation/desk/guide.html", context)


@require_safe
def template(request: HttpRequest, name: str) -> HttpResponse:
    if name not in papers.TEMPLATES:
        raise Http404
    return HttpResponse(papers.path_of(name).read_bytes(), content_type="text/plain; charset=utf-8")


def takes_a_draft(view: Callable[[HttpRequest, bytes], dict[str, Any]]) -> Callable[..., HttpResponse]:
    """Gives the view the posted `file`, and answers in JSON: what it returns, or `{"reason"}`."""

    @require_POST
    @wraps(view)
    def answering(request: HttpRequest) -> HttpResponse:
        try:
            if (file := request.FILES.get("file")) is None:
                raise Refusal(_("Choose a file first."))
            return JsonResponse(view(request, file.read(MOST_BYTES + 1)))
        except TooMany as refusal:
            wait = {"Retry-After": str(refusal.seconds)}
            return JsonResponse({"reason": say(refusal.reason)}, status=429, headers=wait)
        except Refusal as refusal:
            return JsonResponse({"reason": say(refusal.reason)}, status=400)

    return answering


@takes_a_draft
def decode(request: HttpRequest, content: bytes) -> dict[str, Any]:
    return checked(request, jobs.text_in, content)


@takes_a_draft
def check(request: HttpRequest, content: bytes) -> dict[str, Any]:
    line = LINE.read(request.POST.get("line", 1))
    key = request.POST.get("piece", "")[:40]
    return checked(request, jobs.check, content, key, line, request.POST.get("truth", "")[:40])


@takes_a_draft
def run_bots(request: HttpRequest, content: bytes) -> dict[str, Any]:
    players = PLAYERS.read(request.POST.get("players"))
    games = GAMES.read(request.POST.get("games", jobs.MOST_GAMES))
    bots = BOTS.read(request.POST.get("bots", "sensible"))
    throttle.BOT_RUNS.spend(throttle.address_of(request))
    try:
        return PLAYER.run(jobs.run_bots, content, players, games, bots, cpu_seconds=RUN_SECONDS)
    except Overran:
        raise Refusal(_("The bots were stopped: one game of this scenario takes too long.")) from None
