"""Everything that can happen. Each event carries the scenario's words that it reveals, and no others.

An event goes to all unless it says otherwise. "To the readers" is all, or a private episode's subject.
"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from apps.investigation.scenario import model as m
from apps.investigation.scenario.values import Hint, Scenery, Stat, Text
from apps.kernel.audience import Seat
from apps.kernel.events import Event

Purpose: TypeAlias = Literal["check", "attack", "dodge"]
FightResult: TypeAlias = Literal["won", "lost", "fled"]
Why: TypeAlias = Literal["story", "time", "death"]
Names: TypeAlias = dict[str, Text]


@dataclass(frozen=True)
class Began(Event):
    """What lies open on the table. `places` starts with home."""

    title: Text
    credit: Text | None
    intro: Text
    places: tuple[tuple[str, m.Place], ...]
    rest: int
    gm_narrates: bool
    narrator_turns: bool = True
    """Whether a card waits for a narrator who is a player to turn it."""
    truths: tuple[m.Truth, ...] = ()
    scenery: Scenery = "valley"


@dataclass(frozen=True)
class TruthDrawn(Event):
    """To the GM."""

    truth: str


@dataclass(frozen=True)
class ScenarioKept(Event):
    """To the GM: the version that this match plays."""

    scenario: m.Scenario


@dataclass(frozen=True)
class Shuffled(Event):
    """To the GM: each area's events, from the top."""

    decks: dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class Bookmarked(Event):
    """To the GM: the steps still to come, and the one whose branch is being decided, by number."""

    steps: tuple[int, ...]
    fork: int | None
    listed: tuple[int, ...] | None = None
    """The positions of the choices on offer, unless they are all listed."""


@dataclass(frozen=True)
class Seated(Event):
    seat: Seat
    character: m.Character
    items: tuple[m.Item, ...]


@dataclass(frozen=True)
class TurnBegan(Event):
    day: int
    seat: Seat
    note: Text | None


@dataclass(frozen=True)
class Went(Event):
    place: str


@dataclass(frozen=True)
class NarratorSilent(Event):
    pass


@dataclass(frozen=True)
class AppAsked(Event):
    """The app narrates for the rest of the turn."""


@dataclass(frozen=True)
class CardTurned(Event):
    title: Text
    text: Text


@dataclass(frozen=True)
class Briefed(Event):
    """To the narrator: what each choice leads to."""

    choices: tuple[m.Choice, ...]
    names: Names


@dataclass(frozen=True)
class EpisodeAppeared(Event):
    id: str
    title: Text
    teaser: Text | None
    starts: m.Condition
    names: Names
    private: bool


@dataclass(frozen=True)
class EpisodeStarted(Event):
    """The first of those present is its subject."""

    id: str
    present: tuple[Seat, ...]


@dataclass(frozen=True)
class Confided(Event):
    """To the subject of a private episode, who may read it."""


@dataclass(frozen=True)
class ReadingChanged(Event):
    passed_round: bool


@dataclass(frozen=True)
class Said(Event):
    """To the readers."""

    text: Text


@dataclass(frozen=True)
class Offer:
    """What the players see of a choice before it is made."""

    label: Text
    hint: Hint | None
    needs: m.Condition | None
    names: Names
    open: bool
    theory: str | None = None


@dataclass(frozen=True)
class Offered(Event):
    """To the readers."""

    offers: tuple[Offer, ...]


@dataclass(frozen=True)
class Chose(Event):
    """To the readers."""

    seat: Seat
    label: Text


@dataclass(frozen=True)
class Closing(Event):
    """To the readers: nothing is left but to finish reading."""


@dataclass(frozen=True)
class HasRead(Event):
    """To the readers."""

    seat: Seat


@dataclass(frozen=True)
class SceneEnded(Event):
    """An event's card goes to the progress pile."""


@dataclass(frozen=True)
class EndingReached(Event):
    """The ending's `text` includes those of its further passages that hold."""

    ending: m.Ending
    why: Why
    truth: str | None = None


@dataclass(frozen=True)
class EpilogueTold(Event):
    seat: Seat
    text: Text


@dataclass(frozen=True)
class WoundsChanged(Event):
    seat: Seat
    by: int


@dataclass(frozen=True)
class Died(Event):
    seat: Seat


@dataclass(frozen=True)
class Left(Event):
    """The player was sent out, and does not even narrate."""

    seat: Seat


@dataclass(frozen=True)
class LuckChanged(Event):
    by: int


@dataclass(frozen=True)
class Investigated(Event):
    area: str
    cards: int


@dataclass(frozen=True)
class Flagged(Event):
    """A clue goes to all, and any other flag to the readers."""

    flag: m.Flag


@dataclass(frozen=True)
class Found(Event):
    """An item is found, and one of those present has yet to take it."""

    item: m.Item


@dataclass(frozen=True)
class Gained(Event):
    seat: Seat
    item: m.Item


@dataclass(frozen=True)
class Gave(Event):
    seat: Seat
    to: Seat
    item: m.Item


@dataclass(frozen=True)
class Dropped(Event):
    seat: Seat
    item: m.Item


@dataclass(frozen=True)
class Used(Event):
    seat: Seat
    item: m.Item
    last: bool


@dataclass(frozen=True)
class CompanyOffered(Event):
    pass


@dataclass(frozen=True)
class WentAlone(Event):
    pass


@dataclass(frozen=True)
class Invited(Event):
    """A seat is asked along. `item` pays for the call, if it is accepted."""

    seat: Seat
    by: Seat
    item: str | None


@dataclass(frozen=True)
class Joined(Event):
    seat: Seat


@dataclass(frozen=True)
class Declined(Event):
    """The seat declines to come along, or to make a roll."""

    seat: Seat


@dataclass(frozen=True)
class CheckCalled(Event):
    """To the readers."""

    stat: Stat
    difficulty: int
    purpose: Purpose


@dataclass(frozen=True)
class Named(Event):
    """To the readers: who is to roll."""

    seat: Seat


@dataclass(frozen=True)
class Rolled(Event):
    """To the readers. `value` is the stat as it stood, and each die after the first cost a point of luck."""

    seat: Seat
    value: int
    faces: tuple[int, ...]


@dataclass(frozen=True)
class Kept(Event):
    """To the readers."""

    face: int
    success: bool


@dataclass(frozen=True)
class FightBegan(Event):
    """To the readers. `prize` names the item of its reward."""

    enemy: m.Enemy
    prize: Text | None
    can_flee: bool


@dataclass(frozen=True)
class EnemyHurt(Event):
    """To the readers."""

    by: int


@dataclass(frozen=True)
class FightEnded(Event):
    """To the readers."""

    name: Text
    result: FightResult
