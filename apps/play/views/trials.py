"""Starting a game among bots: as it comes, in a chosen role, guided, or with a file of one's own."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from apps.hosting import throttle
from apps.kernel.fields import Number, Pick
from apps.kernel.game import AnyGame
from apps.kernel.text import Refusal, _
from apps.lobby import links
from apps.lobby.games import game_named
from apps.lobby.limits import TooMany
from apps.lobby.rooms import open_room
from apps.lobby.searching import search_words
from apps.lobby.views import message_page
from apps.play.actions.dealing import AS_USUAL, Arranged
from apps.play.actions.trials import fill_and_start
from apps.play.views.base import enter
from apps.play.views.host_tools import read_upload

SEARCHED_FROM = 12
"""A shorter list of roles needs no search."""


@require_POST
def try_with_bots(request: HttpRequest, key: str) -> HttpResponse:
    game, token = game_named(key), links.new_token()
    try:
        players, arranged = _asked_for(game, request.POST.get("role", ""), bool(request.POST.get("guided")))
        if "players" in request.POST:
            players = _head_count(game, request.POST["players"], arranged)
    except Refusal as refusal:
        return message_page(request, refusal.reason, 400)
    throttle.spend_on_room(request)
    try:
        saved = {**game.trial_settings, **_uploaded(request, game)}
        game.preview(game.settings(saved, has_gm=False), players)  # A refusal must leave no room behind.
    except TooMany:
        raise
    except Refusal as refusal:
        context = {"message": refusal.reason, "details": refusal.details, "game": game}
        return render(request, "lobby/message.html", context, status=400)
    room = open_room(game, token, playing_as=gettext("Guest"), settings={key: saved}, trial=True)
    fill_and_start(room, players, [], arranged)
    return enter(request, room, 1, token)


def _asked_for(game: AnyGame, role: str, guided: bool) -> tuple[int, Arranged]:
    if guided and role:
        raise Refusal(_("A guided game has a fixed deal, so you cannot choose a role in it."))
    if guided:
        if game.guide is None:
            raise Refusal(_("This game has no guided first game."))
        return game.guide.players, Arranged(guide=game.guide)
    if not role:
        return game.usual_players, Arranged()
    if game.trial_roles is None:
        raise Refusal(_("This game has no roles to choose from."))
    role = Pick("role", _("Your role"), game.trial_roles.options).read(role)
    return max(game.usual_players, game.trial_roles.least_players(role)), Arranged(role=role)


def _head_count(game: AnyGame, typed: str, arranged: Arranged) -> int:
    if arranged != AS_USUAL:
        raise Refusal(_("With a chosen role or a guided game, you cannot choose the number of players."))
    players = Number("players", _("Players"), game.players[0], game.players[-1]).read(typed)
    assert players is not None
    return players


def _uploaded(request: HttpRequest, game: AnyGame) -> dict[str, Any]:
    """The setting that keeps the game's own file, if one came with the request."""
    if "file" not in request.FILES:
        return {}
    if game.upload is None:
        raise Refusal(_("This game takes no file."))
    return {game.upload.name: read_upload(request, game.upload)}


@require_safe
def roles(request: HttpRequest, key: str) -> HttpResponse:
    game = game_named(key)
    if game.trial_roles is None:
        raise Http404
    listed = [
        {
            "option": each,
            "words": search_words(each.value, each.aliases, each.label),
            "kin": search_words(each.under.label, each.under.aliases) if each.under else "",
            "players": max(game.usual_players, game.trial_roles.least_players(str(each.value))),
        }
        for each in game.trial_roles.options
    ]
    context = {"game": game, "roles": listed, "searched": len(listed) >= SEARCHED_FROM}
    return render(request, "play/trial_roles.html", context)
