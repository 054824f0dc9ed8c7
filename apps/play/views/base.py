"""What every page inside a room starts with: the room, locked, and who is looking."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import translation

from apps.kernel.text import _
from apps.lobby.addresses import shareable
from apps.lobby.models import Member
from apps.lobby.views import message_page
from apps.play.live import up_to_date
from apps.play.page.layout import Setting
from apps.play.page.screen import Screen
from apps.play.viewers import TurnedAway, Visitor

InRoom = Callable[Concatenate[HttpRequest, Screen, ...], HttpResponse]


def in_room(view: InRoom) -> Callable[..., HttpResponse]:
    """`who` is a member's number, `watch` or `screen`. The view gets that viewer's `Screen`."""

    @wraps(view)
    def locked(request: HttpRequest, code: str, who: str, **kwargs: Any) -> HttpResponse:
        visitor = Visitor.at(request.COOKIES, who)
        address = shareable(f"{request.scheme}://{request.get_host()}")
        setting = Setting(address, screen=who == "screen", page=request.GET.get("page", ""))
        with up_to_date(code) as live:
            screen = Screen(live, visitor, translation.get_language(), setting)
            try:
                screen.look()
                return view(request, screen, **kwargs)
            except TurnedAway as refusal:
                if not visitor.knows_password(live):
                    return redirect("door", code)
                return message_page(request, refusal.reason, 403, live.room)

    return locked


def member_of(screen: Screen) -> Member:
    if screen.member is None:
        raise TurnedAway(_("You are watching without a name. Join the room to take part."))
    return screen.member


def host_of(screen: Screen, *, gm: bool = False) -> Member:
    member = member_of(screen)
    if not member.host or (gm and not member.is_gm):
        raise TurnedAway(_("Only the GM can open this.") if gm else _("Only the host can open this."))
    return member
