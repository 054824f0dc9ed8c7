"""A scenario as data. The docstrings are published in the JSON Schema."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, SerializerFunctionWrapHandler, model_serializer

from apps.investigation.scenario.values import (
    KEYWORD,
    Cards,
    Change,
    Count,
    Day,
    Hint,
    Id,
    Language,
    OneToFive,
    Picture,
    Positive,
    Scenery,
    Several,
    Shift,
    Stat,
    Text,
    YesNo,
)
from apps.kernel.text import Local

Path: TypeAlias = tuple[str | int, ...]


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)

    @model_serializer(mode="wrap")
    def _as_written(self, handler: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {key: value for key, value in handler(self).items() if key in self.model_fields_set}


class Condition(Part):
    """Every key that is given must hold."""

    date: Day | None = None
    """This date or later."""
    until: Day | None = None
    """This date or earlier."""
    progress: dict[Id, Cards] = {}
    """At least this much progress in each of these areas."""
    at: Id | None = None
    """The turn player went to this area today, or to `home`."""
    flags: Several[Id] = ()
    without: Several[Id] = ()
    """None of these flags is set."""
    clues: Positive | None = None
    """At least this many clues are in the notebook."""
    items: Several[Id] = ()
    """Some living character holds each of these."""
    carrying: Several[Id] = ()
    """Someone present holds each of these."""
    after: Several[Id] = ()
    """These episodes have been played."""
    players: OneToFive | None = None
    """At least this many characters are alive."""
    present: Several[Id] = ()
    """Each of these characters is in the scene."""
    you: Several[Id] = ()
    """The character who decides is one of these."""
    together: OneToFive | None = None
    """At least this many characters are in the scene."""
    wounds: OneToFive | None = None
    """Someone present has at least this many wounds."""
    alive: Several[Id] = ()
    """Each of these characters is played, and alive."""
    hurt: Several[Id] = ()
    """Each of these characters is alive, and has a wound."""
    dead: Several[Id] = ()
    """Each of these characters has died."""
    deaths: OneToFive | None = None
    """At least this many characters have died."""
    truth: Several[Id] = ()
    """The truth that was drawn is one of these. Only in a `when`, or in an episode's `appears`."""
    any: tuple["Condition", ...] = ()
    """At least one of these conditions."""

    @property
    def on_truth(self) -> bool:
        return bool(self.truth) or any(each.on_truth for each in self.any)


class Passage(Part):
    """A paragraph that is told only if its condition holds."""

    when: Condition
    text: Text


class Step(Part):
    """Its effects happen in the order of these keys. Then comes at most one of check, fight, choose,
    when and ending."""

    say: Text | None = None
    """One paragraph."""
    company: Annotated[Literal["one", "all"], KEYWORD] | None = None
    """One willing player may be asked along, or all the living come."""
    wounds: Count = 0
    heal: Count = 0
    who: Annotated[Literal["you", "roller", "present", "everyone"], KEYWORD] = "you"
    """Whom `wounds` and `heal` fall on."""
    luck: Change = 0
    investigate: Cards | None = None
    """Moves this many cards to the progress pile, unseen."""
    area: Id | None = None
    """Where `investigate` counts. In an event it is the event's own area unless given."""
    flag: Several[Id] = ()
    drop: Id | None = None
    """An item that is taken away."""
    gain: Id | None = None

    check: Stat | None = None
    difficulty: Shift = 0
    success: Several["Step"] = ()
    failure: Several["Step"] = ()

    fight: Id | None = None
    win: Several["Step"] = ()
    lose: Several["Step"] = ()
    """For a fight in an episode: what follows when everyone present is dead."""
    flee: Several["Step"] = ()
    """Giving this offers running away."""

    choose: tuple["Choice", ...] = ()

    when: Condition | None = None
    then: Several["Step"] = ()
    otherwise: Several["Step"] = ()

    ending: Id | None = None


class Choice(Part):
    label: Text
    hint: Hint | None = None
    """Printed beside the label, for all to see."""
    needs: Condition | None = None
    """Unless this holds, the choice is listed but locked."""
    only: Condition | None = None
    """Unless this holds, the choice is not listed."""
    theory: Id | None = None
    """The truth on which this choice is right. Bots take one that their clues have not ruled out."""
    outcome: Several[Step]

    @property
    def always_open(self) -> bool:
        return self.needs is None and self.only is None


class Card(Part):
    """An event."""

    id: Id
    title: Text
    text: Text
    more: Several[Passage] = ()
    choices: tuple[Choice, ...]
    """Two, after any that have `only`. The first two that are listed are offered."""


class Place(Part):
    name: Text
    about: Text | None = None
    picture: Picture = "house"


class Area(Place):
    id: Id
    events: tuple[Card, ...]


class Character(Part):
    id: Id
    name: Text
    about: Text | None = None
    strength: OneToFive
    body: OneToFive
    wits: OneToFive
    heart: OneToFive
    items: Several[Id] = ()
    """Held from the start, besides the scenario's `start_items`."""


class Use(Part):
    """What one use of an item does."""

    heal: Count = 0
    luck: Count = 0
    boost: dict[Stat, OneToFive] = {}
    """Raises a stat for the roll that is about to be made."""
    damage: Count = 0
    """Hit points that the enemy loses, between exchanges."""
    call: YesNo = False
    """Calls one willing player along for the turn."""


class Item(Part):
    id: Id
    name: Text
    about: Text | None = None
    uses: Positive | None = None
    """Leave it out for unlimited use."""
    use: Use | None = None
    bonus: dict[Stat, Shift] = {}
    """Added to the stats of whoever holds it."""
    story: YesNo = False
    """When its holder dies, it passes to the next living seat."""
    opens_rules: YesNo = False


class Reward(Part):
    gain: Id | None = None
    luck: Count = 0


class Enemy(Part):
    id: Id
    name: Text
    about: Text | None = None
    hp: Positive
    attack: Shift = 0
    """The difficulty of attacking it."""
    dodge: Shift = 0
    """The difficulty of dodging it."""
    jinx: YesNo = False
    """No luck can be spent against it."""
    reward: Reward = Reward()


class Flag(Part):
    id: Id
    name: Text
    clue: Text | None = None
    """Makes the flag a clue, with this entry in the notebook."""
    rules_out: Several[Id] = ()
    """The truths that this clue shows to be false. Players are told only when the game is over."""


class Truth(Part):
    """One way in which things may really be. Players know them all, but not which was drawn."""

    id: Id
    name: Text
    about: Text | None = None


class Note(Part):
    date: Day
    text: Text


class Episode(Part):
    id: Id
    title: Text
    teaser: Text | None = None
    """Printed on its card."""
    appears: Condition
    starts: Condition = Condition()
    """Leave it out, and the episode starts the moment it appears."""
    private: YesNo = False
    steps: Several[Step]


class Ending(Part):
    id: Id
    title: Text
    win: YesNo
    text: Several[Text]
    """Its paragraphs."""
    more: Several[Passage] = ()


class Epilogue(Part):
    """After the ending, each character who was played gets the first of theirs that fits."""

    character: Id
    endings: Several[Id] = ()
    """It fits only these endings. Leave it out for any."""
    when: Condition | None = None
    text: Text


class Scenario(Part):
    """A scenario for Yotaku's investigation game."""

    title: Text
    about: Text | None = None
    """What kind of story it is, for a host who is choosing one."""
    credit: Text | None = None
    languages: Several[Language] = ()
    """With more than one, every text is given in each."""
    intro: Text
    scenery: Scenery = "valley"
    """The ground of the map, the sky behind the cards, and the colours of the page."""
    luck: Several[Count] = (0,)
    """The pool at the start: one number, or five for 1 to 5 players."""
    rest: Count = 2
    """The wounds that a rest at home removes."""
    start_items: Several[Id] = ()
    """Given to everyone, besides the smartphone and the handbook."""
    characters: Annotated[tuple[Character, ...], Field(min_length=1, max_length=20)]
    items: tuple[Item, ...]
    enemies: tuple[Enemy, ...] = ()
    truths: Annotated[tuple[Truth, ...], Field(max_length=8)] = ()
    """One of them is drawn at the deal, in secret."""
    flags: tuple[Flag, ...] = ()
    calendar: tuple[Note, ...] = ()
    home: Place
    areas: Annotated[tuple[Area, ...], Field(min_length=1, max_length=11)]
    episodes: Annotated[tuple[Episode, ...], Field(max_length=60)] = ()
    endings: tuple[Ending, ...]
    epilogues: tuple[Epilogue, ...] = ()
    time_out: Id
    """The ending that follows the turn of 7 August."""
    all_dead: Id
    """The ending when no character is left alive."""

    @cached_property
    def index(self) -> "Index":
        return Index(self)


EVERYONE_HOLDS = ("smartphone", "handbook")
"""The items that every character starts with (I14). Every scenario must define them."""


class Index:
    """A scenario's parts by id, and its steps by a number that a log can store."""

    def __init__(self, scenario: Scenario) -> None:
        self.characters = {each.id: each for each in scenario.characters}
        self.items = {each.id: each for each in scenario.items}
        self.enemies = {each.id: each for each in scenario.enemies}
        self.truths = {each.id: each for each in scenario.truths}
        self.flags = {each.id: each for each in scenario.flags}
        self.areas = {each.id: each for each in scenario.areas}
        self.events = {card.id: card for area in scenario.areas for card in area.events}
        self.episodes = {each.id: each for each in scenario.episodes}
        self.endings = {each.id: each for each in scenario.endings}
        self.notes = {note.date: note.text for note in scenario.calendar}
        self.steps = [part for _path, part in walk(scenario) if isinstance(part, Step)]
        self.numbers = {id(step): number for number, step in enumerate(self.steps)}


def walk(value: object, path: Path = ()) -> Iterator[tuple[Path, Part | Local]]:
    """Every part and text that was written, with its path. The order of the file's keys has no effect."""
    if isinstance(value, Part | Local):
        yield path, value
    if isinstance(value, Part):
        for key in sorted(value.model_fields_set):
            yield from walk(getattr(value, key), (*path, key))
    elif isinstance(value, tuple):
        for position, each in enumerate(value):
            yield from walk(each, (*path, position))
