"""The platform's own lines in the log."""

from typing import Any

from apps.kernel import events as ev
from apps.kernel.display import Status, Told
from apps.kernel.game import AnyGame
from apps.kernel.sight import Seen
from apps.kernel.text import Phrase, Who, _, whom
from apps.play.log.faults import Contained
from apps.play.log.records import Notice
from apps.play.log.sitting import DEALT_AGAIN

NEW_DEAL = _("A new game has begun, and everything has been dealt again. Nothing carries over.")
UNTOLD = Told(_("A line could not be shown here, because of a fault on the server."), tone="notice")
UNKNOWN = Status(0, "", "unknown", _("In play"), secret=True)
"""These two stand in if a bug keeps the game from giving a line, or its status."""
_LOUD = (DEALT_AGAIN, "end_undone", "may_know")


def narrated(game: AnyGame, seen: Seen[Any]) -> Told | None:
    event = seen.fact.event
    if not isinstance(event, ev.Bookkeeping):
        with Contained("A line of the log"):
            return game.narrate(seen.view, event)
        return UNTOLD
    text = _bookkeeping(event)
    return None if text is None else Told(text, tone="notice")


def _bookkeeping(event: ev.Bookkeeping) -> Phrase | None:
    match event:
        case ev.Paused(by_itself=True):
            return _("Nobody has done anything for a while, so the game paused itself.")
        case ev.Paused():
            return _("The host paused the game.")
        case ev.Resumed():
            return _("The game goes on.")
        case ev.Extended(seconds):
            return _("The host added %(seconds)s seconds.", seconds=int(seconds))
        case ev.Skipped():
            return _("The host moved the game on.")
        case ev.ClocksSwitched(on):
            return _("The clocks are running.") if on else _("This game runs without clocks.")
        case ev.Excused(seat):
            return _("The GM excused %(name)s from this deadline.", name=Who(seat))
    return None


def told_notice(notice: Notice) -> Told | None:
    name, other, seat = notice.name, notice.other, notice.seat or 0
    text = {
        "joined": _("%(name)s joined.", name=name),
        "left": _("%(name)s left the room.", name=name),
        "kicked": _("The host removed %(name)s from the room.", name=name),
        "renamed": _("%(name)s is now called %(other)s.", name=name, other=other),
        "warned": _("The host warned %(name)s.", name=name),
        "muted": _("The host muted %(name)s.", name=name),
        "unmuted": _("%(name)s may speak again.", name=name),
        "granted": _("%(name)s, who is watching, can now see every secret.", name=name),
        "revoked": _("%(name)s no longer has the full view.", name=name),
        "moved": _("The host moved the seat of %(name)s to another device.", name=name),
        "new_gm": _("%(name)s is now the GM.", name=name),
        "new_host": _("%(name)s is now the host.", name=name),
        "substituted": _(
            "%(other)s takes over seat %(seat)s from %(name)s.", name=name, other=other, seat=seat
        ),
        "acted_for": _("The GM answered for %(name)s.", name=Who(seat)),
        "undone": _("The host took the game back to an earlier point. The talk stays as it was."),
        "end_undone": _("The GM took back the end of the game. Everyone has seen all its secrets."),
        "may_know": _(
            "Back in the game: %(names)s. While out, they may have seen roles and private talk.",
            names=whom(notice.seats),
        ),
        DEALT_AGAIN: NEW_DEAL,
        "chair_retaken": _("%(name)s took the chair back, and is the GM again.", name=name),
        "unkicked": _("The host will let %(name)s come back.", name=name),
        "bots_left": _("The bots left the room."),
        "start_changed": _("The host changed the start time."),
        "house_rules_changed": _("The host changed the house rules."),
        "hid": _("The host hid the lines of %(name)s.", name=name),
        "picture_removed": _("The host removed the picture of %(name)s.", name=name),
        "published": _("The host published the log of game %(number)s, with names.", number=notice.sitting),
        "published_nameless": _(
            "The host published the log of game %(number)s, without names.", number=notice.sitting
        ),
        "withdrawn": _("The log of game %(number)s is no longer published.", number=notice.sitting),
        "log_removed": _(
            "The server's operator removed the published log of game %(number)s.", number=notice.sitting
        ),
    }.get(notice.what)
    if text is None:
        return None
    return Told(text, tone="loud" if notice.what in _LOUD else "notice", quote=notice.text or None)
