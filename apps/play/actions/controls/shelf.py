"""The host's choice of what to play: something from the game's shelf, or their own file."""

from collections.abc import Iterator
from dataclasses import replace

from apps.kernel.fields import Option, Values
from apps.kernel.prompts import Prompt
from apps.kernel.text import _
from apps.lobby.models import Member
from apps.play.actions.controls.base import Control
from apps.play.actions.dealing import settings_of
from apps.play.log.live import LiveRoom
from apps.play.log.submit import Submission

OWN_FILE = Option("own-file", _("The file that you uploaded"))


def controls(live: LiveRoom) -> Iterator[Control]:
    upload = live.room.game.upload
    if upload is None or upload.shelf is None:
        return
    shelf, settings = upload.shelf(), settings_of(live.people)
    options = (OWN_FILE, *shelf.options) if settings[upload.name] is not None else shelf.options
    field = replace(shelf, options=options, default=settings[shelf.name] or options[0].value)

    def choose(submission: Submission, values: Values) -> None:
        chosen = values[shelf.name]
        if chosen != field.default:
            _change(submission, {shelf.name: None if chosen == OWN_FILE.value else chosen})

    prompt = Prompt(f"shelf-{field.default}", "shelf", None, (field,), button=_("Play this one"))
    yield Control("top", prompt, choose)


def file_in_use(live: LiveRoom) -> bool:
    upload, settings = live.room.game.upload, settings_of(live.people)
    assert upload
    return settings[upload.name] is not None and not (upload.shelf and settings[upload.shelf().name])


def use_file(submission: Submission, content: object) -> None:
    """Keep what was read from an upload, or with None go back to the default."""
    upload = submission.people.room.game.upload
    assert upload
    _change(submission, {upload.name: content} | ({upload.shelf().name: None} if upload.shelf else {}))


def _change(submission: Submission, changes: Values) -> None:
    """If the roll call now asks something else, those who had answered it are asked again."""
    people, room = submission.people, submission.people.room
    saved = {**room.saved, **changes}
    submission.change_room(settings={**room.settings, room.game_key: saved})
    asked = room.game.entry_fields(room.game.settings(saved, has_gm=people.has_gm))
    if tuple(asked) != tuple(room.game.entry_fields(settings_of(people))):
        for player in people.having(Member.Role.PLAYER):
            if player.ready and not player.bot:
                submission.change(player, ready=False)
