"""Which episodes lead to which, and to which endings, laid out as one column that suits a phone.

Each episode that leads somewhere has a track beside the column, as in a graph of commits. Every row also
says in words what its track shows.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from apps.investigation.scenario import model as m
from apps.investigation.scenario.truths import given, is_sure
from apps.investigation.words import date_name
from apps.kernel.text import Listed, Local, Phrase, _
from apps.lobby.speaking import HUES

MOST_WIDTH = 110
TRACK_WIDTH = 14
ARROW_WIDTH = 14
FIRST_HUE = 2
"""The two before it look alike."""
ARRIVES_AT = 20
LEAVES_AT = 42
"""Pixels from the top of a row."""

Thing = tuple[str, str]
"""A kind and an id, such as ("flags", "bell")."""


class Track(NamedTuple):
    """One row's stretch of a track."""

    x: int
    hue: int
    top: int | None
    bottom: int | str | None
    y: int | None
    """Where it meets the row's box. None if it only passes by."""
    arrives: bool


class Source(NamedTuple):
    title: Local
    by: Phrase | None
    """The flags and items through which it leads here."""
    hue: int | None = None
    """None for an area's cards, which have no track."""


@dataclass(eq=False)
class Row:
    key: str
    part: m.Episode | m.Ending
    needs: list[Thing]
    gives: set[Thing]
    hue: int | None = None
    notes: list[Phrase] = field(default_factory=list)
    sources: list[Source] = field(default_factory=list)
    tracks: list[Track] = field(default_factory=list)

    @property
    def is_ending(self) -> bool:
        return isinstance(self.part, m.Ending)

    def leads_to(self, other: "Row") -> bool:
        return other is not self and not self.gives.isdisjoint(other.needs)


class Graph(NamedTuple):
    rows: list[Row]
    width: int


def graph(scenario: m.Scenario, truth: str | None) -> Graph:
    rows = _in_order(list(_rows(scenario, truth)))
    leading = [row for row in rows if any(row.leads_to(other) for other in rows)]
    for number, row in enumerate(leading):
        row.hue = (FIRST_HUE + number) % HUES
    from_cards = [
        (
            area,
            {thing for card in area.events for thing in _given_by(scenario, truth, _outcomes(card.choices))},
        )
        for area in scenario.areas
    ]
    for row in rows:
        row.sources += [
            Source(each.part.title, _through(scenario, row, each.gives), each.hue)
            for each in leading
            if each.leads_to(row)
        ]
        row.sources += [
            Source(area.name, _through(scenario, row, gives))
            for area, gives in from_cards
            if not gives.isdisjoint(row.needs)
        ]
    return Graph(rows, _lay_tracks(rows, leading))


def _rows(scenario: m.Scenario, truth: str | None) -> Iterator[Row]:
    for at, episode in enumerate(scenario.episodes):
        if (appears := given(truth, episode.appears)) is None:
            continue
        needs = list(dict.fromkeys((*_needed_by(appears), *_needed_by(episode.starts))))
        gives = {("episodes", episode.id), *_given_by(scenario, truth, episode.steps)}
        waits = tuple(_waits(scenario, appears, episode.starts))
        notes: list[Phrase] = [Listed(waits)] if waits else []
        yield Row(f"episodes/{at}", episode, needs, gives, notes=notes)
    for at, ending in enumerate(scenario.endings):
        row = Row(f"endings/{at}", ending, [("endings", ending.id)], set())
        if ending.id == scenario.time_out:
            row.notes.append(_("When the time runs out"))
        if ending.id == scenario.all_dead:
            row.notes.append(_("When all are dead"))
        yield row


def _waits(scenario: m.Scenario, appears: m.Condition, starts: m.Condition) -> Iterator[Phrase]:
    """The usual things that an episode waits for, which no one other episode gives."""
    if day := max(appears.date or 0, starts.date or 0):
        yield _("%(date)s or later", date=date_name(day))
    for area, need in (appears.progress | starts.progress).items():
        yield _("%(name)s: progress %(need)s", name=scenario.index.areas[area].name, need=need)
    if clues := max(appears.clues or 0, starts.clues or 0):
        yield _("Clues: %(need)s", need=clues)


def _needed_by(condition: m.Condition) -> Iterator[Thing]:
    yield from (("episodes", each) for each in condition.after)
    yield from (("flags", each) for each in condition.flags)
    yield from (("items", each) for each in (*condition.items, *condition.carrying))
    for each in condition.any:
        yield from _needed_by(each)


def _outcomes(choices: Iterable[m.Choice]) -> list[m.Step]:
    return [step for choice in choices for step in choice.outcome]


def _given_by(scenario: m.Scenario, truth: str | None, steps: Iterable[m.Step]) -> Iterator[Thing]:
    """All that the steps can give under this truth, whichever way they go."""
    for step in steps:
        prize = scenario.index.enemies[step.fight].reward.gain if step.fight else None
        yield from (("flags", each) for each in step.flag)
        yield from (("items", each) for each in (step.gain, prize) if each)
        if step.ending:
            yield "endings", step.ending
        when = given(truth, step.when)
        branches = (
            *(step.success, step.failure, step.win, step.lose, step.flee, _outcomes(step.choose)),
            () if when is None else step.then,
            () if is_sure(when) else step.otherwise,
        )
        for branch in branches:
            yield from _given_by(scenario, truth, branch)


def _through(scenario: m.Scenario, row: Row, gives: set[Thing]) -> Phrase | None:
    names = tuple(
        getattr(scenario.index, kind)[wanted].name
        for kind, wanted in row.needs
        if kind in ("flags", "items") and (kind, wanted) in gives
    )
    return Listed(names) if names else None


def _in_order(rows: list[Row]) -> list[Row]:
    """As written, but each after all that lead to it. Where they lead to each other, a track runs upwards."""
    ordered: list[Row] = []
    met: set[Row] = set()
    episodes = [row for row in rows if not row.is_ending]

    def place(row: Row) -> None:
        if row not in met:
            met.add(row)
            for each in episodes:
                if each.leads_to(row):
                    place(each)
            ordered.append(row)

    for row in rows:
        place(row)
    return ordered


def _lay_tracks(rows: list[Row], leading: list[Row]) -> int:
    """Gives each track the lane nearest the column that is free all the way. Returns the lanes' width."""
    taken: list[set[int]] = []
    laid = []
    for source in leading:
        stops = [at for at, row in enumerate(rows) if row is source or source.leads_to(row)]
        span = range(stops[0], stops[-1] + 1)
        lane = next((number for number, busy in enumerate(taken) if busy.isdisjoint(span)), len(taken))
        if lane == len(taken):
            taken.append(set())
        taken[lane].update(span)
        laid.append((source, lane, span))
    spacing = min(TRACK_WIDTH, MOST_WIDTH / max(len(taken), 1))
    width = round(spacing * len(taken)) + ARROW_WIDTH
    for source, lane, span in laid:
        x = round(width - ARROW_WIDTH - spacing * (lane + 0.5))
        for at in span:
            row = rows[at]
            arrives = source.leads_to(row)
            y = LEAVES_AT if row is source else ARRIVES_AT if arrives else None
            top = y if at == span[0] else 0
            bottom = y if at == span[-1] else "100%"
            row.tracks.append(Track(x, source.hue or 0, top, bottom, y, arrives))
    return width
