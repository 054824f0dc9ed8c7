from apps.mobamas.game import MOBAMAS
from tests.mobamas.knowledge import check_knowledge
from tests.mobamas.twins import TWINS
from tests.support.kits import Kit


def settings(rng, players):
    fields = MOBAMAS.setting_fields(True)
    return {field.name: field.invent(rng) for field in fields if rng.random() < 0.3}


KIT = Kit(settings=settings, check_knowledge=check_knowledge, twins=TWINS, soak_games=1000)
