"""M6, M15 to M22: the opening investigation and the work phase."""

from collections import Counter
from collections.abc import Iterator

from apps.kernel.audience import Seat
from apps.kernel.dice import Dice
from apps.kernel.events import Addressed, Draft, to_gm, to_room, to_seat
from apps.kernel.fields import pick_seats
from apps.kernel.prompts import IDLE, Move, Prompt
from apps.kernel.tally import leaders
from apps.kernel.text import Phrase, _
from apps.mobamas.record import events as ev
from apps.mobamas.record.state import State
from apps.mobamas.record.terms import DUTIES, PARTNER_ROOMS, Duty, Inquiry, Phase, Role, Why, reads_as

Suspensions = list[tuple[Seat, Why]]

QUESTIONS: dict[str, Phrase] = {
    Duty.INVESTIGATE: _("Whom do you investigate?"),
    Duty.RECEPTION: _("Report for work. Tapping a seat changes nothing."),
    Duty.GUARD: _("Whom do you guard?"),
    Duty.SCANDAL: _("Whom does the scandal hit?"),
    IDLE: _("Whom do you cheer on? It changes nothing."),
}


def duties(state: State, seat: Seat) -> tuple[Duty, ...]:
    held = DUTIES.get(state.roles[seat], ())
    if state.phase is Phase.OPENING:
        return (Duty.INVESTIGATE,) if Duty.INVESTIGATE in held and state.house.opening == "chosen" else ()
    return held


def owes(state: State, seat: Seat, duty: Duty) -> bool:
    """One rival's choice is enough for all of them."""
    return not any(duty is Duty.SCANDAL or each.seat == seat for each in state.worked(duty))


def owing(state: State) -> list[Seat]:
    return [seat for seat in state.seats_in if any(owes(state, seat, duty) for duty in duties(state, seat))]


def prompts(state: State, seat: Seat) -> Iterator[Prompt]:
    """Every seat gets a form of the same shape, so that the next chair learns nothing."""
    at_stake = state.phase is Phase.WORK and not state.house.lenient and seat not in state.now.spared
    for act in duties(state, seat) or (IDLE,):
        barred = {} if act is Duty.SCANDAL else {seat: _("You cannot name yourself.")}
        least = 0 if act in (Duty.RECEPTION, IDLE) else 1
        owed = isinstance(act, Duty) and owes(state, seat, act)
        yield Prompt(
            f"work-{state.phases}",
            str(act),
            _("Do your work"),
            (pick_seats("target", QUESTIONS[act], state.seats_in, barred=barred, least=least),),
            button=_("Send"),
            hint=_("You can change your choice until the time is up."),
            awaited=owed,
            penalty=owed and at_stake,
        )


def noted(move: Move) -> Addressed:
    duty = Duty(move.act)
    worked = ev.Worked(move.seat, duty, () if duty is Duty.RECEPTION else (move.values["target"],))
    return to_room(PARTNER_ROOMS[Role.RIVAL], worked) if duty is Duty.SCANDAL else to_seat(move.seat, worked)


def resolve_opening(draft: Draft[State], dice: Dice) -> Suspensions:
    state, found = draft.state, []
    chosen = {each.seat: each.targets[0] for each in state.worked(Duty.INVESTIGATE)}
    for seat in state.seats_in:
        if state.house.opening == "none" or Duty.INVESTIGATE not in DUTIES.get(state.roles[seat], ()):
            continue
        others = [other for other in state.seats_in if other != seat]
        if state.house.opening == "random_clear":
            others = [other for other in others if state.roles[other] in (Role.PRODUCER, Role.SCOUT)]
        if others:
            found += _investigate(draft, seat, chosen.get(seat) or dice.choose(("opening", seat), others))
    return found


def resolve(draft: Draft[State], excused: frozenset[Seat]) -> Suspensions:
    """Everything is judged from the state as work left it, so the order of arrival never matters."""
    state, suspended = draft.state, []
    for each in sorted(state.worked(Duty.INVESTIGATE), key=lambda each: each.seat):
        suspended += _investigate(draft, each.seat, each.targets[0])
    for each in sorted(state.worked(Duty.RECEPTION), key=lambda each: each.seat):
        for target in state.voted_out_today():
            side = reads_as(state.roles[target])
            draft.emit(to_seat(each.seat, ev.Learned(each.seat, Inquiry.RECEPTION, target, side)))
    suspended += _stage_scandal(draft)
    if not state.house.lenient:
        spared = excused | state.now.spared
        suspended += [(seat, Why.RESIGNED) for seat in owing(state) if seat not in spared]
    return suspended


def _investigate(draft: Draft[State], seat: Seat, target: Seat) -> Suspensions:
    role = draft.state.roles[target]
    draft.emit(to_seat(seat, ev.Learned(seat, Inquiry.INVESTIGATION, target, reads_as(role))))
    return [(target, Why.EXPOSED)] if role is Role.SPY else []


def _stage_scandal(draft: Draft[State]) -> Suspensions:
    state = draft.state
    backed = [each.targets[0] for each in state.worked(Duty.SCANDAL)]
    if not backed:
        return []
    ahead = leaders(Counter(backed))
    target = next(target for target in reversed(backed) if target in ahead)
    guarded = any(target in each.targets for each in state.worked(Duty.GUARD))
    if guarded or state.roles[target] is Role.SPY:
        draft.emit(to_gm(ev.ScandalFailed(target, guarded)))
        return []
    return [(target, Why.SCANDAL)]
