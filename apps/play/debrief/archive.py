"""A finished game as one value, which is also the exported file. The format is in docs/export.md."""

import hashlib
import json
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Literal, Self

from django.db import InterfaceError, OperationalError
from django.http import Http404
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from apps.kernel.codec import UnknownEvent
from apps.kernel.events import GameEnded
from apps.kernel.game import AnyGame
from apps.kernel.text import Phrase, Refusal, _
from apps.lobby.faces import keys
from apps.lobby.games import game_named
from apps.play.debrief import size
from apps.play.log import channels
from apps.play.log.portraits import portraits_in
from apps.play.log.redaction import redact
from apps.play.log.sitting import Sitting
from apps.play.models import Entry

FORMAT = "yotaku-game"
VERSION = 2
"""Each version only adds to the one before, so all are read alike."""

_AS_WRITTEN = json.JSONEncoder(ensure_ascii=False)
_AS_HASHED = json.JSONEncoder(sort_keys=True, separators=(",", ":"))
_ALL_FLOATS = json.JSONDecoder(parse_int=float)


class Logged(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    kind: Literal["deal", "move", "undo", "line", "notice"]
    at: float
    payload: dict[str, Any]

    @classmethod
    def of(cls, entry: Entry) -> Self:
        return cls.model_validate({"kind": entry.kind, "at": entry.at, "payload": entry.payload})

    def entry(self) -> Entry:
        return Entry(kind=self.kind, at=self.at, payload=self.payload, by=None)

    def plain(self) -> dict[str, Any]:
        return {"kind": self.kind, "at": self.at, "payload": self.payload}

    def written(self) -> str:
        """Whole numbers are spelled as they will be read, so a file that is opened exports as itself."""
        payload = _AS_WRITTEN.encode(self.payload)
        if ".0" in payload:
            payload = _AS_WRITTEN.encode(_values(payload))
        return f'{{"kind": "{self.kind}", "at": {self.at!r}, "payload": {payload}}}'


class _Head(BaseModel):
    game: str
    entries: list[Any] = Field(min_length=1)


class Archive(BaseModel):
    model_config = ConfigDict(frozen=True)

    game: str
    entries: list[Logged] = Field(min_length=1)

    @property
    def played(self) -> AnyGame:
        return game_named(self.game)

    def sitting(self) -> Sitting:
        return Sitting.of(0, (each.entry() for each in self.entries))

    def check_events(self) -> None:
        if any(len(each.payload.get("events", ())) > size.MOST_EVENTS_IN_AN_ENTRY for each in self.entries):
            raise size.too_many_values()

    def write(self) -> bytes:
        """The file, however large it is. `size.check` says whether it would open."""
        checksum = _checksum(each.plain() for each in self.entries)
        head = json.dumps({"format": FORMAT, "version": VERSION, "game": self.game, "sha256": checksum})
        entries = b", ".join(each.written().encode() for each in self.entries)
        return b'%s, "entries": [%s]}' % (head.removesuffix("}").encode(), entries)


def of_sitting(room: int, sitting: int) -> Archive | None:
    """From the deal to the end, less what stays private afterwards. None unless the game has ended."""
    entries: list[Logged] = []
    end = None
    for entry in _redacted(room, sitting):
        if (entries or entry.kind == Entry.Kind.DEAL) and _opens_at_the_end(entry):
            entries.append(Logged.of(entry))
        if entry.kind == Entry.Kind.UNDO:
            end = None
        elif any(event["kind"] == GameEnded.__name__ for event in entry.payload.get("events", ())):
            end = len(entries)
    return Archive.model_construct(game=entries[0].payload["game"], entries=entries[:end]) if end else None


def with_talk_around(room: int, sitting: int, through: int) -> Archive | None:
    """A finished game with its lobby, and what followed its end up to the seq `through`. It is no file."""
    stored = _redacted(room, sitting, seq__lte=through)
    entries = [Logged.of(entry) for entry in stored if _opens_at_the_end(entry)]
    deal = next((each for each in entries if each.kind == "deal"), None)
    return Archive.model_construct(game=deal.payload["game"], entries=entries) if deal else None


def _redacted(room: int, sitting: int, **only: int) -> list[Entry]:
    stored = list(Entry.objects.filter(room_id=room, sitting=sitting, **only))
    redact(stored, Entry.objects.filter(room_id=room, kind=Entry.Kind.HIDE, sitting__gte=sitting))
    return stored


def read(content: bytes) -> Archive:
    """An exported file whose form has been checked, or a refusal that names the cause. Nothing is folded."""
    raw = _parsed(content)
    with damage_refused():
        archive = _validated(raw)
        if raw.get("sha256") != _checksum(each.plain() for each in archive.entries):
            raise Refusal(_("That file was changed or damaged after it was exported: its checksum differs."))
        kinds = [each.kind for each in archive.entries]
        if (
            kinds[0] != "deal"
            or kinds.count("deal") > 1
            or archive.entries[0].payload["game"] != archive.played.key
        ):
            raise Refusal(_("That file is damaged: it must begin with its game's deal, and have no other."))
        archive.check_events()
        _check_faces(archive)
    return archive


def of_kept_file(content: str) -> Archive:
    """A file that `read` has accepted before."""
    return _validated(_values(content))


@contextmanager
def damage_refused() -> Iterator[None]:
    """A file can hold well-formed events that no game leads to. Folding those can raise anything."""
    try:
        yield
    except (Refusal, Http404, OperationalError, InterfaceError):
        raise
    except Exception as error:
        raise damaged(error) from error


def damaged(error: Exception, entry: int | None = None) -> Refusal:
    """The refusal for a file that raised `error`. An exception's own words mean nothing to a player."""
    if isinstance(error, UnknownEvent):
        cause = _(
            "it has an event that this server does not know, “%(kind)s”. A newer Yotaku may have made it.",
            kind=_shown(error.kind),
        )
    elif isinstance(error, ValidationError):
        field = ".".join(map(str, error.errors(include_input=False)[0]["loc"]))
        cause = _("“%(field)s” is missing or has a wrong value.", field=_shown(field or "payload"))
    elif isinstance(error, UnicodeError):
        cause = _("its text has a broken character.")
    else:
        cause = _("it records something that cannot happen in this game.")
    if entry is None:
        return Refusal(_("That file is damaged: %(cause)s", cause=cause))
    return _damaged_at(entry, cause)


def _damaged_at(entry: int, cause: Phrase) -> Refusal:
    return Refusal(_("That file is damaged at entry %(number)s: %(cause)s", number=entry, cause=cause))


def _validated(raw: dict[str, Any]) -> Archive:
    """Entry by entry, since one call for them all would keep every other thread waiting."""
    head = _Head.model_validate(raw)
    entries = []
    for number, entry in enumerate(head.entries, 1):
        try:
            entries.append(Logged.model_validate(entry))
        except ValidationError as error:
            raise damaged(error, number) from None
    return Archive.model_construct(game=head.game, entries=entries)


def _check_faces(archive: Archive) -> None:
    """A key becomes an image's address, so a file may name only drawn faces."""
    for number, entry in enumerate(archive.entries, 1):
        for portrait in portraits_in(entry.payload):
            face = portrait.get("face", "")
            if isinstance(face, str) and face and face not in keys.DRAWN:
                cause = _(
                    "this server does not know the face “%(face)s”. A newer Yotaku may have made it.",
                    face=_shown(face),
                )
                raise _damaged_at(number, cause)


def _shown(found: object) -> str:
    return ascii(found).strip("'")[:60]


def _values(content: str | bytes) -> Any:
    """The hook changes nothing. It is Python code, and so lets other threads run during a long parse."""
    return json.loads(content, parse_float=_number, object_hook=lambda found: found)


def _number(spelled: str) -> int | float:
    """JSON has one kind of number, so a program that saves a file again may write 12 as 12.0."""
    number = float(spelled)
    is_whole = number.is_integer() and abs(number) < 2**53
    return int(number) if is_whole and str(number) != "-0.0" else number


def _parsed(content: bytes) -> dict[str, Any]:
    if content[:1000].removeprefix(BOM_UTF8).lstrip()[:1] == b"<":
        raise Refusal(_("That is a web page. Choose the JSON export, which is the one that can be replayed."))
    try:
        size.check(content)
        raw = _values(content)
    except json.JSONDecodeError as error:
        reason = _(
            "That file is not valid JSON at line %(line)s, column %(column)s. It may have been cut short.",
            line=error.lineno,
            column=error.colno,
        )
        raise Refusal(reason) from None
    except ValueError:
        raise Refusal(_("That file is not JSON in UTF-8, so it is not an exported game.")) from None
    if not isinstance(raw, dict) or raw.get("format") != FORMAT:
        raise Refusal(_("That file is not a game exported from Yotaku."))
    if raw.get("version") not in range(1, VERSION + 1):
        reason = _(
            "That file has format version %(found)s, and this server reads up to version %(known)s.",
            found=ascii(raw.get("version"))[:20],
            known=VERSION,
        )
        raise Refusal(reason)
    return raw


def _opens_at_the_end(entry: Entry) -> bool:
    """Private lines to the host, and notes, stay private. Some notices are only for the server."""
    if entry.kind == Entry.Kind.LINE:
        return any(_shared(heard["audience"]) for heard in entry.payload["heard"])
    if entry.kind == Entry.Kind.NOTICE:
        return "sitter" in entry.payload or _shared(entry.payload.get("audience", ()))
    return entry.kind != Entry.Kind.HIDE


def _shared(audience: Iterable[str]) -> bool:
    return any(not each.startswith("@") or each in (channels.WATCHERS, channels.GALLERY) for each in audience)


def _checksum(entries: Iterable[dict[str, Any]]) -> str:
    """Of the values, not of their spelling, so a file that was only saved again keeps it."""
    digest = hashlib.sha256(b"[")
    separator = ""
    for entry in entries:
        values = _ALL_FLOATS.decode(json.dumps(entry))
        digest.update((separator + _AS_HASHED.encode(values)).encode())
        separator = ","
    digest.update(b"]")
    return digest.hexdigest()
