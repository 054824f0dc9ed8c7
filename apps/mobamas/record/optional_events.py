"""What can happen under the optional rules. Each class says who is told."""

from dataclasses import dataclass

from apps.kernel.audience import Seat
from apps.kernel.events import Event
from apps.mobamas.record.terms import Answer, Item, Role, Side, Why


@dataclass(frozen=True)
class Wished(Event):
    """To the seat."""

    seat: Seat
    role: Role


@dataclass(frozen=True)
class StrawOpened(Event):
    """To all, with what the meeting had left when its clock stopped."""

    caller: Seat | None
    meeting_seconds: int
    mail_seconds: int | None
    extensions: int | None


@dataclass(frozen=True)
class StrawCast(Event):
    """To all."""

    seat: Seat
    target: Seat


@dataclass(frozen=True)
class StrawClosed(Event):
    """To all."""


@dataclass(frozen=True)
class QuestionAnswered(Event):
    """To the traveller. `about` is a side, or a role other than rival."""

    seat: Seat
    target: Seat
    about: str
    answer: Answer


@dataclass(frozen=True)
class SuspensionsHeld(Event):
    """To the GM: work is resolved, and its announcement waits for the mail to be written."""

    reasons: tuple[tuple[Seat, Why], ...]


@dataclass(frozen=True)
class Hunch:
    """A ready-made line, which each reader gets in their own language."""

    target: Seat
    about: str
    holds: bool


@dataclass(frozen=True)
class Mail:
    sender: Seat
    text: str
    hunch: Hunch | None


@dataclass(frozen=True)
class MailWritten(Event):
    """To the traveller."""

    mail: Mail


@dataclass(frozen=True)
class MailSent(Event):
    """To the traveller, the recipient, and the room of the recipient's partners."""

    recipient: Seat
    mail: Mail


@dataclass(frozen=True)
class PartnerReminded(Event):
    """To the trainer whose partner got mail."""

    seat: Seat


@dataclass(frozen=True)
class MailAcknowledged(Event):
    """To the recipient."""

    seat: Seat
    sender: Seat


@dataclass(frozen=True)
class MailAnnounced(Event):
    """To all: the mail as its recipient tells it."""

    seat: Seat
    mail: Mail


@dataclass(frozen=True)
class MailTimeUp(Event):
    """To all, whether or not any mail was sent."""


@dataclass(frozen=True)
class Invited(Event):
    """To the GM and the standby room."""

    seat: Seat
    side: Side


@dataclass(frozen=True)
class ScoutCounted(Event):
    """To the GM."""

    side: Side


@dataclass(frozen=True)
class SidesLettered(Event):
    """To the GM and the standby room: what A means in a blind pick."""

    a: Side


@dataclass(frozen=True)
class SidePicked(Event):
    """To the seeker; after a blind pick, to the GM."""

    seat: Seat
    side: Side
    drawn: bool


@dataclass(frozen=True)
class SeekerJoined(Event):
    """To the seeker, to the rivals if it joins them, and to a standby room that sees roles."""

    seat: Seat
    side: Side


@dataclass(frozen=True)
class ItemGiven(Event):
    """To those who get it."""

    seats: tuple[Seat, ...]
    item: Item


@dataclass(frozen=True)
class ItemUsed(Event):
    """To those who held it."""

    item: Item


@dataclass(frozen=True)
class ScandalStopped(Event):
    """To the GM: by a stamina drink or a call for support."""

    targets: tuple[Seat, ...]
