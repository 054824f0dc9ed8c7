"""How likely each seat is to be a rival, from what the table has heard and what one seat knows."""

from collections.abc import Mapping
from functools import cached_property

from apps.kernel.audience import Seat
from apps.mobamas.record import events as ev
from apps.mobamas.record.state import View
from apps.mobamas.record.terms import Cause, Duty, Grounds, Inquiry, Role, Side, side_of

INQUIRIES = {Duty.INVESTIGATE: Inquiry.INVESTIGATION, Duty.RECEPTION: Inquiry.RECEPTION}
WEIGHT_OF_MAIL = 0.6
WORTH = {Role.CLERK: 3, Role.IDOLMASTER: 3, Role.ACE: 2.5, Role.RECEPTIONIST: 1.5, Role.TRAINER: 1}
"""How much production would miss a role."""


class Reading:
    """With nothing `known` and no `own` role, it is how the table looks to an onlooker."""

    def __init__(self, view: View, known: Mapping[Seat, Side], own: tuple[Seat, Role] | None = None) -> None:
        self.view, self.own = view, own
        self.claims = view.claims()
        suspended = (seat for seat, left in view.out.items() if left.cause is Cause.SUSPENDED)
        self.known = {**dict.fromkeys(suspended, Side.PRODUCTION), **known}
        self.reports: dict[Seat, dict[Seat, Side]] = {}
        for _day, said in view.statements:
            if isinstance(said, ev.Reported):
                self.reports.setdefault(said.seat, {})[said.target] = said.side

    def claimants(self, role: Role) -> list[Seat]:
        return [seat for seat, claimed in self.claims.items() if claimed is role]

    def contested(self, seat: Seat) -> bool:
        role = self.claims.get(seat)
        return role is not None and len(self.claimants(role)) > self.view.cast.get(role, 0)

    @cached_property
    def trust(self) -> dict[Seat, float]:
        """For each seat that claims an ability, the chance that it is telling the truth."""
        trust: dict[Seat, float] = {}
        for role in set(self.claims.values()) - {Role.PRODUCER}:
            weights = {seat: self._weight(seat) for seat in self.claimants(role)}
            places = self.view.cast.get(role, 0) if side_of(role) is Side.PRODUCTION else 0
            total = sum(weights.values()) + 0.05  # The true one may have kept quiet.
            trust |= {seat: min(1.0, places * weight / total) for seat, weight in weights.items()}
        return trust

    @cached_property
    def odds(self) -> dict[Seat, float]:
        return {seat: self.odds_of(seat) for seat in self.view.seats_in}

    @cached_property
    def _crossed_a_rival(self) -> set[Seat]:
        """Those who named, or were named by, a seat since shown to be a rival. Partners seldom do that."""
        shown = {seat for seat, side in self.known.items() if side is Side.RIVAL}
        for reporter, heard in self.reports.items():
            if self.trust.get(reporter, 0) > 0.7:
                shown |= {seat for seat, side in heard.items() if side is Side.RIVAL}
        pairs = [
            (said.seat, said.target)
            for _day, said in self.view.statements
            if isinstance(said, ev.Suspected) and said.grounds is not Grounds.REPORTED
        ]
        return {seat for pair in pairs if not shown.isdisjoint(pair) for seat in pair} - shown

    def _weight(self, seat: Seat) -> float:
        role, told = self.claims[seat], self.reports.get(seat, {})
        if self.own and self.own[1] is role and self.view.cast.get(role) == 1:
            return 20.0 * (seat == self.own[0])
        if self.known.get(seat) is Side.RIVAL or any(
            self.known.get(t, side) != side for t, side in told.items()
        ):
            return 0.0
        accused = [target for target, side in told.items() if side is Side.RIVAL]
        rivals = self.view.cast[Role.RIVAL] + (Role.SEEKER in self.view.cast)
        if len(accused) > rivals or sum(target in self.view.out for target in accused) >= rivals:
            return 0.0
        weight = 4.0 if self.known.get(seat) is Side.PRODUCTION else 1.0
        for witness, heard in self.reports.items():
            if self.claims.get(witness) not in (None, role) and not self.contested(witness):
                for target in told.keys() & heard.keys():
                    weight *= 0.05 if told[target] != heard[target] else 4 if target in accused else 1.2
        return weight

    def odds_of(self, seat: Seat) -> float:
        if seat in self.known:
            return float(self.known[seat] is Side.RIVAL)
        odds = self.view.cast[Role.RIVAL] / (len(self.view.seats) - 1)
        if seat in self.trust:
            odds = (1 - self.trust[seat]) * (0.5 if Role.SCOUT in self.view.cast else 1)
        if seat in self._crossed_a_rival:
            odds /= 3
        for told in self.view.trip.announced.values():
            if (hunch := told.mail.hunch) and hunch.target == seat:
                if (
                    hunch.about in (Side.PRODUCTION, Side.RIVAL)
                    and (hunch.about == Side.RIVAL) == hunch.holds
                ):
                    odds += WEIGHT_OF_MAIL * (1 - odds)
                elif hunch.holds or hunch.about == Side.RIVAL:
                    odds -= WEIGHT_OF_MAIL * odds
        for reporter, heard in self.reports.items():
            if seat in heard:
                odds += self.trust.get(reporter, 0.2) * ((heard[seat] is Side.RIVAL) - odds)
        return odds
