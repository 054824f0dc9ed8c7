"""A scenario whose solution is drawn at the deal."""

import json

import pytest

from apps.investigation.game import INVESTIGATION
from apps.investigation.scenario.files import examine, uploaded
from apps.investigation.trying import Tally
from apps.kernel.text import Refusal
from apps.lobby.speaking import say
from tests.investigation.play import Play, episode, settings_for
from tests.investigation.twins import whodunit
from tests.support.table import Table

ACCUSE = {
    "choose": [
        {
            "label": f"It was the {who}",
            "theory": who,
            "outcome": {
                "when": {"truth": who},
                "then": {"ending": "found"},
                "otherwise": {"ending": "too_late"},
            },
        }
        for who in ("cook", "butler")
    ]
}


def with_accusation():
    data = whodunit()
    data["episodes"] = [
        episode("accuse", ACCUSE, starts={"any": [{"flags": "snoring"}, {"flags": "receipt"}]})
    ]
    data["episodes"][0]["starts"]["progress"] = {"park": 2}
    return data


@pytest.mark.parametrize(
    ("truth", "finding"), [("cook", "The butler was asleep."), ("butler", "The cook was at the market.")]
)
def test_the_truth_decides_what_is_found_and_the_clue_leaves_one_theory(truth, finding):
    play = Play(whodunit(), script={"truth": truth})
    assert play.view(1).theories == ["cook", "butler"]
    assert (play.search().told()[-1], play.view(1).theories) == (finding, [truth])


def test_bots_deduce_each_truth_from_their_clues():
    tally = Tally(uploaded(settings_for(with_accusation())["scenario"]))
    tally.play(2, 12)
    assert [tally.win_rate(truth, 2) for truth in ("cook", "butler")] == [1, 1]
    assert tally.never_reached()["endings"] == ["too_late"]


def test_the_briefing_stops_where_the_truth_begins_and_the_notebook_explains_only_at_the_end(world):
    table = Table(world, INVESTIGATION, 2, settings=settings_for(with_accusation())).start()
    table.move(1, "go", place="park")
    for narrator in (table.seat(2), table.gm):
        assert "You ask round. What follows depends on the truth, which you do not know either. Ring" in (
            narrator.text(".briefing")
        )
    table.move(1, "choose", choice=0)
    table.move(2, "go", place="park")
    table.move(2, "choose", choice=0)
    assert "The cook" in table.observer.text(".notebook")
    assert not any("ruled out" in each.text() for each in (table.observer, table.gm))
    table.move(2, "choose", choice=0)
    false = {"cook": "butler", "butler": "cook"}[table.state.truth]
    assert f"This ruled out: The {false}" in table.observer.text(".notebook")
    assert f"The truth: The {table.state.truth}" in table.observer.text(".ending")


def cards(data):
    return data["areas"][0]["events"]


def unwinnable(data):
    data["episodes"][-1]["appears"]["truth"] = "cook"


def misleading(data):
    cards(data)[0]["choices"][1]["outcome"] = {"flag": "receipt"}


def undecidable(data):
    del data["flags"][-1]["rules_out"]


def on_one_card(data):
    for card in cards(data)[1:]:
        card["choices"][0]["outcome"] = {"when": {"truth": "cook"}, "then": {"flag": "snoring"}}


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (unwinnable, "If the truth is “butler”: No winning ending can be reached."),
        (misleading, "If the truth is “cook”: The clue “receipt” can be found, yet rules that truth out."),
        (undecidable, "If the truth is “butler”: No clue that can be found rules out “cook”."),
        (on_one_card, "If the truth is “butler”: Only the event “e1” can rule out “cook”"),
        (
            lambda data: data["episodes"][-1].update(starts={"any": [{"truth": "cook"}]}),
            "under “starts” would",
        ),
        (lambda data: cards(data)[0]["choices"][0].update(needs={"truth": "cook"}), "under “needs” would"),
        (lambda data: data["flags"][-1].pop("clue"), "Only a flag with a “clue”"),
        (lambda data: data["flags"][-1].update(rules_out="cooks"), "Did you mean “cook”?"),
    ],
)
def test_the_check_runs_for_each_truth(spoil, cause):
    data = whodunit()
    spoil(data)
    with pytest.raises(Refusal) as refused:
        settings_for(data)
    assert [cause in say(fault) for fault in refused.value.details] == [True]


@pytest.mark.parametrize(
    ("when", "sure"),
    [
        ({"truth": ["cook", "butler"]}, True),
        ({"any": [{"truth": "cook"}, {"truth": "butler"}]}, True),
        ({"truth": "cook"}, False),
        ({"truth": ["cook", "butler"], "clues": 1}, False),
        ({}, False),
    ],
)
def test_an_otherwise_is_out_of_reach_only_if_every_truth_decides_against_it(when, sure):
    data = whodunit()
    data["endings"].append({"id": "odd", "title": "Odd", "win": False, "text": "Odd."})
    data["episodes"].append(episode("fork", {"when": when, "otherwise": {"ending": "odd"}}))
    faults = [say(cause) for _line, cause in examine(json.dumps(data).encode()).faults]
    assert faults == ["Nothing that can happen leads to the ending “odd”."] * sure
