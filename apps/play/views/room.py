"""The page of a room, and the small pages beside it."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from apps.kernel.fields import Number
from apps.kernel.text import _
from apps.lobby import links
from apps.play import sources
from apps.play.chat import VOICES
from apps.play.live import up_to_date
from apps.play.page.screen import Screen, game_of
from apps.play.submit import submit
from apps.play.viewers import Visitor
from apps.play.views.base import in_room, member_of

BEFORE = Number("before", _("Position"), 0, 10**8)


@in_room
def room(request: HttpRequest, screen: Screen) -> HttpResponse:
    if screen.member and screen.member.host:
        screen.live.read_presence(sources.now())
    context = {
        "room": screen.live.room,
        "game": game_of(screen.live),
        "setting": screen.setting,
        "now": round(sources.now() * 1000),
        "voices": VOICES,
    }
    return render(request, "play/room.html", screen.whole() | context)


@in_room
def earlier(request: HttpRequest, screen: Screen) -> HttpResponse:
    return HttpResponse(
        screen.log_page(min(BEFORE.read(request.GET.get("before")) or 0, len(screen.feed.items)))
    )


@in_room
def own_link(request: HttpRequest, screen: Screen) -> HttpResponse:
    member, live = member_of(screen), screen.live
    if request.method == "POST":
        token = links.new_token()
        submit(live, lambda each: each.change(member, token_hash=links.token_hash(token)), by=member.number)
        response = redirect("own_link", live.room.code, member.number)
        links.give_key(request, response, live.room, member.number, token)
        return response
    address = screen.setting.address
    url = address.origin + reverse("private_link", args=[screen.visitor.tokens[member.token_hash]])
    context = {"room": live.room, "game": game_of(live), "url": url, "reachable": address.reachable}
    return render(request, "play/own_link.html", context)


def game_page(request: HttpRequest, code: str, slug: str) -> HttpResponse:
    """The address in a QR code is the same for all. It opens as whoever this browser is."""
    with up_to_date(code) as live:
        held = Visitor(request.COOKIES, None).holds(live)
    return redirect(
        f"{reverse('room', args=[code, held[-1].number if held else 'watch'])}?{urlencode({'page': slug})}"
    )
