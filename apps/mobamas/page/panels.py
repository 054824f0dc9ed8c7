"""The role card and the boards."""

from collections.abc import Iterator
from typing import Any

from apps.kernel.audience import Seat
from apps.kernel.display import Panel
from apps.kernel.text import Who, _, pgettext
from apps.mobamas import words
from apps.mobamas.record import events as ev
from apps.mobamas.record.state import View
from apps.mobamas.record.terms import Duty, Role, side_of
from apps.mobamas.rules.settings import announced


def panels(view: View, seat: Seat | None) -> Iterator[Panel]:
    if seat is not None:
        yield Panel("role", "secret", "mobamas/role.html", _role_card(view, seat))
    if not view.ended:
        yield Panel("roster", "board", "mobamas/roster.html", _roster(view, seat), _("Seats"))
    if rows := _claims(view):
        yield Panel("claims", "board", "mobamas/claims.html", rows, _("Claims"))
    if view.counts:
        yield Panel("ballots", "board", "play/parts/ballots.html", _ballots(view), _("Ballots"))
    lines = (words.cast_list(view.cast), *announced(view.house, view.cast))
    yield Panel(
        "house", "board", "play/parts/lines.html", lines, _("This table's rules"), folded=view.day > 0
    )


def _role_card(view: View, seat: Seat) -> dict[str, Any]:
    role = view.roles[seat]
    allied = Role.RIVAL if role is Role.SCOUT else role
    partners = [other for other in view.seats if other != seat and view.roles.get(other) is allied]
    return {
        "key": role.value,
        "title": words.role_title(role, idol=seat in view.idols),
        "side": words.SIDES[side_of(role)],
        "ability": words.ABILITIES[role],
        "goal": words.GOALS[side_of(role)],
        "allied": words.ROLES[allied],
        "partners": partners if allied in (Role.RIVAL, Role.TRAINER) else [],
        "backing": [(each.seat, each.targets) for each in view.worked(Duty.SCANDAL) if not view.ended],
        "learned": [
            (words.day_name(day), each.target, each.side.value, words.SIDES[each.side])
            for day, each in view.learned
            if each.seat == seat
        ],
    }


def _roster(view: View, viewer: Seat | None) -> list[dict[str, Any]]:
    """A seat that is in keeps what it knows on its card, so that its board can lie in the open."""
    roles = {} if viewer in view.seats_in else view.roles
    claims = view.claims()
    return [
        {
            "seat": seat,
            "idol": seat in view.idols,
            "out": words.CAUSES[view.out[seat].cause] if seat in view.out else None,
            "role": words.role_title(roles[seat], idol=seat in view.idols) if seat in roles else None,
            "claim": words.role_title(claims[seat], idol=seat in view.idols) if seat in claims else None,
        }
        for seat in view.seats
    ]


def _claims(view: View) -> list[dict[str, Any]]:
    """One row for each seat that has claimed or reported, with what it said on each day."""
    rows: dict[Seat, dict[int, list[dict[str, Any]]]] = {}
    for day, said in view.statements:
        entry: dict[str, Any]
        if isinstance(said, ev.Claimed):
            entry = {"role": words.role_title(said.role, idol=said.seat in view.idols)}
        elif isinstance(said, ev.Reported):
            entry = {"inquiry": words.INQUIRIES[said.inquiry], "target": said.target}
            entry |= {"key": said.side.value, "side": words.SIDES[said.side]}
        else:
            continue
        rows.setdefault(said.seat, {}).setdefault(day, []).append(entry)
    return [
        {"seat": seat, "days": [(words.day_name(day), entries) for day, entries in days.items()]}
        for seat, days in rows.items()
    ]


def _ballots(view: View) -> dict[str, Any]:
    runoff = pgettext("mobamas", "Runoff")
    return {
        "heads": [runoff if count.runoff else words.day_name(count.day) for count in view.counts],
        "rows": [
            (seat, [Who(count.ballots[seat]) if seat in count.ballots else None for count in view.counts])
            for seat in view.seats
        ],
    }
