"""The guided first game: its story holds whatever the newcomer does, and their last vote decides."""

import pytest

from apps.dogvillage.game import DOGVILLAGE
from apps.dogvillage.guide.script import (
    DOG,
    DOUBTER,
    FIRST_WOLF,
    LAST_WOLF,
    LISTENER,
    NEWCOMER,
    ROLES,
    SEER,
    STUBBORN,
)
from tests.support.guided import GuidedGame


def after_the_wipe_out(seed="guided", votes=(FIRST_WOLF, LAST_WOLF)):
    game = GuidedGame(DOGVILLAGE, seed)
    for vote in votes:
        game.go_on()
        game.do("vote", target=vote)
        game.go_on()
    game.go_on()
    return game


@pytest.mark.parametrize(("seed", "votes"), [("a", (SEER, SEER)), ("b", (LAST_WOLF, DOUBTER))])
def test_the_wolves_die_and_only_the_card_says_so(seed, votes):
    game = after_the_wipe_out(seed, votes)
    assert game.match.state.dealt == ROLES
    assert game.view.standing == (NEWCOMER, LISTENER, DOUBTER, STUBBORN, DOG)
    assert [(each.target, each.value) for _day, each in game.view.learned] == [
        (FIRST_WOLF, "wolf"),
        (LAST_WOLF, "wolf"),
    ]
    assert "how many of the two real wolves" in game.lesson


@pytest.mark.parametrize("declares_in_time", [True, False])
def test_noticing_wins(declares_in_time):
    game = after_the_wipe_out()
    if declares_in_time:
        game.do("declare")
    game.go_on()
    if not declares_in_time:
        game.do("declare")
    assert "Now vote for the Dog" in game.lesson
    game.do("vote", target=DOG)
    assert (game.view.judged.how, NEWCOMER in game.view.ended.won) == ("dog_found", True)
    assert "You noticed" in game.lesson


@pytest.mark.parametrize("suspect", [LISTENER, DOUBTER, STUBBORN])
def test_missing_it_kills_a_villager_and_is_explained(suspect):
    game = after_the_wipe_out()
    game.do("vote", target=suspect)
    game.go_on()
    assert suspect not in game.view.standing
    assert "first chance is gone" in game.lesson
    game.go_on()
    game.do("vote", target=DOG)
    game.go_on()
    assert (game.view.judged.how, suspect in game.view.ended.won) == ("dog_late", False)
    assert "was the time to declare" in game.lesson


def test_a_vote_for_the_dog_too_early_is_outvoted_and_explained():
    game = GuidedGame(DOGVILLAGE)
    game.go_on()
    game.do("declare")
    game.go_on()
    game.do("vote", target=DOG)
    assert FIRST_WOLF not in game.view.standing
    assert "the wolves would have won" in game.lesson


def test_no_bot_tells_the_newcomer_that_the_wolves_are_gone():
    game = after_the_wipe_out()
    for seat, suspect in ((LISTENER, DOUBTER), (DOUBTER, STUBBORN), (STUBBORN, LISTENER)):
        opinion = DOGVILLAGE.chatter.opinion(game.sights[seat].view, seat)
        assert (opinion.judgements[0].seat, opinion.outlook) == (suspect, ())
        assert [each.stance for each in opinion.judgements if each.seat == DOG] == ["unsure"]
