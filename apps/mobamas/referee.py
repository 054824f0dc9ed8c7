"""Judges a scripted game through the same match as live play."""

from collections import Counter
from typing import Any, Literal

from pydantic import BaseModel

from apps.kernel.cases import CaseMove
from apps.kernel.dice import ScriptedDice
from apps.kernel.events import CLOCK, Event
from apps.kernel.fields import read_all
from apps.kernel.game import Entrant, Game
from apps.kernel.match import Match
from apps.kernel.prompts import Move, Timeout
from apps.kernel.text import Refusal
from apps.mobamas.record import events as ev
from apps.mobamas.record.state import State, View
from apps.mobamas.record.terms import Phase, Role
from apps.mobamas.rules.cast import JOINS_AT


class CaseSeat(BaseModel):
    seat: int
    role: Role


class CaseStep(BaseModel):
    phase: Literal["opening", "vote", "runoff", "work"]
    day: int | None = None
    moves: list[CaseMove] = []


class Case(BaseModel):
    options: dict[str, Any] = {}
    seats: list[CaseSeat]
    steps: list[CaseStep]


def judge(game: Game[State, View], raw: dict[str, Any]) -> dict[str, Any]:
    case = Case.model_validate(raw)
    match = _dealt(game, case)
    steps = [_play(match, step, number) for number, step in enumerate(case.steps)]
    ended = match.table.ended
    return {"steps": steps, "winner": ended and ended.winner, "won": list(ended.won) if ended else []}


def _dealt(game: Game[State, View], case: Case) -> Match[State, View]:
    seats = sorted(case.seats, key=lambda each: each.seat)
    if [each.seat for each in seats] != list(range(1, len(seats) + 1)):
        raise ValueError("seats must count from 1, each once")
    roles = [each.role for each in seats]
    fields = game.setting_fields(True)
    if unknown := case.options.keys() - {field.name for field in fields}:
        raise ValueError(f"there is no option {min(unknown)!r}")
    cast = {role.value: Counter(roles)[role] for role in JOINS_AT}
    settings = read_all(fields, game.settings({"opening": "none"}) | case.options | cast)
    return Match.begin(game, settings, [Entrant()] * len(roles), ScriptedDice({"deal": roles}))


def _play(match: Match[State, View], step: CaseStep, number: int) -> dict[str, Any]:
    while not match.over and match.state.phase != step.phase and _needs_no_decision(match.state):
        match.play(Timeout(CLOCK))
    state = match.state
    if (
        match.over
        or state.phase != step.phase
        or (step.phase != "opening" and step.day not in (None, state.day))
    ):
        found = "over" if match.over else f"at day {state.day}'s {state.phase}"
        raise ValueError(f"steps[{number}] is a {step.phase} step, but the game is {found}")
    first, refused = len(match.steps), []
    for position, move in enumerate(step.moves):
        try:
            if match.state.phases != state.phases:
                raise Refusal("The phase has closed")
            match.play(Move(_seat(state, move), move.act, {"target": move.targets}))
        except Refusal:
            refused.append(position)
    if not match.over and match.state.phases == state.phases:
        match.play(Timeout(CLOCK))
    events = [fact.event for each in match.steps[first:] for fact in each.facts]
    return {"tied": list(match.state.now.tied), **_outcome(events), "refused": refused}


def _seat(state: State, move: CaseMove) -> int:
    if move.seat not in state.seats:
        raise Refusal("There is no such seat")
    return move.seat


def _needs_no_decision(state: State) -> bool:
    return state.phase not in (Phase.VOTE, Phase.RUNOFF, Phase.WORK)


def _outcome(events: list[Event]) -> dict[str, Any]:
    out = {seat: each.cause for each in events if isinstance(each, ev.WentOut) for seat in each.seats}
    learned = [(e.seat, e.inquiry, e.target, e.side) for e in events if isinstance(e, ev.Learned)]
    return {
        "out": {str(seat): out[seat] for seat in sorted(out)},
        "results": [
            dict(zip(("seat", "kind", "target", "value"), each, strict=True)) for each in sorted(learned)
        ],
    }
