"""When a sitting next needs a worker: for a timer, or for a bot to move or speak."""

from random import Random

from apps.kernel.audience import Seat
from apps.kernel.events import CLOCK
from apps.kernel.prompts import Prompt
from apps.kernel.simulation import open_prompts
from apps.play.log.faults import Contained
from apps.play.log.sitting import Sitting

BOT_PAUSE = (1.0, 4.0)
BETWEEN_STATEMENTS = 2.0
BETWEEN_REMARKS = (3.5, 12.0)
"""Within these, the pause that spreads about three remarks for each bot over the meeting."""
LAST_SECONDS = 10.0
"""With less than this on the clock, no statement waits for the floor."""
LULL = 15.0
"""After half the clock, this long a silence ends the talk."""
UNTIMED_TALK = 120.0
NOTICES_NEWS_AFTER = 1.0
LOOKS_FOR_THE_ABSENT = 3.0


class Schedule:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.bots_due: dict[Seat, float] = {}
        self.considered: dict[Seat, object] = {}
        """Each bot's `news` when it last thought. It thinks again once that differs."""
        self.talk_due: float | None = None
        """When to ask whether a bot has something to say."""
        self._talked_over = -1

    @property
    def hurried(self) -> bool:
        """Whether bots should move at once: the one person is done, watches at speed, or jumps ahead."""
        return self.sitting.hurry is not None

    def plan(self, now: float) -> float | None:
        """Give each bot with news a time to move, and return the earliest time of all."""
        match = self.sitting.running
        if match is None or match.table.clocks.paused:
            self.bots_due.clear()
            self.talk_due = None
            return None
        bots = self.sitting.bots()
        hurry = self.sitting.hurry
        patience = hurry.bot_pause if hurry else 1.0
        # Any later time was planned before a hurry, or before the system clock was set back.
        latest = now + BOT_PAUSE[1] * patience
        self.bots_due = {seat: min(due, latest) for seat, due in self.bots_due.items() if seat in bots}
        for seat in sorted(bots - self.bots_due.keys()):
            news = self.news(seat, now)
            if self.considered.get(seat) == news:
                continue
            prompts = []
            with Contained("A bot's prompts"):
                prompts = self.offered(seat, now)
            if prompts:
                pause = Random(f"{match.dice.seed}/{seat}/{prompts[0].id}").uniform(*BOT_PAUSE)
                self.bots_due[seat] = now if match.table.clocks.fast else now + pause * patience
            else:
                self.considered[seat] = news
        timer = match.table.clocks.next_due()
        if self.bots_talk:
            with Contained("Pacing the bots' talk"):
                self._plan_talk(now)
        times = self.bot_times()
        if (over := self._talk_ends()) > now:
            times.append(over)
        if hurry and not self.bots_due and (early := hurry.due(match, now)) is not None:
            times.append(early)
        if self.may_lapse:
            times.append(now + LOOKS_FOR_THE_ABSENT)
        if timer:
            times.append(timer[0])
        return min(times, default=None)

    @property
    def may_lapse(self) -> bool:
        """Whether the game would go on without someone who turned out to be away."""
        match = self.sitting.running
        with Contained("Asking who need not be waited for"):
            return bool(match and match.game.lapsing(match.state))
        return False

    def bot_times(self) -> list[float]:
        return [*self.bots_due.values(), *([] if self.talk_due is None else [self.talk_due])]

    @property
    def bots_talk(self) -> bool:
        """Whether there are bots that take turns to speak, and leave people time."""
        match = self.sitting.running
        if match is None or match.game.chatter is None or match.table.clocks.fast or self.hurried:
            return False
        return bool(self.sitting.bots())

    def news(self, seat: Seat, now: float) -> object:
        """While this stays the same, so does all that the bot in that seat goes by."""
        return self.sitting.sight(seat).changes, len(self.sitting.may_state), self._talk_ends() > now

    def offered(self, seat: Seat, now: float) -> list[Prompt]:
        match = self.sitting.running
        assert match
        held = match.game.chatter.held if match.game.chatter and self._talk_ends() > now else ()
        return [prompt for prompt in open_prompts(match, seat) if prompt.act not in held]

    def talk_at(self, moment: float) -> None:
        self.talk_due = moment if self.talk_due is None else min(moment, self.talk_due)

    def remarks_from(self) -> float:
        """When a bot may next speak unasked. It gives way to statements, and for a while to people."""
        floor = self.sitting.floor
        shortest, longest = BETWEEN_REMARKS
        pause = min(max(self._meeting_seconds() / (3 * len(self.sitting.bots())), shortest), longest)
        if len(self.sitting.people_in()) <= 1:
            pause = min(pause, 2 * shortest)
        after_bots = floor.bot_spoke + pause if floor.bot_spoke else floor.began + NOTICES_NEWS_AFTER
        after_people = min(floor.anyone_spoke + shortest, after_bots + pause)
        return max(after_bots, after_people, *(due + NOTICES_NEWS_AFTER for due in self.bots_due.values()))

    def _plan_talk(self, now: float) -> None:
        sitting = self.sitting
        assert sitting.match
        if self._talked_over != len(sitting.timeline):
            self._talked_over = len(sitting.timeline)
            self.talk_at(now + NOTICES_NEWS_AFTER)
        left = sitting.match.table.clocks.left(now).get(CLOCK, UNTIMED_TALK)
        if self._in_talk() and left > LAST_SECONDS:
            for seat, due in self.bots_due.items():
                opens = min(sitting.floor.bot_spoke, now) + BETWEEN_STATEMENTS
                self.bots_due[seat] = max(due, opens + Random(f"{opens}/{seat}").random())

    def _talk_ends(self) -> float:
        """When the bots may make the acts that end the talk. 0 if they need not wait."""
        match, floor = self.sitting.running, self.sitting.floor
        if not (
            match and match.game.chatter and match.game.chatter.held and self.bots_talk and self._in_talk()
        ):
            return 0
        people = self.sitting.people_in()
        if people and 2 * len(floor.ended_talk - self.sitting.bots()) >= len(people):
            return 0
        return max(floor.began + self._meeting_seconds() / 2, floor.anyone_spoke + LULL)

    def _in_talk(self) -> bool:
        assert self.sitting.match
        with Contained("Asking for the phase"):
            return self.sitting.public_status().talk
        return False

    def _meeting_seconds(self) -> float:
        assert self.sitting.match
        clocks = self.sitting.match.table.clocks
        return clocks.timers[CLOCK].length if clocks.on and CLOCK in clocks.timers else UNTIMED_TALK
