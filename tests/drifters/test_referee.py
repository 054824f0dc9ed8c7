import json
from io import StringIO

import pytest
from django.core.management import call_command

from apps.drifters.game import DRIFTERS
from tests.support.needs import cases

ROUND = {"hands": {"1": ["6a", "6b"], "2": ["1a", "2b"]}, "centre": ["6c", "5d", "3e", "4f"]}


def case(*rounds, **changes):
    steps = [
        ROUND | {"moves": [{"seat": abs(seat), "act": "stay" if seat > 0 else "fold"} for seat in moves]}
        for moves in rounds
    ]
    return {
        "options": {"events": False},
        "seats": [{"seat": 1}, {"seat": 2}],
        "dealer": 2,
        "steps": steps,
    } | changes


def test_every_game_with_a_known_outcome_passes():
    out, path = StringIO(), cases("drifters/games.jsonl")
    call_command("referee", path, "--check", stdout=out)
    assert out.getvalue() == f"{len(path.read_text().splitlines())} passed, 0 failed\n"


def test_a_game_is_judged_round_by_round():
    result = json.loads(json.dumps(DRIFTERS.referee.judge(case([1, 2, 1, 2], [2, 1, 2, 1], [1, 2]))))
    assert result["steps"][0] == {
        "last_will": [],
        "shown": {"1": "three", "2": "high"},
        "takers": [1],
        "gems": {"1": 13, "2": 6},
    }
    assert (result["steps"][2]["last_will"], result["won"]) == ([2], [1])


def test_a_round_left_open_closes_as_at_its_deadline():
    result = DRIFTERS.referee.judge(case([], [2], [1, -2]))
    assert ([step["takers"] for step in result["steps"]], result["won"]) == ([[2], [2], [1]], [])


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        (case([2]), "it is the turn of seat 1"),
        (case([-1, 2]), "the round is over"),
        (case([1, 2, 1, 2], [2, 1, 2, 1], [1, 2], []), "after the end of the game"),
        (case(dealer=3), "not one of the seats"),
        (case(options={"jokers": True}), "no option 'jokers'"),
        (case(seats=[{"seat": 1}, {"seat": 3}]), "count from 1"),
        (case(steps=[ROUND | {"centre": ["6a", "5d", "3e", "4f"]}]), "6a is dealt twice"),
        (case(steps=[ROUND | {"centre": ["7a", "5d", "3e", "4f"]}]), "'7a' is not a card"),
        (case(steps=[ROUND | {"hands": {"1": ["6a", "6b"]}}]), "the survivors are"),
    ],
)
def test_a_case_that_cannot_be_judged_names_the_cause(broken, cause):
    with pytest.raises(ValueError, match=cause):
        DRIFTERS.referee.judge(broken)
