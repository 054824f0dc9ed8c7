"""Who may read what."""

from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

Seat: TypeAlias = int
Channel: TypeAlias = str
Audience: TypeAlias = frozenset[Channel]

PUBLIC: Channel = "public"
FULL: Channel = "full"


def seat_channel(seat: Seat) -> Channel:
    return f"seat:{seat}"


def room_channel(name: str) -> Channel:
    return f"room:{name}"


@dataclass(frozen=True, slots=True)
class Access:
    """The channels open to a viewer.

    Those in `whole` are read from the beginning of the game. Those in `live` give only what is sent
    while they are open, and that much stays readable after they close. `FULL` reads every channel.
    """

    whole: Audience = frozenset({PUBLIC})
    live: Audience = frozenset()

    def reads_past(self, audience: Audience) -> bool:
        return FULL in self.whole or not self.whole.isdisjoint(audience)

    def reads_now(self, audience: Audience) -> bool:
        return self.reads_past(audience) or FULL in self.live or not self.live.isdisjoint(audience)


EVERYTHING = Access(frozenset({FULL}))


@cache
def seated(seat: Seat | None, *whole: Channel, live: tuple[Channel, ...] = ()) -> Access:
    """The public channel, the seat's own, and any others named. An observer has no seat."""
    own = () if seat is None else (seat_channel(seat),)
    return Access(frozenset((PUBLIC, *own, *whole)), frozenset(live))
