"""Who is being called to the table. The tab, the vibration and the notification all go by this.

A phone that buzzes is heard by the whole room. So a call rests only on what is public, and on what its
seat's page shows with the card shut.
"""

from dataclasses import dataclass
from hashlib import blake2s
from typing import Literal

from apps.kernel.display import Status
from apps.play.log.faults import Contained
from apps.play.log.narration import UNKNOWN
from apps.play.log.sitting import Sitting

Kind = Literal["turn", "everyone", "ring"]


@dataclass(frozen=True)
class Call:
    kind: Kind
    occasion: str
    """While it stays the same, nobody is called a second time."""


def public_status(sitting: Sitting) -> Status:
    """If a bug hides it, the phase is taken for a secret one."""
    assert sitting.match
    with Contained("Asking for the public status"):
        return sitting.public_status()
    return UNKNOWN


def in_secret_phase(sitting: Sitting) -> bool:
    return sitting.running is not None and public_status(sitting).secret


def game_call(sitting: Sitting, member: int) -> Call | None:
    """A secret phase calls every seat as it begins, those that are out too. Any other calls the awaited."""
    match = sitting.running
    seat = sitting.seat_of(member)
    if match is None or seat is None or match.table.clocks.paused:
        return None
    status = public_status(sitting)
    moment = f"{sitting.era} {status.round} {status.phase} {match.table.clocks.turn}"
    if status.secret:
        return _call("everyone", moment)
    with Contained("Asking whether a seat is awaited"):
        for prompt in sitting.prompts(seat):
            if prompt.awaited and not (prompt.on_card or prompt.quiet):
                return _call("turn", f"{moment} {prompt.id}")
    return None


def host_call(sitting: Sitting, member: int) -> Call | None:
    """The last time that the host rang this member."""
    at = sitting.rung_at.get(member)
    return None if at is None else _call("ring", str(at))


def occasion_of(call: Call | None) -> str:
    return call.occasion if call else ""


def _call(kind: Kind, moment: str) -> Call:
    return Call(kind, f"{kind}-{blake2s(moment.encode(), digest_size=4).hexdigest()}")
