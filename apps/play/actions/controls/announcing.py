"""The host's form for the room's announcement."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from django.conf import settings

from apps.kernel.fields import Field, Number, Switch, Values, Words
from apps.kernel.prompts import Prompt
from apps.kernel.text import Phrase, Refusal, _
from apps.lobby import limits
from apps.lobby.announcements import Announcement, LocalTime, Zone, checked_start
from apps.lobby.models import Member
from apps.lobby.names import clean_name
from apps.play.actions import dealing
from apps.play.actions.controls.base import Control
from apps.play.actions.controls.own import NAME
from apps.play.log.live import LiveRoom
from apps.play.log.submit import Submission


def controls(live: LiveRoom, host: Member) -> Iterator[Control]:
    hint = _("Whoever has the link reads this, unless the room is locked or has a password.")
    fields = tuple(_fields(live, host))
    prompt = Prompt(
        "announce", "announce", _("Announcement"), fields, button=_("Save"), hint=hint, minor=True
    )
    yield Control("panel" if live.sitting.match else "prompts", prompt, partial(_save, host=host))


def _fields(live: LiveRoom, host: Member) -> Iterator[Field]:
    room, seats = live.room, live.room.game.players
    shown = Announcement.of(room)
    yield Words("title", _("Title"), limits.TITLE_CHARACTERS, optional=True, default=room.title)
    if host.is_gm:
        yield replace(NAME, label=_("Your name, as the host"), optional=True, default=host.name)
    hint = _("In your own time zone, up to %(days)s days from now.", days=limits.DAYS_AHEAD)
    yield LocalTime("starts", _("Start"), default=shown.moment, hint=hint)
    yield Zone("zone", _("Time zone"))
    yield Number(
        "places",
        _("Places"),
        seats[0],
        seats[-1],
        default=shown.places,
        blank=_("No limit"),
        hint=_who_takes_a_place(live),
    )
    yield Words(
        "house_rules",
        _("House rules"),
        limits.HOUSE_RULES_CHARACTERS,
        lines=limits.HOUSE_RULES_ROWS,
        optional=True,
        default=room.house_rules,
        hint=_(
            "Plain Markdown: # for a heading, - for a list, **bold**, and links. Up to %(limit)s characters.",
            limit=limits.HOUSE_RULES_CHARACTERS,
        ),
    )
    if settings.PUBLIC_LIST:
        hint = _("Anyone can then find it on the front page, unless it is locked or has a password.")
        yield Switch("listed", _("Put this room on the public list"), default=room.listed, hint=hint)


def _who_takes_a_place(live: LiveRoom) -> Phrase:
    game = live.room.game
    hint = _(
        "From %(low)s to %(high)s players, bots included. The GM and observers are not counted.",
        low=game.players[0],
        high=game.players[-1],
    )
    if game.first_seat(dealing.settings_of(live.people)) > 1:
        return _("%(hint)s Nor is seat 1, which the game fills itself.", hint=hint)
    return hint


def _save(submission: Submission, values: Values, host: Member) -> None:
    people, room = submission.people, submission.people.room
    starts = checked_start(values["starts"], values["zone"], room, submission.at)
    players = len(people.having(Member.Role.PLAYER))
    if values["places"] not in (None, room.places) and values["places"] < players:
        raise Refusal(_("Places: %(count)s players have joined already.", count=players))
    if values.get("name"):
        submission.change(host, name=clean_name(values["name"], people.names(but=host)))
    submission.change_room(
        title=values["title"],
        starts=starts,
        zone=values["zone"],
        places=values["places"],
        house_rules=values["house_rules"],
        listed=values.get("listed", False),
    )
    if len(people.present) > 1:
        if starts != room.starts:
            submission.announce("start_changed")
        if values["house_rules"] != room.house_rules:
            submission.announce("house_rules_changed")
