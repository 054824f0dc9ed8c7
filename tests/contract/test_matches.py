"""What holds for every registered game, with no database."""

import json
from dataclasses import replace

import pytest
from django.utils import translation

from apps.kernel.dice import Dice
from apps.kernel.events import ABORTED, CLOCK, Answered, Bookkeeping
from apps.kernel.match import Match
from apps.kernel.prompts import Abort, Move, SendOut
from apps.kernel.sight import Sight
from apps.kernel.simulation import play_out, simulate
from apps.kernel.text import Refusal
from apps.lobby.rulebooks import rulebook
from apps.lobby.speaking import say
from tests.support.kits import kit_of, random_deal, random_play
from tests.support.needs import runs

SHARES = 4


def no_rule(*args):
    raise AssertionError("Opening a stored game ran a rule")


def rebuilt(match):
    """From the log as it is stored, with the rules out of reach."""
    game = replace(match.game, start=no_rule, decide=no_rule, prompts=no_rule)
    again = Match(game, match.steps[0].table.seats, Dice("no dice are rolled"))
    for step in match.steps:
        stored = json.loads(json.dumps([game.codec.dump(fact) for fact in step.facts]))
        again.append(map(game.codec.load, stored), step.at)
    return again


@pytest.mark.soak
@pytest.mark.parametrize("share", range(SHARES))
def test_random_games_end_and_their_logs_rebuild_them(game, share):
    kit = kit_of(game)
    for seed in range(share, runs(8, kit.soak_games), SHARES):
        match, rng = random_deal(game, seed)
        for _command in random_play(match, rng):
            kit.check_state(match)
        assert match.over, f"seed {seed}"
        again = rebuilt(match)
        assert (again.state, again.table) == (match.state, match.table), f"seed {seed}"


def test_sensible_bots_finish_and_are_never_refused(game):
    for players in {game.players[0], game.usual_players, game.players[-1]}:
        assert simulate(game, players, players, lambda seat: game.bot).over


def test_when_nobody_answers_the_clock_always_moves_the_game_on(game):
    match, rng = random_deal(game, game.usual_players - game.players[0])
    for _step, _command in zip(range(400), play_out(match, {}, rng), strict=False):
        assert match.over or CLOCK in match.table.clocks.timers
    assert len(match.steps) > 1


@pytest.mark.parametrize("seed", range(4))
def test_prompts_change_only_for_a_seat_that_was_told_something(game, seed):
    match, rng = random_deal(game, seed)
    sights = {seat: Sight(match, seat) for seat in match.seats}
    last = {}
    for _command in random_play(match, rng):
        for seat, sight in sights.items():
            sight.catch_up()
            offered = (
                list(match.prompts(seat)),
                [] if match.over else list(game.chat_rooms(match.state, seat)),
            )
            assert last.setdefault((seat, sight.changes), offered) == offered


@pytest.mark.parametrize("seed", range(4))
def test_undoing_and_playing_the_same_moves_gives_the_same_game(game, seed):
    match, rng = random_deal(game, seed)
    commands = list(random_play(match, rng))
    played, state = list(match.steps), match.state
    keep = rng.randint(1, len(commands))
    match.undo(keep, played[keep - 1].at)
    assert not match.over
    for command, step in zip(commands[keep - 1 :], played[keep:], strict=True):
        assert match.play(command, step.at).facts == step.facts
    assert match.state == state


@pytest.mark.parametrize("seed", range(3))
def test_a_replayed_view_equals_the_live_one_at_every_step(game, seed):
    match, rng = random_deal(game, seed)
    sights = [Sight(match, seat) for seat in (None, *match.seats[:3])]
    live = [[sight.view for sight in sights] for _command in random_play(match, rng)]
    stored = rebuilt(match)
    replay = Match(stored.game, stored.steps[0].table.seats, stored.dice)
    replay.append(stored.steps[0].facts, 0)
    for step, views in zip(stored.steps[1:], live, strict=True):
        replay.append(step.facts, step.at)
        if len(replay.steps) % 5 == 0 or replay.over:
            assert [Sight(replay, sight.seat).view for sight in sights] == views


@pytest.mark.parametrize("seed", range(8))
def test_a_seat_can_be_sent_out_at_any_moment(game, seed):
    match, rng = random_deal(game, seed)
    for _command in random_play(match, rng):
        seats = [] if match.over else [seat for seat in game.seats_in(match.state) if seat in match.seats]
        if seats and rng.random() < 0.04:
            match.play(SendOut(seat := rng.choice(seats)))
            assert match.over or seat not in game.seats_in(match.state)
            kit_of(game).check_state(match)
    assert match.over


@pytest.mark.parametrize("seed", range(4))
def test_the_host_can_end_a_game_at_any_moment_and_all_is_revealed(game, seed):
    match, rng = random_deal(game, seed + 2)
    list(zip(range(seed * 2), random_play(match, rng), strict=False))
    match.play(Abort())
    assert match.table.ended.winner == ABORTED
    view = Sight(match, None).view
    assert view == Sight(match, None, full=True).view
    assert {verdict.seat for verdict in game.result(view).verdicts} >= set(match.seats)


def test_a_move_for_a_prompt_that_is_not_open_is_refused(game):
    match, rng = random_deal(game, 3)
    move = next(command for command in random_play(match, rng) if isinstance(command, Move))
    steps = len(match.steps)
    assert isinstance(match.steps[-1].facts[0].event, Answered)
    with pytest.raises(Refusal):
        match.play(replace(move, prompt="of another time"))
    assert len(match.steps) == steps


@pytest.mark.soak
@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_event_can_be_told_and_links_to_a_rule_that_exists(game, language):
    rules = set()
    with translation.override(language):
        for seed in range(runs(3, 8)):
            match, rng = random_deal(game, seed * 3)
            list(random_play(match, rng))
            sight = Sight(match, None)
            result = game.result(sight.view)
            seen = [
                each for step in sight.seen for each in step if not isinstance(each.fact.event, Bookkeeping)
            ]
            told = [game.narrate(each.view, each.fact.event) for each in seen]
            for each in filter(
                None, (*told, result.reason, *(r for v in result.verdicts for r in v.reasons))
            ):
                assert "%(" not in say(each.text)
                rules.add(each.rule)
    assert {rule for rule in rules if rule and f'id="{rule}"' not in rulebook(game.key, language)} == set()
    assert rules - {None}
