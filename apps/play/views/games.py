"""A room's finished games: the evening's score, and the host's forms for publishing their logs."""

from django.conf import settings
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from apps.kernel.fields import Number, Option, Pick
from apps.kernel.text import Refusal, _
from apps.lobby import turns
from apps.play.actions import publishing
from apps.play.actions.controls import publication
from apps.play.debrief import scoreboard
from apps.play.log.submit import Submission, submit
from apps.play.models import PublishedLog
from apps.play.page.open_page import OpenPage
from apps.play.views.base import Unlocked, host_of, in_room

GAMES_ON_A_PAGE = 20
SITTING = Number("sitting", _("Game"), 1, 10**8)
ACT = Pick(
    "act", _("Log"), (Option("publish", _("Publish the log")), Option("withdraw", _("Withdraw the log")))
)


@in_room
def finished_games(request: HttpRequest, page: OpenPage) -> HttpResponse | Unlocked:
    error = None
    if request.method == "POST":
        host_of(page)
        try:
            return redirect(f"{request.get_full_path()}#game-{_publish_or_withdraw(request, page)}")
        except Refusal as refusal:
            error = refusal.reason
    people, through = page.live.people, page.live.last_finished
    context = {
        "game": people.room.game,
        "error": error,
        "address": page.options.address,
        "is_host": page.member is not None and page.member.host,
        "may_publish": settings.PUBLISHED_LOGS > 0,
        "names_label": publication.NAMES.label,
        "publishing_hint": publication.HINT,
        "withdrawal_warning": publication.WITHDRAWAL_WARNING,
    }

    def draw() -> HttpResponse:
        games = scoreboard.listings(people, through)
        with turns.READING.turn():
            logs = {log.sitting: log for log in PublishedLog.objects.filter(room=people.room)}
            shown = Paginator(games, GAMES_ON_A_PAGE).get_page(request.GET.get("part"))
            listed = {
                "standings": scoreboard.standings(games),
                "games": [(each, logs.get(each.sitting)) for each in shown],
                "shown": shown,
            }
            return render(request, "play/debrief/games.html", context | listed, status=400 if error else 200)

    return draw


def _publish_or_withdraw(request: HttpRequest, page: OpenPage) -> int:
    """Returns the game's number."""
    sitting = SITTING.read(request.POST.get("sitting"))
    assert sitting
    act = ACT.read(request.POST.get("act"))

    def change(submission: Submission) -> None:
        page.look()  # The chair may have passed, if another worker wrote first.
        host_of(page)
        if act == "publish":
            publishing.publish(submission, sitting, names="names" in request.POST)
        else:
            publishing.withdraw(submission, sitting)

    submit(page.live, change, by=host_of(page).number)
    return sitting
