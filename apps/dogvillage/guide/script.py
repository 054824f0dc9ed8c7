"""The story. The seer finds both real wolves, and they are executed whatever the newcomer does.

The Dog then kills the seer, and the three bots that are left suspect each other. Only the newcomer, a
necromancer, knows that the wolves are gone. The bots' ballots cancel out, so the newcomer's decides.
"""

from collections.abc import Iterator

from apps.dogvillage.record.state import View
from apps.dogvillage.record.terms import DUMMY, Finding
from apps.dogvillage.rules.dog.forms import DECLARE, FEW_ENOUGH
from apps.dogvillage.rules.hotpot.forms import VOTE
from apps.dogvillage.rules.hotpot.mechanics.biting import Bite
from apps.dogvillage.rules.roles.seers import Divine
from apps.kernel.audience import Seat
from apps.kernel.claims import CLAIM, REPORT, SUSPECT
from apps.kernel.guides import Cue

NEWCOMER, VICTIM, SEER, LISTENER, FIRST_WOLF, DOUBTER, LAST_WOLF, STUBBORN, DOG = range(DUMMY + 1, 11)
ROLES = {
    DUMMY: "human",
    NEWCOMER: "necromancer",
    VICTIM: "human",
    SEER: "mage",
    LISTENER: "human",
    FIRST_WOLF: "wolf",
    DOUBTER: "human",
    LAST_WOLF: "wolf",
    STUBBORN: "human",
    DOG: "wolf",
}
BITES = (DUMMY, VICTIM, SEER, STUBBORN, DOUBTER, LISTENER)
ACCUSED = {2: FIRST_WOLF, 3: LAST_WOLF}
"""By day, the wolf whom the seer names."""
_SUSPECTS = {LISTENER: DOUBTER, DOUBTER: STUBBORN, STUBBORN: LISTENER}


def cues(view: View, seat: Seat) -> Iterator[Cue]:
    if view.night:
        yield Bite.act, {"target": BITES}
        yield Divine.act, {"target": tuple(ACCUSED.values())}
        return
    made = sum(day == view.day and said.seat == seat for day, said in view.statements)
    yield from list(_statements(view, seat))[made:]
    yield from _ballot(view, seat)


def suspect(view: View, seat: Seat) -> Seat | None:
    if accused := ACCUSED.get(view.day):
        return SEER if ROLES[seat] == "wolf" else accused
    return _SUSPECTS.get(seat)


def seer_has_spoken(view: View) -> bool:
    """Today. It is also true once there is nothing more to wait for."""
    said = sum(day == view.day and each.seat == SEER for day, each in view.statements)
    return view.overtime or said >= len(list(_statements(view, SEER)))


def _statements(view: View, seat: Seat) -> Iterator[Cue]:
    accused = ACCUSED.get(view.day)
    if accused is None:
        if _SUSPECTS.get(seat) in view.standing and len(view.standing) > FEW_ENOUGH:
            yield SUSPECT, {"target": _SUSPECTS[seat], "grounds": "uncleared"}
    elif seat == SEER:
        if accused == FIRST_WOLF:
            yield CLAIM, {"role": ROLES[SEER]}
        yield REPORT, {"kind": Finding.DIVINATION, "target": accused, "value": "wolf"}
    elif seat == LISTENER and seer_has_spoken(view):
        yield SUSPECT, {"target": accused, "grounds": "result"}


def _ballot(view: View, seat: Seat) -> Iterator[Cue]:
    """No bot votes before time is up, so that a day ends only when the newcomer ends it."""
    if not view.overtime:
        return
    if view.day in ACCUSED:
        yield VOTE, {"target": (suspect(view, seat),)}
    elif len(view.standing) <= FEW_ENOUGH:
        yield VOTE, {"target": (DOG,)}
    else:
        yield from _deciding_ballot(view, seat)


def _deciding_ballot(view: View, seat: Seat) -> Iterator[Cue]:
    """The bots wait until the newcomer has declared or voted. One of them follows a declaration."""
    declared = NEWCOMER in view.dog.declared
    voters = len(set(view.standing) - {DOG})
    if declared and seat == LISTENER:
        if seat not in view.dog.declared:
            yield DECLARE, {}
        yield VOTE, {"target": (DOG,)}
    elif declared and seat == STUBBORN:
        yield VOTE, {"target": (DOUBTER,)}
    elif declared or (view.votes_awaited or 0) < voters or NEWCOMER not in view.standing or seat == NEWCOMER:
        yield VOTE, {"target": (_SUSPECTS.get(seat, DOUBTER), *_SUSPECTS)}
