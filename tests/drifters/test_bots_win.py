"""The sensible bot against weaker ones, in four-player games. It takes each seat in turn."""

import pytest

from apps.drifters.game import DRIFTERS
from apps.kernel.prompts import Move
from apps.kernel.simulation import simulate
from tests.support.needs import runs

pytestmark = pytest.mark.soak


def always_stays(view, seat, prompts, rng):
    return Move(seat, "stay")


def plays_no_event_card(view, seat, prompts, rng):
    return DRIFTERS.bot(view, seat, [prompt for prompt in prompts if not prompt.minor], rng)


def share_won(games, rival, settings):
    wins = 0
    for seed in range(games):
        own = seed % 4 + 1
        bots = dict.fromkeys(range(1, 5), rival) | {own: DRIFTERS.bot}
        wins += simulate(DRIFTERS, 4, seed, bots.get, settings).table.ended.won == (own,)
    print(f"won {wins} of {games} against {rival.__name__}")
    return wins / games


def test_it_wins_32_percent_against_three_that_always_stay():
    assert share_won(runs(80, 2000), always_stays, {"events": False}) >= 0.32


def test_it_beats_three_of_itself_that_play_no_event_card():
    """Chance is 25%. Over 2,000 games, 28% is three standard errors above that."""
    assert share_won(runs(40, 2000), plays_no_event_card, {}) >= 0.28
