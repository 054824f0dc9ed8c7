"""The host's controls before the deal and after the result."""

from collections.abc import Iterator
from dataclasses import replace

from apps.kernel.fields import Field, Option, Pick, Switch, Values, Words
from apps.kernel.prompts import Abort, Prompt
from apps.kernel.text import Refusal, _, pgettext
from apps.lobby import limits
from apps.lobby.games import all_games
from apps.lobby.models import Member
from apps.lobby.names import clean_name
from apps.lobby.people import hash_password
from apps.play.actions import dealing
from apps.play.actions.controls import bots, shelf
from apps.play.actions.controls.base import Control
from apps.play.actions.controls.own import NAME
from apps.play.log.live import LiveRoom
from apps.play.log.sitting import DEALT_AGAIN
from apps.play.log.submit import Submission

Role = Member.Role


def controls(live: LiveRoom, host: Member) -> Iterator[Control]:
    if live.sitting.match is None:
        yield from _lobby(live, host)
    elif live.sitting.running:
        warning = _("End the game now and reveal everything?")
        prompt = Prompt("end", "end", None, button=_("End the game"), warning=warning)
        yield Control("danger", prompt, lambda submission, values: submission.play(Abort()))
        warning = _("Throw this game away and deal again to all the room's players?")
        yield Control(
            "danger", Prompt("redeal", "redeal", None, button=_("Deal again"), warning=warning), _again
        )
    else:
        yield Control("prompts", Prompt("rematch", "rematch", None, button=_("Rematch")), _again)
        prompt = Prompt("lobby", "lobby", None, button=_("Back to the lobby"))
        yield Control("prompts", prompt, lambda submission, values: dealing.back_to_lobby(submission))
    yield _door(live)


def _lobby(live: LiveRoom, host: Member) -> Iterator[Control]:
    people, game = live.people, live.room.game
    prompt = Prompt("start", "start", None, button=_("Deal and start"), barred=dealing.preview(people)[1])
    prompt = replace(prompt, tab=pgettext("tab", "Start"), icon="play", warning=dealing.not_all_ready(people))
    yield Control("prompts", prompt, lambda submission, values: dealing.start(submission))

    yield from shelf.controls(live)

    saved = dealing.settings_of(people)
    asked = [*game.setting_fields(people.has_gm), dealing.clocks_field(game)]
    fields = tuple(replace(field, default=saved[field.name]) for field in asked)
    prompt = Prompt(
        f"settings-{game.key}", "settings", _("Game settings"), fields, button=_("Save"), minor=True
    )
    yield Control("prompts", prompt, _save_settings)

    yield from bots.controls(people)

    if host.is_gm:
        hint = _("A host who plays runs the clocks but sees no secret.")
        prompt = Prompt(
            "play_too", "play_too", _("Play too"), (NAME,), button=_("Take a seat"), hint=hint, minor=True
        )
        yield Control("prompts", prompt, lambda submission, values: _play_too(submission, host, values))
    else:
        prompt = Prompt("be_gm", "be_gm", None, button=_("Be the GM instead of playing"))
        yield Control("panel", prompt, lambda submission, values: submission.change(host, role=Role.GM))

    if others := tuple(Option(key, each.title) for key, each in all_games().items() if each is not game):
        asks: list[Field] = [Pick("game", _("Game"), others)]
        if bots.present(people):
            asks.append(Switch("bots_leave", bots.SEND_AWAY, default=True))
        prompt = Prompt("game", "game", _("Change the game"), tuple(asks), button=_("Change"), minor=True)
        yield Control("panel", prompt, _change_game)


def _save_settings(submission: Submission, values: Values) -> None:
    """Only what differs from the defaults is kept, since a default may depend on whether there is a GM."""
    people, room = submission.people, submission.people.room
    players = len(people.having(Role.PLAYER))
    if players in room.game.players:
        room.game.preview(dealing.settings_of(people) | dict(values), players)
    defaults = room.game.settings({}, has_gm=people.has_gm)
    merged = {**room.saved, **values}
    kept = {name: value for name, value in merged.items() if name not in defaults or value != defaults[name]}
    submission.change_room(settings={**room.settings, room.game_key: kept})


def _change_game(submission: Submission, values: Values) -> None:
    submission.change_room(game_key=values["game"])
    if values.get("bots_leave"):
        bots.send_away(submission)


def _play_too(submission: Submission, host: Member, values: Values) -> None:
    submission.people.check_place(Role.PLAYER)
    submission.change(
        host, role=Role.PLAYER, name=clean_name(values["name"], submission.people.names(but=host))
    )


def _again(submission: Submission, values: Values) -> None:
    if submission.sitting.running:
        submission.play(Abort())
    dealing.back_to_lobby(submission)
    dealing.start(submission)
    submission.announce(DEALT_AGAIN)


def _door(live: LiveRoom) -> Control:
    room = live.room
    fields = (
        Switch("locked", _("Locked: nobody new can join or watch"), default=room.locked),
        Switch(
            "approval",
            _("I let each newcomer in"),
            default=room.approval,
            hint=_("Until you do, they read only the announcement. Nobody can watch without a name."),
        ),
        Switch("ask_password", _("Ask for a password"), default=bool(room.password)),
        Words("password", _("New password"), limits.PASSWORD_CHARACTERS, optional=True),
        Switch(
            "spoken",
            _("We play by voice"),
            default=room.spoken,
            hint=_("Folds the chat away, and gives the host a line to read out at each phase."),
        ),
    )

    def save(submission: Submission, values: Values) -> None:
        password = room.password if values["ask_password"] else ""
        if values["password"]:
            password = hash_password(values["password"])
        elif values["ask_password"] and not password:
            raise Refusal(_("Enter the password to ask for."))
        submission.change_room(password=password, spoken=values["spoken"])
        submission.change_room(locked=values["locked"], approval=values["approval"])

    return Control(
        "panel", Prompt("door", "door", _("Room settings"), fields, button=_("Save"), minor=True), save
    )
