"""The story. A false clerk is voted out on day 1, whatever the newcomer does.

Two seats backed the lie, and one of them is the other rival. From day 2 the bots split evenly, so the
newcomer's ballot decides. After a wrong one, day 3 gives a last chance.
"""

from collections.abc import Iterator

from apps.kernel.audience import Seat
from apps.kernel.claims import CLAIM, REPORT, SUSPECT
from apps.kernel.guides import Cue
from apps.mobamas.record import events as ev
from apps.mobamas.record.state import View
from apps.mobamas.record.terms import Duty, Grounds, Inquiry, Role, Side
from apps.mobamas.rules.meeting import LAST_WORDS
from apps.mobamas.rules.vote import VOTE

NEWCOMER, CLEARED, VICTIM, LIAR, FOOLED, HIDDEN, UNSURE = range(1, 8)
ROLES = {
    NEWCOMER: Role.CLERK,
    CLEARED: Role.PRODUCER,
    VICTIM: Role.PRODUCER,
    LIAR: Role.RIVAL,
    FOOLED: Role.PRODUCER,
    HIDDEN: Role.RIVAL,
    UNSURE: Role.PRODUCER,
}
_SCANDALS = (VICTIM, UNSURE, CLEARED, FOOLED)
_LATER_BALLOTS = {
    CLEARED: (HIDDEN,),
    FOOLED: (HIDDEN,),
    HIDDEN: (FOOLED, CLEARED),
    UNSURE: (FOOLED, HIDDEN),
}


def cues(view: View, seat: Seat) -> Iterator[Cue]:
    made = sum(day == view.day and said.seat == seat for day, said in view.statements)
    yield from list(_first_meeting(view, seat) if view.day == 1 else _later_meeting(view, seat))[made:]
    if view.day == 1:
        yield VOTE, {"target": (CLEARED if ROLES[seat] is Role.RIVAL else LIAR,)}
    else:
        yield VOTE, {"target": _LATER_BALLOTS.get(seat, ())}
    yield LAST_WORDS, {}
    yield Duty.SCANDAL, {"target": _SCANDALS}
    yield Duty.INVESTIGATE, {"target": (HIDDEN,)}


def suspect(view: View, seat: Seat) -> Seat | None:
    if view.day == 1:
        return CLEARED if seat in (LIAR, FOOLED, HIDDEN) else LIAR
    return next((each for each in _LATER_BALLOTS.get(seat, ()) if each in view.seats_in), None)


def has_reported(view: View, seat: Seat) -> bool:
    """Today."""
    return any(
        day == view.day and said.seat == seat and isinstance(said, ev.Reported)
        for day, said in view.statements
    )


def _first_meeting(view: View, seat: Seat) -> Iterator[Cue]:
    if seat == LIAR:
        yield CLAIM, {"role": Role.CLERK}
        yield REPORT, {"inquiry": Inquiry.INVESTIGATION, "target": CLEARED, "side": Side.RIVAL}
    elif not has_reported(view, LIAR):
        return
    elif seat in (FOOLED, HIDDEN):
        yield from _suspects(view, CLEARED, Grounds.REPORTED)
    elif seat == CLEARED:
        yield from _suspects(view, LIAR, Grounds.FALSE_REPORT)
    elif view.claims().get(NEWCOMER) is Role.CLERK:
        yield from _suspects(view, LIAR, Grounds.CONTESTED)


def _later_meeting(view: View, seat: Seat) -> Iterator[Cue]:
    if target := suspect(view, seat):
        yield from _suspects(view, target, Grounds.HUNCH)


def _suspects(view: View, target: Seat, grounds: Grounds) -> Iterator[Cue]:
    if target in view.seats_in:
        yield SUSPECT, {"target": target, "grounds": grounds}
