"""M5: the order of a day. Each function starts a phase, or closes one and starts the next."""

from collections.abc import Iterable

from apps.kernel.audience import Seat
from apps.kernel.dice import Dice
from apps.kernel.events import Draft, set_clock, set_timer, to_all, to_gm, to_seat
from apps.mobamas.record import events as ev
from apps.mobamas.record.state import State
from apps.mobamas.record.terms import Cause, Phase, Why
from apps.mobamas.rules import vote, work
from apps.mobamas.rules.ending import ends

ANNOUNCEMENT_SECONDS = 5
NUDGE, CALL = "nudge", "call"
NUDGE_AT, CALL_AT = 0.5, 0.75
"""Fixed shares of a phase, so that the timing shows nothing of who is late (M22)."""


def begin_opening(draft: Draft[State]) -> None:
    draft.emit(to_all(ev.PhaseBegan(0, Phase.OPENING)), set_clock(draft.state.house.opening_seconds))


def close_phase(draft: Draft[State], excused: frozenset[Seat], dice: Dice) -> None:
    match draft.state.phase:
        case Phase.OPENING:
            _begin_morning(draft, work.resolve_opening(draft, dice))
        case Phase.MORNING:
            _begin_meeting(draft)
        case Phase.MEETING:
            begin_vote(draft)
        case Phase.VOTE | Phase.RUNOFF:
            _close_vote(draft, excused)
        case Phase.RESULT:
            _begin_timed(draft, Phase.WORK, draft.state.house.work_seconds)
        case Phase.WORK:
            _begin_morning(draft, work.resolve(draft, excused))


def close_if_done(draft: Draft[State], dice: Dice) -> None:
    """A vote and last words end once nobody is awaited. Work never ends early (M22)."""
    state = draft.state
    if state.phase in (Phase.VOTE, Phase.RUNOFF):
        done = not vote.owing(state)
    else:
        done = bool(state.now.spoken) and not any(map(state.owes_last_words, state.seats))
    if done:
        close_phase(draft, frozenset(), dice)


def remind(draft: Draft[State], timer: str) -> None:
    state = draft.state
    if timer == CALL:
        draft.emit(to_all(ev.DeadlineCalled()))
        return
    late = work.owing(state) if state.phase is Phase.WORK else vote.owing(state)
    draft.emit(*(to_seat(seat, ev.Nudged(seat)) for seat in late))


def begin_vote(draft: Draft[State]) -> None:
    _begin_timed(draft, Phase.VOTE, draft.state.house.vote_seconds)


def _begin_morning(draft: Draft[State], suspended: work.Suspensions) -> None:
    draft.emit(to_all(ev.PhaseBegan(draft.state.day + 1, Phase.MORNING)))
    _put_out(draft, Cause.SUSPENDED, suspended)
    if not ends(draft):
        draft.emit(set_clock(ANNOUNCEMENT_SECONDS, steady=True))


def _begin_meeting(draft: Draft[State]) -> None:
    house = draft.state.house
    draft.emit(
        to_all(ev.PhaseBegan(draft.state.day, Phase.MEETING)),
        set_clock(house.meeting_seconds, extensions=house.extensions),
    )


def _close_vote(draft: Draft[State], excused: frozenset[Seat]) -> None:
    outcome, house = vote.count(draft, excused), draft.state.house
    if outcome.tied:
        _begin_timed(draft, Phase.RUNOFF, house.runoff_seconds, outcome.tied)
        draft.emit(*(to_seat(seat, ev.RevoteAsked(seat)) for seat in outcome.revoters))
        return
    draft.emit(to_all(ev.PhaseBegan(draft.state.day, Phase.RESULT)))
    _put_out(draft, Cause.STANDBY, outcome.out.items())
    if not ends(draft):
        seconds = house.last_words_seconds if outcome.out else ANNOUNCEMENT_SECONDS
        draft.emit(set_clock(seconds, steady=not outcome.out))


def _begin_timed(draft: Draft[State], phase: Phase, seconds: int, tied: tuple[Seat, ...] = ()) -> None:
    draft.emit(
        to_all(ev.PhaseBegan(draft.state.day, phase, tied)),
        set_clock(seconds),
        set_timer(NUDGE, seconds * NUDGE_AT),
        set_timer(CALL, seconds * CALL_AT),
    )


def _put_out(draft: Draft[State], cause: Cause, reasons: Iterable[tuple[Seat, Why]]) -> None:
    """M22: together, in seat order, with no reason given to the table."""
    ordered = sorted(reasons)
    draft.emit(to_all(ev.WentOut(cause, tuple(sorted({seat for seat, _why in ordered})))))
    draft.emit(*(to_gm(ev.Explained(seat, why)) for seat, why in ordered))
