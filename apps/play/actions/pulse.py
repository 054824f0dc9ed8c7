"""Keeping the clocks fair when every server was down, or when the system clock jumps."""

import logging
from collections.abc import Callable
from functools import partial

from django.db import Error as DatabaseError
from django.db.models import QuerySet

from apps.kernel.clocks import NOTICED_WITHIN
from apps.kernel.events import ClockSetBack, TimeGivenBack, to_all
from apps.lobby.rooms import NoSuchRoom
from apps.play.log import sources
from apps.play.log.live import live_room
from apps.play.log.submit import Submission, submit
from apps.play.models import Deadline, Pulse

log = logging.getLogger(__name__)

PULSE_EVERY = 1.0


def keep_pulse() -> None:
    """Note that a worker is running. After a gap, or a jump of the system clock, first mend every clock.

    A jump forward looks like a gap, and is given back like one.
    """
    # The time is read on both sides of the query, so that a worker that stalls in it sees no false jump.
    before = sources.now()
    pulse, _new = Pulse.objects.get_or_create(pk=1, defaults={"at": 0})
    set_back = pulse.at - sources.now() > NOTICED_WITHIN
    gap = before - pulse.at
    if not set_back and (gap < PULSE_EVERY or not _running().exists()):
        return
    if set_back:
        log.warning("The system clock was set back by %d seconds", -gap)
    if set_back or gap > NOTICED_WITHIN:
        submit_in_running_rooms(partial(_mend_clocks, last_pulse=pulse.at), key=f"outage/{pulse.at}")
    Pulse.objects.filter(pk=1).update(at=sources.now())


def submit_in_running_rooms(action: Callable[[Submission], None], key: str = "") -> None:
    """In each room where a timer or a bot is due. One that cannot be opened holds up no other."""
    for pk in list(_running().values_list("room_id", flat=True)):
        try:
            submit(live_room(pk), action, key=key)
        except NoSuchRoom:
            continue
        except DatabaseError:
            raise
        except Exception:
            log.exception("Room %s could not be opened", pk)


def _running() -> QuerySet[Deadline]:
    return Deadline.objects.filter(due__isnull=False)


def _mend_clocks(submission: Submission, last_pulse: float) -> None:
    match = submission.sitting.running
    if match is None:
        return
    now = submission.at
    started = [timer.since for timer in match.table.clocks.timers.values()]
    latest = max([last_pulse, *started])
    if latest - now > NOTICED_WITHIN:
        submission.record_bookkeeping(to_all(ClockSetBack(latest)))
    elif any(now - since > NOTICED_WITHIN for since in started):
        submission.record_bookkeeping(to_all(TimeGivenBack(last_pulse)))
