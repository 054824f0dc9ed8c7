"""Games with a fixed deal. The last seat deals first, so seat 1 has the first turn."""

from dataclasses import replace

from apps.drifters.game import DRIFTERS
from apps.drifters.record.state import Account
from apps.drifters.record.terms import EventCard
from apps.kernel.dice import ScriptedDice
from apps.kernel.events import CLOCK, Bookkeeping
from apps.kernel.game import Entrant
from apps.kernel.match import Match
from apps.kernel.prompts import Move, Timeout
from apps.kernel.sight import Sight
from apps.lobby.speaking import say

THREE = "6a 6b  5a 5b  1a 2b  6c 5d 3e 4f"
"""Three hands, then the centre. Seat 1 makes three sixes, seat 2 three fives, and seat 3 nothing."""


def script(cards=THREE, events="", dealer=3, **more):
    """`cards` is the top of every round's deck. `events` go two to a seat, and the rest are drawn next."""
    return {
        "deck": cards.split(),
        "events": [EventCard(key) for key in events.split()],
        "dealer": dealer,
        **more,
    }


class Play:
    def __init__(self, cards=THREE, events="", *, players=3, gems=(), dice=None, **settings):
        """`gems` are the stacks after the first preparation."""
        settings = DRIFTERS.settings({"events": bool(events), **settings})
        rolls = ScriptedDice(script(cards, events, players, **dice or {}))
        self.match = Match.begin(DRIFTERS, settings, [Entrant()] * players, rolls)
        if gems:
            stacks = dict(enumerate(gems, 1))
            paid = {seat: 10 - held for seat, held in stacks.items()}
            account = Account(1, paid, vanished=sum(paid.values()) - self.round.pot)
            self.match.state = replace(self.state, gems=stacks, ledger=(account,))

    @property
    def state(self):
        return self.match.state

    @property
    def round(self):
        return self.state.round

    @property
    def cards(self):
        return self.state.memories

    @property
    def gems(self):
        return list(self.state.gems.values())

    def do(self, seat, act, **values):
        self.match.play(Move(seat, act, values))
        return self

    def turns(self, moves):
        """`1 2 -3`: seats 1 and 2 stay, and seat 3 folds."""
        for seat in map(int, moves.split()):
            self.do(abs(seat), "stay" if seat > 0 else "fold")
        return self

    def time_out(self, excused=()):
        self.match.play(Timeout(CLOCK, frozenset(excused)))
        return self

    def prompt(self, seat, act):
        return next(prompt for prompt in self.match.prompts(seat) if prompt.act == act)

    def barred(self, seat, act):
        return say(self.prompt(seat, act).barred)

    def events_of(self, seat):
        return list(self.state.event_cards.hands[seat])

    def view(self, seat):
        return Sight(self.match, seat).view

    def log(self, seat=None):
        sight = Sight(self.match, seat)
        sight.catch_up()
        seen = [each for step in sight.seen for each in step if not isinstance(each.fact.event, Bookkeeping)]
        return [say(told.text) for each in seen if (told := DRIFTERS.narrate(each.view, each.fact.event))]
