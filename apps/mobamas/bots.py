"""A bot that claims, reports and votes by what its own seat has been told."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from apps.kernel.audience import Seat
from apps.kernel.fields import Pick
from apps.kernel.prompts import Move, Prompt
from apps.mobamas.record import events as ev
from apps.mobamas.record.state import View
from apps.mobamas.record.terms import Duty, Grounds, Inquiry, Role, Side, side_of

BLUFFS = {Role.SCOUT: 0.6, Role.RIVAL: 0.15}
"""The chance that a role poses as the clerk on the first two days."""
INQUIRERS = {Role.CLERK: Inquiry.INVESTIGATION, Role.RECEPTIONIST: Inquiry.RECEPTION}

Answer = dict[str, Any] | None


def bot(view: View, seat: Seat, prompts: Sequence[Prompt], rng: Random) -> Move | None:
    mind = Mind(view, seat, rng)
    answers: dict[str, Callable[[Prompt], Answer]] = {
        "claim": mind.claim,
        "report": mind.report,
        "suspect": mind.suspect,
        "vote": mind.vote,
        "last_words": lambda prompt: {},
        Duty.INVESTIGATE: mind.investigate,
        Duty.RECEPTION: lambda prompt: {},
        Duty.GUARD: mind.guard,
        Duty.SCANDAL: mind.scandal,
    }
    for prompt in prompts:
        if (values := answers[prompt.act](prompt)) is not None:
            return Move(seat, prompt.act, values, prompt.id)
    return None


class Mind:
    def __init__(self, view: View, seat: Seat, rng: Random) -> None:
        self.view, self.seat, self.rng = view, seat, rng
        self.role = view.roles[seat]
        self.claims = view.claims()
        self.today = [said for day, said in view.statements if day == view.day]
        self.reports = [said for _day, said in view.statements if isinstance(said, ev.Reported)]
        self.known = {each.target: each.side for _day, each in view.learned}
        self.known |= {
            s: Side.RIVAL if role is Role.RIVAL else Side.PRODUCTION for s, role in view.roles.items()
        }

    def claim(self, prompt: Prompt) -> Answer:
        if self.seat in self.claims or any(said.seat == self.seat for said in self.today):
            return None
        if self.role in BLUFFS:
            room = Role.CLERK in self.view.cast and list(self.claims.values()).count(Role.CLERK) < 2
            bluffs = room and self.view.day <= 2 and self.rng.random() < BLUFFS[self.role]
            return {"role": Role.CLERK} if bluffs else None
        found = Side.RIVAL in self.known.values()
        urgent = found or self.role in self.claims.values() or self.view.day >= 2
        return {"role": self.role} if urgent and self.role in (*INQUIRERS, Role.TRAINER) else None

    def report(self, prompt: Prompt) -> Answer:
        if self.claims.get(self.seat) not in INQUIRERS:
            return None
        told = [said.target for said in self.reports if said.seat == self.seat]
        if self.claims[self.seat] is self.role:
            news = [each for _day, each in self.view.learned if each.target not in told]
            return (
                {"inquiry": news[0].inquiry, "target": news[0].target, "side": news[0].side} if news else None
            )
        fresh = [seat for seat in self.view.seats_in if seat != self.seat and seat not in told]
        if not fresh or len(told) >= self.view.day - (self.view.house.opening == "none"):
            return None
        target = self.rng.choice(fresh)
        frames = self.known.get(target) is not Side.RIVAL and self.rng.random() < 0.35
        side = Side.RIVAL if frames else Side.PRODUCTION
        return {"inquiry": INQUIRERS[self.claims[self.seat]], "target": target, "side": side}

    def suspect(self, prompt: Prompt) -> Answer:
        """Once a day, and again when a new report has changed its mind."""
        target = self._best(prompt, self._danger)
        mine = [said for said in self.today if isinstance(said, ev.Suspected) and said.seat == self.seat]
        grounds = self._grounds(target)
        if mine and (
            len(mine) > 1 or mine[0].target == target or grounds in (Grounds.UNCHECKED, Grounds.HUNCH)
        ):
            return None
        return {"target": target, "grounds": grounds}

    def vote(self, prompt: Prompt) -> Answer:
        return {"target": self._best(prompt, self._danger)}

    def investigate(self, prompt: Prompt) -> Answer:
        return {"target": self._best(prompt, lambda seat: -99 if seat in self.known else self._danger(seat))}

    def guard(self, prompt: Prompt) -> Answer:
        return {"target": self._best(prompt, lambda seat: self._worth(seat) - self._danger(seat) / 2)}

    def scandal(self, prompt: Prompt) -> Answer:
        if backed := self.view.worked(Duty.SCANDAL):
            return {"target": backed[-1].targets[0]}
        friendly = {said.seat for said in self.reports if self._false(said)}
        rivals = self.view.holding(Role.RIVAL)
        return {
            "target": self._best(
                prompt, lambda s: -99 if s in rivals else self._worth(s) - 5 * (s in friendly)
            )
        }

    def _best(self, prompt: Prompt, score: Callable[[Seat], float]) -> Seat:
        [field] = [each for each in prompt.fields if each.name == "target" and isinstance(each, Pick)]
        seats = [int(option.value) for option in field.options if option.barred is None]
        return max(seats, key=lambda seat: (seat != self.seat, score(seat) + self.rng.random()))

    def _danger(self, seat: Seat) -> float:
        """How much this bot wants a seat voted out."""
        if seat in self.known:
            enemy = (self.known[seat] is Side.RIVAL) != (side_of(self.role) is Side.RIVAL)
            if not enemy or self.known[seat] is Side.RIVAL:
                return 20 if enemy else -20
        score = 0.0
        for said in self.reports:
            if said.target == seat and not self._liar(said.seat):
                score += 4 if said.side is Side.RIVAL else -2
        if seat in self.claims:
            score += 1.5 if self._contested(seat) else -3
        if self._liar(seat):
            score += -6 if side_of(self.role) is Side.RIVAL else 6
        named = Counter(said.target for said in self.today if isinstance(said, ev.Suspected))
        return score + 0.4 * named[seat]

    def _worth(self, seat: Seat) -> float:
        """How much production would miss a seat."""
        return {Role.CLERK: 3, Role.RECEPTIONIST: 2, Role.TRAINER: 1}.get(
            self.claims.get(seat, Role.PRODUCER), 0
        )

    def _grounds(self, seat: Seat) -> Grounds:
        """A reason that gives away nothing which the table has not heard."""
        about = [said for said in self.reports if said.target == seat]
        if any(said.side is Side.RIVAL for said in about):
            return Grounds.REPORTED
        if any((said.seat, said.target, said.side) == (seat, self.seat, Side.RIVAL) for said in self.reports):
            return Grounds.FALSE_REPORT
        if self._contested(seat):
            return Grounds.CONTESTED
        return Grounds.HUNCH if about else Grounds.UNCHECKED

    def _contested(self, seat: Seat) -> bool:
        role = self.claims.get(seat)
        return role is not None and list(self.claims.values()).count(role) > self.view.cast.get(role, 0)

    def _false(self, said: ev.Reported) -> bool:
        truth = self.known.get(said.target, Side.PRODUCTION if self.role is Role.RIVAL else None)
        return truth not in (None, said.side)

    def _liar(self, seat: Seat) -> bool:
        impostor = seat != self.seat and self.claims.get(seat) is self.role and self.view.cast[self.role] == 1
        return impostor or any(said.seat == seat and self._false(said) for said in self.reports)
