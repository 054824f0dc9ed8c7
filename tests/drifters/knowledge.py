"""Who may know what, from the rulebook. It looks for cards in all that a view holds, whatever its shape."""

import re
from weakref import WeakKeyDictionary

from apps.drifters.record.state import State
from apps.kernel.events import Answered

CARD = re.compile(r"'([1-6][a-f])'")

_witnesses = WeakKeyDictionary()


class Witness:
    """Follows the moves and the true state, never an audience, and notes the cards each viewer has met."""

    def __init__(self):
        self.steps, self.before, self.met = 0, State(), {}

    def catch_up(self, match):
        for step in match.steps[self.steps :]:
            after = step.states[-1]
            if after.round.number != self.before.round.number or not self.met:
                self.met = {viewer: set() for viewer in (None, *match.seats)}
            for state in step.states:
                if state.round.number == after.round.number:
                    self._look_at(state)
            if isinstance(move := step.facts[0].event, Answered):
                self._use(move, after)
            self.before = after
        self.steps = len(match.steps)

    def _look_at(self, state):
        cards = state.memories
        shown = {*cards.centre, *(card for hand in cards.face_up.values() for card in hand)}
        if state.round.showings:
            shown |= {card for seat in state.round.still_in for card in cards.hands[seat]}
        for viewer, met in self.met.items():
            met |= shown | set(cards.hands.get(viewer, ()))

    def _use(self, move, after):
        cards, met = after.memories, self.met[move.seat]
        if move.act == "foresight":
            met |= set(cards.face_down)
        elif move.act == "hunch":
            met |= set(cards.deck[:2])
        elif move.act == "whisper":
            assert cards.glimpses[-1].card in cards.hands[move.values["target"]]
            met.add(cards.glimpses[-1].card)


def check_knowledge(match, seat, view):
    witness, truth = _witnesses.setdefault(match, Witness()), match.state
    witness.catch_up(match)
    held = set(CARD.findall(repr(vars(view) | {"out": None})))  # `out` has hands shown in past rounds.
    assert held <= witness.met[seat], "R6, R8, R14"
    assert set(view.memories.hands) <= {seat}, "R5"
    assert set(view.event_cards.hands) <= {seat}, "R14"
    assert not view.event_cards.deck, "R14"

    cards = view.memories
    assert cards.deck == truth.memories.deck[: len(cards.deck)], "what Hunch shows is true"
    assert cards.face_down in ((), truth.memories.face_down), "what Foresight shows is true"
    for each in cards.glimpses:
        assert each.seat == seat, "R14"
        assert not each.sure or each.card in truth.memories.hands[each.holder], "what Whisper shows is true"
