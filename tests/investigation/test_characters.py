"""Lines, choices and epilogues that depend on who is there, hurt or dead."""

import pytest

from apps.investigation.game import INVESTIGATION
from apps.investigation.record.conditions import holds
from apps.investigation.scenario.model import Condition
from apps.kernel.text import Refusal
from apps.lobby.speaking import say
from tests.investigation.play import Play, episode, settings_for, written

SPECIAL = {"label": "Climb", "only": {"present": "c2"}, "outcome": {"say": "Up she goes."}}


@pytest.fixture(scope="module")
def scene():
    """c1 is dead, c2 leads with two wounds, c3 has come along, c4 is at home, and nobody plays c5."""
    hurts = {"when": {"you": "c1"}, "then": {"wounds": 5}, "otherwise": {"wounds": 2, "check": "wits"}}
    return Play(written(hurts), 4).search().search(3)


@pytest.mark.parametrize(
    ("key", "true", "false"),
    [
        ("present", ["c2", ["c2", "c3"]], ["c1", "c5", ["c2", "c4"]]),
        ("you", ["c2", ["c1", "c2"]], ["c3"]),
        ("alive", [["c2", "c4"]], ["c1", "c5"]),
        ("hurt", ["c2"], ["c1", "c3", "c5"]),
        ("dead", ["c1"], ["c2", "c5"]),
        ("together", [2], [3]),
        ("wounds", [2], [3]),
        ("deaths", [1], [2]),
    ],
)
def test_each_condition_on_the_state_and_on_a_view(scene, key, true, false):
    for state in (scene.state, scene.view(None)):
        assert [each for each in true + false if holds(state, Condition(**{key: each}))] == true


def with_cards(**changes):
    data = written()
    for card in data["areas"][0]["events"]:
        card |= {key: change(card) for key, change in changes.items()}
    return data


def test_a_card_tells_each_further_passage_that_holds():
    more = [{"when": {"present": f"c{n}"}, "text": f"Line {n}."} for n in (1, 2, 3)]
    assert Play(with_cards(more=lambda card: more), 3).draw(3).told() == ["Its text.", "Line 1.", "Line 3."]


def test_a_special_choice_pushes_out_the_last_and_is_not_listed_for_others():
    data = with_cards(choices=lambda card: [SPECIAL, *card["choices"]])
    for companions, labels, told in (
        ((), ["Act", "Ring"], "Done."),
        ((2,), ["Climb", "Act"], "Up she goes."),
    ):
        play = Play(data, 3).draw(*companions)
        assert [say(offer.label) for offer in play.state.offers] == labels
        assert [say(choice.label) for choice in play.state.briefing.choices] == labels
        assert play.do(1, "choose", choice=0).told()[-1] == told


def test_the_choice_made_is_the_one_shown_though_its_condition_has_stopped_holding():
    balm = {"id": "balm", "name": "Balm", "uses": 1, "use": {"heal": 2}}
    choices = [SPECIAL, SPECIAL | {"only": {"hurt": "c1"}}, {"label": "Walk", "outcome": {"say": "On foot."}}]
    play = Play(written({"wounds": 2, "choose": choices}, items=[balm], start_items="balm")).search()
    assert play.do(1, "use", item="balm").do(1, "choose", choice=0).told()[-1] == "Up she goes."


def test_a_locked_choice_names_the_character_it_waits_for():
    locked = {"label": "Climb", "needs": {"present": "c2", "together": 2}, "outcome": {"say": "Up."}}
    play = Play(with_cards(choices=lambda card: [locked, card["choices"][1]])).draw()
    with pytest.raises(Refusal) as refused:
        play.do(1, "choose", choice=0)
    assert say(refused.value.reason) == "Only if: Character 2 is here, At least 2 of you together"


def test_the_ending_notices_a_death_and_each_played_character_gets_the_first_epilogue_that_fits():
    data = written({"wounds": 5}, episodes=[episode("end", {"ending": "found"}, {"date": "7/20"})])
    data["endings"][0]["more"] = [
        {"when": {"deaths": 1}, "text": "One chair is empty."},
        {"when": {"deaths": 2}, "text": "Two are."},
    ]
    data["epilogues"] = [
        {"character": f"c{n}", **rest}
        for n in (1, 2, 3)
        for rest in (
            {"when": {"dead": f"c{n}"}, "text": f"{n} is missed."},
            {"endings": "too_late", "text": f"{n} keeps looking."},
            {"text": f"{n} goes home."},
        )
    ]
    play = Play(data, 2).search()
    view = play.view(None)
    assert say(view.ending.ending.text[-1]) == "One chair is empty."
    assert [(each.seat, say(each.text)) for each in view.epilogues] == [
        (1, "1 is missed."),
        (2, "2 goes home."),
    ]
    assert say(INVESTIGATION.result(view).headline) == "The party wins: Home for Supper"


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        (lambda card: [*card["choices"], SPECIAL], "before the other two"),
        (lambda card: [SPECIAL, card["choices"][1]], "exactly two choices"),
        (lambda card: [SPECIAL | {"needs": {"clues": 1}}, *card["choices"]], "both “needs” and “only”"),
        (lambda card: [SPECIAL | {"only": {"dead": "c9"}}, *card["choices"]], "no “c9” under “characters”"),
        (lambda card: [{"label": "A", "outcome": {"choose": [SPECIAL]}}, card["choices"][1]], "neither"),
    ],
)
def test_a_fault_in_the_special_choices_is_named(choices, cause):
    with pytest.raises(Refusal) as refused:
        settings_for(with_cards(choices=choices))
    assert cause in say(refused.value.details[0])
