"""A job in a side process is bounded, and whatever becomes of it, the next one runs."""

import os
import time

import psutil
import pytest
from django.conf import settings

from apps.lobby import side_process, turns
from apps.lobby.side_process import Overran, SideProcess


@pytest.fixture(scope="module")
def side():
    process = SideProcess()
    yield process
    process.stop()


def test_it_is_one_other_process_of_lower_priority_until_it_is_stopped(side):
    first, second = (psutil.Process(side.run(os.getpid, cpu_seconds=5)) for _job in range(2))
    assert first == second != psutil.Process()
    assert first.nice() == min(19, psutil.Process().nice() + side_process.NICENESS)
    side.stop()
    assert not first.is_running()


def test_waiting_for_it_takes_no_page_turn(side, monkeypatch):
    def free_turns(request):
        return turns.PAGES.free._value

    monkeypatch.setattr(side, "_ask", free_turns)
    with turns.PAGES.turn():
        assert side.run(os.getpid, cpu_seconds=5) == settings.TURNS["pages"]


def test_a_bug_in_a_job_comes_back_with_its_traceback(side):
    with pytest.raises(RuntimeError, match="ValueError: invalid literal"):
        side.run(int, "x", cpu_seconds=5)


def hoard():
    held = b"x" * (side_process.MOST_MEMORY_BYTES + 1)
    time.sleep(60)
    return len(held)


@pytest.mark.soak
@pytest.mark.parametrize(
    ("job", "args"), [(hoard, ()), (bytes, (side_process.MOST_ANSWER_BYTES + 1,)), (os._exit, (0,))]
)
def test_too_much_memory_too_long_an_answer_and_a_crash_end_only_that_job(side, job, args):
    with pytest.raises(Overran):
        side.run(job, *args, cpu_seconds=30)
    assert side.run(abs, -1, cpu_seconds=5) == 1
