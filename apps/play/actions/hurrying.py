"""Ending a phase early for someone who has asked not to wait. See `log/hurry.py`."""

from contextlib import suppress
from random import Random

from apps.kernel.audience import Seat
from apps.kernel.events import CLOCK
from apps.kernel.prompts import Timeout
from apps.kernel.simulation import open_prompts
from apps.kernel.text import Refusal
from apps.play.actions.bots import fallbacks
from apps.play.log.sitting import Sitting
from apps.play.log.submit import Submission


def in_secret_phase(sitting: Sitting) -> bool:
    return sitting.public_status().secret


def end_phase(submission: Submission) -> None:
    """Once its time has come and every bot has had its turn. Nobody is punished for absence."""
    sitting, match = submission.sitting, submission.sitting.running
    if match is None or sitting.hurry is None or match.table.clocks.paused:
        return
    schedule = submission.live.schedule
    schedule.plan(submission.at)
    due = sitting.hurry.due(match, submission.at)
    if due is None or due > submission.at or schedule.bots_due:
        return
    if in_secret_phase(sitting):
        for seat in sorted(sitting.bots()):
            _answer_for(submission, seat)
    if _phase_goes_on(submission):
        submission.play(Timeout(CLOCK, frozenset(match.seats)))


def _phase_goes_on(submission: Submission) -> bool:
    ahead = submission.match_ahead()
    return not ahead.over and ahead.table.clocks.turn == submission.match.table.clocks.turn


def _answer_for(submission: Submission, seat: Seat) -> None:
    """Make the moves that a bot has put off. They would be lost, or an overtime would show it was late."""
    rng = Random(f"{submission.match.dice.seed}/hurried/{seat}/{submission.sitting.moves_by[seat]}")
    for owed in open_prompts(submission.match, seat):
        if not (owed.awaited and _phase_goes_on(submission)):
            continue
        ahead = open_prompts(submission.match_ahead(), seat)
        for move in fallbacks(seat, [each for each in ahead if each.awaited and each.id == owed.id], rng):
            with suppress(Refusal):
                submission.play(move)
                break
