"""Pausing every game at once, for when the players cannot reach the server."""

from apps.kernel.events import Paused, to_all
from apps.play.actions.pulse import keep_pulse, submit_in_running_rooms
from apps.play.log.submit import Submission


def pause_every_game() -> int:
    """Returns how many it paused. A game in which nothing happens by itself is left alone."""
    keep_pulse()  # First give back the time for which the server was down, or the clocks would stop at zero.
    paused = set()

    def pause(submission: Submission) -> None:
        match = submission.sitting.running
        if match and not match.table.clocks.paused:
            submission.record_bookkeeping(to_all(Paused()))
            paused.add(submission.live.pk)

    submit_in_running_rooms(pause)
    return len(paused)
