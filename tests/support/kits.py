"""What each game gives the shared suites, as `KIT` in tests/GAME/kit.py."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from importlib import import_module
from random import Random

from apps.kernel.audience import PUBLIC
from apps.kernel.dice import Dice
from apps.kernel.events import Bookkeeping
from apps.kernel.game import Entrant
from apps.kernel.match import Match
from apps.kernel.simulation import play_out, random_bot
from apps.kernel.text import Refusal


@dataclass(frozen=True, kw_only=True)
class Twin:
    """Two worlds, 0 and 1, that differ in one secret. An observer is a bystander too, unless told not."""

    name: str
    players: int
    owners: Sequence[int]
    bystanders: Sequence[int]
    settings: dict = field(default_factory=dict)
    script: Callable = lambda world: {}
    """The world's `ScriptedDice` script."""
    play: Callable = lambda table, world: None
    """Plays on a `tests.support.table.Table` that has been dealt."""
    observer_is_bystander: bool = True
    gm_is_bystander: bool = False
    """For a secret that nobody is told. `play` must then assert that the worlds differ."""


@dataclass(frozen=True, kw_only=True)
class Kit:
    settings: Callable
    """From a `Random` and a number of players, settings for a random game. They may be refused."""
    check_knowledge: Callable
    """Given a running match, a seat (None for an observer) and its view, asserts that the view holds
    nothing that the seat may not know. Written from the rulebook, not from the rules' code."""
    twins: Sequence[Twin]
    soak_games: int
    check_state: Callable = lambda match: None
    """Asserts what must hold after every command."""


def kit_of(game):
    return import_module(f"tests.{game.key}.kit").KIT


def random_deal(game, seed):
    """A match of a random size with random settings, and the chance to play it with."""
    rng = Random(seed)
    players = game.players[seed % len(game.players)]
    for _attempt in range(200):
        settings = game.settings(kit_of(game).settings(rng, players))
        asked = game.entry_fields(settings)
        entrants = [Entrant(True, {each.name: each.invent(rng) for each in asked}) for _ in range(players)]
        try:
            return Match.begin(game, settings, entrants, Dice(f"seed-{seed}")), rng
        except Refusal:
            continue
    raise AssertionError(f"No settings were accepted for {players} players")


def random_play(match, rng):
    """Yields each command. Some seats play sensibly, some at random, and now and then one is absent."""
    present = [seat for seat in match.seats if rng.random() > 0.04] or match.seats
    return play_out(match, {seat: rng.choice([random_bot, match.game.bot]) for seat in present}, rng)


def leaky(game):
    """The game with a planted leak: every event is public."""

    def published(rule):
        return lambda *args: [
            fact if isinstance(fact.event, Bookkeeping) else replace(fact, audience=frozenset({PUBLIC}))
            for fact in rule(*args)
        ]

    return replace(game, start=published(game.start), decide=published(game.decide))
