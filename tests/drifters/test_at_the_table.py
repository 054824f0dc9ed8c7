"""R15 and R16: the clock, leaving, and the lesson."""

from random import Random

import pytest

from apps.drifters.game import DRIFTERS
from apps.drifters.page.lessons import TAUGHT, current
from apps.kernel.dice import Dice
from apps.kernel.events import CLOCK
from apps.kernel.game import Entrant
from apps.kernel.match import Match
from apps.kernel.prompts import Order, SendOut, Timeout
from apps.kernel.simulation import play_out, random_bot
from tests.drifters.kit import check_state
from tests.drifters.play import THREE, Play
from tests.support.kits import random_deal
from tests.support.needs import runs


def clock(play):
    return play.match.table.clocks.timers[CLOCK].length


def leaves(play, seat):
    play.match.play(SendOut(seat))
    check_state(play.match)
    return play


def test_r15_a_turn_has_45_seconds_and_a_time_out_folds_unless_staying_is_free():
    assert (clock(Play()), clock(Play(turn_seconds=20))) == (45, 20)
    assert Play().time_out().round.still_in == (2, 3)
    assert Play(gems=(0, 9, 9)).time_out().round.last_wills == (1,)


def test_r15_a_time_out_drops_the_newest_card_and_keeps_the_centre():
    play = Play(f"{THREE} 2c", "reminiscence hunch", gems=(0, 9, 9)).do(1, "reminiscence", cost=1).time_out()
    assert (play.cards.hands[1], play.cards.discards) == (("6a", "6b"), ("2c",))
    play = Play(events="foresight hunch").do(1, "foresight", cost=1).time_out()
    assert (play.cards.face_down, play.round.still_in) == (("3e", "4f"), (2, 3))
    play = Play(events="hunch").turns("-1 -2").time_out().turns("-2 -3").time_out()
    held = play.events_of(1)
    assert (len(held), play.time_out().events_of(1)) == (4, held[:3])


def test_r15_two_time_outs_in_a_row_make_a_player_fold_at_once_until_back():
    play = Play().time_out().turns("-2").time_out().turns("2 3").time_out()
    assert [prompt.act for prompt in play.match.prompts(1)] == ["back"]
    play.turns("-2").time_out().turns("3")
    assert (play.round.still_in, play.state.turn.seat) == ((2, 3), 2)
    assert play.do(1, "back").turns("-2").time_out().state.turn.seat == 1
    assert not play.time_out().state.away


def test_r15_a_move_between_time_outs_or_the_hosts_skip_does_not_count():
    play = Play().time_out().turns("-2").time_out().turns("2 3 1 2 3").time_out()
    assert (play.state.late, play.state.away) == ({1}, {})
    assert not Play().time_out(excused=[1]).state.late


def test_r15_a_leavers_gems_vanish_and_their_stake_stays():
    play = leaves(Play().turns("1"), 1)
    assert (play.gems, play.state.vanished, play.round.at_stake) == ([0, 9, 9], 9, 3)
    assert (play.state.rate, play.state.turn.seat) == (2, 2)
    assert leaves(play, 2).match.table.ended.won == (3,)


def test_r15_leaving_passes_the_turn_or_settles_the_round():
    play = Play(events="reminiscence hunch").do(1, "reminiscence", cost=1)
    assert leaves(play, 1).state.turn.seat == 2
    assert leaves(Play().turns("-1 2"), 2).round.shares == {3: 3}


def test_r15_leaving_during_the_last_judgement_does_not_lose_a_won_game():
    assert leaves(Play(gems=(9, 1, 1)).turns("1 2 3"), 1).match.table.ended.won == (1,)


@pytest.mark.soak
def test_r15_at_every_moment_of_a_random_game_the_time_out_is_a_legal_answer():
    for seed in range(runs(5, 300)):
        match, rng = random_deal(DRIFTERS, seed)
        for _command in play_out(match, dict.fromkeys(match.seats, random_bot), Random(rng.random())):
            if match.over:
                break
            trial = Match(DRIFTERS, match.seats, match.dice)
            trial.state, trial.table = match.state, match.table
            awaited = {(seat, p.act, p.id) for seat in match.seats for p in match.prompts(seat) if p.awaited}
            trial.play(Timeout(CLOCK), 0)
            check_state(trial)
            assert awaited.isdisjoint(
                (seat, p.act, p.id) for seat in trial.seats for p in trial.prompts(seat)
            )
            assert trial.over or CLOCK in trial.table.clocks.timers
        assert match.over


def test_r16_the_practice_round_is_open_and_then_all_return_to_ten_gems():
    play = Play(events="hunch", practice="always")
    assert play.view(None).memories.face_up == {1: ("6a", "6b"), 2: ("5a", "5b"), 3: ("1a", "2b")}
    assert [prompt.act for prompt in play.match.prompts(1)] == ["stay", "fold"]
    assert play.turns("1 2 3 1 2 3").gems == [17, 6, 6]
    assert (play.time_out().gems, play.state.vanished) == ([10, 10, 10], 0)
    play.do(1, "begin").do(2, "begin")
    assert play.round.phase == "lesson"
    assert (play.do(3, "begin").round.number, play.view(None).memories.face_up) == (1, {})
    assert len(play.events_of(1)) == 2


def test_r16_a_newcomer_brings_the_practice_round_and_the_host_can_end_it():
    def begun(newcomer, **settings):
        entrants = [Entrant(), Entrant(choices={"newcomer": newcomer})]
        return Match.begin(DRIFTERS, DRIFTERS.settings(settings), entrants, Dice("seed"))

    assert not begun(False).state.round.practice
    assert not begun(True, practice="never").state.round.practice
    match = begun(True)
    match.play(Order("end_practice"))
    assert (match.state.round.phase, DRIFTERS.orders(match.state, True)) == ("lesson", ())


def test_r16_one_who_leaves_the_practice_takes_ten_gems_with_them():
    play = leaves(Play(practice="always"), 2).turns("-1").time_out().time_out()
    check_state(play.match)
    assert (play.round.number, play.state.ledger[0].vanished) == (1, 10)


def test_r16_each_explanation_comes_when_it_first_matters():
    play = Play(gems=(9, 9, 4)).turns("1 2")
    assert current(play.state) is None
    assert current(play.turns("3").state) == TAUGHT["last_will"]
    assert current(play.turns("1 2 3").state) == TAUGHT["matching"]
    assert current(play.turns("1 2").state) == TAUGHT["rate"]
    assert current(play.time_out().state) is None
    while not play.match.over:
        play.turns(str(play.state.turn.seat)) if play.state.turn else play.time_out()
    assert sum(line.startswith("Last Will: if staying") for line in play.log()) == 1


def test_r16_a_player_may_say_what_they_forgot():
    play = Play().do(1, "stay", text="my cat's name")
    told = DRIFTERS.narrate(play.state, play.view(None).news[-1])
    assert (told.speaker, told.quote) == (1, "my cat's name")
