"""A Mobamas match with a fixed deal, played in memory."""

from collections import Counter
from contextlib import contextmanager

import pytest

from apps.kernel.dice import ScriptedDice
from apps.kernel.events import CLOCK, Bookkeeping
from apps.kernel.game import Entrant
from apps.kernel.match import Match
from apps.kernel.prompts import Move, SendOut, Timeout
from apps.kernel.sight import Sight
from apps.kernel.text import Refusal
from apps.lobby.speaking import say
from apps.mobamas.game import MOBAMAS
from apps.mobamas.record.terms import Role
from apps.mobamas.rules.cast import JOINS_AT

SEVEN = "rival rival clerk producer producer producer producer"
TEN = "rival rival clerk receptionist ace scout producer producer producer producer"
NINE = "rival rival clerk receptionist scout producer producer producer producer"
FIFTEEN = "rival rival rival clerk receptionist ace scout trainer trainer spy " + "producer " * 5
SEEKING = FIFTEEN.replace("spy producer", "spy seeker")
SIXTEEN = FIFTEEN + "producer"


def script(cast):
    return {"deal": [Role(name) for name in cast.split()]}


def settings(cast, **more):
    return {"opening": "none", **{role.value: Counter(cast.split())[role] for role in JOINS_AT}, **more}


class Office:
    def __init__(self, cast, dice=None, **more):
        chosen = MOBAMAS.settings(settings(cast, **more))
        entrants = [Entrant()] * len(cast.split())
        self.match = Match.begin(MOBAMAS, chosen, entrants, ScriptedDice(script(cast) | (dice or {})))

    @property
    def state(self):
        return self.match.state

    @property
    def out(self):
        return {seat: left.cause for seat, left in self.state.out.items()}

    @property
    def winner(self):
        return self.state.ended and self.state.ended.winner

    def view(self, seat):
        return Sight(self.match, seat).view

    def learned(self, seat):
        return [(each.target, each.side) for _day, each in self.view(seat).learned]

    def acts(self, seat):
        return [prompt.act for prompt in self.match.prompts(seat)]

    def rooms(self, seat):
        """The rooms in which a seat may talk now."""
        return [room.key for room in MOBAMAS.chat_rooms(self.state, seat) if room.closed is None]

    def log(self, seat):
        """A seat's log in English, with each seat named by its number."""
        sight = Sight(self.match, seat)
        sight.catch_up()
        seen = [each for step in sight.seen for each in step]
        told = [
            MOBAMAS.narrate(each.view, each.fact.event)
            for each in seen
            if not isinstance(each.fact.event, Bookkeeping)
        ]
        return "\n".join(f"{say(line.text)} {line.quote or ''}" for line in told if line)

    def clock(self):
        return self.match.table.clocks.left(self.match.steps[-1].at)[CLOCK]

    def next_timer(self):
        """Wait until the next timer fires."""
        due, name = self.match.table.clocks.next_due()
        self.match.play(Timeout(name), due)
        return self

    def send_out(self, seat):
        self.match.play(SendOut(seat))
        return self

    def move(self, seat, act, target=None, **values):
        self.match.play(Move(seat, act, {"target": target, **values}))
        return self

    def close(self):
        self.match.play(Timeout(CLOCK))
        return self

    def until(self, phase):
        """Skip ahead as a GM does, which punishes nobody."""
        while self.state.phase != phase:
            self.match.play(Timeout(CLOCK, frozenset(self.match.seats)))
        return self

    def on_day(self, day, phase):
        while (self.state.day, self.state.phase) != (day, phase):
            self.match.play(Timeout(CLOCK, frozenset(self.match.seats)))
        return self

    def vote(self, ballots):
        """Cast ballots given as {target: [voters]}, and close the vote if it is still open."""
        phases = (self if self.state.phase == "runoff" else self.until("vote")).state.phases
        for target, voters in ballots.items():
            for seat in voters:
                self.move(seat, "vote", target)
        return self.close() if self.state.phases == phases else self

    def vote_out(self, target):
        self.until("vote")
        voters = [seat for seat in self.state.seats_in if "vote" in self.acts(seat) and seat != target]
        return self.vote({target: voters, voters[0]: [target] if "vote" in self.acts(target) else []})

    def work(self, *moves):
        self.until("work")
        for move in moves:
            self.move(*move)
        return self.close()


def advance(table, phase):
    """Let a `Table`'s clock run until a phase."""
    while table.state.phase != phase:
        table.control("skip")


@contextmanager
def refused(reason):
    """Expects a refusal whose English holds these words."""
    with pytest.raises(Refusal) as caught:
        yield
    assert reason in say(caught.value.reason)
