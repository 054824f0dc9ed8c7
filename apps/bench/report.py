"""What a run found, as JSON or as text."""

import os
import platform
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from statistics import median
from typing import Any, NamedTuple

from apps.bench.meter import Round
from apps.bench.script import Size


class Target(NamedTuple):
    label: str
    bound: float
    at_least: bool = False

    def verdict(self, value: float | None) -> str:
        if value is None:
            return "not measured"
        return "met" if (value >= self.bound if self.at_least else value <= self.bound) else "MISSED"


TARGETS = {
    "chat_to_floor": Target("chat line, ours / floor", 2.5),
    "ballot_to_peer": Target("ballot, ours / peer", 1.2),
    "phase_to_peer": Target("phase change, ours / peer", 5),
    "phase_bytes_to_peer": Target("bytes per phase change, ours / peer", 3),
    "plain_to_phase": Target("phase change, plain Channels / ours", 5, at_least=True),
    "peer_bytes_to_ballot": Target("bytes per ballot, peer / ours", 5, at_least=True),
    "sockets_2000_to_100": Target("an action, with many sockets / with few", 1.25),
    "history_10x": Target("an action or a page load, long log / short log", 1.25),
    "memory_to_floor": Target("memory per idle socket, ours / floor", 2.5),
    "readers_24_to_1": Target("opening a debrief, a whole table / one reader", 3),
    "debrief_10x": Target("a debrief's first page, long game / short game", 1.5),
    "replay_10x": Target("a replay step, long game / short game", 1.5),
    "neighbour_delay": Target("a line's delay, beside heavy work / usual", 10),
}


@dataclass
class Report:
    size: Size
    ratios: dict[str, float | None] = field(default_factory=lambda: dict.fromkeys(TARGETS))
    costs: dict[str, dict[str, dict[str, float]]] = field(default_factory=dict)
    """Medians for one action: by the kind of work, the contender and the unit."""
    figures: dict[str, float] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def add_costs(self, rounds: Sequence[Round]) -> None:
        for kind, name in rounds[0]:
            costs = [each[kind, name].each() for each in rounds]
            medians = {unit: median(cost[unit] for cost in costs) for unit in costs[0]}
            self.costs.setdefault(kind, {})[name] = medians

    def add_worst(self, name: str, ratios: Sequence[float | None]) -> None:
        known = [each for each in ratios if each is not None]
        self.ratios[name] = max(known) if len(known) == len(ratios) else None

    def as_data(self) -> dict[str, Any]:
        found = {"ratios": self.ratios, "costs": self.costs, "figures": self.figures}
        return {**_rounded(found), "notes": self.notes, "size": asdict(self.size), "machine": _machine()}

    def as_text(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        yield f"{self.size.seats} seats a room, medians of {self.size.rounds} rounds, on {_machine()}"
        yield ""
        for name, target in TARGETS.items():
            value, bound = self.ratios[name], f"at {'least' if target.at_least else 'most'} {target.bound}"
            shown = "-" if value is None else f"{value:.2f}"
            yield f"{target.label:<48}{shown:>7}   {bound:<14}{target.verdict(value)}"
        yield f"\n{'for one action':<40}{'CPU ms':>9}{'frames':>9}{'bytes':>10}"
        for kind, contenders in self.costs.items():
            for name, cost in contenders.items():
                yield "{:<8}{:<32}{cpu_ms:>9.2f}{frames:>9.1f}{bytes:>10,.0f}".format(kind, name, **cost)
        if self.figures:
            yield ""
        for name, value in self.figures.items():
            yield f"{name.replace('_', ' '):<40}{value:>9,.1f}"
        for note in self.notes:
            yield f"\nNote: {note}"


def _rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _rounded(each) for name, each in value.items()}
    return None if value is None else round(value, 3)


def _machine() -> str:
    system = f"{platform.system()} {platform.machine()}"
    return f"{system}, {os.cpu_count()} cores, Python {platform.python_version()}"
