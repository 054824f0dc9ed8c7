"""The games with known outcomes, and the referee that judges them."""

from io import StringIO

import pytest
from django.core.management import call_command

from apps.mobamas.game import MOBAMAS
from tests.mobamas.play import SEEKING, SEVEN
from tests.support.needs import cases


@pytest.mark.parametrize("name", ["recorded", "base", "options"])
def test_the_referee_passes_every_case(name):
    path, printed = cases(f"mobamas/{name}.jsonl"), StringIO()
    call_command("referee", path, "--check", stdout=printed)
    assert printed.getvalue() == f"{len(path.read_text().splitlines())} passed, 0 failed\n"


def judge(cast, options, *steps):
    seats = [{"seat": seat, "role": role} for seat, role in enumerate(cast.split(), 1)]
    steps = [{"phase": phase, "moves": moves} for phase, moves in steps]
    return MOBAMAS.referee.judge(
        {"options": {"absence": "lenient", **options}, "seats": seats, "steps": steps}
    )


def test_the_referee_passes_straw_votes_reads_a_blind_pick_and_gives_the_drink_to_its_user():
    scandal = {"seat": 1, "act": "scandal", "targets": [15]}
    days = [
        [scandal | {"targets": [14, 15]}],
        [{"seat": 11, "act": "pick", "value": "B"}],
        [scandal, {"seat": 13, "act": "support"}],
        [scandal | {"seat": 11}, {"seat": 13, "act": "support"}],
    ]
    steps = [step for moves in days for step in (("vote", []), ("work", moves))]
    nights = judge(SEEKING, {"seeker": "blind", "straw_vote": True}, *steps)["steps"][1::2]
    assert [night["refused"] for night in nights] == [[0], [], [], [1]]
    assert [night["out"] for night in nights] == [{}, {}, {}, {"15": "suspended"}]


@pytest.mark.parametrize(
    ("cast", "options", "steps", "error"),
    [
        (SEVEN, {"trips": "side"}, [], "no option 'trips'"),
        (SEEKING, {}, [], "both the seats and the options"),
        (SEVEN, {}, [("work", [])], "is a work step, but the game is at day 1's vote"),
    ],
)
def test_the_referee_says_why_it_cannot_judge_a_case(cast, options, steps, error):
    with pytest.raises(ValueError, match=error):
        judge(cast, options, *steps)
