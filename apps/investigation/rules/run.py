"""One decision in the making: its events, and the place reached in the scenario's steps."""

from collections.abc import Sequence

from apps.investigation.record import events as ev
from apps.investigation.record.fold import fold
from apps.investigation.record.state import State
from apps.investigation.scenario.model import Scenario, Step
from apps.kernel.dice import Dice
from apps.kernel.events import Draft, Event, to_all, to_gm, to_seat

_NO_BOOKMARK = ev.Bookmarked((), None)


class Run(Draft[State]):
    def __init__(self, state: State, dice: Dice, scenario: Scenario) -> None:
        super().__init__(state, fold)
        self.dice = dice
        self.scenario = scenario
        self.index = scenario.index
        mark = state.bookmark or _NO_BOOKMARK
        self.steps = [self.index.steps[number] for number in mark.steps]
        self.fork = None if mark.fork is None else self.index.steps[mark.fork]
        """The step whose effects are done, and whose branch is not yet decided."""
        self.listed = mark.listed

    def announce(self, *events: Event) -> None:
        self.emit(*map(to_all, events))

    def tell(self, *events: Event) -> None:
        """Send events to the scene's readers: everyone, or the subject of a private episode (I18)."""
        scene = self.state.scene
        if scene and scene.private:
            self.emit(*(to_seat(scene.subject, event) for event in events))
        else:
            self.announce(*events)

    def follow(self, branch: Sequence[Step]) -> None:
        """Take this branch: its steps come next, before those that were waiting."""
        self.fork = self.listed = None
        self.steps = [*branch, *self.steps]

    def bookmark(self) -> None:
        """Store the place reached in the steps, if it has changed, so that the next command resumes there."""
        numbers = self.index.numbers
        fork = None if self.fork is None else numbers[id(self.fork)]
        mark = ev.Bookmarked(tuple(numbers[id(step)] for step in self.steps), fork, self.listed)
        if mark != (self.state.bookmark or _NO_BOOKMARK):
            self.emit(to_gm(mark))
