from apps.investigation.game import INVESTIGATION
from apps.lobby import games


class InvestigationConfig(games.GameConfig):
    name = "apps.investigation"
    game = INVESTIGATION
    urls = "apps.investigation.urls"
