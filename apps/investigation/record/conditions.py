"""Whether a condition holds, term by term. But for `truth`, it works on a view as on the state."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from apps.investigation.record.state import State
from apps.investigation.scenario.model import Condition
from apps.kernel.audience import Seat


class Term(NamedTuple):
    """One key of a condition. `what` is an id or a day; for `you`, `truth` and `any`, the alternatives."""

    key: str
    what: Any
    have: int
    need: int = 1

    @property
    def met(self) -> bool:
        return self.have >= self.need


def holds(state: State, condition: Condition | None) -> bool:
    return condition is None or all(term.met for term in terms(state, condition))


def terms(state: State, condition: Condition) -> Iterator[Term]:
    if condition.date:
        yield Term("date", condition.date, state.day >= condition.date)
    if condition.until:
        yield Term("until", condition.until, state.day <= condition.until)
    for episode in condition.after:
        yield Term("after", episode, episode in state.started)
    for area in state.progress:
        if area in condition.progress:
            yield Term("progress", area, state.progress[area], condition.progress[area])
    for flag in condition.flags:
        yield Term("flags", flag, any(each.id == flag for each in state.flags))
    for flag in condition.without:
        yield Term("without", flag, all(each.id != flag for each in state.flags))
    if condition.clues:
        yield Term("clues", None, len(state.clues), condition.clues)
    for item in condition.items:
        yield Term("items", item, state.holder(item, state.living) is not None)
    for item in condition.carrying:
        yield Term("carrying", item, state.holder(item, state.present) is not None)
    if condition.players:
        yield Term("players", None, len(state.living), condition.players)
    yield from _terms_on_characters(state, condition)
    if condition.truth:
        yield Term("truth", condition.truth, state.truth in condition.truth)
    if condition.at:
        yield Term("at", condition.at, state.place == condition.at)
    if condition.any:
        yield Term("any", condition.any, any(holds(state, each) for each in condition.any))


def _terms_on_characters(state: State, condition: Condition) -> Iterator[Term]:
    sheets = state.sheets
    for key in ("present", "alive", "hurt", "dead"):
        for character in getattr(condition, key):
            yield Term(
                key, character, any(sheets[seat].character.id == character for seat in _seats(state, key))
            )
    if condition.you:
        yield Term(
            "you", condition.you, bool(state.lead and sheets[state.lead].character.id in condition.you)
        )
    if condition.together:
        yield Term("together", None, len(state.present), condition.together)
    if condition.wounds:
        worst = max((sheets[seat].wounds for seat in state.present), default=0)
        yield Term("wounds", None, worst, condition.wounds)
    if condition.deaths:
        yield Term("deaths", None, len(_seats(state, "dead")), condition.deaths)


def _seats(state: State, key: str) -> Sequence[Seat]:
    if key == "dead":
        return [seat for seat, sheet in state.sheets.items() if sheet.fate == "dead"]
    if key == "hurt":
        return [seat for seat in state.living if state.sheets[seat].wounds]
    return state.present if key == "present" else state.living
