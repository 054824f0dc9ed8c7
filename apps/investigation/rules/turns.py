"""The turn, and everything that follows a move until somebody is asked again (I9, I15)."""

from apps.investigation.odds import chance
from apps.investigation.record import events as ev
from apps.investigation.record.state import GM, Stage, State, next_after
from apps.investigation.rules import effects, endings, scenes
from apps.investigation.rules.run import Run
from apps.investigation.scenario.values import DAYS, HOME
from apps.kernel.audience import Seat
from apps.kernel.events import set_clock, set_timer

SILENCE = "silence"
NARRATOR_SILENCE = 30
COMPANION_SILENCE = 60
MOVE_SECONDS = 120
EPISODE_SECONDS = 300
PRIVATE_SECONDS = 600


def begin_turn(run: Run, day: int, seat: Seat) -> None:
    run.announce(ev.TurnBegan(day, seat, run.index.notes.get(day)))


def go(run: Run, place: str) -> None:
    run.announce(ev.Went(place))
    if place == HOME:
        effects.heal(run, run.state.player, run.scenario.rest)


def settle(run: Run) -> None:
    """Carry the game on until somebody must be asked, or it is over."""
    while _advance(run, run.state):
        pass


def _advance(run: Run, state: State) -> bool:
    """Do the next thing that needs no answer, and return whether there was one."""
    match state.stage:
        case Stage.RUNNING:
            scenes.read_on(run)
        case Stage.GO | Stage.TURN | Stage.AFTER:
            return _between_scenes(run, state)
        case Stage.NAME if len(state.can_roll) == 1:
            run.tell(ev.Named(state.can_roll[0]))
        case Stage.CLOSE if set(state.still_reading).isdisjoint(state.living):
            scenes.put_away(run)
        case Stage.INVITE if not state.can_be_invited:
            run.announce(ev.WentAlone())
        case Stage.TAKE if state.found and len(state.present) < 2:
            taker = state.lead or next_after(state.player, state.living) or state.player
            run.announce(ev.Gained(taker, state.found))
        case _:
            return False
    return True


def _between_scenes(run: Run, state: State) -> bool:
    successor = next_after(state.player, state.living)
    if successor is None:
        endings.finish(run, run.scenario.all_dead, "death")
    elif not state.acted and state.player not in state.party:
        begin_turn(run, state.day, successor)  # The dead cost no days (I4).
    elif state.stage is Stage.TURN:
        if _waits_for_narrator(state):
            return False
        scenes.turn_card(run)
    elif scenes.start_episode(run):
        return True
    elif not state.acted:
        return False
    elif state.day < DAYS:
        begin_turn(run, state.day + 1, successor)
    else:
        endings.finish(run, run.scenario.time_out, "time")
    return True


def _waits_for_narrator(state: State) -> bool:
    assert state.began
    return state.narrator == GM or (state.narrator is not None and state.began.narrator_turns)


def wind_clock(run: Run, before: State) -> None:
    """Set the clock for what is asked now, if that has changed.

    A private episode has one clock for all its moves, so that the others cannot count them.
    """
    state = run.state
    scene = run.state.scene
    if state.ended or state.moment == before.moment:
        return
    if scene and scene.private:
        if state.epoch != before.epoch:
            run.emit(set_clock(PRIVATE_SECONDS))
        return
    run.emit(set_clock(EPISODE_SECONDS if scene and scene.episode else MOVE_SECONDS))
    if state.stage is Stage.TURN:
        run.emit(set_timer(SILENCE, NARRATOR_SILENCE, steady=True))
    elif asked_companion(state):
        run.emit(set_timer(SILENCE, COMPANION_SILENCE, steady=True))


def asked_companion(state: State) -> Seat | None:
    """The companion who has been asked to come along or to roll, and may decline (I3, I13).

    A dodge cannot be declined, since it is one set with its attack (I7).
    """
    if state.invited:
        return state.invited.seat
    check = state.check
    if check and not check.roll and check.purpose != "dodge" and check.roller != state.lead:
        return check.roller
    return None


def flees_by_default(state: State) -> bool:
    """Whether a party that does not answer runs away, since the lead cannot hit."""
    check = state.check
    return bool(
        state.may_flee and check and not chance(state.value_for(state.lead or state.player), check.difficulty)
    )
