"""The boards."""

from collections.abc import Iterator
from functools import lru_cache

from apps.kernel.apart import Apart
from apps.kernel.audience import Seat
from apps.kernel.display import ROLE_CARD, Panel
from apps.kernel.text import Phrase, _, whom
from apps.mobamas import words
from apps.mobamas.page.role_card import mail, role_card
from apps.mobamas.record import events as ev
from apps.mobamas.record.state import View
from apps.mobamas.record.terms import Item, Phase, Role
from apps.mobamas.rules.settings import announced

ROOMS_AT_ONCE = 64
"""Every seat's boards are worked out at each change, and are nearly the same, so their parts are cached."""


def panels(view: View, seat: Seat | None) -> Iterator[Panel]:
    apart = Apart()
    with apart:
        if seat is not None and not view.ended:
            yield Panel("role", "secret", ROLE_CARD, role_card(view, seat))
    with apart:
        if seat is not None and not view.ended and (letters := mail(view, seat)):
            yield Panel("mail", "secret", "mobamas/letters.html", letters)
    with apart:
        if seat and seat in view.trip.answers and view.phase is Phase.MAIL:
            yield Panel("answer", "top", "mobamas/answer.html", words.answered(view.trip.answers[seat]))
    with apart:
        if view.trip.announced:
            told = [(each.seat, words.letter(each.mail)) for each in view.trip.announced.values()]
            yield Panel("announced", "board", "mobamas/announced.html", told, _("Mail, as announced"))
    with apart:
        if not view.is_in(seat) and (secrets := list(_secrets(view))):
            yield Panel("secrets", "board", "mobamas/secrets.html", secrets, _("Behind the scenes"))
    with apart:
        lines = _house_rule_lines(view.house, tuple(view.cast.items()))
        yield Panel("house", "board", "mobamas/ruled.html", lines, _("This table's rules"))
    apart.raise_any()


def _secrets(view: View) -> Iterator[tuple[Phrase, str]]:
    """What the GM and the standby room know of the optional rules."""
    invitation = view.invitation
    transfer = view.transfer
    if invitation.invited:
        yield words.invited(invitation.invited), "M33"
    if invitation.scout_counts_for:
        yield words.scout_counted(invitation.scout_counts_for), "M33"
    if transfer.a:
        yield words.letters(transfer.a), "M34"
    if transfer.side:
        yield _("The seeker's side: %(side)s.", side=words.SIDES[transfer.side]), "M35"
    for item in Item:
        if holders := [seat for seat in view.seats_in if transfer.items.get(seat) is item]:
            yield _("Given to %(names)s: %(item)s.", names=whom(holders), item=words.ITEMS[item]), "M35"


@lru_cache(maxsize=ROOMS_AT_ONCE)
def _house_rule_lines(
    house: ev.HouseRules, cast: tuple[tuple[Role, int], ...]
) -> tuple[tuple[Phrase, str], ...]:
    return tuple(announced(house, dict(cast)))
