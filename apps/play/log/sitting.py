"""One sitting, from the lobby to the result, folded from its entries."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, Self

from apps.kernel.audience import Seat
from apps.kernel.claims import CLAIM, REPORT, SUSPECT
from apps.kernel.display import Status
from apps.kernel.events import Answered
from apps.kernel.game import AnyGame
from apps.kernel.match import Match, Step
from apps.kernel.prompts import Prompt
from apps.kernel.shorthand import CUE, MOST_CHARACTERS
from apps.kernel.shorthand.vocabulary import fold
from apps.kernel.sight import Sight
from apps.kernel.speech import MAIN
from apps.kernel.text import Phrase
from apps.lobby import personas
from apps.lobby.faces import keys
from apps.lobby.games import game_named
from apps.play.log import hurry, sources
from apps.play.log.channels import member_channel, sitter_channel
from apps.play.log.faults import Contained
from apps.play.log.floor import Floor
from apps.play.log.records import Deal, Moved, Note, Notice, Remarked, Said, Sitter, Undone
from apps.play.log.typed_text import Typed, typed_in
from apps.play.models import Entry

AnyMatch = Match[Any, Any]

DEALT_AGAIN = "dealt_again"


@dataclass(frozen=True, eq=False)
class PlayedStep:
    """The match's step number `index`, in its place among the talk."""

    index: int
    seq: int | None
    seating: int
    """How many people had lost their seats by then. See `Sitting.sitters_at`."""


@dataclass(frozen=True, eq=False)
class TalkOrNotice:
    """Talk or a notice. It survives an undo."""

    record: Said | Notice
    seq: int | None
    by: int | None
    seating: int
    steps: int
    """How many of the match's present steps came before it."""
    states: tuple[Any, ...]
    """The game's state at that moment, and after each undo past it. A reader needs access in them all."""
    at: float


def face_of(sitter: Sitter) -> str:
    return sitter.face or keys.made_up(sitter.member)


def name_of(sitter: Sitter) -> Phrase:
    return personas.in_readers_script(sitter.name) if sitter.bot else sitter.name


class Sitting:
    def __init__(self, number: int) -> None:
        self.number = number
        self.match: AnyMatch | None = None
        self.deal: Deal | None = None
        self.sitters: dict[Seat, Sitter] = {}
        self.former: tuple[Sitter, ...] = ()
        """Those who have lost their seats, to a substitute or an undo, in that order."""
        self.dealt_again = False
        """This game took the place of another, with no lobby between them."""
        self.typed: tuple[Typed, ...] = ()
        """What people have typed into the game's forms, in undone moves too."""
        self.timeline: list[PlayedStep | TalkOrNotice] = []
        self.notes: dict[str, dict[Seat, Note]] = {}
        self.touched = 0
        """How many steps had been played when a person last did anything."""
        self.hurry: hurry.Hurry | None = None
        self.rung_at: dict[int, float] = {}
        """When the host last rang each member."""
        self.lines_by: Counter[int | None] = Counter()
        self.moves_by: Counter[Seat] = Counter()
        self.floor = Floor()
        self.remarks: list[Remarked] = []
        """What the bots have said."""
        self.may_state: list[TalkOrNotice] = []
        """People's lines to everyone that may hold a claim or a result, for the bots to read."""
        self._onlookers: dict[str, str] = {}
        """By name, the faces made up for those whose lines were stored with none."""
        self._sights: dict[tuple[Seat | None, bool], Sight[Any, Any]] = {}
        self._prompts: dict[Seat, tuple[int, Sequence[Prompt]]] = {}
        self._status: tuple[object, Status] | None = None

    @classmethod
    def of(cls, number: int, entries: Iterable[Entry]) -> Self:
        sitting = cls(number)
        for entry in entries:
            sitting.apply(entry)
        return sitting

    @property
    def running(self) -> AnyMatch | None:
        """The match, between its deal and its end."""
        return self.match if self.match and not self.match.over else None

    @property
    def era(self) -> str:
        """Part of every form's id, so that a reply from before an undo or a rematch is refused."""
        return f"{self.number}.{self.match.undos if self.match else 'lobby'}"

    def seat_of(self, member: int) -> Seat | None:
        for sitter in self.sitters.values():
            if sitter.member == member:
                return sitter.seat
        return None

    def sight(self, seat: Seat | None = None, *, full: bool = False) -> Sight[Any, Any]:
        assert self.match
        sight = self._sights.get((seat, full))
        if sight is None:
            sight = self._sights[seat, full] = Sight(self.match, seat, full=full)
        sight.catch_up()
        return sight

    def public_status(self) -> Status:
        """The observer's. Every page asks for it, so it is kept until the observer has news."""
        assert self.match
        sight = self.sight()
        if self._status is None or self._status[0] != (sight, sight.changes):
            self._status = (sight, sight.changes), self.match.game.status(sight.view, None)
        return self._status[1]

    def prompts(self, seat: Seat) -> Sequence[Prompt]:
        """A seat's prompts, worked out again only when it has been told something."""
        assert self.match
        changes = self.sight(seat).changes
        known_at, known = self._prompts.get(seat, (None, ()))
        if known_at != changes:
            fresh = self.match.prompts(seat)
            self._prompts[seat] = changes, known if fresh == known else fresh  # The page holds `known` too.
        return self._prompts[seat][1]

    def names(self) -> dict[Seat, Phrase]:
        figures: Mapping[Seat, Phrase] = {}
        if self.match:
            with Contained("Naming the game's own figures"):
                figures = self.match.game.figures(self.sight().view)
        return {**figures, **{seat: name_of(sitter) for seat, sitter in self.sitters.items()}}

    def faces(self) -> dict[Seat, str]:
        """The key of each seat's face."""
        figures: Mapping[Seat, str] = {}
        if self.match:
            with Contained("Finding the faces of the game's own figures"):
                figures = self.match.game.figure_faces(self.sight().view)
        return {**figures, **{seat: face_of(sitter) for seat, sitter in self.sitters.items()}}

    def sitters_at(self, seating: int) -> dict[Seat, Sitter]:
        """Who held each seat at a timeline item's `seating`, under their latest names."""
        return self.sitters | {sitter.seat: sitter for sitter in reversed(self.former[seating:])}

    def undone_to(self, keep: int) -> Self:
        """A copy, as an undo would leave it."""
        assert self.match
        trial = copy(self)
        trial.match = copy(self.match)
        trial.match.steps = list(self.match.steps)
        trial._sights = {}
        trial._prompts = {}
        trial._undo(keep, self.match.steps[-1].at)
        return trial

    def bots(self) -> frozenset[Seat]:
        return frozenset(seat for seat, sitter in self.sitters.items() if sitter.bot)

    def people(self) -> frozenset[Seat]:
        return frozenset(self.sitters) - self.bots()

    def people_in(self) -> list[Seat]:
        """The seats that are still in the game, and are not marked as bots."""
        assert self.match
        still_in = self.match.game.seats_in(self.match.state)
        return [seat for seat in still_in if seat in self.sitters and not self.sitters[seat].bot]

    def apply(self, entry: Entry) -> None:
        match entry.kind:
            case Entry.Kind.DEAL:
                self._begin(Deal.model_validate(entry.payload), entry)
            case Entry.Kind.MOVE:
                events = Moved.model_validate(entry.payload).events
                self._play(events, entry)
                if entry.by is not None:
                    for text in typed_in(events):
                        self.typed += (Typed(text, entry.by, entry.seq),)
            case Entry.Kind.UNDO:
                self._undo(Undone.model_validate(entry.payload).keep, entry.at)
            case Entry.Kind.LINE:
                self.lines_by[entry.by] += 1
                self._keep_in_timeline(self._with_face(Said.model_validate(entry.payload), entry.by), entry)
                self._note_line()
            case Entry.Kind.NOTICE:
                notice = Notice.model_validate(entry.payload)
                if notice.sitter:
                    self._seat(notice.sitter)
                if notice.what == DEALT_AGAIN:
                    self.dealt_again = True
                if notice.what == hurry.NOTICE:
                    self.hurry = hurry.Hurry.asked(self.running, notice.text, entry.at)
                self.rung_at |= dict.fromkeys(notice.rung, entry.at)
                if notice.notes is not None:
                    self.notes |= dict.fromkeys(notice.audience, notice.notes)
                elif notice.audience:
                    self._keep_in_timeline(notice, entry)
        if entry.by is not None and self.match:
            self.touched = len(self.match.steps)

    def _begin(self, deal: Deal, entry: Entry) -> None:
        game: AnyGame = game_named(deal.game)
        self.deal = deal
        self.sitters = {}
        for sitter in deal.sitters:
            self._seat(sitter)
        self.match = Match(game, self.sitters, sources.dice_for(deal.seed), fast=deal.fast)
        self._play(deal.events, entry)

    def _play(self, stored: list[dict[str, Any]], entry: Entry) -> None:
        assert self.match
        step: Step[Any] = self.match.append(map(self.match.game.codec.load, stored), entry.at)
        self.timeline.append(PlayedStep(len(self.match.steps) - 1, entry.seq, len(self.former)))
        self.hurry = self.hurry and self.hurry.after_step(self.match, self.people())
        self.moves_by.update(fact.event.seat for fact in step.facts if isinstance(fact.event, Answered))
        self._note_step(step)

    def _note_step(self, step: Step[Any]) -> None:
        assert self.match
        chatter = self.match.game.chatter
        if self.floor.turn != step.table.clocks.turn:
            self.floor = Floor(step.at, step.table.clocks.turn)
            return
        for event in (fact.event for fact in step.facts):
            if isinstance(event, Answered) and event.act in (CLAIM, REPORT, SUSPECT):
                self.floor.note(step.at, by_bot=event.seat in self.bots())
            elif isinstance(event, Answered) and chatter and event.act in chatter.held:
                self.floor.ended_talk.add(event.seat)

    def _note_line(self) -> None:
        line = self.timeline[-1]
        assert isinstance(line, TalkOrNotice)
        said = line.record
        assert isinstance(said, Said)
        if said.remark:
            self.remarks.append(said.remark)
        if self.running and said.speaker == "seat" and said.spoken_in == MAIN:
            self.floor.note(line.at, by_bot=said.remark is not None)
            if not said.remark and CUE.search(fold(said.text[:MOST_CHARACTERS])):
                self.may_state.append(line)

    def _seat(self, sitter: Sitter) -> None:
        before = self.sitters.get(sitter.seat)
        if before and before.member != sitter.member:
            self.former += (before,)
            self.hurry = None
        if not sitter.face:
            others = {keys.drawn(each.face) for each in self.sitters.values() if each.member != sitter.member}
            sitter = sitter.model_copy(update={"face": keys.nearest_free(face_of(sitter), others)})
        self.sitters[sitter.seat] = sitter

    def _with_face(self, said: Said, by: int | None) -> Said:
        """A line from before there were faces gets one. An export gives only its speaker's name."""
        if said.face or said.speaker != "member":
            return said
        if by is None and said.name not in self._onlookers:
            last = max((each.member for each in (*self.sitters.values(), *self.former)), default=0)
            self._onlookers[said.name] = keys.made_up(last + 1 + len(self._onlookers))
        return said.model_copy(update={"face": keys.made_up(by) if by else self._onlookers[said.name]})

    def _undo(self, keep: int, at: float) -> None:
        assert self.match
        self.match.undo(keep, at)
        self.hurry = None
        unseated = tuple(each for seat, each in self.sitters.items() if seat not in self.match.seats)
        self.former += unseated
        lost = {sitter_channel(each.seat) for each in unseated}
        self.notes = {channel: notes for channel, notes in self.notes.items() if channel not in lost}
        self.sitters = {seat: each for seat, each in self.sitters.items() if seat in self.match.seats}
        timeline: list[PlayedStep | TalkOrNotice] = []
        for item in self.timeline:
            if isinstance(item, TalkOrNotice) and item.steps > keep:
                states = (*item.states, self.match.state)
                timeline.append(replace(item, record=self._kept_personal(item), steps=keep, states=states))
            elif isinstance(item, TalkOrNotice) or item.index < keep:
                timeline.append(item)
        self.timeline = timeline
        self.may_state = [line for line in self.may_state if line.steps <= keep]
        self.floor = Floor(at, self.match.table.clocks.turn)

    def _kept_personal(self, item: TalkOrNotice) -> Said | Notice:
        """A private line from an undone stretch stays with its person, and not with their seat.

        Words that went with a statement now stand alone.
        """
        sitters = self.sitters_at(item.seating).values()
        personal = {sitter_channel(each.seat): member_channel(each.member) for each in sitters}

        def readdressed(audience: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
            return {"audience": tuple(personal.get(channel, channel) for channel in audience)}

        record = item.record
        if isinstance(record, Notice):
            return record.model_copy(update=readdressed(record.audience))
        heard = tuple(each.model_copy(update=readdressed(each.audience)) for each in record.heard)
        return record.model_copy(update={"heard": heard, "follows": False})

    def _keep_in_timeline(self, record: Said | Notice, entry: Entry) -> None:
        steps = len(self.match.steps) if self.match else 0
        states = (self.match.state,) if self.match else ()
        self.timeline.append(
            TalkOrNotice(record, entry.seq, entry.by, len(self.former), steps, states, entry.at)
        )
