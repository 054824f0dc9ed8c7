"""The traveller's question, and the trainer who is left behind (M28, M31, M38)."""

from apps.kernel.audience import Seat
from apps.kernel.events import Draft, to_seat
from apps.kernel.fields import Option, Pick, pick_seats
from apps.kernel.prompts import Prompt
from apps.kernel.text import _, pgettext
from apps.mobamas import words
from apps.mobamas.record import optional_events as opt
from apps.mobamas.record.state import State
from apps.mobamas.record.terms import TWO_SIDES, Answer, Duty, Role, Why

LEAVES_ON_DAY = 1
ASKS_ON_DAY = 2


def leaves_today(state: State) -> bool:
    return bool(state.house.trip) and state.day == LEAVES_ON_DAY


def question(state: State, seat: Seat) -> Prompt:
    if state.house.trip == "side":
        about = Pick("about", _("Are they on this side?"), words.side_options())
    else:
        absent = _("not in this cast")
        roles = sorted((role for role in Role if role is not Role.RIVAL), key=lambda r: r not in state.cast)
        options = (Option(r.value, words.ROLES[r], hint=None if r in state.cast else absent) for r in roles)
        about = Pick("about", _("Do they have this role?"), tuple(options))
    return Prompt(
        f"ask-{state.phases}",
        Duty.ASK.value,
        _("Ask the president one question"),
        (pick_seats("target", _("About whom?"), state.seats_in), about),
        button=_("Ask"),
        hint=_("The answer comes when work ends. Until then you can change the question."),
        tab=pgettext("tab", "Ask"),
        changeable=True,
        awaited=not state.choice_of(seat, Duty.ASK),
    )


def answer_questions(draft: Draft[State]) -> None:
    """The seeker's pick is settled first, since an answer may depend on it."""
    state = draft.state
    for asked in state.worked_by_seat(Duty.ASK):
        [target] = asked.targets
        about = str(asked.choice)
        truth = state.side(target) if state.house.trip == "side" else state.roles[target]
        answer = Answer.YES if truth == about else Answer.NO
        if state.house.trip == "side" and truth not in TWO_SIDES:
            answer = Answer.NEITHER
        draft.emit(to_seat(asked.seat, opt.QuestionAnswered(asked.seat, target, about, answer)))


def trainers_left_behind(state: State) -> list[tuple[Seat, Why]]:
    if state.house.trip and any(state.roles[seat] is Role.TRAINER for seat in state.voted_out_today()):
        return [(seat, Why.PARTNER_LEFT) for seat in state.holding(Role.TRAINER)]
    return []
