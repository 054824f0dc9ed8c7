"""Who may know what, from the rulebook."""

from apps.investigation.record import events as ev
from apps.investigation.scenario.model import Condition, walk


def check_knowledge(match, seat, view):
    truth = match.state
    assert view.scenario is None, "I10, I18: outcomes and episodes to come"
    assert view.bookmark is None, "I10"
    assert not view.decks, "I9"
    assert view.truth is None
    if view.briefing:
        assert not any(
            part.on_truth for _path, part in walk(view.briefing.choices) if type(part) is Condition
        )
        assert seat is not None, "I10"
        assert seat != truth.player, "I10"
        assert seat == truth.scene.narrator, "I10"
    for scene in filter(None, (*view.past, view.scene)):
        assert scene.card is None, "I9"
        if scene.episode:
            assert scene.episode in truth.started, "I18"
        if scene.private and seat != scene.subject:
            assert not scene.readable, "I18"
            assert not scene.rolls, "I18"
            assert not any(isinstance(beat, ev.Said | ev.Chose) for beat in scene.beats), "I18"
            assert all(beat.flag.clue for beat in scene.beats if isinstance(beat, ev.Flagged)), "I18"
    if view.scene and view.scene.private and seat != view.scene.subject:
        assert (view.offers, view.check, view.fight) == ((), None, None), "I18"
