"""The agency's members, and what they have put on the record."""

from collections.abc import Iterator
from functools import cache, lru_cache

from apps.kernel.audience import Seat
from apps.kernel.text import Listed, Phrase, Who, _, pgettext, whom
from apps.kernel.town import Ballot, Claim, Departure, KnownRole, Minutes, Report, Resident
from apps.mobamas import words
from apps.mobamas.record import events as ev
from apps.mobamas.record.state import Exit, View
from apps.mobamas.record.terms import Duty, Role, Side

SEATS_KEPT = 25 * 64
"""Every seat's town is worked out at each change, and is nearly the same, so its residents are cached."""

MARKS: dict[Role, tuple[Phrase, int]] = {
    Role.CLERK: (pgettext("mobamas mark", "Cl"), 0),
    Role.RECEPTIONIST: (pgettext("mobamas mark", "Re"), 1),
    Role.TRAINER: (pgettext("mobamas mark", "Tr"), 2),
    Role.ACE: (pgettext("mobamas mark", "Ac"), 3),
}
OTHER_MARK = (pgettext("mark", "CO"), 4)
DUTIES: dict[Duty, Phrase] = {
    Duty.INVESTIGATE: pgettext("mobamas duty", "Investigates"),
    Duty.RECEPTION: pgettext("mobamas duty", "At reception"),
    Duty.GUARD: pgettext("mobamas duty", "Guards"),
    Duty.SCANDAL: pgettext("mobamas duty", "Targets"),
    Duty.PICK: pgettext("mobamas duty", "Picked a side"),
    Duty.ASK: pgettext("mobamas duty", "Asks about"),
    Duty.SUPPORT: pgettext("mobamas duty", "Stops the scandal"),
}


@cache
def claim(role: Role, *, idol: bool) -> Claim:
    return Claim(words.role_title(role, idol=idol), *MARKS.get(role, OTHER_MARK))


def report(said: ev.Reported) -> Report:
    return Report(words.INQUIRIES[said.inquiry], said.target, words.SIDES[said.side], said.side is Side.RIVAL)


def fate(left: Exit, *, idol: bool) -> Phrase:
    return _("Day %(day)s: %(how)s", day=left.day, how=words.cause_name(left.cause, idol=idol))


def town(view: View, viewer: Seat | None) -> Iterator[Resident]:
    """A viewer who is in is shown no roles here. Their partners are on their card."""
    roles = {} if view.is_in(viewer) else view.roles
    claims = view.claims()
    for seat in view.seats:
        known = (roles[seat], view.side(seat)) if seat in roles else None
        doing = _doing(view, seat) if viewer is None else None
        yield _resident(seat, seat in view.idols, view.out.get(seat), claims.get(seat), known, doing)


@lru_cache(maxsize=SEATS_KEPT)
def _resident(
    seat: Seat,
    idol: bool,
    left: Exit | None,
    claimed: Role | None,
    known: tuple[Role, Side | None] | None,
    doing: Phrase | None,
) -> Resident:
    role = None
    if known:
        hostile = known[1] in (Side.RIVAL, Side.SPY)
        role = KnownRole(
            words.role_title(known[0], idol=idol), words.emblem(known[0], idol=idol), hostile=hostile
        )
    return Resident(
        seat,
        out=fate(left, idol=idol) if left else None,
        claim=claim(claimed, idol=idol) if claimed else None,
        note=words.role_title(Role.PRODUCER, idol=True) if idol and claimed is not Role.PRODUCER else None,
        role=role,
        doing=doing,
    )


def _doing(view: View, seat: Seat) -> Phrase | None:
    if seat in view.now.ballots:
        return _("Votes for %(name)s", name=Who(view.now.ballots[seat]))
    done = tuple(
        _("%(first)s %(then)s", first=DUTIES[each.duty], then=whom(each.targets))
        for each in view.now.work
        if each.seat == seat
    )
    return Listed(done) if done else None


def minutes(view: View) -> Minutes:
    departures = (Departure(left.day, seat, words.CAUSES[left.cause]) for seat, left in view.out.items())
    ballots = sorted(_ballots(view), key=lambda ballot: ballot.round)
    return Minutes(tuple(_statements(view)), tuple(ballots), tuple(departures))


def _statements(view: View) -> Iterator[tuple[int, Seat, Claim | Report]]:
    for day, said in view.statements:
        if isinstance(said, ev.Claimed):
            yield day, said.seat, claim(said.role, idol=said.seat in view.idols)
        elif isinstance(said, ev.Reported):
            yield day, said.seat, report(said)


def _ballots(view: View) -> Iterator[Ballot]:
    """The straw votes are open. The real ones reach only those who see everything, until the end."""
    for day, votes in (*view.straw.earlier, (view.straw.day, view.straw.ballots)):
        if votes:
            yield Ballot(
                day, _("Day %(day)s: %(how)s", day=day, how=pgettext("mobamas", "Straw vote")), votes
            )
    for count in view.counts:
        how = pgettext("mobamas", "Runoff") if count.runoff else pgettext("mobamas", "Vote")
        yield Ballot(count.day, _("Day %(day)s: %(how)s", day=count.day, how=how), count.ballots)
