"""Bots play a scenario many times, to find its win rate and what nobody ever sees."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from apps.investigation.game import INVESTIGATION
from apps.investigation.record.state import State, View
from apps.investigation.rules.deal import SCENARIO
from apps.investigation.scenario.model import Epilogue, Scenario
from apps.kernel.game import Bot
from apps.kernel.simulation import random_bot, simulate

BOTS: dict[str, Bot[View]] = {"sensible": INVESTIGATION.bot, "random": random_bot}


@dataclass
class Tally:
    """Games and wins are counted by truth and number of players. Without truths, the truth is None."""

    scenario: Scenario
    games: Counter[tuple[str | None, int]] = field(default_factory=Counter)
    wins: Counter[tuple[str | None, int]] = field(default_factory=Counter)
    seen: set[tuple[str, str]] = field(default_factory=set)

    def play(
        self, players: int, games: int, bots: str = "sensible", enough: Callable[[], bool] = lambda: False
    ) -> None:
        """`enough` is asked after each game, and may end the run early."""
        settings = {SCENARIO: self.scenario.model_dump_json()}
        for number in range(games):
            self.count(
                simulate(INVESTIGATION, players, f"0-{number}", lambda seat: BOTS[bots], settings).state
            )
            if enough():
                return

    def count(self, state: State) -> None:
        """A game that did not end counts as lost."""
        key = state.truth, len(state.sheets)
        self.games[key] += 1
        scenes = filter(None, (*state.past, state.scene))
        self.seen |= {("events", scene.card) for scene in scenes if scene.card}
        self.seen |= {("episodes", each) for each in state.started}
        told = {(state.sheets[each.seat].character.id, each.text) for each in state.epilogues}
        epilogues = self.epilogues().items()
        self.seen |= {("epilogues", name) for name, each in epilogues if (each.character, each.text) in told}
        if state.ending:
            self.wins[key] += state.ending.ending.win
            self.seen.add(("endings", state.ending.ending.id))

    def win_rate(self, truth: str | None, players: int) -> float | None:
        games = self.games[truth, players]
        return self.wins[truth, players] / games if games else None

    def never_reached(self) -> dict[str, list[str]]:
        """Ids by kind, leaving out a kind of which all were reached."""
        index = self.scenario.index
        written = {
            "events": list(index.events),
            "episodes": list(index.episodes),
            "endings": list(index.endings),
            "epilogues": list(self.epilogues()),
        }
        missed = {
            kind: [each for each in ids if (kind, each) not in self.seen] for kind, ids in written.items()
        }
        return {kind: ids for kind, ids in missed.items() if ids}

    def epilogues(self) -> dict[str, Epilogue]:
        """An epilogue has no id, so it goes by its character and its place in the list."""
        return {f"{each.character} ({at})": each for at, each in enumerate(self.scenario.epilogues, 1)}
