"""The card that a player can cover: their role, and all that only they know."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from apps.kernel.audience import Seat
from apps.kernel.display import Finding, RoleCard
from apps.kernel.text import Phrase, Who, _, pgettext
from apps.mobamas import words
from apps.mobamas.record.state import View
from apps.mobamas.record.terms import PARTNER_ROOMS, Duty, Item, Role, Side

USES: dict[Item, Phrase] = {
    Item.ENERGY: _("Once, add a second seat to the scandal."),
    Item.STAMINA: _("Once, use it during work to stop that night's scandal."),
    Item.CALL: _("Once, use it during work to stop that night's scandal."),
}


def role_card(view: View, seat: Seat) -> RoleCard:
    role = view.roles[seat]
    idol = seat in view.idols
    title = words.role_title(role, idol=idol)
    if seat == view.transfer.joined:
        title = _("%(role)s, by transfer", role=title)
    abilities = (role, *view.house.idolmaster) if role is Role.IDOLMASTER else (role,)
    side = view.side(seat)
    item = None if seat in view.out else view.transfer.items.get(seat)
    return RoleCard(
        name=title,
        camp=words.SIDES[side],
        emblem=words.emblem(role, idol=idol),
        portrait=seat,
        facts=_facts(abilities, side, item),
        seats=tuple(_known_seats(view, seat)),
        findings=tuple(_findings(view, seat)),
        link="/rules/mobamas/#M2",
    )


@cache
def _facts(
    abilities: tuple[Role, ...], side: Side | None, item: Item | None
) -> tuple[tuple[Phrase, tuple[Phrase, ...]], ...]:
    return (
        (pgettext("card", "Ability"), tuple(words.ABILITIES[each] for each in abilities)),
        (pgettext("card", "To win"), (words.GOALS[side],)),
        *([(words.ITEMS[item], (USES[item],))] if item else ()),
    )


def _allies(view: View, seat: Seat) -> tuple[Role, tuple[Seat, ...]]:
    """The role whose holders this seat is told, and those of them that it knows."""
    allied = Role.RIVAL if view.roles[seat] is Role.SCOUT else view.roles[seat]
    if allied not in PARTNER_ROOMS:
        return allied, ()
    return allied, tuple(other for other in view.seats if other != seat and view.roles.get(other) is allied)


def _known_seats(view: View, seat: Seat) -> Iterator[tuple[Phrase, tuple[Seat, ...]]]:
    allied, partners = _allies(view, seat)
    if partners:
        yield words.ROLES[allied], partners
    for each in view.worked(Duty.SCANDAL):
        yield _("%(name)s backs", name=Who(each.seat)), each.targets


def _findings(view: View, seat: Seat) -> Iterator[Finding]:
    for day, each in view.learned:
        if each.seat == seat:
            yield Finding(words.day_name(day), words.SIDES[each.side], each.target, each.side is Side.RIVAL)
    if seat in view.trip.answers:
        yield Finding(pgettext("mobamas", "President"), words.answered(view.trip.answers[seat]))


def mail(view: View, seat: Seat) -> list[dict[str, Any]]:
    """The letters that this seat has written or may read."""
    partners = _allies(view, seat)[1] if view.roles[seat] in PARTNER_ROOMS else ()
    trip = view.trip
    unsent = [words.letter(trip.written[seat])] if seat in trip.written and seat not in trip.sent else []
    return unsent + [
        words.letter(each.mail) | {"recipient": each.recipient}
        for sender, each in trip.sent.items()
        if seat in (sender, each.recipient) or each.recipient in partners
    ]
