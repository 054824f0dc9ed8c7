"""The bot's choices where there is one sensible answer."""

from random import Random

import pytest

from apps.drifters.bots.odds import Picture
from apps.drifters.game import DRIFTERS
from apps.kernel.simulation import open_prompts
from tests.drifters.play import Play

STRONG = "6a 6b  5a 5b  1a 2b  6c 6d 3e 4f"
WEAK = "1a 2b  5a 5b  6a 6b  6c 5d 3e 4f"


def acts(play, seat=1):
    """What it does for the rest of its turn."""
    done, rng = [], Random(0)
    turn = play.state.turns
    while play.state.turns == turn and play.state.turn:
        move = DRIFTERS.bot(play.view(seat), seat, open_prompts(play.match, seat), rng)
        play.match.play(move)
        done.append(move.act)
    return done


def test_it_stays_with_a_winner_and_folds_a_loser():
    assert acts(Play(STRONG).turns("1 2 3")) == ["stay"]
    assert acts(Play(WEAK).turns("1 2 3")) == ["fold"]


def test_its_estimate_uses_what_it_has_seen_and_nothing_else():
    def chance(cards, **settings):
        return Picture.of(Play(cards, **settings).turns("1 2 3").view(1), 1).chance(Random(0))

    beaten, ahead = "5a 5b  6a 6b  1a 2b  6c 5d 3e 4f", "5a 5b  1c 2c  1a 2b  6c 5d 3e 4f"
    assert chance(beaten) == chance(ahead) > 0.5
    assert (chance(beaten, practice="always"), chance(ahead, practice="always")) == (0, 1)


def test_it_looks_before_it_draws():
    play = Play(f"{WEAK} 6e 6f", "greedy_quest hunch")
    assert acts(play) == ["hunch", "greedy_quest", "stay"]


def test_it_keeps_a_strong_hand_and_protects_it():
    assert acts(Play(STRONG, "greedy_quest inner_wall")) == ["inner_wall", "stay"]


def test_it_takes_a_keepsake_only_when_it_folds():
    assert acts(Play(WEAK, "keepsake inner_wall").turns("1 2 3")) == ["keepsake", "fold"]
    assert acts(Play(STRONG, "keepsake keepsake").turns("1 2 3")) == ["stay"]


@pytest.mark.parametrize(("hidden", "act"), [("1c 1d", "keep_centre"), ("4e 3f", "replace_centre")])
def test_after_foresight_it_keeps_a_centre_that_suits_it(hidden, act):
    play = Play(f"1a 1b  5a 5b  6a 6b  6c 5d {hidden}", "foresight hunch").do(1, "foresight", cost=1)
    assert acts(play)[0] == act
