from apps.dogvillage.game import DOGVILLAGE
from apps.lobby import games


class DogVillageConfig(games.GameConfig):
    name = "apps.dogvillage"
    game = DOGVILLAGE
    urls = "apps.dogvillage.reference"
