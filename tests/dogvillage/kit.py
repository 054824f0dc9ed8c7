from apps.dogvillage.game import DOGVILLAGE
from tests.dogvillage.knowledge import check_knowledge
from tests.dogvillage.twins import TWINS
from tests.support.kits import Kit


def settings(rng, players):
    fields = [field for field in DOGVILLAGE.setting_fields(True) if field.name != "cast"]
    return {field.name: field.invent(rng) for field in fields if rng.random() < 0.4}


def check_state(match):
    state = match.state
    assert sorted(state.bodies.get(p, p) for p in state.seats if p not in state.dead) == list(state.standing)
    assert state.dead.isdisjoint(state.bodies)
    assert state.dead.issuperset(state.bodies.values())
    assert state.dead >= state.dog.told, "D17"


KIT = Kit(
    settings=settings, check_knowledge=check_knowledge, twins=TWINS, soak_games=2000, check_state=check_state
)
