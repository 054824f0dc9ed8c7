"""The end of the story, and what became of each character."""

from apps.investigation.record import events as ev
from apps.investigation.record.conditions import holds
from apps.investigation.record.state import NOBODY, PARTY
from apps.investigation.rules.run import Run
from apps.investigation.scenario.model import Ending
from apps.kernel.events import GameEnded


def finish(run: Run, wanted: str, why: ev.Why) -> None:
    state = run.state
    ending = run.index.endings[wanted]
    if ending.win and not state.living:  # The dead cannot win (I4).
        ending, why = run.index.endings[run.scenario.all_dead], "death"
    text = (*ending.text, *(each.text for each in ending.more if holds(state, each.when)))
    told = Ending(id=ending.id, title=ending.title, win=ending.win, text=text)
    run.announce(ev.EndingReached(told, why, state.truth))
    for seat in state.seats_in:
        fitting = (
            ev.EpilogueTold(seat, each.text)
            for each in run.scenario.epilogues
            if each.character == state.sheets[seat].character.id
            and (not each.endings or ending.id in each.endings)
            and holds(state, each.when)
        )
        if first := next(fitting, None):
            run.announce(first)
    run.announce(GameEnded(PARTY, tuple(state.seats_in)) if ending.win else GameEnded(NOBODY, ()))
