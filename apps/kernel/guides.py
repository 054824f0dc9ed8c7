"""A first game that teaches: a fixed deal, bots that follow a script, and a lesson for each moment."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Generic, TypeAlias, TypeVar

from apps.kernel.audience import Seat
from apps.kernel.dice import Dice, ScriptedDice
from apps.kernel.display import Reason
from apps.kernel.events import Addressed
from apps.kernel.fields import Pick, Values
from apps.kernel.opinions import Chatter, Judgement, Opinion
from apps.kernel.prompts import Command, Move, Prompt
from apps.kernel.text import Who, _

V = TypeVar("V")

LESSON = "play/parts/lesson.html"
"""The template of a panel whose data is a `Reason`."""

Cue: TypeAlias = tuple[str, Values]
"""An act, and the values of its form. A tuple holds the options to choose from, best first."""

_Bot: TypeAlias = Callable[[V, Seat, Sequence[Prompt], Random], Move | None]
_Decide: TypeAlias = Callable[[V, Command, Dice], Iterable[Addressed]]


@dataclass(frozen=True, kw_only=True)
class Guide(Generic[V]):
    """The newcomer is the first entrant. It suits a game whose state and view are of one type."""

    players: int
    settings: Values
    """They go over the trial's for this one deal, and may hold names that no room can set."""
    dice: Mapping[Any, Any]
    """The script of the `ScriptedDice` that fix the deal, and all later luck that the story needs."""
    applies: Callable[[V], bool]
    """Whether a game was dealt with these settings."""
    cues: Callable[[V, Seat], Iterable[Cue]]
    """What a bot has yet to do, in order. It makes the first move for which it has a form."""
    lesson: Callable[[V], Reason | None]
    """What to explain now, from the newcomer's view."""
    suspect: Callable[[V, Seat], Seat | None]
    """Whom the script has a bot suspect now, for when the newcomer asks it."""
    set_answers: Sequence[Judgement] = ()
    """What every bot says of a seat about which its own opinion would give the ending away."""

    def loaded(self, dice: Dice) -> Dice:
        return ScriptedDice(self.dice, dice.seed)

    def bot(self, usual: _Bot[V]) -> _Bot[V]:
        """For `Game.bot`."""

        def bot(view: V, seat: Seat, prompts: Sequence[Prompt], rng: Random) -> Move | None:
            if not self.applies(view):
                return usual(view, seat, prompts, rng)
            forms = {prompt.act: prompt for prompt in prompts}
            cued = ((forms[act], values) for act, values in self.cues(view, seat) if act in forms)
            return next((_filled(seat, prompt, values) for prompt, values in cued), None)

        return bot

    def chatter(self, usual: Chatter[V]) -> Chatter[V]:
        """For `Game.chatter`. How the game stands is for the newcomer to work out."""

        def opinion(view: V, seat: Seat) -> Opinion:
            own = usual.opinion(view, seat)
            if not self.applies(view):
                return own
            suspect = self.suspect(view, seat)
            fixed = {each.seat: each for each in self.set_answers}
            spoken = [fixed.get(each.seat, each) for each in own.judgements]
            first = [_suspected(each) for each in spoken if each.seat == suspect]
            return Opinion((*first, *(each for each in spoken if each.seat != suspect)), defence=own.defence)

        return replace(usual, opinion=opinion)

    def decide(self, usual: _Decide[V]) -> _Decide[V]:
        """For `Game.decide`."""
        return lambda state, command, dice: usual(
            state, command, self.loaded(dice) if self.applies(state) else dice
        )


def _suspected(own: Judgement) -> Judgement:
    hunch = _("I have a hunch about %(name)s", name=Who(own.seat))
    return own if own.stance == "suspect" else Judgement(own.seat, "suspect", (hunch,))


def _filled(seat: Seat, prompt: Prompt, wanted: Values) -> Move:
    """If none of the wanted options is open, another is taken, so that no detour can stall the game."""
    values = {field.name: wanted.get(field.name, field.default) for field in prompt.fields}
    for field in prompt.fields:
        if isinstance(field, Pick) and isinstance(preferred := wanted.get(field.name), tuple):
            allowed = [each.value for each in field.options if each.barred is None]
            others = [each for each in reversed(allowed) if each != seat]
            values[field.name] = next(each for each in (*preferred, *others) if each in others)
    return Move(seat, prompt.act, values, prompt.id)
