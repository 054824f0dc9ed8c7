"""One viewer's log: the talk and the game's events that they may read, in the server's order."""

from array import array
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import blake2s
from typing import Any, Literal
from zlib import crc32

from apps.kernel.audience import PUBLIC, Seat
from apps.kernel.display import Told
from apps.kernel.events import Addressed
from apps.kernel.game import AnyGame
from apps.kernel.sight import Seen
from apps.kernel.speech import MAIN, Voice
from apps.kernel.text import Phrase, Text, Who, _, pgettext
from apps.lobby.speaking import HUES, with_seats
from apps.play.actions.bot_talk.charges import in_its_manner
from apps.play.actions.chat import ROOM_NAMES
from apps.play.log.faults import Contained
from apps.play.log.narration import UNTOLD, narrated, told_notice
from apps.play.log.records import Heard, Notice, Roll, Said
from apps.play.log.sitting import PlayedStep, Sitting, TalkOrNotice
from apps.play.log.viewers import NOT_LET_IN, Viewer

QUOTED_CHARACTERS = 60
SOMEONE = pgettext("nameless speaker", "Someone")


@dataclass(frozen=True)
class Bubble:
    """A line of talk, as one audience gets it."""

    kind: Literal["seat", "gm", "member", "stand-in", "nameless"]
    seat: Seat | None
    name: Phrase | None
    room: Phrase | None
    text: Phrase
    voice: Voice
    art: bool = False
    rolls: tuple[Roll, ...] = ()
    hidden: bool = False
    face: str = ""
    """The key of a `member`'s face."""
    follows: bool = False
    """It is the speaker's own words for the statement above it."""
    quote: "Bubble | None" = None
    """The line that it answers, as the same reader got that."""
    looks_like: Seat | None = None
    """The seat whose face is drawn in place of the speaker's."""
    hue: int | None = None
    """The colour of a `nameless` line. Seats may share one, so the seat itself is not kept."""


@dataclass(frozen=True)
class Item:
    body: Told | Bubble
    private: bool
    seating: int = 0
    """Decides whose names it is drawn with. See `Sitting.sitters_at`."""
    minute: int | None = None
    """When it was spoken, in minutes since 1970."""
    room: str = MAIN

    @cached_property
    def digest(self) -> bytes:
        return blake2s(repr(self).encode(), digest_size=16).digest()

    @property
    def template(self) -> str:
        if isinstance(self.body, Bubble):
            return "play/parts/line.html"
        return "play/parts/statement.html" if self.body.speaker else "play/parts/band.html"

    @property
    def classes(self) -> str:
        body = self.body
        if isinstance(body, Bubble):
            own = [f"line--{body.kind}", f"line--{body.voice}", "line--follows" if body.follows else ""]
        elif body.speaker:
            own = ["line--statement", f"line--tone-{body.tone}"]
        else:
            own = ["band", f"band--{body.tone}", "band--private" if self.private else ""]
        return " ".join(filter(None, ["line", *own, "on-card" if self.covered else ""]))

    @property
    def covered(self) -> bool:
        """Whether it shows only with the card open. Not everyone hears a howl, so hearing one is a secret."""
        if isinstance(self.body, Told):
            return self.private or self.body.on_card
        return self.private or self.body.kind == "stand-in"

    @property
    def speaker(self) -> Seat | None:
        return self.body.speaker if isinstance(self.body, Told) else self.body.seat

    @property
    def spoken(self) -> bool:
        """Whether it is someone's words, and not the game's or a picture."""
        return not self.body.art and (isinstance(self.body, Bubble) or self.speaker is not None)

    @property
    def loud(self) -> bool:
        if isinstance(self.body, Told):
            return self.body.tone == "loud" or self.body.speaker is not None
        return self.body.voice == "loud"

    @property
    def phrases(self) -> tuple[Phrase | None, ...]:
        return (self.body.text, self.body.quote) if isinstance(self.body, Told) else (self.body.text,)

    @property
    def answers(self) -> set[Seat]:
        quote = self.body.quote if isinstance(self.body, Bubble) else None
        return {quote.seat} if quote and quote.seat else set()


class Feed:
    """The lines that one viewer may read.

    A browser's place in it is a count and a checksum of what that browser has read, so it leaks nothing.
    """

    _read: int
    _folds: int

    def __init__(self, sitting: Sitting, viewer: Viewer, game: AnyGame, shared: dict[object, Item]) -> None:
        self.sitting = sitting
        self.viewer = viewer
        self.game = game
        self._shared = shared
        self._timeline: object = None
        """An undo replaces the sitting's."""
        self._start_over(0)

    def catch_up(self) -> None:
        sitting = self.sitting
        if self._read == len(sitting.timeline) and self._timeline is sitting.timeline:
            return
        if self.viewer == NOT_LET_IN:
            return
        self._timeline = sitting.timeline
        sight = sitting.sight(self.viewer.seat, full=self.viewer.full) if sitting.match else None
        if sight and sight.folds != self._folds:
            self._start_over(sight.folds)
        for entry in sitting.timeline[self._read :]:
            if isinstance(entry, PlayedStep):
                assert sight
                for seen in sight.seen[entry.index]:
                    self._view = seen.view
                    self._take_event(seen, entry.seating, _minute(sight.match.steps[entry.index].at))
            else:
                self._take_talk_or_notice(entry)
        self._read = len(sitting.timeline)

    def place(self, salt: str) -> str:
        return f"{len(self.items)}.{self._marks[-1]:x}.{salt}"

    def since(self, place: str, salt: str) -> list[Item] | None:
        """What follows a place, or None if the log up to there is no longer what the client has."""
        count = place.partition(".")[0]
        if not (count.isascii() and count.isdigit() and len(count) < 9 and int(count) <= len(self.items)):
            return None
        return self.items[int(count) :] if place == f"{count}.{self._marks[int(count)]:x}.{salt}" else None

    def _start_over(self, folds: int) -> None:
        self.items: list[Item] = []
        self.views: list[Any] = []
        """For each item, the view of the game at that moment."""
        self.sources: dict[int, TalkOrNotice] = {}
        """The entry behind each line of talk, by the line's position. A reply names its line so."""
        self._heard: dict[str, list[Bubble | None]] = {}
        """For each chat room, each of its lines as this viewer got it, if they did."""
        self._view = self.game.blank_view
        self._marks = array("L", [0])
        self._charges: Counter[Seat] = Counter()
        self._read = 0
        self._folds = folds

    def _add(self, item: Item) -> None:
        self.items.append(item)
        self.views.append(self._view)
        self._marks.append(crc32(item.digest, self._marks[-1]))

    def _shared_copy(self, fact: Addressed, item: Item) -> Item:
        """Most readers of an event get the same line, so they keep one between them."""
        first = self._shared.setdefault(id(fact), item)
        return first if first == item else item

    def _take_event(self, seen: Seen[Any], seating: int, minute: int) -> None:
        private = PUBLIC not in seen.fact.audience
        with Contained("A line of the log") as attempt:
            if sound := self.game.overheard(seen.fact.event):
                self._add(_stand_in(self.game, sound.stand_in, sound.voice))
            elif told := narrated(self.game, seen):
                if private and told.moment:
                    told = replace(told, moment=None)
                if told.charge and not private:
                    told = self._as_its_speaker_puts_it(told, seating)
                item = Item(told, private, seating, minute if told.speaker else None)
                self._add(self._shared_copy(seen.fact, item))
        if attempt.failed:
            self._add(Item(UNTOLD, private))

    def _as_its_speaker_puts_it(self, told: Told, seating: int) -> Told:
        assert told.charge
        assert told.speaker
        self._charges[told.speaker] += 1
        sitter = self.sitting.sitters_at(seating).get(told.speaker)
        if not (sitter and sitter.bot and self.game.chatter):
            return told
        counts = self._charges.total(), self._charges[told.speaker]
        text = in_its_manner(told.charge, self.game.chatter.foe, sitter.name, sitter.seat, *counts)
        return replace(told, text=text)

    def _take_talk_or_notice(self, entry: TalkOrNotice) -> None:
        record = entry.record
        if isinstance(record, Notice):
            if self.viewer.reads(self.sitting, record.audience, entry.states):
                if entry not in self._shared and (told := told_notice(record)):
                    self._shared[entry] = Item(told, PUBLIC not in record.audience, entry.seating)
                if entry in self._shared:
                    self._add(self._shared[entry])
            return
        earlier = self._heard.setdefault(record.spoken_in, [])
        index = self.viewer.hears(self.sitting, record, entry.states)
        if index is None:
            earlier.append(None)
            return
        quote = earlier[-record.reply] if 0 < record.reply <= len(earlier) else None
        item = self._shared.get((entry, index, quote))
        if item is None:
            item = self._shared[entry, index, quote] = talk_item(self.game, entry, index, quote)
        assert isinstance(item.body, Bubble)
        earlier.append(item.body if item.body.kind != "stand-in" else None)
        if item.body.kind != "stand-in":
            self.sources[len(self.items)] = entry
        self._add(item)


def talk_item(game: AnyGame, entry: TalkOrNotice, rendition: int, quote: Bubble | None = None) -> Item:
    """A line of talk, as those who get that one of its renditions read it."""
    said = entry.record
    assert isinstance(said, Said)
    heard = said.heard[rendition]
    room: Phrase | None = None
    if said.to_name or said.to_seat:
        room = _("%(name)s only", name=Who(said.to_seat) if said.to_seat else said.to_name)
    elif heard.room != MAIN:
        room = game.room_names.get(heard.room) or ROOM_NAMES.get(heard.room)
    voice = heard.voice or said.voice
    if heard.stand_in is not None and heard.is_sound:
        return _stand_in(game, heard.stand_in, voice, room)
    name = game.host_title if said.speaker == "gm" else said.name or None
    if said.hidden:
        bubble = Bubble(said.speaker, heard.seat, name, room, "", "normal", hidden=True, face=said.face)
    elif heard.stand_in is not None:
        # Under a seat's name it must look like that seat's own line, so it is marked no differently.
        bubble = Bubble("seat", heard.seat, None, room, game.stand_ins.get(heard.stand_in, "…"), voice)
    else:
        text: Phrase = with_seats(heard.wordings) if heard.wordings else said.text_for(heard)
        for key in reversed(heard.prefix):
            text = Text("%(first)s%(rest)s", (("first", game.stand_ins.get(key, "")), ("rest", text)))
        rolls = said.rolls if heard.text is None else ()
        bubble = Bubble(said.speaker, heard.seat, name, room, text, voice, said.art, rolls)
        bubble = replace(bubble, face=said.face, quote=quote and _shortened(quote))
    return Item(_signed(bubble, said, heard), room is not None, entry.seating, _minute(entry.at), heard.room)


def _signed(bubble: Bubble, said: Said, heard: Heard) -> Bubble:
    """With what shows of its speaker. A nameless line joins no statement, since that bears a name."""
    if said.is_nameless_for(heard):
        hue = None if heard.looks_like is None else heard.looks_like % HUES
        return replace(bubble, kind="nameless", name=SOMEONE, hue=hue)
    if said.follows or heard.looks_like:
        return replace(bubble, follows=said.follows, looks_like=heard.looks_like)
    return bubble


def _shortened(quoted: Bubble) -> Bubble:
    text = quoted.text[:QUOTED_CHARACTERS] if isinstance(quoted.text, str) else quoted.text
    return replace(quoted, text=text, rolls=(), quote=None)


def _stand_in(game: AnyGame, key: str, voice: Voice, room: Phrase | None = None) -> Item:
    """It has no time, so that one made by the game and one made by a person are alike to the byte."""
    bubble = Bubble("stand-in", None, None, room, game.stand_ins.get(key, "…"), voice)
    return Item(bubble, private=False)


def _minute(at: float) -> int:
    return int(at // 60)
