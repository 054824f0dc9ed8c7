"""The payloads of the log's entries, other than game events. These shapes are stored and exported."""

import operator
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict

from apps.kernel.speech import Voice
from apps.lobby.models import Member


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)


class Sitter(Record):
    seat: int
    member: int
    name: str
    bot: bool = False
    face: str = ""
    """Its key. Without one, a face is made up as it is read."""
    profile: str = ""

    @classmethod
    def of(cls, seat: int, member: Member) -> Self:
        return cls(
            seat=seat,
            member=member.number,
            name=member.name,
            bot=member.bot,
            face=member.face_key,
            profile=member.profile,
        )


class Deal(Record):
    game: str
    seed: str
    settings: dict[str, Any]
    sitters: tuple[Sitter, ...]
    fast: bool = False
    events: list[dict[str, Any]]


class Moved(Record):
    """`command` is kept for audit. Nothing is folded from it."""

    command: dict[str, Any]
    events: list[dict[str, Any]]


class Undone(Record):
    keep: int


class Heard(Record):
    """How one audience gets a line."""

    audience: tuple[str, ...]
    room: str
    seat: int | None = None
    stand_in: str | None = None
    voice: Voice | None = None
    prefix: tuple[str, ...] = ()
    text: str | None = None
    """In place of the line's own text, of which this audience gets nothing."""
    looks_like: int | None = None
    """The seat whose face is drawn by the line. With no `seat`, only its colour is."""
    wordings: dict[str, str] = {}
    """A bot's line by language, in place of any other text. `@7` in it stands for seat 7."""

    @property
    def is_sound(self) -> bool:
        """A stand-in from nobody, such as a howl. It stays even if its line is hidden."""
        return self.stand_in is not None and self.seat is None


Reading = Literal["sum", "digits", "sorted"]
Comparison = Literal["<", "<=", ">", ">=", "=", "!="]

_HOLDS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "!=": operator.ne,
}


class Throw(Record):
    """Dice of one kind."""

    sides: int
    faces: tuple[int, ...]
    times: int = 1
    """Negative for dice that are subtracted."""
    reading: Reading = "sum"
    """D66 reads its faces as tens and units: as they fell, or sorted with the smaller first."""

    @property
    def name(self) -> str:
        return {"digits": "D66", "sorted": "D66S"}.get(self.reading, f"{len(self.faces)}d{self.sides}")

    @property
    def read_faces(self) -> tuple[int, ...]:
        return tuple(sorted(self.faces)) if self.reading == "sorted" else self.faces

    @property
    def factor(self) -> int:
        return abs(self.times)

    @property
    def value(self) -> int:
        if self.reading == "sum":
            return self.times * sum(self.faces)
        return self.times * (10 * sum(self.read_faces[:1]) + sum(self.read_faces[1:]))


class Roll(Throw):
    """A first throw, with whatever is added to it and what the total is compared with."""

    more: tuple[Throw, ...] = ()
    plus: int = 0
    compare: Comparison | None = None
    target: int = 0

    @property
    def throws(self) -> tuple[Throw, ...]:
        return (self, *self.more)

    @property
    def total(self) -> int:
        return sum(throw.value for throw in self.throws) + self.plus

    @property
    def sign(self) -> str | None:
        return self.compare and {"<=": "≤", ">=": "≥", "!=": "≠"}.get(self.compare, self.compare)

    @property
    def succeeds(self) -> bool:
        return self.compare is not None and bool(_HOLDS[self.compare](self.total, self.target))


class Remarked(Record):
    """What a bot's line was about, so that bots neither repeat themselves nor answer twice."""

    speaker: int
    """The seat under which it spoke."""
    room: str
    occasion: str
    topic: str
    about: int | None = None
    answers: int | None = None
    """The `seq` of a person's line."""
    frame: str
    gist: int
    clause: int = 0
    """The same for two lines that give the same reason, whomever they name. 0 if it gave none."""
    habit: int | None = None
    """Which of its speaker's habits it opened with."""


class Said(Record):
    speaker: Literal["seat", "gm", "member"]
    name: str = ""
    face: str = ""
    """The key of a `member`'s face."""
    text: str
    voice: Voice = "normal"
    art: bool = False
    rolls: tuple[Roll, ...] = ()
    heard: tuple[Heard, ...]
    to_seat: int | None = None
    to_name: str = ""
    follows: bool = False
    """These are the speaker's own words for the statement in the entry before."""
    hidden: bool = False
    """The host hid it, and `text` is empty. The log itself keeps the line as typed; see `Hidden`."""
    reply: int = 0
    """The line that it answers, counted back among those spoken in the same room. 1 is the one before."""
    remark: Remarked | None = None
    """A bot said it."""

    @property
    def spoken_in(self) -> str:
        return self.heard[0].room if self.heard else ""

    def text_for(self, heard: Heard) -> str:
        return self.text if heard.text is None else heard.text

    def is_nameless_for(self, heard: Heard) -> bool:
        """A seat spoke, and this audience is not told which."""
        return self.speaker == "seat" and heard.seat is None


class Note(Record):
    mark: str = ""
    text: str = ""


class Notice(Record):
    """Something that happened to the room or its people.

    One with no audience is shown to nobody. It makes every worker read the room's people again.
    """

    what: str
    audience: tuple[str, ...] = ()
    name: str = ""
    other: str = ""
    seat: int | None = None
    seats: tuple[int, ...] = ()
    text: str = ""
    sitting: int = 0
    """The game whose log was published or withdrawn."""
    sitter: Sitter | None = None
    """Who holds that seat from now on."""
    notes: dict[int, Note] | None = None
    """The private notes of the one channel in `audience`, by the seat that each is about."""
    rung: tuple[int, ...] = ()
    """The members whom the host rang."""


class Hidden(Record):
    """Words that the host hid, or a picture that is gone.

    It applies to the entries before it, and is not exported.
    """

    lines: tuple[int, ...] = ()
    """Lines of talk, and moves that hold typed text, by `seq`."""
    texts: tuple[str, ...] = ()
    """What was typed into a game's forms, such as last words, by `text_digest`."""
    member: int | None = None
    """Whose words these are."""
    through_sitting: int = 0
    """All that `member` typed is hidden too, in the sittings up to this one."""
    profile: bool = False
    """So is their profile."""
    picture: str = ""
    """The token of an uploaded picture. Its owner's drawn face takes its place."""
