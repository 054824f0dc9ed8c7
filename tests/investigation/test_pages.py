"""What the map, the card and the dice show, and to whom."""

import json
from copy import deepcopy
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from django.contrib.staticfiles import finders
from pydantic import TypeAdapter

from apps.investigation import town
from apps.investigation.game import INVESTIGATION
from apps.investigation.scenario.values import Picture
from apps.lobby.speaking import say
from tests.investigation.play import Play, episode, settings_for, written
from tests.support.table import Table

TALE = {"say": "Once upon a time."}


def table_for(world, data, players=2):
    table = Table(world, INVESTIGATION, players, settings=settings_for(data)).start()
    return table, [table.seat(seat) for seat in range(1, players + 1)] + [table.observer]


def search(table):
    table.move(1, "go", place="park")
    table.move(1, "choose", choice=0)


def moments_of(device):
    return [each.decode_contents() for each in device.page.select("#log template")]


def test_i16_goals_are_pinned_at_their_places_and_listed_under_the_map_if_they_have_none(world):
    episodes = [
        episode("far", TALE, starts={"progress": {"park": 5}}),
        episode("near", TALE, starts={"progress": {"park": 2}}),
        episode("nap", TALE, starts={"any": [{"at": "home"}, {"date": "8/1"}]}),
        episode("late", TALE, starts={"date": "8/2"}),
        episode("unseen", TALE, {"date": "8/3"}, starts={"progress": {"park": 1}}),
    ]
    table, viewers = table_for(world, written(episodes=episodes))
    for viewer in viewers:
        assert viewer.text("[data-spot=park] [data-pin]") == "Near 2 to go +1"
        assert viewer.text("[data-spot=home] [data-pin]") == "Nap Go here"
        assert viewer.text(".placeless") == "Late 2 August or later"
        assert len(viewer.page.select("[data-spot=park] .map__goal")) == 2
        assert "Unseen" not in viewer.text()
    search(table)
    for viewer in viewers:
        assert viewer.text("[data-spot=park] [data-pin]") == "Near 1 to go +1"


def test_a_goal_leaves_the_map_when_its_last_day_has_passed():
    play = Play(written(episodes=[episode("brief", TALE, starts={"progress": {"park": 5}, "until": "7/20"})]))
    assert [card.id for card in town.waiting_episodes(play.rest().view(None))] == ["brief"]
    view = play.rest().view(None)
    assert not town.waiting_episodes(view)
    assert not any(spot.goals for spot in town.spots(view))


@pytest.mark.parametrize(
    ("cast", "stays"),
    [
        ({"you": "c1"}, False),
        ({"you": ["c1", "c2"]}, True),
        ({"present": ["c1", "c2"]}, False),
        ({"alive": "c1"}, False),
        ({"hurt": "c1"}, False),
        ({"hurt": "c2"}, True),
        ({"together": 2}, False),
        ({"players": 2}, False),
        ({"any": [{"you": "c1"}, {"present": "c1"}]}, False),
        ({"any": [{"you": "c1"}, {"present": "c2"}]}, True),
    ],
)
def test_a_goal_leaves_the_map_with_the_last_character_who_could_start_it(cast, stays):
    own = episode("own", TALE, starts={"progress": {"park": 5}, **cast})
    play = Play(written({"wounds": 5}, episodes=[own]), 2)
    assert town.open_episodes(play.view(None))
    view = play.search().view(None)
    assert bool(town.open_episodes(view)) == any(spot.goals for spot in town.spots(view)) == stays


def test_the_goals_drop_a_dead_characters_episode_and_do_not_tick_a_deadline(world):
    episodes = [
        episode("own", TALE, starts={"date": "8/1", "you": "c1"}),
        episode("brief", TALE, starts={"progress": {"park": 5}, "until": "8/2"}),
    ]
    table, viewers = table_for(world, written({"wounds": 5}, episodes=episodes))
    assert "Own" in viewers[1].text(".episodes")
    search(table)
    for viewer in viewers:
        assert "Own" not in viewer.text(".episodes")
        assert not viewer.page.select(".placeless")
        assert "By 2 August" in viewer.text(".episodes")
        assert not viewer.page.select(".episodes__term--met")


def test_the_party_strip_names_each_players_character(world):
    _table, viewers = table_for(world, written())
    on_sheets = [each.contents[0].strip() for each in viewers[0].page.select(".characters__one h3")]
    for viewer in viewers:
        assert [each.text for each in viewer.page.select(".party__character")] == on_sheets


@pytest.mark.parametrize(("wounds", "warned"), [(2, False), (3, True)])
def test_a_weakened_character_is_reminded_of_their_wounds_before_a_choice(world, wounds, warned):
    table, _viewers = table_for(world, written({"wounds": wounds}), players=1)
    search(table)
    table.move(1, "go", place="park")
    assert (f"has {wounds} wounds (5 are fatal)" in table.seat(1).text()) == warned


@pytest.mark.parametrize(("given", "shown"), [({}, "valley"), ({"scenery": "island"}, "island")])
def test_the_scenery_is_on_the_page_on_the_map_and_during_a_card(world, given, shown):
    table, viewers = table_for(world, written(**given))
    assert all(viewer.page.select(f".map[data-scenery={shown}]") for viewer in viewers)
    table.move(1, "go", place="park")
    for viewer in viewers:
        assert {each["data-scenery"] for each in viewer.page.select("[data-scenery]")} == {shown}


def test_every_picture_that_a_scenario_may_name_is_drawn():
    drawn = ElementTree.parse(finders.find("investigation/places.svg")).getroot()
    assert {symbol.get("id") for symbol in drawn} == set(TypeAdapter(Picture).json_schema()["enum"])


def test_a_goal_whose_place_is_done_is_listed_with_what_it_still_needs():
    both = episode("both", TALE, starts={"progress": {"park": 1}, "clues": 1})
    play = Play(written(episodes=[both]))
    assert town.placeless_episodes(play.view(None)) == []
    view = play.search().view(None)
    assert [say(card.title) for card in town.placeless_episodes(view)] == ["Both"]
    assert [goal.short_by for spot in town.spots(view) for goal in spot.goals] == [0]


def test_every_place_of_the_largest_map_points_at_its_own_input(world):
    data = written()
    for number in range(10):
        area = deepcopy(data["areas"][0]) | {"id": f"area{number}", "name": "<b>Far</b> " * 5}
        area["events"] = [card | {"id": f"{card['id']}-{number}"} for card in area["events"]]
        data["areas"].append(area)
    _table, (player, *_others) = table_for(world, data)
    places = player.page.select("[data-spot]")
    assert len(places) == 12
    for place in places:
        assert player.page.find(id=place["for"])["value"] == place["data-spot"]
    assert "<b>Far</b>" in player.text("[data-spot=area9]")


def test_a_roll_is_the_same_moment_for_everyone(world):
    table, viewers = table_for(world, written({"check": "wits", "difficulty": -3}))
    search(table)
    assert not any(map(moments_of, viewers))
    table.move(1, "roll", luck=1)
    (moment,) = moments_of(viewers[0])
    assert all(moments_of(viewer) == [moment] for viewer in viewers)
    staged = BeautifulSoup(moment, "html.parser")
    faces = [int(die.get_text().split()[0]) for die in staged.select(".check__die")]
    assert tuple(faces) == table.state.past[-1].beats[-1].faces
    assert staged.select_one(".moment__headline").get_text() == "Success"


def test_i18_a_roll_in_a_private_episode_shows_only_to_its_reader(world):
    secret = episode("secret", [TALE, {"check": "wits"}], private=True)
    table, (reader, *others) = table_for(world, written(episodes=[secret]))
    assert "Roll 3 or less" in reader.text(".check")
    assert not any(other.page.select(".check") for other in others)
    table.move(1, "roll", luck=0)
    assert reader.page.select(".throw")
    assert not any(other.page.select(".throw") or moments_of(other) for other in others)


def test_i10_only_the_narrator_and_the_gm_have_the_briefing(world):
    table, (player, narrator, observer) = table_for(world, written({"say": "A trap."}))
    table.move(1, "go", place="park")
    assert ["A trap." in each.text() for each in (player, narrator, observer, table.gm)] == [
        False,
        True,
        False,
        True,
    ]


def test_a_panel_is_sent_again_only_when_it_changes(world):
    table, (_player, _narrator, observer) = table_for(world, written([{"check": "wits"}, {"check": "body"}]))
    search(table)
    before = len(observer.received)
    table.move(1, "roll", luck=0)
    sent = "".join(json.loads(frame).get("html", "") for _time, frame in observer.received[before:])
    assert "panel-beat" in sent
    for name in ("calendar", "party", "head", "notebook", "episodes", "story", "characters", "bags"):
        assert f'id="panel-{name}' not in sent
