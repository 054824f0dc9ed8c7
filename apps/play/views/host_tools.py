"""The host's tools that are fetched when wanted, rather than kept up to date."""

from dataclasses import replace
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from apps.hosting import disk_space
from apps.hosting.checking import checked
from apps.kernel.display import Told
from apps.kernel.fields import Number
from apps.kernel.game import Upload
from apps.kernel.prompts import IDLE
from apps.kernel.text import Phrase, Refusal, _
from apps.lobby import turns
from apps.lobby.views import message_page
from apps.play.actions import exposure, hiding, housekeeping, undo
from apps.play.actions.controls import shelf
from apps.play.actions.controls.base import name_of
from apps.play.actions.routing import form_id
from apps.play.log.faults import Contained
from apps.play.log.live import LiveRoom
from apps.play.log.submit import Submission, submit
from apps.play.page.feed import Item, talk_item
from apps.play.page.fragments import BROKEN, Fragment
from apps.play.page.open_page import OpenPage, game_of
from apps.play.views.base import Unlocked, host_of, in_room

BEFORE = Number("before", _("Position"), 0, 10**8, blank="")
LINES_TO_HIDE = 30


@in_room
def act_for(request: HttpRequest, page: OpenPage, seat: int) -> HttpResponse:
    host_of(page, gm=True)
    sitting = page.live.sitting
    with Contained("A seat's prompts") as attempt:
        prompts = sitting.prompts(seat) if seat in sitting.sitters else ()
    if attempt.failed:
        return HttpResponse(page.renderer.render(BROKEN))
    wordless = [replace(each, takes_words=False) for each in prompts if each.act != IDLE]
    fragments = [Fragment.of_form(form_id("for", sitting, each, seat), each) for each in wordless]
    forms = [page.renderer.draw(fragment).html() for fragment in fragments]
    return HttpResponse(page.renderer.render("play/host_tools/act_for.html", seat=seat, forms=forms))


@in_room
def undo_tool(request: HttpRequest, page: OpenPage) -> HttpResponse:
    host = host_of(page)
    sitting = page.live.sitting
    points = undo.points(sitting, host)
    if "point" not in request.GET or not points:
        newest_first = list(enumerate(points))[::-1]
        return HttpResponse(page.renderer.render("play/host_tools/undo_points.html", points=newest_first))
    number = Number("point", _("Position"), 0, len(points) - 1).read(request.GET["point"]) or 0
    preview = undo.preview(page.live, host, points, number)
    form = Fragment.of_form(form_id("undo", sitting, preview.prompt), preview.prompt)
    html = page.renderer.render(
        "play/host_tools/undo_preview.html",
        preview=preview,
        exposures=exposure.exposures(sitting, preview.point.keep, preview.insiders, full=host.is_gm),
        gm=host.is_gm,
        form=page.renderer.draw(form).html(),
    )
    return HttpResponse(html)


@in_room
def hide_tool(request: HttpRequest, page: OpenPage) -> HttpResponse:
    """The lines that the host may hide, newest first, a page at a time."""
    sitting = page.live.sitting
    lines = hiding.hideable(sitting, host_of(page))
    before = BEFORE.read(request.GET.get("before"))
    end = len(lines) if before is None else min(before, len(lines))
    start = max(0, end - LINES_TO_HIDE)
    rows = []
    for number in reversed(range(start, end)):
        line = lines[number]
        if isinstance(line.source, Told):
            item = Item(line.source, private=False, seating=line.seating)
        else:
            item = talk_item(game_of(page.live), line.source, line.rendition)
        form = None if hiding.is_hidden(line) else f"hide:{sitting.era}:{hiding.line_id(number, line)}"
        warning = _hiding_warning(page.live, line.member)
        rows.append({"line": page.renderer.draw_items([item]), "form": form, "warning": warning})
    return HttpResponse(page.renderer.render("play/host_tools/hide.html", lines=rows, earlier=start))


def _hiding_warning(live: LiveRoom, seeming_author: int | None) -> Phrase:
    author = live.people.ever_in.get(seeming_author) if seeming_author else None
    if author is None:
        return _("Hide this line from the log, the debrief and the export? This cannot be undone.")
    return _(
        "Hide this line by %(name)s from the log, the debrief and the export? This cannot be undone.",
        name=name_of(live, author),
    )


@in_room
def upload(request: HttpRequest, page: OpenPage) -> HttpResponse | Unlocked:
    host, live = host_of(page), page.live
    game = live.room.game
    wanted = game.upload
    if wanted is None:
        raise Refusal(_("This game takes no file."))
    context = {"room": live.room, "game": game, "given": live.room.saved.get(wanted.name) is not None}
    if request.method != "POST":
        return render(request, "play/upload.html", context)

    def keep(content: object, submission: Submission) -> None:
        page.look()
        host_of(page)  # The room may have changed hands while the file was read.
        if submission.people.room.game is not game:
            raise Refusal(_("The room's game was changed while the file was read."))
        shelf.use_file(submission, content)

    def read_and_keep() -> HttpResponse:
        content = None
        try:
            if "clear" not in request.POST:
                content = read_upload(request, wanted)
        except Refusal as refusal:
            fault = {"error": refusal.reason, "details": refusal.details}
            return render(request, "play/upload.html", context | fault, status=400)
        submit(live, partial(keep, content), by=host.number)
        return redirect("room", live.room.code, host.number)

    return read_and_keep


@in_room
def delete(request: HttpRequest, page: OpenPage) -> HttpResponse:
    host_of(page)
    live = page.live
    if request.method != "POST":
        return render(request, "play/delete.html", {"room": live.room, "game": live.room.game})
    housekeeping.delete_room(live)
    disk_space.shrink_soon()
    return message_page(request, _("This room has been deleted."), 200)


def read_upload(request: HttpRequest, wanted: Upload) -> object:
    if wanted.costly:
        return checked(request, wanted.read, *sent_file(request, wanted.most_bytes))
    with turns.HEAVY.turn():
        return wanted.read(*sent_file(request, wanted.most_bytes))


def sent_file(request: HttpRequest, most: int, field: str = "file") -> tuple[str, bytes]:
    file = request.FILES.get(field)
    if file is None:
        raise Refusal(_("Choose a file first."))
    if (file.size or 0) > most:
        if most % 1_000_000:
            raise Refusal(_("That file is too large. The limit is %(limit)s KB.", limit=most // 1000))
        raise Refusal(_("That file is too large. The limit is %(limit)s MB.", limit=most // 1_000_000))
    return file.name or "", file.read()
