from collections import Counter

from apps.drifters.game import DRIFTERS
from apps.drifters.record.terms import CARDS
from tests.drifters.knowledge import check_knowledge
from tests.drifters.twins import TWINS
from tests.support.kits import Kit


def settings(rng, players):
    share = rng.choice([0, 0.2, 0.9])
    chosen = {
        field.name: field.invent(rng) for field in DRIFTERS.setting_fields(True) if rng.random() < share
    }
    return chosen | {"events": rng.random() < 0.9, "practice": rng.choice(["never"] * 4 + ["newcomers"])}


def check_state(match):
    state = match.state
    now, cards, events = state.round, state.memories, state.event_cards
    assert min(*state.gems.values(), now.pot) >= 0
    assert sum(state.gems.values()) + now.pot + sum(now.stakes.values()) + state.vanished == 10 * len(
        state.seats
    )
    for seat, held in state.gems.items():
        assert held == 10 + sum(row.taken.get(seat, 0) - row.paid.get(seat, 0) for row in state.ledger)
    if now.phase != "lesson":
        places = (cards.deck, cards.discards, cards.centre, cards.face_down, *cards.hands.values())
        assert sorted(card for place in places for card in place) == sorted(CARDS)
        assert set(cards.hands) == set(now.still_in)
        assert all(set(shown) <= set(cards.hands[seat]) for seat, shown in cards.face_up.items())
    if not now.practice:
        places = (events.deck, events.discards, *events.hands.values())
        assert Counter(card for place in places for card in place) == state.house.copies
        assert all(count == len(events.hands.get(seat, ())) for seat, count in events.counts.items())


KIT = Kit(
    settings=settings, check_knowledge=check_knowledge, twins=TWINS, soak_games=1000, check_state=check_state
)
