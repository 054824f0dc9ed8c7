"""The installed games. A game registers by giving its app a `GameConfig`."""

from django.apps import AppConfig, apps

from apps.kernel.game import AnyGame
from apps.kernel.text import Refusal, _


class GameConfig(AppConfig):
    """The app's label is the game's key. Its templates and static files sit in folders of that name."""

    game: AnyGame
    urls = ""
    """A module of further reference pages, served under /rules/KEY/."""


def all_games() -> dict[str, AnyGame]:
    return {app.game.key: app.game for app in apps.get_app_configs() if isinstance(app, GameConfig)}


def game_urls() -> dict[str, str]:
    return {
        app.game.key: app.urls for app in apps.get_app_configs() if isinstance(app, GameConfig) and app.urls
    }


def game_named(key: str) -> AnyGame:
    try:
        return all_games()[key]
    except KeyError:
        raise Refusal(_("This server has no game called “%(key)s”.", key=key[:40])) from None
