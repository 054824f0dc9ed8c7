"""What a game's bot has to say. The platform chooses when, and puts it in that bot's own manner.

A *clause* is a phrase that can stand inside a sentence. In English it starts in lower case and has no full
stop, as in "7 and 9 both claim clerk". In Japanese it ends in a plain verb or い-adjective, and never in
だ or です, so that から, し, のが, んだ or わ can follow. It has no "I": the speaker's own seat is a `Who`
like any other, in a place where "me" fits.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Generic, Literal, TypeAlias, TypeVar

from apps.kernel.audience import Seat
from apps.kernel.fields import Values
from apps.kernel.text import Phrase

V = TypeVar("V")

Stance: TypeAlias = Literal["suspect", "unsure", "trusted"]
Occasion: TypeAlias = Literal["morning", "loss", "night"]


@dataclass(frozen=True)
class Judgement:
    """`reasons` are clauses, the weightiest first. There is at least one."""

    seat: Seat
    stance: Stance
    reasons: tuple[Phrase, ...]


@dataclass(frozen=True)
class Opinion:
    """All but `plan` is said to everyone, so it must agree with the bot's story and give no secret away."""

    judgements: tuple[Judgement, ...]
    """Of each other seat that is in, starting with the one that it would vote for."""
    _: KW_ONLY
    defence: tuple[Phrase, ...] = ()
    """Clauses that say why it should not be voted out."""
    outlook: tuple[Phrase, ...] = ()
    """Clauses on how the game stands, such as whether any wolf is left, and why."""
    room: str | None = None
    """Its chat room at night, if it has partners there."""
    plan: Judgement | None = None
    """For those partners: whom it would strike, or else whom it suspects."""
    strikes: bool = False
    """The `plan` is the target of tonight's attack."""
    parting: Judgement | None = None
    """For its last words, if they should not be about the first of its judgements."""


@dataclass(frozen=True)
class Typed:
    """A claim or a result that a seat typed in round `round`, as the reply to the form for `act`."""

    seat: Seat
    round: int
    act: str
    values: Values


@dataclass(frozen=True, kw_only=True)
class Chatter(Generic[V]):
    """How a game's bots take part in its talk."""

    opinion: Callable[[V, Seat], Opinion]
    """What the bot in a seat would say now. It is also asked as that seat leaves its last words."""
    hear: Callable[[V, Sequence[Typed]], V]
    """The view as if these had been put on the record, except for those that are on it already."""
    foe: Phrase
    """Whom the table hunts, as in "I think 7 is a rival": with its article in English."""
    scenery: Mapping[Occasion, Sequence[Phrase]]
    """Clauses that set a remark in the game's world, and tell nothing."""
    partner_rooms: tuple[str, ...] = ()
    """The chat rooms in which a bot may have partners to talk to at night."""
    last_words: str | None = None
    """The act of a form with a field `text`. If the bot leaves that empty, the platform fills it."""
    held: tuple[str, ...] = ()
    """Acts that end the talk, such as an open ballot. A bot is offered them only once the talk is over."""
