"""The map: its places, and the goals that the face-up episode cards pin on them (I16)."""

from collections.abc import Iterator
from typing import NamedTuple

from apps.investigation.record import events as ev
from apps.investigation.record.conditions import terms
from apps.investigation.record.state import View
from apps.investigation.scenario import model as m
from apps.investigation.scenario.values import CARDS, DAYS, HOME
from apps.kernel.text import Local


class Goal(NamedTuple):
    """What an episode asks of one place."""

    title: Local
    teaser: Local | None
    short_by: int
    """The progress that is still missing there."""
    visit: bool
    """The turn player must go there."""


class Spot(NamedTuple):
    """A place on the map. Home has no cards, and a rest instead."""

    key: str
    place: m.Place
    cards: int
    progress: int
    rest: int | None
    goals: tuple[Goal, ...]
    """The nearest first. Those that only wait for something elsewhere come last."""

    @property
    def exhausted(self) -> bool:
        return self.rest is None and not self.cards

    @property
    def pile(self) -> list[str]:
        """For each card: `done`, `goal` if an episode waits for it, or nothing."""
        wanted = {self.progress + goal.short_by for goal in self.goals}
        to_come = range(self.progress + 1, CARDS + 1)
        return ["done"] * self.progress + ["goal" if card in wanted else "" for card in to_come]


def waiting_episodes(view: View) -> list[ev.EpisodeAppeared]:
    """Those that have appeared and not started, until their last day has passed."""
    return [
        card
        for card in view.appeared
        if card.id not in view.started and view.day <= (card.starts.until or DAYS)
    ]


def open_episodes(view: View) -> list[ev.EpisodeAppeared]:
    """The waiting episodes that are shown as goals: those that the living could still start."""
    return [card for card in waiting_episodes(view) if _has_its_cast(view, card.starts)]


def _has_its_cast(view: View, condition: m.Condition) -> bool:
    """Whether the characters that a condition asks for are still in the story. Nobody comes back to it."""
    living = {view.sheets[seat].character.id for seat in view.living}
    return (
        living.issuperset((*condition.present, *condition.alive, *condition.hurt))
        and (not condition.you or not living.isdisjoint(condition.you))
        and len(living) >= max(condition.players or 0, condition.together or 0)
        and (not condition.any or any(_has_its_cast(view, each) for each in condition.any))
    )


def placeless_episodes(view: View) -> list[ev.EpisodeAppeared]:
    """Those that ask nothing more of any place."""
    return [
        card
        for card in open_episodes(view)
        if not any(goal.short_by or goal.visit for _place, goal in _goals(view, card, card.starts))
    ]


def spots(view: View) -> tuple[Spot, ...]:
    assert view.began
    pinned = [each for card in open_episodes(view) for each in _goals(view, card, card.starts)]
    return tuple(
        Spot(
            key,
            place,
            view.cards.get(key, 0),
            view.progress.get(key, 0),
            view.began.rest if key == HOME else None,
            _nearest_first([goal for where, goal in pinned if where == key]),
        )
        for key, place in view.began.places
    )


def _nearest_first(goals: list[Goal]) -> tuple[Goal, ...]:
    """Each episode once."""
    nearest: dict[Local, Goal] = {}
    for goal in sorted(goals, key=lambda goal: (not goal.short_by and not goal.visit, goal.short_by)):
        nearest.setdefault(goal.title, goal)
    return tuple(nearest.values())


def _goals(view: View, card: ev.EpisodeAppeared, condition: m.Condition) -> Iterator[tuple[str, Goal]]:
    for term in terms(view, condition):
        if term.key == "progress":
            short_by = max(0, term.need - term.have)
            yield term.what, Goal(card.title, card.teaser, short_by, condition.at == term.what)
        elif term.key == "at" and term.what not in condition.progress:
            yield term.what, Goal(card.title, card.teaser, 0, visit=True)
        elif term.key == "any":
            for alternative in term.what:
                if _has_its_cast(view, alternative):
                    yield from _goals(view, card, alternative)
