from apps.investigation.odds import DEATH
from apps.investigation.scenario.shelf import SHELF
from apps.investigation.scenario.values import CARDS
from tests.investigation.knowledge import check_knowledge
from tests.investigation.twins import TWINS
from tests.support.kits import Kit


def settings(rng, players):
    return {
        "gm_narrates": rng.random() < 0.1,
        "narrator_turns": rng.random() < 0.3,
        "shelf": rng.choice(SHELF),
    }


def check_state(match):
    state = match.state
    assert state.luck >= 0
    assert 1 <= state.day <= 20
    for area, deck in state.decks.items():
        face_up = state.scene is not None and state.scene.area == area
        assert len(deck) == state.cards[area] == CARDS - state.progress[area] - face_up
    for sheet in state.sheets.values():
        assert sheet.fate == "left" or (sheet.fate == "dead") == (sheet.wounds == DEATH)
        assert all(held.uses != 0 for held in sheet.bag)
    assert set(state.present) <= set(state.living)
    assert len(set(state.started)) == len(state.started)
    if not match.over:
        awaited = [prompt for seat in match.seats for prompt in match.prompts(seat) if prompt.awaited]
        assert awaited or match.game.orders(state, True), "Nobody is asked for anything"


KIT = Kit(
    settings=settings, check_knowledge=check_knowledge, check_state=check_state, twins=TWINS, soak_games=300
)
