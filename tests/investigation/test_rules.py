"""I1 to I15: checks, wounds, luck, fights, turns and items."""

from itertools import product

import pytest

from apps.investigation import odds
from apps.investigation.game import INVESTIGATION
from apps.investigation.record.state import Stage
from apps.investigation.scenario.files import built_in
from apps.kernel.prompts import Order, SendOut, SitDown
from apps.kernel.text import Refusal
from apps.lobby.speaking import say
from tests.investigation.play import Play, written

CHECK = {"check": "wits", "success": {"luck": 5}, "failure": {"wounds": 1}}
DRUNK = built_in().index.enemies["drunk"].model_dump(include={"id", "hp", "dodge"}) | {"name": "Drunk"}


def brawl(players=1, **step):
    return Play(
        written({"fight": "drunk", **step}, enemies=[DRUNK | {"reward": {"gain": "sardine"}}]), players
    )


@pytest.mark.parametrize("stat", range(1, 6))
def test_i1_i2_i4_every_face_against_every_stat_difficulty_and_wound_level(stat):
    for (wounds, lost), difficulty in product(enumerate([0, 0, 0, 1, 2]), range(-5, 6)):
        play = Play(
            written([{"wounds": wounds}, {"check": "heart", "difficulty": difficulty}], stats=stat)
        ).search()
        steps, wins = len(play.match.steps), []
        for face in range(1, 7):
            wins.append(play.roll(face).state.past[-1].beats[-1].kept.success)
            play.match.undo(steps, 0)
        assert wins == [face + difficulty <= max(1, stat - lost) for face in range(1, 7)]


@pytest.mark.parametrize(
    ("base", "bonus", "wounds", "value"), [(5, 1, 0, 5), (5, 1, 3, 5), (1, 2, 4, 1), (2, 0, 4, 1)]
)
def test_i1_the_limits_apply_after_everything_is_summed(base, bonus, wounds, value):
    charm = {"id": "charm", "name": "Charm", "bonus": {"wits": bonus}}
    play = Play(written({"wounds": wounds, "gain": "charm"}, items=[charm], stats=base)).search()
    assert play.state.sheets[1].stat("wits") == value


def test_i2_the_handbooks_examples():
    assert [face for face in odds.FACES if odds.succeeds(face, 3, 0)] == [1, 2, 3]
    assert Play(written(CHECK | {"check": "heart", "difficulty": 1})).search().roll(3).wounds() == [1]


def test_i3_i11_a_companion_rolls_and_the_turn_player_bears_it():
    play = Play(written(CHECK), 3).search(3).do(1, "name", seat=3)
    assert "roll" not in play.acts(1)
    assert play.roll(6).wounds() == [1, 0, 0]


@pytest.mark.parametrize(
    "refuse", [lambda play: play.do(3, "decline"), lambda play: play.time_out("silence")]
)
def test_i3_a_companion_may_decline_and_silence_declines(refuse):
    play = refuse(Play(written(CHECK), 3).search(3).do(1, "name", seat=3))
    assert play.state.check.roller == 1


def test_i4_a_rest_takes_the_turn_and_removes_two_unless_the_scenario_says():
    for more, left in (({}, 1), ({"rest": 1}, 2)):
        play = Play(written({"wounds": 3}, **more)).search().rest()
        assert (play.wounds(), play.state.day) == ([left], 3)


def test_i4_the_dead_leave_story_items_cost_no_days_and_still_narrate():
    play = Play(written([{"gain": "sardine"}, {"wounds": 9}, {"luck": 5}]), 3).search()
    assert (play.bag(1), play.bag(2)) == ({}, {"smartphone": 3, "handbook": None, "sardine": None})
    assert (play.state.luck, play.state.progress) == (2, {"park": 1})
    assert play.rest().state.narrator == 1
    assert (play.rest().state.player, play.state.day) == (2, 4)


def test_i4_a_companion_finishes_the_card_and_when_all_are_dead_the_game_is_lost():
    play = Play(written([{"wounds": 5}, CHECK]), 2).search(2)
    assert play.roll(6).wounds() == [5, 1]
    play.search()
    assert (play.match.table.ended.winner, play.state.ending.why) == ("none", "death")


def test_i5_each_point_adds_a_die_and_the_roller_picks():
    play = Play(written(CHECK)).search()
    with pytest.raises(Refusal):
        play.do(1, "roll", luck=3)
    assert [option.hint for option in play.match.prompts(1)[0].fields[0].options] == ["50%", "75%", "88%"]
    play.roll(6, 2, 5)
    assert (play.state.luck, play.acts(1)) == (0, {"keep"})
    assert play.do(1, "keep", face=5).wounds() == [1]


def test_i5_the_odds_are_those_of_counting_every_throw():
    for value, difficulty, luck in product(range(1, 6), range(-3, 4), range(3)):
        throws = list(product(range(1, 7), repeat=1 + luck))
        wins = sum(min(throw) + difficulty <= value for throw in throws)
        assert odds.chance(value, difficulty, luck) == pytest.approx(wins / len(throws))
    assert odds.percent(5, 0, 9) == 99


def test_i6_i7_the_drunk_takes_two_hits_is_easier_to_dodge_and_swings_after_the_last_blow():
    play = brawl().search().roll(3).roll(4)
    assert (play.state.fight.hp, play.wounds()) == (1, [0])
    play.roll(4).roll(5).roll(1)
    assert (play.state.fight.hp, play.state.check.purpose, "sardine" in play.bag(1)) == (0, "dodge", False)
    assert (play.roll(6).wounds(), "sardine" in play.bag(1)) == ([2], True)


def test_i4_i7_a_fatal_dodge_is_warned_of_and_the_death_is_told_after_the_fight():
    play = brawl(2).search()
    for wounds in range(5):
        [prompt, *_more] = play.roll(6).match.prompts(1)
        assert ("you die" in say(prompt.hint)) == (wounds == 4)
        play.roll(6)
    assert [type(beat).__name__ for beat in play.state.past[-1].beats[-2:]] == ["Fight", "Died"]
    assert ["is dead" in say(INVESTIGATION.status(play.view(s), s).task) for s in (1, 2)] == [True, False]


def test_i7_i8_the_fighter_is_named_for_each_exchange_and_must_dodge():
    play = brawl(3).search(3).do(1, "name", seat=3).roll(1)
    assert "decline" not in play.acts(3)
    assert (play.roll(6).wounds(), play.state.stage) == ([0, 0, 1], Stage.NAME)


def test_i8_there_is_no_running_away_unless_it_is_offered():
    assert "flee" not in brawl().search().acts(1)
    play = brawl(flee={"luck": -1}).search().roll(6)
    assert "flee" not in play.acts(1)
    assert play.roll(1).do(1, "flee").state.luck == 1


def test_i9_i12_investigation_moves_what_is_left_and_an_empty_area_is_closed():
    play = Play(written({"investigate": 5})).search()
    assert (play.state.cards, play.state.progress) == ({"park": 3}, {"park": 6})
    assert play.search().state.progress == {"park": 9}
    with pytest.raises(Refusal):
        play.do(1, "go", place="park")


def test_i10_the_next_seat_narrates_and_alone_sees_the_outcomes():
    play = Play(players=3).draw()
    assert [seat for seat in (None, 1, 2, 3) if play.view(seat).briefing] == [2]


def test_i10_the_app_narrates_when_the_narrator_comes_along_or_is_silent():
    along = Play(players=3, narrator_turns=True).draw(2)
    silent = Play(players=3, narrator_turns=True).do(1, "go", place="park")
    assert silent.acts(3) == set()
    assert silent.match.table.clocks.timers["silence"].length == 30
    silent.time_out("silence").do(3, "ask_app")
    for play in (along, silent):
        assert play.state.stage is Stage.CHOOSE
        assert not any(play.view(seat).briefing for seat in (1, 2, 3))


def test_i10_a_card_waits_for_a_narrator_who_reads_aloud():
    play = Play(players=3, narrator_turns=True).draw()
    assert (play.state.scene, play.acts(1), play.acts(2)) == (None, set(), {"turn"})
    assert play.do(2, "turn").view(2).briefing


def test_i10_the_gm_may_narrate():
    play = Play(players=2, gm_narrates=True).do(1, "go", place="park")
    assert play.acts(2) == set()
    play.match.play(Order("turn"))
    assert (play.state.stage, play.view(2).briefing) == (Stage.CHOOSE, None)


def test_i11_the_turn_player_chooses_who_takes_a_found_item():
    play = Play(written({"gain": "sardine"}), 3).search(3)
    with pytest.raises(Refusal):
        play.do(1, "take", seat=2)
    assert "sardine" in play.do(1, "take", seat=3).bag(3)


def test_i13_a_call_costs_a_use_if_accepted_and_lasts_the_turn():
    play = Play(players=3).do(1, "call", seat=2).do(2, "decline")
    assert play.bag(1)["smartphone"] == 3
    assert (play.draw(3).state.present, play.bag(1)["smartphone"]) == ((1, 3), 2)
    assert play.do(1, "choose", choice=0).state.present == (2,)


def test_i14_an_item_is_used_before_a_roll_given_to_those_present_and_gone_after_its_last_use():
    lens = {"id": "lens", "name": "Lens", "uses": 1, "use": {"boost": {"wits": 2}}}
    play = Play(written(CHECK, items=[lens], start_items="lens"), 3).search(3).do(1, "name", seat=1)
    assert play.acts(2) == set()
    with pytest.raises(Refusal):
        play.do(1, "give", item="lens", seat=2)
    play.do(1, "give", item="handbook", seat=3).do(3, "use", item="lens").roll(5, 6)
    assert (play.acts(1), play.acts(3)) == ({"keep"}, set())
    assert play.do(1, "keep", face=5).state.luck == 6
    assert ("lens" in play.bag(3), "handbook" in play.bag(1)) == (False, False)


def test_i15_turn_and_narrator_pass_and_the_twentieth_day_is_the_last():
    play = Play(players=3).rest(19)
    assert (play.state.day, play.state.player, play.state.narrator, play.match.over) == (20, 2, 3, False)
    assert (play.rest().state.ending.why, play.match.table.ended.winner) == ("time", "none")


def test_a_latecomer_joins_between_turns_with_a_free_character():
    play = Play(players=2).draw()
    with pytest.raises(Refusal):
        play.match.play(SitDown(3, {"character": "c4"}))
    play.do(1, "choose", choice=0)
    with pytest.raises(Refusal):
        play.match.play(SitDown(3, {"character": "c1"}))
    play.match.play(SitDown(3, {"character": "c4"}))
    assert play.rest().state.player == 3
    assert play.match.game.late_entry(Play(players=5).state) is None


def test_a_turn_player_who_is_sent_out_costs_no_day():
    play = Play(players=3)
    play.match.play(SendOut(1))
    assert (play.state.player, play.state.day, play.rest().state.narrator) == (2, 1, 2)
