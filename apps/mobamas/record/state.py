"""The game as some events leave it.

Folded from every event, this is the true state. Folded from those that one viewer may read, it is
that viewer's view, and holds nothing that they were not told.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from apps.kernel.audience import Seat
from apps.kernel.events import Event, GameEnded
from apps.mobamas.record import events as ev
from apps.mobamas.record.terms import Cause, Duty, Phase, Role, Why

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


@dataclass(frozen=True)
class Round:
    """What belongs to one phase alone."""

    tied: tuple[Seat, ...] = ()
    revoters: frozenset[Seat] = frozenset()
    ballots: Mapping[Seat, Seat] = field(default_factory=dict)
    work: tuple[ev.Worked, ...] = ()
    """Each seat's latest choice for each duty, oldest first."""
    spared: frozenset[Seat] = frozenset()
    spoken: frozenset[Seat] = frozenset()


@dataclass(frozen=True)
class State:
    seats: tuple[Seat, ...] = ()
    idols: tuple[Seat, ...] = ()
    cast: Mapping[Role, int] = field(default_factory=dict)
    house: ev.HouseRules = field(default_factory=ev.HouseRules)
    roles: Mapping[Seat, Role] = field(default_factory=dict)
    day: int = 0
    phase: Phase = Phase.OPENING
    phases: int = 0
    """How many phases have begun, which makes each one's prompts its own."""
    now: Round = field(default_factory=Round)
    out: Mapping[Seat, Exit] = field(default_factory=dict)
    whys: Mapping[Seat, tuple[Why, ...]] = field(default_factory=dict)
    counts: tuple[Count, ...] = ()
    statements: tuple[tuple[int, Statement], ...] = ()
    """With the day on which each was made."""
    learned: tuple[tuple[int, ev.Learned], ...] = ()
    small_talk: bool = True
    ended: GameEnded | None = None

    @property
    def seats_in(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat not in self.out)

    def holding(self, role: Role) -> tuple[Seat, ...]:
        """The seats with this role that are still in."""
        return tuple(seat for seat in self.seats_in if self.roles.get(seat) is role)

    def voted_out_today(self) -> tuple[Seat, ...]:
        today = Exit(self.day, Cause.STANDBY)
        return tuple(seat for seat in self.seats if self.out.get(seat) == today)

    def owes_last_words(self, seat: Seat) -> bool:
        return self.phase is Phase.RESULT and seat in self.voted_out_today() and seat not in self.now.spoken

    def worked(self, duty: Duty) -> tuple[ev.Worked, ...]:
        return tuple(each for each in self.now.work if each.duty is duty)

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
        case ev.Explained(seat, why):
            return replace(state, whys={**state.whys, seat: (*state.whys.get(seat, ()), why)})
        case ev.WentOut(cause, seats):
            out = {**state.out, **dict.fromkeys(seats, Exit(state.day, cause))}
            return replace(state, out=out, now=_without(state.now, frozenset(seats)))
        case ev.SmallTalkSwitched(allowed):
            return replace(state, small_talk=allowed)
        case GameEnded():
            return replace(state, ended=event)
    return replace(state, now=_fold_round(state.now, event))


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


def _without(now: Round, gone: frozenset[Seat]) -> Round:
    """M8: a choice made by a seat that has left, or naming it, no longer stands."""
    return replace(
        now,
        revoters=now.revoters - gone,
        ballots={seat: target for seat, target in now.ballots.items() if gone.isdisjoint((seat, target))},
        work=tuple(each for each in now.work if gone.isdisjoint((each.seat, *each.targets))),
    )
