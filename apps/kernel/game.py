"""The contract: everything that the platform asks of a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, Generic, TypeAlias, TypeVar

from apps.kernel.audience import Access, Seat
from apps.kernel.codec import Codec
from apps.kernel.dice import Dice
from apps.kernel.display import Overheard, Panel, Result, Status, Told
from apps.kernel.events import Addressed, Event
from apps.kernel.fields import BanList, Chooser, Field, LongPick, Pick, Values, with_defaults
from apps.kernel.figures import Figure
from apps.kernel.guides import Guide
from apps.kernel.opinions import Chatter
from apps.kernel.pacing import Pacing
from apps.kernel.prompts import Command, Move, Prompt
from apps.kernel.shorthand import Speaker
from apps.kernel.speech import ChatRoom, Line, Speech
from apps.kernel.text import Phrase, _
from apps.kernel.town import Minutes, Resident
from apps.kernel.trials import TrialRoles

S = TypeVar("S")
V = TypeVar("V")

Bot: TypeAlias = Callable[[V, Seat, Sequence[Prompt], Random], Move | None]
"""Gets the seat's view and its unanswered prompts. None waits until the view changes."""


@dataclass(frozen=True)
class Entrant:
    """Someone about to be dealt in, with their answers to the game's `entry_fields`."""

    bot: bool = False
    choices: Values = field(default_factory=dict)
    role: str | None = None
    """One of the game's `trial_roles`, which they must be dealt."""


@dataclass(frozen=True)
class Upload:
    """A file that the host may give a room. `read` returns the JSON to keep as the setting `name`.

    `shelf` lists what the host may choose in its place, the default first. Its setting is None until they do,
    and again after an upload.
    """

    name: str
    label: Phrase
    accept: str
    read: Callable[[str, bytes], Any]
    shelf: Callable[[], Pick] | None = None
    pages: tuple[tuple[str, Phrase], ...] = ()
    """The game's own pages for whoever writes such a file: each one's route name and label."""
    costly: bool = False
    """Whether a file can make `read` take long. It then runs in a side process, so it must be no lambda."""
    most_bytes: int = 2_000_000
    """A larger file is refused unread."""


@dataclass(frozen=True)
class Referee:
    """Judges the scripted cases whose `game` is one of `names`."""

    names: tuple[str, ...]
    judge: Callable[[dict[str, Any]], dict[str, Any]]
    comparable: Callable[[dict[str, Any]], dict[str, Any]] = lambda expect: expect
    """Rewrites a case's `expect` where leaving a key out does not mean "do not compare"."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S, V]):
    """S is the true state and V one viewer's view. Both are immutable. See docs/adding-a-game.md."""

    key: str
    """The app's label, and the name of its folders. It is stored with every game, so it never changes."""
    title: Phrase
    """The game's name."""
    blurb: Phrase
    """A sentence or two for the front page."""
    players: range
    """How many people and bots can be dealt in."""
    usual_players: int
    """The size of a trial with bots."""
    host_title: Phrase
    """What the GM is called in the talk. No player may take it as a name."""

    # Before the deal.
    setting_fields: Callable[[bool], Sequence[Field]]
    """The room's settings. The argument says whether a GM who does not play is present."""
    entry_fields: Callable[[Values], Sequence[Field]] = lambda settings: ()
    """What each player is asked at the roll call, given the settings."""
    preview: Callable[[Values, int], Sequence[Phrase]]
    """What these settings mean for this many players, told to the room; or a refusal."""
    trial_settings: Values = field(default_factory=dict)
    """The settings that suit one person among bots."""
    trial_roles: TrialRoles | None = None
    """The roles among which that person may choose."""
    guide: Guide[V] | None = None
    """A first game that teaches. Its `bot`, `decide` and `applies` must be passed on to this `Game` too."""
    upload: Upload | None = None
    """A file that the host may give the room, such as a scenario."""
    clocks_by_default: bool = True
    """Whether a new room starts with its clocks on."""

    # The record. It never imports the rules, so a stored game opens without them.
    events: tuple[type[Event], ...]
    """Every event class of the game's own. `events_in` collects them from a module."""
    blank_state: S
    """The state before the first event."""
    blank_view: V
    """A view before the first event."""
    evolve: Callable[[S, Event], S]
    """The state after one more event."""
    see: Callable[[V, Event], V]
    """A view after one more event. It is given only the events that its viewer may read."""
    access: Callable[[S, Seat | None], Access]
    """The channels open to a seat, or to an observer (None)."""

    # The rules.
    start: Callable[[Values, Sequence[Entrant], Dice], Iterable[Addressed]]
    """The deal, as events; or a refusal."""
    first_seat: Callable[[Values], Seat] = lambda settings: 1
    """The seat of the first entrant. The game's own figures sit before it, or after the last."""
    prompts: Callable[[S, Seat], Sequence[Prompt]]
    """What a seat may do now. It may change only when that seat sees an event."""
    orders: Callable[[S, bool], Sequence[Prompt]] = lambda state, full: ()
    """The host's own forms. Unless `full`, the host plays, and they must show no secret."""
    lapsing: Callable[[S], Sequence[Move]] = lambda state: ()
    """Moves that only let the game go on. Each is made for its seat if that seat has no page open."""
    late_entry: Callable[[S], Prompt | None] = lambda state: None
    """The form by which a latecomer joins a game in play. It shows only public facts. See `SitDown`."""
    decide: Callable[[S, Command, Dice], Iterable[Addressed]]
    """The events that a command leads to; or a refusal."""
    follow_clocks: Callable[[S, bool], Iterable[Addressed]] = lambda state, on: ()
    """For rules that differ without clocks: the events that bring the state into line with the switch."""
    seats_in: Callable[[S], Sequence[Seat]]
    """The seats still in the game, as everyone knows them."""
    out_learns_secrets: bool = False
    """Whether a seat that is out may be shown secrets. If an undo brings it back, the table is warned."""
    chat_rooms: Callable[[S, Seat], Sequence[ChatRoom]]
    """Where a seat may talk now."""
    speak: Callable[[S, Seat, Line, Dice], Speech]
    """How each audience gets a line that a seat typed; or a refusal."""
    shorthand: Callable[[V, Seat], Speaker] | None = None
    """The game's jargon and a seat's statements so far, by which its typed claims and results are read."""
    bot: Bot[V]
    """Plays any seat, from that seat's view."""
    chatter: Chatter[V] | None = None
    """How its bots talk. It needs `town` and `minutes`. Without it, they only move."""
    report: Callable[[int], Iterable[Figure]] | None = None
    """Measures its bots over this many games, for `simulate --report`."""
    pacing: Pacing[S, V] | None = None
    """Lets the one person among bots end a phase, or hurry the game once they are out."""
    guided: Callable[[V], bool] = lambda view: False
    """Whether this is a guided first game, in which the bots say only what its script has them say."""
    referee: Referee | None = None
    """Judges scripted cases for the `referee` command."""

    # The page.
    status: Callable[[V, Seat | None], Status]
    """The line that is always in view."""
    narrate: Callable[[V, Event], Told | None]
    """The log's line for an event, given the view that has just seen it."""
    overheard: Callable[[Event], Overheard | None] = lambda event: None
    """The events that are drawn as talk. `narrate` gives None for them."""
    panels: Callable[[V, Seat | None], Iterable[Panel]]
    """The secret card and the boards."""
    result: Callable[[V], Result]
    """Who won and why, from the view of a game that has ended."""
    page: Callable[[V, Seat | None, str], Sequence[Panel] | None] = lambda view, seat, slug: None
    """The panels of a page with an address of its own, or None if this viewer has no such page."""
    page_is_current: Callable[[V, str], bool] = lambda view, slug: True
    """Whether that page shows what the game is asking about now. If not, it has no forms."""
    secret_title: Phrase | None = None
    """The label on the card of secret panels, such as "My role"."""
    card_emblem: str | None = None
    """The symbol on that card's back, by its address, such as `KEY/emblems.svg#back`."""
    secret_open: bool = False
    """Whether the card of secret panels starts uncovered."""
    notes: bool = False
    """Whether players get private marks and notes about each other."""
    folds_talk: bool = False
    """The table takes the middle, with its forms under it. On a phone the talk opens with a tap."""
    slim_tray: bool = False
    """With `folds_talk`: the first form's button shares a row with the tray."""
    styles: tuple[str, ...] = ()
    """Static stylesheets for the game's own panels. Its `theme.css` is always loaded."""
    scripts: tuple[str, ...] = ()
    """Static JavaScript modules that the room's page loads."""
    room_names: Mapping[str, Phrase] = field(default_factory=dict)
    """The name of each of the game's own chat rooms, by key."""
    shared_rooms: tuple[str, ...] = ()
    """The rooms, among `room_names`, that have a `room_channel` of their name. The GM may speak there."""
    stand_ins: Mapping[str, Phrase] = field(default_factory=dict)
    """Words that are heard in place of a line, such as a howl, by key."""
    figures: Callable[[V], Mapping[Seat, Phrase]] = lambda view: {}
    """Names for the seats that the game itself fills."""
    figure_faces: Callable[[V], Mapping[Seat, str]] = lambda view: {}
    """The static SVG files that are those seats' faces."""
    town: Callable[[V, Seat | None], Iterable[Resident]] | None = None
    """Every seat, for a game that is mostly talk. Its page then has the talk in the middle."""
    minutes: Callable[[V], Minutes] | None = None
    """What the board and the dossiers show."""
    long_lists: tuple[Chooser, ...] = ()
    """The `Chooser`s that have a search. Their labels, emblems, aliases and headings are served to anyone."""
    round_label: Callable[[int], Phrase] = lambda number: _("Day %(number)s", number=number)
    """A round's name on its tab of the talk, and over its column of the board."""

    @cached_property
    def codec(self) -> Codec:
        return Codec(self.events)

    @cached_property
    def served_lists(self) -> Mapping[str, LongPick]:
        """By their fields' names: the `long_lists`, and each `BanList` among the settings."""
        bans = [each for each in self.setting_fields(True) if isinstance(each, BanList)]
        return {each.name: each for each in (*self.long_lists, *bans)}

    def settings(self, saved: Values, *, has_gm: bool = True) -> dict[str, Any]:
        """Every setting, from what was saved and the defaults."""
        values = with_defaults(self.setting_fields(has_gm), saved)
        if self.upload:
            values[self.upload.name] = saved.get(self.upload.name)
            if self.upload.shelf:
                values |= with_defaults([self.upload.shelf()], saved)
        return values


AnyGame: TypeAlias = Game[Any, Any]
