"""Which bot speaks next, when, and about what. It needs no bot's opinion, so it is cheap to ask."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from apps.kernel.audience import Seat
from apps.kernel.game import AnyGame
from apps.kernel.speech import MAIN
from apps.kernel.text import Phrase
from apps.kernel.town import Claim, Minutes, Report
from apps.play.actions.bot_talk.questions import (
    Asked,
    asked_in,
    asks_about_someone,
    is_about_the_writer,
    is_question,
)
from apps.play.log.records import Remarked

ANSWERS_AFTER = 1.8
GREETINGS = 2
"""On the first morning, when there is little else to say."""
NIGHT_PAUSE = (2.0, 9.0)
SPEAKS_AT_NIGHT = 0.8
"""A bot that spoke every night would let others count the voices."""
ALWAYS_ANSWERED = ("why", "outlook", "whom_trusted", "whom", "opinion")
"""Questions to the whole table that a bot takes up even among several people."""
JUDGEMENTS = ("suspect", "agree", "unsure", "trust")
FOLLOWED_UP_WITHIN = 3
"""For this many of the bots' remarks, a person's next line may still be about the one made to them."""


@dataclass(frozen=True)
class TypedLine:
    """A person's line, as one bot heard it."""

    seq: int
    at: float
    speaker: Seat
    text: str
    named: tuple[Seat, ...]
    """In order, starting with the seat that it calls on, or whose line it replies to."""
    states_something: bool
    """It holds a claim or a result."""
    calls_on_first: bool = False
    """It is plainly said to the first seat named, and not of it."""


@dataclass(frozen=True)
class Talker:
    """A bot that may speak now. It `sits_at` the seat under which its lines appear."""

    seat: Seat
    sits_at: Seat
    room: str
    heard: tuple[TypedLine, ...] = ()
    """What people have lately typed in that room, newest first."""


def talkers_in(game: AnyGame, state: Any, views: Mapping[Seat, Any], *, night: bool) -> Iterator[Talker]:
    """Those of these bots that may speak: by day to everyone, and by night where they may have partners."""
    assert game.chatter
    wanted, still_in = game.chatter.partner_rooms if night else (MAIN,), game.seats_in(state)
    for seat, view in views.items():
        rooms = [each.key for each in game.chat_rooms(state, seat) if each.key in wanted and not each.closed]
        if rooms and (sits_at := game.status(view, seat).sits_at or seat) in still_in:
            yield Talker(seat, sits_at, rooms[0])


@dataclass(frozen=True)
class Cue:
    talker: Talker
    at: float
    topic: str
    about: Seat | None = None
    other: Seat | None = None
    role: Phrase | None = None
    answers: int | None = None
    """The `seq` of the line that it answers."""


@dataclass(frozen=True)
class Conversation:
    """One day's or one night's talk."""

    occasion: str
    """Names this round's day or night."""
    round: int
    began: float
    floor_opens: float | None
    """When the next unasked remark may be made to everyone. None at night."""
    talkers: Sequence[Talker]
    people: Sequence[Seat]
    """The seats that are in, and are not marked as bots."""
    minutes: Minutes
    remarks: Sequence[Remarked]
    """All of this game's."""
    seed: str
    only_answers: bool = False
    """Bots that follow a script say nothing else unasked."""

    def dice(self, *purpose: object) -> Random:
        return Random(f"{self.seed}/talk/{self.occasion}/{purpose}")

    def heard_by(self, talker: Talker) -> list[Remarked]:
        return [each for each in self.remarks if each.room == MAIN or each.speaker == talker.sits_at]

    def cues(self) -> Iterator[Cue]:
        """In the order of their claim to be heard."""
        yield from self._answers()
        if self.only_answers:
            return
        if self.floor_opens is None:
            yield from sorted(self._night(), key=lambda cue: cue.at)
        elif self.talkers:
            reactions = self._reactions(self.floor_opens)
            yield from sorted(reactions, key=lambda cue: {cue.about, cue.other}.isdisjoint(self.people))
            yield from self._views(self.floor_opens)

    @cached_property
    def today(self) -> list[Remarked]:
        return [each for each in self.remarks if each.occasion == self.occasion]

    @cached_property
    def _by_turn(self) -> list[Talker]:
        """Those who have said least come first."""
        spoken = Counter(each.speaker for each in self.today)
        shuffled = self.dice("turns").sample(list(self.talkers), len(self.talkers))
        return sorted(shuffled, key=lambda talker: spoken[talker.sits_at])

    def _said(self, *topics: str, by: Talker | None = None, about: Seat | None = None) -> bool:
        return any(
            each.topic in topics
            and (by is None or each.speaker == by.sits_at)
            and about in (None, each.about)
            for each in self.today
        )

    def _answers(self) -> Iterator[Cue]:
        """One answer to a line: from a bot that it names, or else any. "Why?" is for the last opinion."""
        answered = {each.answers for each in self.today}
        opinions = [each for each in self.today if each.topic in JUDGEMENTS]
        asked_for = [each for each in self.today[-FOLLOWED_UP_WITHIN:] if each.answers and each in opinions]
        last = next(reversed(asked_for or opinions), None)
        found = []
        for talker in self._by_turn:
            for line in talker.heard:
                asked = asked_in(line.text)
                if line.seq not in answered and (cue := self._answer(talker, line, asked)):
                    follows_up = asked == "why" and last is not None and last.speaker == talker.sits_at
                    found.append((line.seq, line.named[:1] != (talker.sits_at,), not follows_up, cue))
        return (each[-1] for each in sorted(found, key=lambda each: each[:-1]))

    def _answer(self, talker: Talker, line: TypedLine, asked: Asked | None) -> Cue | None:
        def cue(topic: str, about: Seat | None = None) -> Cue:
            return Cue(talker, line.at + ANSWERS_AFTER, topic, about, answers=line.seq)

        others = [seat for seat in line.named if seat not in (talker.sits_at, line.speaker)]
        is_named, question = talker.sits_at in line.named, is_question(line.text)
        in_private = talker.room != MAIN
        if line.states_something and self.only_answers:
            return cue("noted", line.speaker)
        if line.states_something and not in_private:
            return None  # It is among the minutes now, and gets a reaction like any other statement.
        if not is_named:
            has_only_bots = len(self.people) == 1 or in_private
            for_the_table = asked in ALWAYS_ANSWERED and question and not set(others) & set(self.people)
            if not (has_only_bots or for_the_table):
                return None
        if in_private:
            return cue("plan") if question or asked == "whom" else cue("noted", line.speaker)
        if asked in ("greeting", "assent"):
            return cue("greet" if asked == "greeting" else "noted", line.speaker)
        if asked in ("role", "outlook", "whom_trusted"):
            return cue(asked)
        if others and asked != "whom" and (asked or question):
            return cue("judge", others[0])
        if asked != "whom" and is_about_the_writer(line.text):
            return cue("judge", line.speaker)
        if is_named and (asked == "accusation" or (not asked and not question and self._was_asked(line))):
            return cue("defend")
        if is_named and asked == "opinion" and not line.calls_on_first and asks_about_someone(line.text):
            return None  # "What about Ren?" is for the others.
        if asked == "why":
            mine = (each for each in reversed(self.today) if each.speaker == talker.sits_at)
            return cue("judge", next((each.about for each in mine if each.topic in JUDGEMENTS), None))
        if asked:
            return cue("judge")
        return cue("help") if question or not self._said("help") else cue("noted", line.speaker)

    def _was_asked(self, line: TypedLine) -> bool:
        """Whether a bot has just asked its writer for a suspect, so that a bare name accuses."""
        lately = self.today[-FOLLOWED_UP_WITHIN:]
        return not line.calls_on_first and any(
            (each.topic, each.about) == ("ask", line.speaker) for each in lately
        )

    def _reactions(self, at: float) -> Iterator[Cue]:
        """To the morning, and to what has been claimed, reported and charged today."""
        first = self._by_turn[0]
        if not self.today:
            lost = [each.seat for each in self.minutes.departures if each.round >= self.round - 1]
            yield Cue(first, at, "loss", lost[-1]) if lost else Cue(first, at, "morning")
        elif len(self.today) < GREETINGS and not self.minutes.departures:
            yield Cue(first, at, "morning")
        claimed: list[Phrase] = []
        for day, seat, said in self.minutes.statements:
            if isinstance(said, Claim):
                topic = "counterclaim" if said.role in claimed else "claim"
                is_stale = topic == "claim" and len(self._claimants(said.role)) > 1
                if day == self.round and not is_stale and not self._said("claim", "counterclaim", about=seat):
                    yield from (Cue(each, at, topic, seat, role=said.role) for each in self._but(seat))
                claimed.append(said.role)
            elif day == self.round and isinstance(said, Report) and said.dark:
                yield from self._to_a_charge(at, seat, said.target)
            elif day == self.round and isinstance(said, Report) and self._awaits_a_nod(seat):
                yield from (Cue(each, at, "noted", seat) for each in self._but(seat))
        for remark in self.today[-2:]:
            if remark.topic in ("suspect", "agree"):
                yield from self._defence(at, remark.about)

    def _claimants(self, role: Phrase) -> set[Seat]:
        statements = self.minutes.statements
        return {seat for _day, seat, said in statements if isinstance(said, Claim) and said.role == role}

    def _awaits_a_nod(self, seat: Seat) -> bool:
        """A person who clears someone needs to see that the bots heard it."""
        return seat in self.people and not self._said("noted", about=seat)

    def _to_a_charge(self, at: float, reporter: Seat, target: Seat) -> Iterator[Cue]:
        is_in = target in self.people or any(each.sits_at == target for each in self.talkers)
        if is_in and not self._said("report", about=reporter):
            yield from (Cue(each, at, "report", reporter, target) for each in self._but(reporter, target))
        yield from self._defence(at, target)

    def _defence(self, at: float, seat: Seat | None) -> Iterator[Cue]:
        for talker in self.talkers:
            if talker.sits_at == seat and not self._said("defend", "deny", by=talker):
                yield Cue(talker, at, "defend")

    def _views(self, at: float) -> Iterator[Cue]:
        """Each bot's suspect, with now and then a wider view, a question or a word for someone it trusts."""
        count = len(self.today)
        if count >= 3 and not self._said("outlook"):
            yield from (Cue(talker, at, "outlook") for talker in self._by_turn[:3])
        if count >= 4 and self.people and not self._said("ask"):
            yield Cue(self._by_turn[0], at, "ask", self.dice("ask").choice(self.people))
        for talker in self._by_turn:
            if not self._said("suspect", "agree", "unsure", by=talker):
                yield Cue(talker, at, "judge")
        for talker in self._by_turn[:3]:
            if not self._said("trust", by=talker):
                yield Cue(talker, at, "vouch")

    def _night(self) -> Iterator[Cue]:
        for talker in self.talkers:
            rng = self.dice("night", talker.seat)
            if rng.random() < SPEAKS_AT_NIGHT and not self._said("night", "strike", "confide", by=talker):
                yield Cue(talker, self.began + rng.uniform(*NIGHT_PAUSE), "plan")

    def _but(self, *seats: Seat) -> list[Talker]:
        return [talker for talker in self._by_turn if talker.sits_at not in seats][:1]
