"""An event's card or an episode, from its first line to its last (I10, I16 to I18)."""

from collections.abc import Sequence

from apps.investigation.record import events as ev
from apps.investigation.record.conditions import holds
from apps.investigation.record.state import GM, Scene, State, next_after
from apps.investigation.rules import effects, endings, rolls
from apps.investigation.rules.briefing import briefing
from apps.investigation.rules.run import Run
from apps.investigation.scenario.model import Choice, Step
from apps.investigation.scenario.references import names_in
from apps.kernel.events import to_gm, to_seat


def turn_card(run: Run) -> None:
    area = run.state.place
    narrator = run.state.narrator
    assert area
    card = run.index.events[run.state.decks[area][0]]
    run.announce(ev.CardTurned(card.title, card.text))
    run.announce(*(ev.Said(each.text) for each in card.more if holds(run.state, each.when)))
    choices = _list(run, card.choices, most=2)
    briefed = briefing(run.scenario, choices)
    run.emit(to_gm(briefed) if narrator is None or narrator == GM else to_seat(narrator, briefed))
    _offer(run, choices)


def _list(run: Run, choices: Sequence[Choice], most: int | None = None) -> list[Choice]:
    """The choices to offer. Their positions are kept, since an `only` may stop holding before one is made."""
    listed = tuple(at for at, each in enumerate(choices) if holds(run.state, each.only))[:most]
    run.listed = listed if len(listed) < len(choices) else None
    return [choices[at] for at in listed]


def _offer(run: Run, choices: Sequence[Choice]) -> None:
    offers = (
        ev.Offer(
            each.label,
            each.hint,
            each.needs,
            names_in(run.scenario, each.needs),
            holds(run.state, each.needs),
            each.theory,
        )
        for each in choices
    )
    run.tell(ev.Offered(tuple(offers)))


def choose(run: Run, position: int) -> None:
    scene = run.state.scene
    lead = run.state.lead
    assert scene
    assert lead
    choices = run.fork.choose if run.fork else run.index.events[scene.card or ""].choices
    choice = choices[run.listed[position] if run.listed else position]
    run.tell(ev.Chose(lead, choice.label))
    run.follow(choice.outcome)


def start_episode(run: Run) -> bool:
    """Lay out the episodes that appear, and start the first that is due."""
    shown = {each.id for each in run.state.appeared}
    for episode in run.scenario.episodes:
        if episode.id not in shown and holds(run.state, episode.appears):
            names = names_in(run.scenario, episode.starts)
            run.announce(
                ev.EpisodeAppeared(
                    episode.id, episode.title, episode.teaser, episode.starts, names, episode.private
                )
            )
            shown.add(episode.id)
    state = run.state
    for episode in run.scenario.episodes:
        if episode.id in shown and episode.id not in state.started and holds(state, episode.starts):
            present = state.party or (next_after(state.player, state.living) or state.player,)
            run.announce(ev.EpisodeStarted(episode.id, present[:1] if episode.private else present))
            if episode.private:
                run.tell(ev.Confided())
            run.follow(episode.steps)
            return True
    return False


def read_on(run: Run) -> None:
    """Take one step. With nobody left alive in it, a card ends at once (I4), but an episode goes on."""
    scene = run.state.scene
    assert scene
    if run.fork and run.state.fight:
        rolls.fight_on(run, run.fork)
    elif not scene.episode and not run.state.present:
        put_away(run)
    elif run.fork:
        _branch(run, run.fork)
    elif run.steps:
        run.fork = run.steps.pop(0)
        effects.apply(run, run.fork)
    elif run.state.living and _waits_for_its_readers(run.state, scene):
        run.tell(ev.Closing())
    else:
        put_away(run)


def _waits_for_its_readers(state: State, scene: Scene) -> bool:
    """After a choice or a roll the table has caught up, and the rest is read above what comes next."""
    assert state.began
    if not scene.episode:
        return False
    read_aloud = state.began.narrator_turns or state.began.gm_narrates or state.passed_round
    played = scene.rolls or any(isinstance(beat, ev.Chose) for beat in scene.beats)
    return scene.private or read_aloud or not played


def put_away(run: Run) -> None:
    run.fork = run.listed = None
    run.steps = []
    run.announce(ev.SceneEnded())


def _branch(run: Run, step: Step) -> None:
    present = run.state.present
    if step.ending:
        endings.finish(run, step.ending, "story")
    elif step.fight:
        rolls.fight_on(run, step)
    elif step.check and present:
        run.tell(ev.CheckCalled(step.check, step.difficulty, "check"))
    elif step.check:
        run.follow(step.failure)
    elif step.choose and present:
        _offer(run, _list(run, step.choose))
    elif step.choose:
        run.follow(next(each.outcome for each in step.choose if each.always_open))
    else:
        run.follow(step.then if holds(run.state, step.when) else step.otherwise)
