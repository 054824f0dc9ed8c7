"""R14."""

from dataclasses import replace

import pytest

from apps.drifters.game import DRIFTERS
from apps.drifters.record.terms import EventCard
from apps.kernel.text import Refusal
from apps.lobby.speaking import say
from tests.drifters.kit import check_state
from tests.drifters.play import THREE, Play

DECK = f"{THREE} 2c 2d 3a 3b"
FREE = {f"{card}_cost": 0 for card in EventCard}


def dealt(events, pick=None, **settings):
    return Play(DECK, events, dice={"pick": pick}, **settings)


def seen(play, seat):
    return [(each.holder, each.card, each.sure) for each in play.view(seat).memories.glimpses]


def test_r14_the_deck_has_three_of_each_at_the_rulebooks_costs():
    house = dealt("hunch").state.house
    assert list(house.copies.values()) == [3] * 12
    paid_for = {"foresight", "rejection", "reminiscence", "oblivion", "crossed_paths", "windfall"}
    assert house.costs == {card: int(card in paid_for) for card in EventCard}


def test_r14_a_cost_is_another_event_card_which_may_be_of_the_same_kind():
    play = dealt("rejection rejection")
    for cost in (None, 0):
        with pytest.raises(Refusal):
            play.do(1, "rejection", cost=cost)
    assert play.do(1, "rejection", cost=1).events_of(1) == []
    assert "1 other event card" in dealt("hunch oblivion").do(1, "hunch").barred(1, "oblivion")


def test_r14_each_kind_is_played_once_a_turn_and_only_on_ones_turn():
    play = dealt("hunch hunch whisper").do(1, "hunch")
    assert "once a turn" in play.barred(1, "hunch")
    with pytest.raises(Refusal):
        play.do(2, "whisper", target=1)
    assert play.turns("1 2 3").do(1, "hunch").events_of(1) == []


def test_r14_greedy_quest_draws_a_new_hand_face_down():
    play = (
        dealt("true_spyglass whisper greedy_quest")
        .do(1, "true_spyglass", target=2)
        .do(1, "whisper", target=2)
    )
    play.turns("1").do(2, "greedy_quest")
    assert (play.cards.hands[2], play.cards.face_up[2], seen(play, 1)) == (("2c", "2d"), (), [])


def test_r14_true_spyglass_turns_a_hidden_card_until_none_is_left():
    play = dealt("true_spyglass whisper true_spyglass hunch", "1a").do(1, "true_spyglass", target=3)
    assert play.view(None).memories.face_up == {3: ("1a",)}
    play.turns("1").do(2, "true_spyglass", target=3)
    assert play.view(None).memories.face_up == {3: ("1a", "2b")}
    assert "nobody" in play.turns("-2 3").barred(1, "whisper")


def test_r14_a_target_is_another_player_who_is_still_in():
    play = dealt("hunch hunch whisper").turns("-1")
    assert [option.value for option in play.prompt(2, "whisper").fields[0].options] == [3]


@pytest.mark.parametrize(
    ("act", "known", "turned"),
    [("keep_centre", ("3e", "4f"), ("3e", "4f")), ("replace_centre", (), ("2c", "2d"))],
)
def test_r14_foresight_shows_the_centre_and_may_replace_it_unseen(act, known, turned):
    play = dealt("foresight hunch foresight").do(1, "foresight", cost=1)
    assert play.view(1).memories.face_down == ("3e", "4f")
    with pytest.raises(Refusal):
        play.turns("1")
    assert play.do(1, act).view(1).memories.face_down == known
    assert play.log()[-1].startswith(f"1 {act.split('_')[0]}s")
    assert play.turns("1 2 3 1").cards.centre[2:] == turned
    assert "first phase only" in play.barred(2, "foresight")


def test_r14_rejection_stops_later_players_for_one_phase_and_passes_an_inner_wall():
    play = dealt("hunch hunch rejection whisper inner_wall hunch", **FREE).turns("1 2").do(3, "inner_wall")
    play.turns("3").do(1, "hunch").turns("1").do(2, "rejection").do(2, "whisper", target=1).turns("2")
    assert "Rejection" in play.barred(3, "hunch")
    play = dealt("rejection hunch hunch").do(1, "rejection", cost=1).turns("1")
    assert "Rejection" in play.barred(2, "hunch")
    assert not play.turns("2 3 1").barred(2, "hunch")


def test_r14_reminiscence_keeps_two_of_three_and_casts_doubt_on_what_was_seen():
    play = dealt("whisper hunch reminiscence", "5a").do(1, "whisper", target=2).turns("1")
    assert play.do(2, "reminiscence", cost=1).cards.hands[2] == ("5a", "5b", "2c")
    assert play.do(2, "let_go", card="5b").cards.hands[2] == ("5a", "2c")
    assert seen(play, 1) == [(2, "5a", False)]


def test_r14_oblivion_replaces_a_face_up_centre_card():
    play = dealt("oblivion hunch")
    with pytest.raises(Refusal):
        play.do(1, "oblivion", card="3e", cost=1)
    assert play.do(1, "oblivion", card="6c", cost=1).view(None).memories.centre == ("2c", "5d")


def test_r14_crossed_paths_swaps_cards_and_a_face_up_one_stays_face_up():
    play = dealt("true_spyglass crossed_paths", "5a", **FREE).do(1, "true_spyglass", target=2)
    play.do(1, "crossed_paths", target=2, card="6b")
    assert (play.cards.hands[1], play.cards.hands[2]) == (("6a", "5a"), ("5b", "6b"))
    assert play.view(3).memories.face_up == {1: ("5a",), 2: ()}
    assert (seen(play, 1), seen(play, 3)) == ([(2, "6b", True)], [])


def test_r14_windfall_draws_two_that_can_be_played_at_once():
    play = dealt("windfall hunch hunch hunch whisper whisper keepsake inner_wall").do(1, "windfall", cost=1)
    assert play.do(1, "keepsake").events_of(1) == ["inner_wall"]


def test_r14_whisper_shows_one_hidden_card_to_its_player():
    play = dealt("whisper hunch", "5b").do(1, "whisper", target=2)
    assert (seen(play, 1), seen(play, 2)) == ([(2, "5b", True)], [])


def test_r14_hunch_shows_the_top_of_the_deck_until_it_is_drawn():
    play = dealt("hunch hunch reminiscence").do(1, "hunch")
    assert play.view(1).memories.deck == ("2c", "2d")
    assert play.turns("1").do(2, "reminiscence", cost=1).view(1).memories.deck == ("2d",)


def test_r14_inner_wall_lasts_for_the_round():
    play = dealt("inner_wall hunch whisper crossed_paths").do(1, "inner_wall").turns("1 2 -3 1")
    assert "nobody" in play.barred(2, "whisper")
    assert "nobody" in play.barred(2, "crossed_paths")
    assert seen(play.turns("-2").time_out().do(2, "whisper", target=1), 2)


def test_r14_keepsake_returns_a_gem_on_a_fold_this_turn_but_never_the_pots_last():
    play = dealt("keepsake hunch keepsake").do(1, "keepsake")
    assert say(play.prompt(1, "fold").button) == "Fold: keep 10"
    assert play.turns("-1").do(2, "keepsake").turns("-2").gems == [10, 9, 10]
    assert dealt("keepsake hunch").do(1, "keepsake").turns("1 2 3 -1").gems[0] == 8


def test_r14_an_empty_memory_deck_is_refilled_from_its_discards():
    play = dealt("greedy_quest hunch")
    deck = play.cards.deck
    play.match.state = replace(play.state, memories=replace(play.cards, deck=deck[:1], discards=deck[1:]))
    play.do(1, "greedy_quest")
    assert (play.cards.hands[1][0], len(play.cards.deck), play.cards.discards) == ("2c", 26, ())
    check_state(play.match)


def test_r14_an_empty_event_deck_is_refilled_and_with_no_discards_gives_nothing():
    only_hunch = {card.value: card == "hunch" for card in EventCard}
    play = dealt("hunch", hunch_copies=6, **only_hunch).do(1, "hunch").turns("-1 -2").time_out()
    assert (play.round.number, play.state.event_cards.counts) == (2, {1: 2, 2: 2, 3: 2})


def test_r14_the_host_changes_kinds_costs_and_copies_and_the_room_is_told():
    changed = {"whisper": False, "hunch_cost": 2, "hunch_copies": 5}
    play = dealt("hunch hunch", **changed)
    assert "whisper" not in play.state.house.copies
    assert "2 other event cards" in play.barred(1, "hunch")
    assert [say(line) for line in DRIFTERS.preview(DRIFTERS.settings(changed), 3)][2:] == [
        "Event cards in the deck: 35.",
        "Left out of the deck: Whisper.",
        "Hunch: cost 2, 5 in the deck.",
    ]


def test_r14_a_deck_too_small_for_the_deal_is_refused_with_the_numbers():
    with pytest.raises(Refusal) as refused:
        DRIFTERS.preview(DRIFTERS.settings({card.value: card == "hunch" for card in EventCard}), 2)
    assert "needs 4 event cards, and the deck has 3" in say(refused.value.reason)
