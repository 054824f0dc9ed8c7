"""The table. A view is the same structure, holding only what its viewer was told."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias

from apps.investigation import odds
from apps.investigation.record import events as ev
from apps.investigation.scenario import model as m
from apps.investigation.scenario.values import Scenery, Stat
from apps.kernel.audience import Seat
from apps.kernel.events import Event, GameEnded
from apps.kernel.text import Local

PARTY, NOBODY = "party", "none"
"""The two values that a finished game's `winner` can have, unless the host ended it."""
GM: Seat = 0
"""The narrator, when the room's GM narrates."""


class Stage(StrEnum):
    """What the table waits for. The rules never stop at RUNNING or AFTER."""

    GO = "go"
    TURN = "turn"
    INVITE = "invite"
    ANSWER = "answer"
    CHOOSE = "choose"
    TAKE = "take"
    NAME = "name"
    ROLL = "roll"
    KEEP = "keep"
    CLOSE = "close"
    RUNNING = "running"
    AFTER = "after"
    OVER = "over"


class Held(NamedTuple):
    item: m.Item
    uses: int | None


class Sheet(NamedTuple):
    character: m.Character
    bag: tuple[Held, ...]
    wounds: int = 0
    fate: Literal["alive", "dead", "left"] = "alive"
    gone_on: int = 0

    def stat(self, stat: Stat, boost: int = 0) -> int:
        bonus = sum(held.item.bonus.get(stat, 0) for held in self.bag)
        return odds.stat_value(getattr(self.character, stat), bonus + boost, self.wounds)

    def held(self, item: str) -> Held | None:
        return next((held for held in self.bag if held.item.id == item), None)


class Roll(NamedTuple):
    seat: Seat
    purpose: ev.Purpose
    stat: Stat
    value: int
    difficulty: int
    faces: tuple[int, ...]
    kept: ev.Kept | None = None

    @property
    def mixed(self) -> bool:
        """Whether some dice succeed and some fail, so that it matters which one counts."""
        return len({odds.succeeds(face, self.value, self.difficulty) for face in self.faces}) > 1


class Check(NamedTuple):
    stat: Stat
    difficulty: int
    purpose: ev.Purpose
    roller: Seat | None = None
    declined: tuple[Seat, ...] = ()
    boosts: tuple[m.Item, ...] = ()
    roll: Roll | None = None


class Fight(NamedTuple):
    began: ev.FightBegan
    hp: int
    place: int
    """Its position among the scene's beats. A death during the fight is shown after it."""
    exchange: int = 0
    rolls: tuple[Roll, ...] = ()
    """The attack and the dodge of the latest exchange."""
    result: ev.FightResult | None = None


Beat: TypeAlias = Event | Roll | Fight


class Scene(NamedTuple):
    """An event's card or an episode, as far as it has been read."""

    title: Local
    day: int
    subject: Seat
    narrator: Seat | None
    area: str | None = None
    card: str | None = None
    """The card's id. Only the true state and the GM's view have it, since it comes from the decks."""
    episode: str | None = None
    private: bool = False
    confided: bool = False
    beats: tuple[Beat, ...] = ()
    rolls: int = 0
    last_roller: Seat | None = None
    closing: bool = False
    have_read: tuple[Seat, ...] = ()

    @property
    def readable(self) -> bool:
        return self.confided or not self.private

    def beats_with(self, pending: Fight | Roll | None) -> tuple[Beat, ...]:
        if isinstance(pending, Fight):
            return (*self.beats[: pending.place], pending, *self.beats[pending.place :])
        return (*self.beats, pending) if pending else self.beats


@dataclass(frozen=True)
class State:
    began: ev.Began | None = None
    sheets: Mapping[Seat, Sheet] = field(default_factory=dict)
    luck: int = 0
    cards: Mapping[str, int] = field(default_factory=dict)
    progress: Mapping[str, int] = field(default_factory=dict)
    flags: tuple[m.Flag, ...] = ()
    appeared: tuple[ev.EpisodeAppeared, ...] = ()
    started: tuple[str, ...] = ()
    past: tuple[Scene, ...] = ()
    readings: int = 0
    """How often the way of reading episodes was changed."""
    passed_round: bool = False
    ending: ev.EndingReached | None = None
    epilogues: tuple[ev.EpilogueTold, ...] = ()
    ended: GameEnded | None = None

    # The turn.
    day: int = 0
    note: Local | None = None
    player: Seat = 0
    party: tuple[Seat, ...] = ()
    """The turn player and their companions, while they live."""
    present: tuple[Seat, ...] = ()
    """The party, or those in the episode. The first of them leads."""
    place: str | None = None
    acted: bool = False
    narrator_silent: bool = False
    app_asked: bool = False
    just_ended: Scene | None = None
    """A scene that nobody had to close. Its end stays in view until someone sets out, or another ends."""
    epoch: int = 0
    """Grows when a turn begins, and when a scene begins or ends. Everyone sees those, so it is no secret."""
    tick: int = 0
    """Grows within an epoch, with each event that changes what is asked."""

    # What is under way.
    scene: Scene | None = None
    offers: tuple[ev.Offer, ...] = ()
    found: m.Item | None = None
    may_invite: bool = False
    invited: ev.Invited | None = None
    stayed_away: tuple[Seat, ...] = ()
    check: Check | None = None
    fight: Fight | None = None

    # Secrets.
    briefing: ev.Briefed | None = None
    scenario: m.Scenario | None = None
    truth: str | None = None
    decks: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    bookmark: ev.Bookmarked | None = None

    @property
    def stage(self) -> Stage:
        if self.ended:
            return Stage.OVER
        if self.invited:
            return Stage.ANSWER
        if self.may_invite:
            return Stage.INVITE
        if self.found:
            return Stage.TAKE
        if self.check:
            if self.check.roll:
                return Stage.KEEP
            return Stage.ROLL if self.check.roller else Stage.NAME
        if self.offers:
            return Stage.CHOOSE
        if self.scene:
            return Stage.CLOSE if self.scene.closing else Stage.RUNNING
        if self.acted:
            return Stage.AFTER
        return Stage.TURN if self.place else Stage.GO

    @property
    def moment(self) -> str:
        """The id of the prompts that are open now."""
        return f"{self.epoch}-{self.tick}"

    @property
    def places(self) -> dict[str, m.Place]:
        return dict(self.began.places) if self.began else {}

    @property
    def scenery(self) -> Scenery | None:
        return self.began.scenery if self.began else None

    @property
    def seats_in(self) -> list[Seat]:
        """The seats still at the table. That includes the dead, who still narrate."""
        return [seat for seat, sheet in self.sheets.items() if sheet.fate != "left"]

    @property
    def living(self) -> list[Seat]:
        return [seat for seat, sheet in self.sheets.items() if sheet.fate == "alive"]

    @property
    def lead(self) -> Seat | None:
        """Who decides: the turn player or the subject, and after their death a companion (I4)."""
        return self.present[0] if self.present else None

    @property
    def narrator(self) -> Seat | None:
        """Who narrates this turn: a seat, `GM`, or None for the app (I10)."""
        if self.app_asked or not self.began:
            return None
        if self.began.gm_narrates:
            return GM
        seat = next_after(self.player, self.seats_in)
        return None if seat == self.player or seat in self.present else seat

    @property
    def clues(self) -> list[m.Flag]:
        return [flag for flag in self.flags if flag.clue]

    @property
    def can_be_invited(self) -> list[Seat]:
        return [seat for seat in self.living if seat not in self.present and seat not in self.stayed_away]

    @property
    def can_roll(self) -> list[Seat]:
        declined = self.check.declined if self.check else ()
        return [seat for seat in self.present if seat == self.lead or seat not in declined]

    @property
    def theories(self) -> list[str]:
        """The truths that no clue has ruled out."""
        ruled_out = {truth for flag in self.flags for truth in flag.rules_out}
        return [each.id for each in (self.began.truths if self.began else ()) if each.id not in ruled_out]

    @property
    def still_reading(self) -> list[Seat]:
        """Who has yet to finish the scene: an open episode's living readers, or else the lead.

        A stored game may have been waiting for the dead alone. They are still asked, so that it can go on.
        """
        scene = self.scene
        assert scene
        readers = self.seats_in if scene.episode and not scene.private else self.present[:1]
        unread = [seat for seat in readers if seat not in scene.have_read]
        return [seat for seat in unread if seat in self.living] or unread

    @property
    def may_flee(self) -> bool:
        """Whether the party may run away: between exchanges, where the scenario offers it (I8)."""
        fight = self.fight
        check = self.check
        return bool(fight and fight.began.can_flee and check and check.purpose == "attack" and not check.roll)

    @property
    def spendable_luck(self) -> int:
        return 0 if self.fight and self.fight.began.enemy.jinx else self.luck

    def value_for(self, seat: Seat) -> int:
        """The stat with which this seat would make the check that is called."""
        check = self.check
        assert check
        return self.sheets[seat].stat(
            check.stat, sum(item.use.boost.get(check.stat, 0) for item in check.boosts if item.use)
        )

    def holder(self, item: str, among: Iterable[Seat]) -> Seat | None:
        return next((seat for seat in among if self.sheets[seat].held(item)), None)


View: TypeAlias = State


def next_after(seat: Seat, among: list[Seat]) -> Seat | None:
    """The next of `among` round the table from `seat`, which may be `seat` itself."""
    return next((other for other in among if other > seat), among[0] if among else None)
