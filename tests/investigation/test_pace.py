"""No press that decides nothing, and nothing that happens by accident."""

import pytest

from apps.investigation.game import INVESTIGATION
from apps.investigation.record.events import HasRead
from apps.investigation.record.fold import fold
from apps.investigation.rules.prompts import prompts
from apps.investigation.scenario import shelf
from apps.lobby.speaking import say
from apps.play.log import presence
from tests.investigation.play import Play, episode, settings_for, written
from tests.support.table import Table

TALE = {"say": "Once upon a time."}


def table_for(world, data, players=2, **more):
    return Table(world, INVESTIGATION, players, settings=settings_for(data), **more).start()


def test_a_card_takes_two_presses_and_its_outcome_stays_until_the_next_player_sets_out(world):
    table = table_for(world, written({"say": "A pigeon.", "luck": 1}))
    table.move(1, "go", place="park")
    table.move(1, "choose", choice=0)
    assert table.state.day == 2
    for viewer in (table.seat(1), table.seat(2), table.observer):
        assert viewer.text(".recap").endswith("chooses: Act A pigeon. Luck +1")
    table.move(2, "go", place="home")
    assert not table.observer.page.select(".recap")


@pytest.mark.parametrize("aloud", [False, True])
def test_an_episode_with_a_choice_needs_no_closing_unless_it_is_read_aloud(aloud):
    fork = {"choose": [{"label": "On", "outcome": {"say": "The end."}}]}
    play = Play(written(episodes=[episode("tale", fork)]), 2, narrator_turns=aloud).do(1, "choose", choice=0)
    assert ("close" in play.acts(2), play.view(2).just_ended is None) == (aloud, aloud)


def test_the_ending_is_read_after_the_last_episode_and_before_the_result(world):
    steps = [{"say": "Green eyes.", "ending": "found"}]
    table = table_for(world, written(episodes=[episode("end", steps, {"date": "7/20"})]))
    table.move(1, "go", place="home")
    for viewer in (table.seat(1), table.observer):
        assert [each["class"][0] for each in viewer.page.select(".beat, .ending, .result")] == [
            "beat",
            "ending",
            "result",
        ]
    assert "You won!" in table.seat(1).text()
    assert "You w" not in table.observer.text()


def test_an_episode_does_not_wait_for_the_dead():
    play = Play(written({"wounds": 5}, episodes=[episode("tale", TALE, {"date": "7/20"})]), 3).search()
    assert play.state.still_reading == [2, 3]
    stored = fold(fold(play.state, HasRead(2)), HasRead(3))
    assert [prompt.act for prompt in prompts(stored, 1) if prompt.awaited] == ["close"]
    assert play.close().state.scene is None


def test_an_episode_goes_on_without_a_reader_who_is_away_once_somebody_has_finished(world):
    table = table_for(world, written(episodes=[episode("tale", TALE)]), 3)
    second = table.live.pk, table.live.sitting.sitters[2].member
    table.wait(60)
    assert table.state.still_reading == [1, 2, 3]
    presence.mark([second], online=True)
    table.move(1, "close")
    table.wait(10)
    assert table.state.still_reading == [2]
    presence.mark([second], online=False)
    table.wait(10)
    assert table.state.scene is None


def test_an_episodes_own_page_offers_nothing_of_what_comes_after_it(world):
    table = table_for(world, written(episodes=[episode("tale", TALE)]), 1)
    reader = table.seat(1)
    reader.open(reader.path, page="episode-1")
    reader.do("close")
    assert "Once upon a time." in reader.text()
    assert "go" not in reader.acts()
    assert "Back to the table" in reader.text("#region-prompts")
    reader.assert_equals_a_fresh_load()


def test_a_skip_says_what_it_will_do_and_asks_a_host_whose_own_move_it_is(world):
    table = table_for(world, written(), host_plays=True)

    def skip():
        form = table.seat(1).page.select_one("[data-action=skip]")
        return form.button.get_text(strip=True), form.get("data-warning")

    assert skip() == (
        "Skip: spend the day resting",
        "The game is waiting for you. Skip anyway (spend the day resting)?",
    )
    table.control("skip")
    table.move(2, "go", place="park")
    assert skip() == ("Skip: take the first choice", None)


@pytest.mark.parametrize("clocks", [True, False])
def test_the_lobby_says_whether_the_clocks_run(world, clocks):
    table = Table(world, INVESTIGATION, 2, settings={"clocks": clocks}, host_plays=True)
    assert ("the clocks run the game" in table.gm.text(".roll-call")) == clocks
    assert ("The clocks are off" in table.gm.text(".roll-call")) != clocks


def test_roll_says_how_much_luck_it_spends(world):
    table = table_for(world, written({"check": "wits"}), 1)
    table.move(1, "go", place="park")
    table.move(1, "choose", choice=0)
    assert [each.get_text(strip=True) for each in table.seat(1).page.select(".luck .name")] == [
        "Roll 1 die, no luck",
        "Spend 1 luck, roll 2 dice",
        "Spend 2 luck, roll 3 dice",
    ]


@pytest.mark.parametrize("name", shelf.SHELF)
def test_the_host_picks_from_the_shelf_and_an_uploaded_file_is_kept(world, name):
    table = Table(world, INVESTIGATION, 2, settings=settings_for(written()))
    scenario = shelf.built_in(name)
    assert f"{say(scenario.title)} {say(scenario.about)}" in table.gm.text("[data-action=shelf]")
    table.players[0].do("ready", character="c1")
    table.gm.do("shelf", shelf=name)
    assert "Answer the roll call." in table.players[0].text()
    assert say(scenario.intro) in table.players[0].text()
    table.gm.do("shelf", shelf="own-file")
    assert "Scenario: The Lost Cat" in table.players[0].text()
    table.gm.do("shelf", shelf=name)
    assert table.start().state.scenario == scenario
