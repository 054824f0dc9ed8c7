"""M21, M32: who has what to do at work, and who has yet to do it."""

from apps.kernel.audience import Seat
from apps.mobamas.record.state import State
from apps.mobamas.record.terms import Duty, Phase, Role
from apps.mobamas.rules import seeker


def duties(state: State, seat: Seat) -> tuple[Duty, ...]:
    held = state.house.duties(state.roles[seat])
    if state.phase is Phase.OPENING:
        return (Duty.INVESTIGATE,) if Duty.INVESTIGATE in held and state.house.opening == "chosen" else ()
    return (Duty.PICK,) if state.roles[seat] is Role.SEEKER and seeker.is_pick_night(state) else held


def owes(state: State, seat: Seat, duty: Duty) -> bool:
    """One rival's choice is enough for all of them."""
    return not any(duty is Duty.SCANDAL or each.seat == seat for each in state.worked(duty))


def owing(state: State) -> list[Seat]:
    return [seat for seat in state.seats_in if any(owes(state, seat, duty) for duty in duties(state, seat))]
