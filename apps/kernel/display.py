"""What a game hands to the page. All of it is made from a view, never from the state."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal, TypeAlias

from apps.kernel.audience import Seat
from apps.kernel.events import ABORTED
from apps.kernel.speech import Voice
from apps.kernel.text import Phrase, _
from apps.kernel.town import Claim, Report, Tally


@dataclass(frozen=True, slots=True)
class Status:
    """The line that is always in view."""

    round: int
    round_name: Phrase
    phase: str
    phase_name: Phrase
    _: KW_ONLY
    task: Phrase | None = None
    """What this viewer should be doing while no prompt is open."""
    secret: bool = False
    """Who is awaited is a secret, so the deadline never waits for the GM."""
    night: bool = False
    talk: bool = False
    """Talk is the viewer's main task, so a form that they owe waits behind the dock's button."""
    script: Phrase | None = None
    """What a GM reads out when the table plays by voice."""
    scene: tuple[Phrase, Phrase] | None = None
    """At night, a heading and a sentence over the town, the same for every role that is in the game.

    A seat that has them gets the night's screen, where its first form for a seat looks like everyone's.
    """
    sits_at: Seat | None = None
    """The seat that the viewer speaks from, if that is not the one they were dealt."""
    skip: Phrase | None = None
    """What the host's skip would do now, in a few words for its button."""


@dataclass(frozen=True, slots=True)
class Moment:
    """A line of the log, staged for a few seconds as it arrives. Only a public event can have one.

    Without a `template`, it shows the faces of `seats` over the `headline`. Those that arrive together
    share the stage.
    """

    headline: Phrase
    _: KW_ONLY
    kicker: Phrase | None = None
    """A few words above the picture."""
    seats: tuple[Seat, ...] = ()
    stamp: Phrase | None = None
    """A word stamped on the faces."""
    emblem: str | None = None
    """A symbol's address, such as `KEY/emblems.svg#chalk`, drawn beside the faces."""
    tally: tuple[Tally, ...] = ()
    template: str | None = None
    data: Any = None

    @property
    def kind(self) -> Literal["faces", "detail", "plain"]:
        """On a shared stage, faces come first, and a plain moment gives way to any other."""
        if self.seats:
            return "faces"
        return "detail" if self.tally or self.template else "plain"


@dataclass(frozen=True)
class Charge:
    """An accusation. `clauses` are ways to put its one reason, written as `opinions` says."""

    target: Seat
    clauses: tuple[Phrase, ...]


@dataclass(frozen=True, slots=True)
class Told:
    """A line of the log. With a `speaker` it is drawn as that seat's speech, `quote` being their words."""

    text: Phrase | None
    _: KW_ONLY
    tone: Literal["plain", "heading", "notice", "loud"] = "plain"
    speaker: Seat | None = None
    quote: str | None = None
    art: bool = False
    """The `quote` is text art."""
    rule: str | None = None
    on_card: bool = False
    """It gives away what the reader's secret card hides, so it shows only while that card is open.

    So does every line that is not public."""
    stated: Claim | Report | None = None
    """What a `speaker` put on the record. It is drawn as a chip, and `text` is read out in its place."""
    charge: Charge | None = None
    """What a `speaker` accused someone of. A bot says it in its own manner, in place of `text`."""
    gone: tuple[Seat, ...] = ()
    """The seats that this line puts out. Their faces stand beside it."""
    moment: Moment | None = None


@dataclass(frozen=True)
class Overheard:
    """An event drawn exactly as the nameless stand-in for a line of talk, by its key in `Game.stand_ins`."""

    stand_in: str
    voice: Voice = "normal"


@dataclass(frozen=True, slots=True)
class Panel:
    """A template with its `data`, which is compared with `==` to tell whether to send it again.

    `secret` panels sit in the card that can be shut; `top` ones above the prompts; `board` ones below, or
    in the board's sheet if the game has a `town`. A panel with a `title` can be folded, and starts so if
    `folded`. A `sheet` panel is a tab of the board's sheet, named by its `title`, and has a button of its own
    if it has an `icon`. A `pinned` panel hangs under the bar whatever else is shown, so keep it short.
    A `closing` panel of a finished game is read before the result.
    """

    name: str
    place: Literal["secret", "pinned", "closing", "top", "board", "sheet"]
    template: str
    data: Any
    title: Phrase | None = None
    folded: bool = False
    icon: str | None = None


@dataclass(frozen=True)
class Finding:
    """Something that a seat learnt. With a `target`, `text` is the reading, and `dark` one that accuses."""

    when: Phrase
    text: Phrase
    target: Seat | None = None
    dark: bool = False


@dataclass(frozen=True)
class Sticker:
    """Something that a seat has besides its role. `link` is the address of its rules."""

    name: Phrase
    text: Phrase
    link: str


@dataclass(frozen=True, kw_only=True)
class RoleCard:
    """The data of a secret panel whose template is `ROLE_CARD`."""

    name: Phrase
    camp: Phrase
    emblem: str
    """A symbol's address, such as `KEY/emblems.svg#clerk`."""
    portrait: Seat | None = None
    """The seat whose face fills the card, with the emblem as a badge."""
    facts: tuple[tuple[Phrase, tuple[Phrase, ...]], ...] = ()
    """What the role does and how it wins: headings, each with its sentences."""
    seats: tuple[tuple[Phrase, tuple[Seat, ...]], ...] = ()
    """Those whom it knows, under headings."""
    findings: tuple[Finding, ...] = ()
    """Oldest first."""
    stickers: tuple[Sticker, ...] = ()
    link: str = ""
    """The address of its rules."""


ROLE_CARD = "play/parts/card.html"


@dataclass(frozen=True)
class Reason:
    text: Phrase
    rule: str | None = None


@dataclass(frozen=True)
class Verdict:
    """How one seat ended. `won` is None for a draw, or for a seat that takes no side."""

    seat: Seat
    role: Phrase | None
    won: bool | None
    reasons: tuple[Reason, ...]
    _: KW_ONLY
    emblem: str | None = None
    """The role's symbol, by its address."""
    hostile: bool = False
    """The role was against the majority."""
    fate: Phrase | None = None
    """In a few words, how long it lasted."""


@dataclass(frozen=True)
class Result:
    headline: Phrase
    reason: Reason | None
    verdicts: tuple[Verdict, ...]
    notes: tuple[Reason, ...] = ()
    """Further lines under the reason."""


HOST_ENDED = _("The host ended the game.")
"""The headline of any game whose winner is `ABORTED`."""

Ending: TypeAlias = tuple[Phrase, Reason | None]
"""A result's headline, and its reason."""


def ending_for(winner: str, endings: Mapping[str, Ending]) -> Ending:
    """One of a game's own endings, or the host's, which every game has."""
    return (HOST_ENDED, None) if winner == ABORTED else endings[winner]
