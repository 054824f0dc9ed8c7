"""A bot for any role. It reads only its own view: its card, its results, and what the village has said."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from apps.dogvillage.record import events as ev
from apps.dogvillage.record.state import View
from apps.dogvillage.record.terms import Camp, Finding, Kind, Notice
from apps.dogvillage.rules.dog.forms import DECLARE, FEW_ENOUGH, POWER_PLAY
from apps.dogvillage.rules.hotpot.aims import PASS, Targets
from apps.dogvillage.rules.hotpot.cast import share
from apps.dogvillage.rules.hotpot.forms import CALL_TIME, VOTE
from apps.dogvillage.rules.hotpot.role import Trait
from apps.dogvillage.rules.hotpot.statements import CLAIM, REPORT, SUSPECT
from apps.dogvillage.rules.roles.catalogue import ROLES
from apps.dogvillage.rules.roles.wolves import WOLF
from apps.dogvillage.rules.words import READINGS, REPORTS
from apps.kernel.audience import Seat
from apps.kernel.fields import Values
from apps.kernel.prompts import Move, Prompt

_WOLFISH = {"wolf", *(key for key, role in ROLES.items() if Trait.WOLF in role.traits)}
_ALLIES = ("wolves", "whisper_mads", "commons", "foxes", "child_foxes", "pair", "supported", Kind.LOVERS)
_FOES = ("enemies", Kind.RIVAL)
_PROTECTS = ("guard", "ward", "tail", "hide")
_KILLS = ("assassinate", "abduct")
_SEER = "mage"


def bot(view: View, seat: Seat, prompts: Sequence[Prompt], rng: Random) -> Move | None:
    if not view.cards[seat].alive:
        return None
    mind = Mind(view, seat, rng)
    for prompt in sorted(prompts, key=lambda each: each.awaited):
        if (values := mind.answer(prompt)) is not None:
            return Move(seat, prompt.act, values, prompt.id)
    return None


class Mind:
    def __init__(self, view: View, player: Seat, rng: Random) -> None:
        self.view, self.rng, self.card = view, rng, view.cards[player]
        self.me, self.role = self.card.seat, ROLES[self.card.role]
        self.results = [each for _day, each in view.learned if each.player == player and each.kind in REPORTS]
        self.reports = [said for _day, said in view.statements if isinstance(said, ev.Reported)]
        dog = {view.dog.seat} if view.dog.known else set()
        self.others = [seat for seat in view.standing if seat != self.me and seat not in dog]

    def listed(self, *keys: str) -> set[Seat]:
        return {
            seat for note in (*self.card.lists, *self.card.marks) if note.key in keys for seat in note.seats
        }

    def answer(self, prompt: Prompt) -> Values | None:
        view = self.view
        if prompt.act == POWER_PLAY:
            return (
                {"target": self.others}
                if set(self.others) <= self.listed(Kind.INFECTED) and view.dog.known
                else None
            )
        if prompt.act == CLAIM:
            return self._claim()
        if prompt.act == REPORT:
            return self._report()
        if prompt.act == SUSPECT:
            return self._accuse()
        if prompt.act == DECLARE:
            return {} if self.me not in view.dog.declared and not view.votes and self._wants_dog() else None
        if prompt.act == CALL_TIME:
            return {} if view.calling_time or self.me in view.dog.declared else None
        if not prompt.awaited or not isinstance(field := prompt.fields[0], Targets):
            return None
        if prompt.act == VOTE:
            return {"target": self._vote(field)} if self._has_heard_enough(field) else None
        return {"target": self._act(prompt.act, field)}

    def _claim(self) -> Values | None:
        """Those with something to tell come out. The wolves' side sometimes poses as a seer."""
        if self.results or self.listed("commons").intersection(self.others):
            return {"role": self.role.key}
        bluffs = self.role.family.camp is Camp.WOLF and self.view.day == 2 and self.rng.random() < 0.12
        return {"role": _SEER} if bluffs else None

    def _report(self) -> Values | None:
        claim, mine = self.view.claims.get(self.me), [said for said in self.reports if said.seat == self.me]
        if claim == self.role.key and (
            untold := [each for each in self.results if each.value in READINGS][len(mine) :]
        ):
            return {"kind": untold[0].kind, "target": untold[0].target, "value": untold[0].value}
        fresh = [seat for seat in self.others if all(said.target != seat for said in mine)]
        if claim == _SEER != self.role.key and len(mine) < self.view.day - 1 and fresh:
            target = self.rng.choice(fresh)
            framed = target not in self.listed(*_ALLIES) and self.rng.random() < 0.3
            return {"kind": Finding.DIVINATION, "target": target, "value": "wolf" if framed else "human"}
        return None

    def _accuse(self) -> Values | None:
        suspicion = self._suspicion()
        target = max(self.others, key=suspicion.__getitem__, default=None)
        if target is None or suspicion[target] < 3 or self._wants_dog() or self.rng.random() < 0.6:
            return None
        found = any(each.target == target and each.value in _WOLFISH for each in self.reports)
        return {"target": target, "grounds": "result" if found else "hunch"}

    def _suspicion(self) -> Counter[Seat | None]:
        view, score = self.view, Counter[Seat | None]()
        for report in self.reports:
            score[report.target] += 4 if report.value in _WOLFISH else -1
            if report.target == self.me and report.value in _WOLFISH:
                score[report.seat] += 8
        for result in self.results:
            score[result.target] += 10 if result.value in _WOLFISH else -5
        score.update(
            said.target for day, said in view.statements if day == view.day and isinstance(said, ev.Suspected)
        )
        score.subtract(dict.fromkeys(view.claims, 2))
        if view.ties and view.ballots:
            score.update(view.ballots[-1][1].totals)
        score.update(dict.fromkeys(self.listed(*_FOES), 6))
        score.subtract(dict.fromkeys(self.listed(*_ALLIES), 50))
        return score

    def _wants_dog(self) -> bool:
        """Whether the wolves seem to be gone. Their own side gains by the Dog's death either way."""
        view = self.view
        if not view.dog.known or self.me in view.dog.barred:
            return False
        declared = len(view.dog.declared.intersection(self.others))
        if self.role.family.camp is Camp.WOLF:
            pack = self.listed("wolves") - {view.dog.seat}
            return declared > 0 or (
                bool(pack) and pack.isdisjoint(self.others) and Trait.WOLF not in self.role.traits
            )
        if any(each.value in _WOLFISH and each.target in self.others for each in self.results):
            return False
        seen = {each.target for each in self.results if each.value in _WOLFISH}
        said = Counter(each.target for each in self.reports if each.value in _WOLFISH)
        buried = seen.union(seat for seat, times in said.items() if times > 1).difference(view.standing)
        executed = sum(notice is Notice.EXECUTED for _day, notice in view.notices.values())
        expected = share(view.size, WOLF.divisor or 1) - 1
        if view.cast and view.cast.by in ("camps", "families"):
            expected = min(expected, view.cast.counts.get(Camp.WOLF, 0) - 1)
        followed = declared * 2 > len(self.others) or (
            declared > 0 and len(said.keys() - set(view.standing)) >= expected
        )
        return (
            len(buried) >= expected
            or executed > 2 * expected + 1
            or len(view.standing) <= FEW_ENOUGH
            or followed
        )

    def _has_heard_enough(self, field: Targets) -> bool:
        """It hears the talk out. With no clock to end that, it waits only to vote for the Dog."""
        view = self.view
        if view.overtime or view.ties:
            return True
        return view.house.players_call_time and (view.dog.seat in field.open_seats or not self._wants_dog())

    def _vote(self, field: Targets) -> Seat:
        dog, seats = self.view.dog, field.open_seats
        if dog.seat in seats and self._wants_dog():
            assert dog.seat
            return dog.seat
        return self._most([seat for seat in seats if seat in self.others] or seats, self._suspicion())

    def _most(self, seats: Sequence[Seat], score: Counter[Seat | None]) -> Seat:
        return max(seats, key=lambda seat: score[seat] + 2 * self.rng.random())

    def _act(self, act: str, field: Targets) -> tuple[Seat | str, ...]:
        seats = sorted({path[-1] for path in field.paths}) if field.shape == "route" else field.open_seats
        if field.shape == "line" or field.count > 1 or not seats:
            return field.invent(self.rng)
        score = self._suspicion()
        if act in _PROTECTS or act == "bite":
            score = Counter(dict.fromkeys(self.view.claims, 1))
        if act == "bite":
            score.subtract(dict.fromkeys(self.listed(*_ALLIES), 50))
        elif act in ("divine", "infect"):
            score.subtract(
                dict.fromkeys([*(each.target for each in self.results), *self.listed(Kind.INFECTED)], 50)
            )
        target = self._most(seats, score)
        if act in _KILLS and score[target] < 3 and self.rng.random() < 0.6:
            return (PASS,)
        return self.rng.choice([path for path in field.paths if path[-1] == target] or [(target,)])
