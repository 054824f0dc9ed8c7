"""R1 and R4 to R13: a round, and Last Will."""

import pytest

from apps.drifters.game import DRIFTERS
from apps.kernel.dice import Dice
from apps.kernel.events import CLOCK
from apps.kernel.game import Entrant
from apps.kernel.match import Match
from apps.kernel.prompts import Move, SendOut
from apps.kernel.text import Refusal
from apps.lobby.speaking import say
from tests.drifters.play import Play

FOUR = "6a 6b  5a 5b  1a 2b  1b 2c  6c 5d 3e 4f"


def begin(players, seed="seed"):
    return Match.begin(DRIFTERS, DRIFTERS.settings({}), [Entrant()] * players, Dice(seed))


def test_r1_each_of_two_to_six_starts_with_ten_gems_and_two_event_cards():
    state = begin(6).state
    assert [state.gems[seat] + state.ledger[0].paid[seat] for seat in state.seats] == [10] * 6
    assert [len(hand) for hand in state.event_cards.hands.values()] == [2] * 6
    assert {begin(2, str(seed)).state.round.dealer for seed in range(12)} == {1, 2}
    for players in (1, 7):
        with pytest.raises(Refusal):
            begin(players)


def test_r1_the_last_player_with_gems_wins_once_the_judgement_has_been_read():
    play = Play(gems=(9, 1, 1)).turns("1 2 3")
    assert not play.match.over
    assert play.time_out().match.table.ended.won == (1,)
    reasons = {v.seat: [r.rule for r in v.reasons] for v in DRIFTERS.result(play.state).verdicts}
    assert reasons == {1: ["R1"], 2: ["R9", "R10"], 3: ["R9", "R10"]}


def test_r4_equal_hands_share_and_odd_gems_go_from_the_dealers_left():
    play = Play("6a 1b  2a 1c  6b 1d  6c 5d 5e 4f").turns("-1 -2").time_out()
    assert (play.round.dealer, play.gems) == (1, [8, 8, 10])
    play.turns("2 3 1 -2 3 1")
    assert list(play.round.shares.items()) == [(3, 5), (1, 4)]


def test_r5_all_pay_the_rate_and_half_the_pot_vanishes_rounded_down():
    play = Play()
    assert (play.gems, play.round.pot, play.state.vanished) == ([9, 9, 9], 2, 1)


def test_r5_the_rate_is_two_after_an_elimination_and_a_short_stack_pays_what_it_has():
    play = Play(FOUR, players=4, gems=(9, 9, 1, 1)).turns("1 -2 3 -4").time_out()
    assert (play.state.rate, play.state.ledger[-1].paid) == (2, {1: 2, 2: 2, 4: 1})
    assert (play.round.pot, play.state.ledger[-1].vanished) == (3, 2)


def test_r6_turns_go_from_the_dealers_left_and_cost_one():
    play = Play()
    assert (play.cards.centre, play.view(1).memories.face_down) == (("6c", "5d"), ())
    assert say(play.prompt(1, "stay").button) == "Stay: pay 1, keep 8"
    assert say(play.prompt(1, "fold").button) == "Fold: keep 9"
    with pytest.raises(Refusal):
        play.turns("2")
    assert (play.turns("1 -2").round.pot, play.round.stakes) == (2, {1: 1})
    assert (play.turns("3").round.pot, play.round.stakes) == (4, {})


def test_r7_the_centre_is_turned_and_those_still_in_pay_two():
    play = Play().turns("-1 2 3")
    assert (play.round.phase, play.cards.centre) == ("second", ("6c", "5d", "3e", "4f"))
    assert play.turns("2").gems == [9, 6, 8]


@pytest.mark.parametrize(("moves", "gems"), [("-1 -2", [9, 9, 11]), ("1 2 3 1 -2 -3", [13, 8, 8])])
def test_r8_the_last_one_in_takes_the_pot_at_once_without_showing(moves, gems):
    play = Play().turns(moves)
    assert (play.gems, play.round.showings, play.state.turn) == (gems, (), None)


def test_r8_the_best_hand_takes_the_pot_and_the_clock_waits_even_with_clocks_off():
    play = Play().turns("1 2 3 1 2 3")
    assert [(each.seat, each.kind) for each in play.round.showings] == [
        (1, "three"),
        (2, "three"),
        (3, "high"),
    ]
    assert play.gems == [17, 6, 6]
    pause = play.match.table.clocks.timers[CLOCK]
    assert (pause.steady, pause.length) == (True, 12)


def test_r9_the_dealer_card_passes_over_the_eliminated():
    play = Play("1a 2b  5a 5b  6a 6b  6c 5d 3e 4f", gems=(1, 9, 9)).turns("1 2 3").time_out()
    assert (play.state.survivors, play.round.dealer, play.state.turn.seat) == ((2, 3), 2, 3)
    assert play.match.prompts(1) == ()


def test_r9_each_survivor_draws_and_discards_down_to_three():
    play = Play(events="hunch whisper").turns("-1 -2").time_out()
    assert (play.round.number, play.state.event_cards.counts) == (2, {1: 3, 2: 3, 3: 3})
    play.turns("-2 -3").time_out()
    drawn = play.events_of(1)
    with pytest.raises(Refusal):
        play.do(1, "discard", cards=[0, 1])
    play.do(1, "discard", cards=0).do(3, "discard", cards=1)
    assert (play.round.phase, play.events_of(1)) == ("end", drawn[1:])
    assert play.do(2, "discard", cards=3).round.number == 3


@pytest.mark.parametrize(
    ("held", "before", "paid"),
    [(3, "", 1), (2, "", 2), (1, "", 1), (5, "1 2 3", 2), (4, "1 2 3", 3), (3, "1 2 3", 2)],
)
def test_r10_whoever_would_keep_no_more_than_the_rate_stakes_all_and_is_warned(held, before, paid):
    play = Play(gems=(held, 9, 9)).turns(before)
    warned, everything = play.prompt(1, "stay").warning is not None, paid == play.gems[0]
    play.turns("1")
    assert (play.round.stakes[1], warned, play.round.last_wills == (1,)) == (paid, everything, everything)


def test_r10_a_confirmation_is_refused_if_the_stake_has_moved_meanwhile():
    play = Play(FOUR, players=4, gems=(3, 9, 9, 9))
    cheap = play.prompt(1, "stay")
    play.match.play(SendOut(3))
    with pytest.raises(Refusal):
        play.match.play(Move(1, "stay", {}, cheap.id))
    assert "you pay all you have (3), for a stake of 3" in say(play.prompt(1, "stay").warning)


def test_r11_later_players_pay_the_raised_price_and_earlier_ones_the_difference():
    play = Play(gems=(9, 2, 9)).turns("1 2")
    assert say(play.prompt(3, "stay").button) == "Stay: pay 2, keep 7"
    assert say(play.turns("3").prompt(1, "stay").button) == "Match: pay 1 more, keep 7"
    assert play.turns("-1").gems == [8, 7, 7]


def test_r11_one_last_will_draws_in_the_next_and_play_goes_round_again():
    play = Play(FOUR, players=4, gems=(9, 3, 2, 9)).turns("1 2 3 4 1 2")
    assert (play.round.price, play.round.last_wills) == (3, (3, 2))
    assert play.turns("4 1").gems == [6 + 13, 0, 0, 6]


def test_r11_a_small_last_will_lowers_no_price_and_there_is_no_side_pot():
    play = Play("1a 2b  6a 6b  5a 5b  6c 5d 3e 4f", gems=(2, 1, 9)).turns("1 2")
    assert play.round.price == 2
    assert play.turns("3").gems == [0, 7, 7]


def test_r11_no_event_card_is_played_while_matching():
    play = Play(events="hunch hunch", gems=(9, 2, 9)).turns("1 2 3")
    assert "matching" in play.barred(1, "hunch")


def test_r12_after_a_last_will_in_the_first_phase_judgement_follows():
    play = Play(gems=(9, 9, 1)).turns("1 2 3")
    assert (play.round.phase, len(play.cards.centre), play.gems) == ("judgement", 4, [13, 8, 0])


def test_r13_a_player_with_no_gems_has_a_turn_and_a_last_will_of_nothing():
    play = Play(gems=(0, 9, 9))
    assert "out of the game" in say(play.prompt(1, "fold").warning)
    assert (play.turns("1").round.last_wills, play.round.price) == ((1,), 1)
    assert play.turns("2 3").gems == [4, 8, 8]
