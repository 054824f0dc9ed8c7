"""The host's tools that are fetched when wanted, rather than kept up to date."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from apps.kernel.fields import Number
from apps.kernel.prompts import IDLE, Prompt
from apps.kernel.text import Refusal, _
from apps.lobby import limits
from apps.lobby.views import message_page
from apps.play import housekeeping, undo
from apps.play.actions import form_id
from apps.play.page.fragments import Fragment
from apps.play.page.screen import Screen
from apps.play.submit import Submission, submit
from apps.play.views.base import host_of, in_room


@in_room
def act_for(request: HttpRequest, screen: Screen, seat: int) -> HttpResponse:
    host_of(screen, gm=True)
    sitting = screen.live.sitting
    prompts = sitting.prompts(seat) if seat in sitting.sitters else ()
    fragments = [
        Fragment.of_form(form_id("for", sitting, each, seat), each) for each in prompts if each.act != IDLE
    ]
    forms = [screen.painter.draw(fragment).html() for fragment in fragments]
    return HttpResponse(screen.painter.render("play/desk/act_for.html", seat=seat, forms=forms))


@in_room
def undo_desk(request: HttpRequest, screen: Screen) -> HttpResponse:
    host, sitting = host_of(screen), screen.live.sitting
    points = undo.points(sitting, host) if sitting.running else []
    if "point" not in request.GET or not points:
        return HttpResponse(
            screen.painter.render("play/desk/undo_points.html", points=list(enumerate(points))[::-1])
        )
    number = Number("point", _("Position"), 0, len(points) - 1).read(request.GET["point"]) or 0
    prompt = Prompt(f"{undo.basis(sitting, host)}/{number}", "undo", None, button=_("Undo to here"))
    html = screen.painter.render(
        "play/desk/undo_preview.html",
        point=points[number],
        exposures=undo.exposures(sitting, host, points[number]),
        left_empty=undo.left_empty(screen.live, points[number]),
        gm=host.is_gm,
        form=screen.painter.draw(Fragment.of_form(form_id("undo", sitting, prompt), prompt)).html(),
    )
    return HttpResponse(html)


@in_room
def upload(request: HttpRequest, screen: Screen) -> HttpResponse:
    host, live = host_of(screen), screen.live
    game = live.room.game
    if game.upload is None:
        raise Refusal(_("This game takes no file."))
    context = {"room": live.room, "game": game, "given": live.room.saved.get(game.upload.name) is not None}
    if request.method != "POST":
        return render(request, "play/upload.html", context)
    try:
        saved = {game.upload.name: None if "clear" in request.POST else game.upload.read(*sent_file(request))}
    except Refusal as refusal:
        return render(
            request,
            "play/upload.html",
            {**context, "error": refusal.reason, "details": refusal.details},
            status=400,
        )

    def keep(submission: Submission) -> None:
        settings = submission.people.room.settings
        submission.change_room(settings={**settings, game.key: {**settings.get(game.key, {}), **saved}})

    submit(live, keep, by=host.number)
    return redirect("room", live.room.code, host.number)


@in_room
def delete(request: HttpRequest, screen: Screen) -> HttpResponse:
    host_of(screen)
    live = screen.live
    if request.method != "POST":
        return render(request, "play/delete.html", {"room": live.room, "game": live.room.game})
    housekeeping.delete_room(live)
    return message_page(request, _("This room has been deleted."), 200)


def sent_file(request: HttpRequest, most: int = limits.UPLOAD_BYTES) -> tuple[str, bytes]:
    file = request.FILES.get("file")
    if file is None:
        raise Refusal(_("Choose a file first."))
    if (file.size or 0) > most:
        raise Refusal(_("That file is too large. The limit is %(limit)s MB.", limit=most // 1_000_000))
    return file.name or "", file.read()
