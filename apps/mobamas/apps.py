from apps.lobby import games
from apps.mobamas.game import MOBAMAS


class MobamasConfig(games.GameConfig):
    name = "apps.mobamas"
    game = MOBAMAS
