"""Which part of the rules offers each prompt, and answers each command."""

from collections.abc import Sequence

from apps.kernel.audience import Seat
from apps.kernel.dice import Dice
from apps.kernel.events import ABORTED, CLOCK, Addressed, Draft, GameEnded, to_all, to_seat
from apps.kernel.prompts import Abort, Command, Move, Order, Prompt, SendOut, Timeout
from apps.kernel.text import _
from apps.mobamas.record import events as ev
from apps.mobamas.record.state import State, fold
from apps.mobamas.record.terms import Phase
from apps.mobamas.rules import day, meeting, vote, work
from apps.mobamas.rules.send_out import send_out


def prompts(state: State, seat: Seat) -> Sequence[Prompt]:
    if seat in state.out:
        return (meeting.last_words(state),) if state.owes_last_words(seat) else ()
    match state.phase:
        case Phase.MEETING:
            return tuple(meeting.prompts(state, seat))
        case Phase.VOTE | Phase.RUNOFF:
            return tuple(vote.prompts(state, seat))
        case Phase.WORK:
            return tuple(work.prompts(state, seat))
        case Phase.OPENING if state.house.opening == "chosen":
            return tuple(work.prompts(state, seat))
    return ()


def orders(state: State, full: bool) -> Sequence[Prompt]:
    if state.small_talk:
        return (Prompt("hush", "small_talk", None, button=_("Close the main room during work")),)
    return (Prompt("unhush", "small_talk", None, button=_("Allow small talk during work")),)


def decide(state: State, command: Command, dice: Dice) -> list[Addressed]:
    draft = Draft(state, fold)
    match command:
        case Move():
            draft.emit(_noted(command))
            day.close_if_done(draft, dice)
        case Timeout(name, excused) if name == CLOCK:
            day.close_phase(draft, excused, dice)
        case Timeout(name):
            day.remind(draft, name)
        case Order():
            draft.emit(to_all(ev.SmallTalkSwitched(not state.small_talk)))
        case SendOut(seat):
            send_out(draft, seat, dice)
        case Abort():
            draft.emit(to_all(GameEnded(ABORTED, ())))
    return draft.facts


def _noted(move: Move) -> Addressed:
    match move.act:
        case vote.VOTE:
            return to_seat(move.seat, ev.BallotCast(move.seat, move.values["target"]))
        case meeting.LAST_WORDS:
            return to_all(ev.LastWordsSaid(move.seat, move.values["text"]))
        case meeting.CLAIM | meeting.REPORT | meeting.SUSPECT:
            return to_all(meeting.statement(move))
    return work.noted(move)
