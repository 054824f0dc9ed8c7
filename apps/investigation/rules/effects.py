"""I4, I11, I12: what a step gives and takes."""

from collections.abc import Sequence

from apps.investigation.odds import DEATH
from apps.investigation.record import events as ev
from apps.investigation.record.state import State, next_after
from apps.investigation.rules.run import Run
from apps.investigation.scenario.model import Step
from apps.kernel.audience import Seat


def apply(run: Run, step: Step) -> None:
    if step.say:
        run.tell(ev.Said(step.say))
    if step.company == "all":
        run.announce(*(ev.Joined(seat) for seat in run.state.living if seat not in run.state.present))
    elif step.company and run.state.present and run.state.can_be_invited:
        run.announce(ev.CompanyOffered())
    for seat in _targets(run.state, step) if step.wounds or step.heal else ():
        wound(run, seat, step.wounds)
        heal(run, seat, step.heal)
    change_luck(run, step.luck)
    area = step.area or run.state.place
    if step.investigate and area and (cards := min(step.investigate, run.state.cards[area])):
        run.announce(ev.Investigated(area, cards))
    for flag in (run.index.flags[each] for each in step.flag):
        if all(each.id != flag.id for each in run.state.flags):
            (run.announce if flag.clue else run.tell)(ev.Flagged(flag))
    if step.drop and (holder := run.state.holder(step.drop, (*run.state.present, *run.state.living))):
        run.announce(ev.Dropped(holder, run.index.items[step.drop]))
    find(run, step.gain)


def _targets(state: State, step: Step) -> Sequence[Seat]:
    if step.who == "everyone":
        return state.living
    if step.who == "roller" and state.scene and state.scene.last_roller:
        return [seat for seat in state.present if seat == state.scene.last_roller]
    return state.present if step.who == "present" else state.present[:1]


def wound(run: Run, seat: Seat, wounds: int) -> None:
    if taken := min(wounds, DEATH - run.state.sheets[seat].wounds):
        run.announce(ev.WoundsChanged(seat, taken))
    if taken and run.state.sheets[seat].wounds == DEATH:
        bequeath(run, seat)
        run.announce(ev.Died(seat))


def heal(run: Run, seat: Seat, wounds: int) -> None:
    sheet = run.state.sheets[seat]
    if sheet.fate == "alive" and (healed := min(wounds, sheet.wounds)):
        run.announce(ev.WoundsChanged(seat, -healed))


def bequeath(run: Run, seat: Seat) -> None:
    """The items that the story needs pass to the next living seat."""
    if heir := next_after(seat, [other for other in run.state.living if other != seat]):
        run.announce(
            *(ev.Gave(seat, heir, held.item) for held in run.state.sheets[seat].bag if held.item.story)
        )


def change_luck(run: Run, by: int) -> None:
    if by := max(by, -run.state.luck):
        run.announce(ev.LuckChanged(by))


def find(run: Run, wanted: str | None) -> None:
    """With several present, one of them has yet to be chosen. With none, only the story's items are kept."""
    if wanted is None:
        return
    state, item = run.state, run.index.items[wanted]
    if len(state.present) > 1:
        run.announce(ev.Found(item))
    elif taker := state.lead or (next_after(state.player, state.living) if item.story else None):
        run.announce(ev.Gained(taker, item))
