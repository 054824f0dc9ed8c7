"""Every form that the platform itself offers, and to whom."""

from collections.abc import Callable, Iterable, Iterator

from apps.lobby.models import Member
from apps.play.actions.controls import (
    admission,
    announcing,
    chair,
    clock,
    guided,
    moderation,
    notes,
    own,
    pace,
    publication,
    repairs,
    ringing,
    setup,
)
from apps.play.actions.controls.base import BROKEN, Control
from apps.play.log.faults import Contained
from apps.play.log.live import LiveRoom

Source = Callable[[LiveRoom, Member], Iterable[Control]]


def offered(live: LiveRoom, member: Member) -> Iterator[Control]:
    yield from for_the_moment(live, member)
    yield from standing(live, member)


def for_the_moment(live: LiveRoom, member: Member) -> list[Control]:
    """Those that change as the game goes on."""
    sources: list[Source] = [clock.controls, pace.controls, own.late_entry]
    if member.host:
        sources += [guided.controls, ringing.controls, repairs.orders, repairs.absence, repairs.seats]
    return _gathered(sources, live, member)


def standing(live: LiveRoom, member: Member) -> list[Control]:
    """Those that change only with the room's people, the deal and the end."""
    sources: list[Source] = [own.controls, notes.controls]
    if member.host:
        sources += [setup.controls, announcing.controls, admission.controls, moderation.controls]
        sources.append(publication.controls)
    return _gathered([*sources, chair.controls], live, member)


def _gathered(sources: list[Source], live: LiveRoom, member: Member) -> list[Control]:
    """Several ask the game's rules. A bug there must leave the host the means to pause, undo or end it."""
    found: list[Control] = []
    for source in sources:
        with Contained("A group of controls") as attempt:
            found += source(live, member)
        if attempt.failed and BROKEN not in found:
            found.append(BROKEN)
    return found
