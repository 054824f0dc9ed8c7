from apps.drifters.game import DRIFTERS
from apps.lobby import games


class DriftersConfig(games.GameConfig):
    name = "apps.drifters"
    game = DRIFTERS
