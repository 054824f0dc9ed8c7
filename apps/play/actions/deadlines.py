"""What happens when nobody acts: timers fire, and bots move."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import Error as DatabaseError

from apps.kernel.audience import Seat
from apps.kernel.events import CLOCK, Paused, to_all
from apps.kernel.prompts import Prompt, Timeout
from apps.lobby.rooms import NoSuchRoom
from apps.play.actions import bots, hurrying
from apps.play.actions.bot_talk import speaking
from apps.play.log import presence, sources
from apps.play.log.faults import Contained
from apps.play.log.live import LiveRoom, live_room
from apps.play.log.sitting import Sitting
from apps.play.log.submit import Submission, submit
from apps.play.models import Deadline

log = logging.getLogger(__name__)

ASK_AGAIN_AFTER = 2.0
RETRY_AFTER = 5.0


def due_rooms() -> list[int]:
    return list(Deadline.objects.filter(due__lte=sources.now()).values_list("room_id", flat=True))


def attend(pk: int) -> None:
    """Do whatever is due in one room. Any number of workers may try; each thing happens once."""
    if fire_timers(pk):
        move_bots(pk)


def fire_timers(pk: int) -> bool:
    """Returns whether any bot is due to move. This waits for no bot, so a clock never does."""
    live = live_room(pk)
    with _room_survives(pk, "could not be attended"):
        with live.lock:
            live.catch_up()
            live.schedule.plan(sources.now())
        submit(live, _fire_timer)
        submit(live, hurrying.end_phase)
        submit(live, _go_on_without_the_absent)
        submit(live, _pause_if_abandoned)
        return _reschedule(live)
    return False


def move_bots(pk: int) -> None:
    live = live_room(pk)
    with _room_survives(pk, "could not move its bots"):
        with live.lock:
            live.load()
            now = sources.now()
            ready = sorted((due, seat) for seat, due in live.schedule.bots_due.items() if due <= now)
        for _due, seat in ready:
            bots.move(live, seat)
        speaking.speak(live)
        submit(live, _pause_if_abandoned)
        _reschedule(live)


@contextmanager
def _room_survives(pk: int, failure: str) -> Iterator[None]:
    """A bug is logged, and the room is tried again a little later."""
    try:
        yield
    except NoSuchRoom:
        return
    except DatabaseError:
        raise
    except Exception:
        log.exception("Room %s %s", pk, failure)
        Deadline.objects.filter(room_id=pk).update(due=sources.now() + RETRY_AFTER)


def _reschedule(live: LiveRoom) -> bool:
    """Write down when the room is next due. Returns whether a bot is due already."""
    with live.lock:
        live.load()
        now = sources.now()
        due = live.schedule.plan(now)
        bots_due = live.schedule.bot_times()
        if due is not None and due <= now and waits_for_gm(live, now):
            due = min([now + ASK_AGAIN_AFTER, *bots_due])
        row = Deadline.objects.filter(room_id=live.pk, seq__lte=live.head)
        row.exclude(due=due, seq=live.head).update(due=due, seq=live.head)
        return any(each <= now for each in bots_due)


def awaited(sitting: Sitting) -> dict[Seat, list[Prompt]]:
    """The prompts that the game is waiting on, by seat."""
    match = sitting.running
    if match is None:
        return {}
    owed = {seat: [prompt for prompt in sitting.prompts(seat) if prompt.awaited] for seat in match.seats}
    return {seat: prompts for seat, prompts in owed.items() if prompts}


def at_risk(sitting: Sitting) -> list[Seat]:
    """The people whom the deadline would punish for absence."""
    if sitting.running is None:
        return []
    spared = sitting.bots() | sitting.running.table.excused
    owed = awaited(sitting)
    return [seat for seat in owed if seat not in spared and any(prompt.penalty for prompt in owed[seat])]


def waits_for_gm(live: LiveRoom, now: float) -> bool:
    """A penalty waits for a GM who is connected, unless the waiting would itself show who is late."""
    match, host = live.sitting.running, live.people.host
    if match is None or host is None or not host.is_gm:
        return False
    may_wait = False
    with Contained("Asking who is late"):
        secret = live.sitting.public_status().secret
        may_wait = not secret and bool(at_risk(live.sitting))
    return may_wait and host.number in presence.online([live.pk], now)[live.pk]


def _fire_timer(submission: Submission) -> None:
    match = submission.sitting.running
    due = match.table.clocks.next_due() if match else None
    if due is None or due[0] > submission.at:
        return
    if due[1] != CLOCK or not waits_for_gm(submission.live, submission.at):
        # A bot that has yet to be given its turn is not absent.
        submission.play(Timeout(due[1], frozenset(submission.live.schedule.bots_due)))


def _go_on_without_the_absent(submission: Submission) -> None:
    sitting, match = submission.sitting, submission.sitting.running
    if match is None or match.table.clocks.paused:
        return
    with Contained("Going on without the absent"):
        for move in match.game.lapsing(match.state):
            sitter = sitting.sitters[move.seat]
            room = submission.live.pk
            if not sitter.bot and sitter.member not in presence.online([room], submission.at)[room]:
                submission.play(move)


def _pause_if_abandoned(submission: Submission) -> None:
    """A whole day or round has gone by with people in the game, and none of them has done anything."""
    sitting, match = submission.sitting, submission.sitting.running
    if match is None or match.table.clocks.paused:
        return
    rehearsal = match.table.clocks.fast and sitting.bots()
    if rehearsal or set(match.seats).intersection(match.game.seats_in(match.state)) <= sitting.bots():
        return
    public = sitting.sight()
    with Contained("Asking for the round"):
        touched = match.game.status(public.view_after(sitting.touched), None).round
        if match.game.status(public.view, None).round >= touched + 2:
            submission.record_bookkeeping(to_all(Paused(by_itself=True)))
