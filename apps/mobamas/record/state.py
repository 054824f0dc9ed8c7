"""The game as some events leave it.

Folded from every event, this is the true state. Folded from those that one viewer may read, it is
that viewer's view, and holds nothing that they were not told.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import filterfalse
from typing import TypeAlias

from apps.kernel.audience import Seat
from apps.kernel.copying import replace
from apps.kernel.events import Event, GameEnded
from apps.mobamas.record import events as ev
from apps.mobamas.record import optional_events as opt
from apps.mobamas.record.optional import Invitation, Straw, Transfer, Trip
from apps.mobamas.record.terms import PLAIN_ROLES, Cause, Duty, Phase, Role, Side, Why, side_of

Statement: TypeAlias = ev.Claimed | ev.Reported | ev.Suspected


@dataclass(frozen=True)
class Exit:
    day: int
    cause: Cause


@dataclass(frozen=True)
class Count:
    day: int
    runoff: bool
    ballots: Mapping[Seat, Seat]
    missing: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Round:
    """What belongs to one phase alone."""

    tied: tuple[Seat, ...] = ()
    revoters: frozenset[Seat] = frozenset()
    ballots: Mapping[Seat, Seat] = field(default_factory=dict)
    work: tuple[ev.Worked, ...] = ()
    """Each seat's latest choice for each duty, oldest first."""
    spared: frozenset[Seat] = frozenset()
    """The seats that were asked to choose again, and pay no penalty if they do not (M8)."""
    spoken: frozenset[Seat] = frozenset()
    """The seats that have said their last words."""


@dataclass(frozen=True, slots=True)
class State:
    seats: tuple[Seat, ...] = ()
    idols: tuple[Seat, ...] = ()
    cast: Mapping[Role, int] = field(default_factory=dict)
    house: ev.HouseRules = field(default_factory=ev.HouseRules)
    roles: Mapping[Seat, Role] = field(default_factory=dict)
    day: int = 0
    phase: Phase = Phase.OPENING
    phases: int = 0
    """How many phases have begun, so that each phase's prompts get ids of their own."""
    now: Round = field(default_factory=Round)
    out: Mapping[Seat, Exit] = field(default_factory=dict)
    whys: Mapping[Seat, tuple[Why, ...]] = field(default_factory=dict)
    counts: tuple[Count, ...] = ()
    statements: tuple[tuple[int, Statement], ...] = ()
    """Every claim, report and suspicion, with the day on which it was made."""
    learned: tuple[tuple[int, ev.Learned], ...] = ()
    scandals: Mapping[int, Seat] = field(default_factory=dict)
    """By day, the seat that a rival backed last."""
    small_talk: bool = True
    straw: Straw = field(default_factory=Straw)
    trip: Trip = field(default_factory=Trip)
    invitation: Invitation = field(default_factory=Invitation)
    transfer: Transfer = field(default_factory=Transfer)
    ended: GameEnded | None = None

    @property
    def seats_in(self) -> tuple[Seat, ...]:
        return tuple(filterfalse(self.out.__contains__, self.seats))

    def is_in(self, seat: Seat | None) -> bool:
        return seat in self.seats and seat not in self.out

    @property
    def travellers(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, left in self.out.items() if left.cause is Cause.TRIP)

    @property
    def in_meeting(self) -> bool:
        """A straw vote is part of its meeting."""
        return self.phase in (Phase.MEETING, Phase.STRAW)

    def side(self, seat: Seat) -> Side | None:
        """The side that a seat wins with."""
        return side_of(self.roles[seat]) or self.transfer.side

    def dealt(self, seat: Seat) -> Role:
        return Role.SEEKER if seat == self.transfer.joined else self.roles[seat]

    def holding(self, role: Role) -> tuple[Seat, ...]:
        """The seats with this role that are still in."""
        return tuple(seat for seat in self.seats_in if self.roles.get(seat) is role)

    def went_out(self, day: int, *causes: Cause) -> tuple[Seat, ...]:
        return tuple(
            sorted(seat for seat, left in self.out.items() if left.day == day and left.cause in causes)
        )

    def voted_out_today(self) -> tuple[Seat, ...]:
        return self.went_out(self.day, Cause.STANDBY, Cause.TRIP)

    def is_away(self, seat: Seat) -> bool:
        """Whether the seat is a traveller who has not sent mail, and whose time to send is not up (M30)."""
        return seat in self.travellers and seat not in self.trip.sent and not self.trip.time_up

    def owes_last_words(self, seat: Seat) -> bool:
        return self.phase is Phase.RESULT and seat in self.voted_out_today() and seat not in self.now.spoken

    def worked(self, duty: Duty) -> tuple[ev.Worked, ...]:
        return tuple(each for each in self.now.work if each.duty is duty)

    def worked_by_seat(self, duty: Duty) -> list[ev.Worked]:
        return sorted(self.worked(duty), key=lambda each: each.seat)

    def choice_of(self, seat: Seat, duty: Duty) -> ev.Worked | None:
        return next((each for each in self.worked(duty) if each.seat == seat), None)

    def claims(self) -> dict[Seat, Role]:
        """Each seat's latest claim."""
        return {said.seat: said.role for _day, said in self.statements if isinstance(said, ev.Claimed)}


View: TypeAlias = State


def fold(state: State, event: Event) -> State:
    match event:
        case ev.Began(seats, idols, cast, house):
            return replace(state, seats=seats, idols=idols, cast=cast, house=house)
        case ev.RoleDealt(seat, role):
            return replace(state, roles={**state.roles, seat: role})
        case ev.PartnersNamed(role, seats):
            return replace(state, roles={**state.roles, **dict.fromkeys(seats, role)})
        case ev.RolesShown(roles):
            return replace(state, roles={**state.roles, **roles})
        case ev.PhaseBegan(day, phase, tied):
            return replace(state, day=day, phase=phase, phases=state.phases + 1, now=Round(tied))
        case ev.Claimed() | ev.Reported() | ev.Suspected():
            return replace(state, statements=(*state.statements, (state.day, event)))
        case ev.BallotsCounted(ballots, missing):
            count = Count(state.day, state.phase is Phase.RUNOFF, ballots, missing)
            return replace(state, counts=(*state.counts, count))
        case ev.Learned():
            return replace(state, learned=(*state.learned, (state.day, event)))
        case ev.Worked(duty=Duty.SCANDAL, targets=(first, *_second)):
            state = replace(state, scandals={**state.scandals, state.day: first})
        case ev.Explained(seat, why):
            return replace(state, whys={**state.whys, seat: (*state.whys.get(seat, ()), why)})
        case ev.WentOut(cause, seats):
            out = {**state.out, **dict.fromkeys(seats, Exit(state.day, cause))}
            straw = state.straw.after(event, state.day, state.phase)
            return replace(state, out=out, now=_without_choices_of(state.now, frozenset(seats)), straw=straw)
        case ev.SmallTalkSwitched(allowed):
            return replace(state, small_talk=allowed)
        case GameEnded():
            return replace(state, ended=event)
        case opt.SeekerJoined(seat, side):
            roles = {**state.roles, seat: PLAIN_ROLES[side]}
            return replace(state, roles=roles, transfer=state.transfer.after(event))
    return replace(
        state,
        now=_fold_round(state.now, event),
        straw=state.straw.after(event, state.day, state.phase),
        trip=state.trip.after(event),
        invitation=state.invitation.after(event),
        transfer=state.transfer.after(event),
    )


def _fold_round(now: Round, event: Event) -> Round:
    match event:
        case ev.BallotCast(seat, target):
            return replace(now, ballots={**now.ballots, seat: target})
        case ev.RevoteAsked(seat):
            return replace(now, revoters=now.revoters | {seat})
        case ev.AskedAgain(seat):
            return replace(now, spared=now.spared | {seat})
        case ev.Worked(seat, duty):
            others = (each for each in now.work if (each.seat, each.duty) != (seat, duty))
            return replace(now, work=(*others, event))
        case ev.LastWordsSaid(seat):
            return replace(now, spoken=now.spoken | {seat})
    return now


def _without_choices_of(now: Round, gone: frozenset[Seat]) -> Round:
    """Drop each choice that was made by a seat that has left, or that names one (M8)."""
    return replace(
        now,
        revoters=now.revoters - gone,
        ballots={seat: target for seat, target in now.ballots.items() if gone.isdisjoint((seat, target))},
        work=tuple(each for each in now.work if gone.isdisjoint((each.seat, *each.targets))),
    )
