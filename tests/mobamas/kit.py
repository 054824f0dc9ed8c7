from apps.mobamas.game import MOBAMAS
from apps.mobamas.rules.cast import JOINS_AT
from tests.mobamas.knowledge import check_knowledge
from tests.mobamas.optional_twins import OPTIONAL_TWINS
from tests.mobamas.twins import TWINS
from tests.support.kits import Kit

OPTIONS = ("straw_vote", "wishes", "trip", "idolmaster", "invitation", "seeker")


def settings(rng, players):
    """Each optional rule is on in more than half of the games that are large enough for it."""
    fields = {field.name: field for field in MOBAMAS.setting_fields(True)}
    chosen = {
        name: field.invent(rng)
        for name, field in fields.items()
        if name not in OPTIONS and rng.random() < (0.1 if name in JOINS_AT else 0.3)
    }
    possible = {"invitation": players >= 16, "seeker": players >= 9}
    for name in OPTIONS:
        if possible.get(name, True) and rng.random() < 0.6:
            modes = getattr(fields[name], "options", None)
            chosen[name] = rng.choice(modes[1:]).value if modes else True
    return chosen | ({"seeker_for_scout": True} if players < 14 else {})


KIT = Kit(
    settings=settings, check_knowledge=check_knowledge, twins=[*TWINS, *OPTIONAL_TWINS], soak_games=1000
)
