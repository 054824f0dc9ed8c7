"""R2 to R4."""

from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from apps.drifters.bots.strength import CODES, strength
from apps.drifters.page.outcome import deciding
from apps.drifters.record.events import Showing
from apps.drifters.record.terms import CARDS
from apps.drifters.rules.hands import KINDS, best_hand
from apps.lobby.speaking import say
from tests.support.needs import SOAK


def hand(cards):
    return best_hand(cards.split())


def test_r2_there_are_six_ranks_in_six_suits():
    assert len(set(CARDS)) == 36
    assert Counter(card[0] for card in CARDS) == dict.fromkeys("123456", 6)


def test_r3_all_58905_sets_of_four_give_the_rulebooks_counts():
    assert Counter(best_hand(four).kind for four in combinations(CARDS, 4)) == {
        "flush": 90,
        "four": 90,
        "destiny": 225,
        "three": 3_600,
        "two_pair": 3_150,
        "pair": 32_400,
        "high": 19_350,
    }


@pytest.mark.soak
def test_r3_the_bots_quick_strength_is_the_rules_own():
    """The soak takes all 1,947,792 sets of six, and counts them too."""
    rng, kinds = Random(0), Counter()
    for six in combinations(CARDS, 6) if SOAK else (rng.sample(CARDS, 6) for _ in range(20_000)):
        best = best_hand(six)
        assert strength(sum(map(CODES.get, six))) == best.strength, six
        kinds[best.kind] += 1
    assert set(kinds) == set(KINDS)
    if SOAK:
        assert [kinds[kind] for kind in KINDS] == [44_220, 562_500, 724_200, 431_400, 105_000, 40_236, 40_236]


def test_r3_the_weakest_of_each_kind_beats_the_best_of_the_next():
    ladder = ["4a 3a 2a 1a", "6a 6b 6c 6d", "1a 1b 1c 1d", "6a 6b 5a 5b", "2a 2b 1a 1b", "6a 6b 6c 5a"]
    ladder += ["1a 1b 1c 2a", "6a 6b 5a 5c", "2a 2b 1a 1c", "6a 6b 5a 4a", "1a 1b 2a 3a", "6a 5a 4a 3b"]
    assert all(hand(higher) > hand(lower) for higher, lower in pairwise(ladder))


@pytest.mark.parametrize(
    ("six", "kind", "four"),
    [
        ("1a 2b 3c 4d 5e 6f", "high", "6f 5e 4d 3c"),
        ("2a 2b 2c 6d 6e 1f", "three", "2a 2b 2c 6d"),
        ("2a 2b 2c 6a 6b 1f", "destiny", "6a 6b 2a 2b"),
        ("6a 6c 3d 3e 1d 1e", "destiny", "3d 3e 1d 1e"),
        ("1a 2a 3a 5a 6a 6b", "flush", "6a 5a 3a 2a"),
    ],
)
def test_r3_the_best_four_of_six_with_no_straight_or_full_house(six, kind, four):
    assert (hand(six).kind, " ".join(hand(six).four)) == (kind, four)


@pytest.mark.parametrize(
    ("winner", "loser", "told"),
    [
        ("1a 1b 1c 2d", "6a 6b 5c 5d", "Three of a kind beats Two pair."),
        ("3a 3b 1c 2d", "2a 2b 6c 5d", "One pair each: the higher rank wins, 3 over 2."),
        ("6a 6b 3c 3d", "6c 6d 2a 2b", "Two pair each: the lower pair decides, 3 over 2."),
        ("4a 4b 4c 6d", "4a 4b 4c 5d", "Three of a kind each: the next card decides, 6 over 5."),
        ("6a 5a 4a 2a", "6b 5b 4b 1b", "Flush each: the next card decides, 2 over 1."),
    ],
)
def test_r4_the_tie_break_and_how_it_is_told(winner, loser, told):
    hands = hand(winner), hand(loser)
    assert hands[0] > hands[1]
    assert say(deciding([Showing(1, (), each.kind, each.four) for each in hands])) == told


def test_r4_suits_and_a_fifth_card_break_no_tie():
    assert hand("6a 6b 5c 5d 4e 1f") == hand("6e 6f 5c 5d 2a 1b")
