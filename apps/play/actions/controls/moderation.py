"""What the host may do about people: warn, mute, rename, kick, hide what they posted, grant the full view."""

from collections.abc import Callable, Iterator
from functools import partial

from apps.kernel.fields import Field, Values, Words
from apps.kernel.prompts import Prompt
from apps.kernel.text import Phrase, _
from apps.lobby.faces import keys
from apps.lobby.models import Member
from apps.play.actions import appearance, hiding
from apps.play.actions.controls import own
from apps.play.actions.controls.base import Control, Handler, chosen, name_of, pick_member
from apps.play.log.live import LiveRoom
from apps.play.log.submit import Submission

Role = Member.Role

MOST_DEPARTED = 100
"""How many of those who have gone are still listed."""


def controls(live: LiveRoom, host: Member) -> Iterator[Control]:
    named = live.people.having(Role.PLAYER, Role.OBSERVER)
    others = [member for member in named if member != host]
    persons = [member for member in others if not member.bot]
    watching = [member for member in persons if live.sitting.seat_of(member.number) is None]

    def about(
        members: list[Member],
        act: str,
        title: Phrase,
        run: Handler,
        *more: Field,
        warning: Callable[[Member], Phrase | None] = lambda member: None,
    ) -> Iterator[Control]:
        if members:
            fields = (pick_member(live, members, warning=warning), *more)
            yield Control("people", Prompt(act, act, title, fields, button=title, minor=True), run)

    yield from about(persons, "warn", _("Warn"), _warn, Words("text", _("Reason"), 200, optional=True))
    yield from about([m for m in persons if not m.muted], "mute", _("Mute"), partial(_mute, muted=True))
    yield from about([m for m in persons if m.muted], "unmute", _("Unmute"), partial(_mute, muted=False))
    yield from about(
        named, "rename", _("Rename"), lambda s, v: own.rename(s, chosen(s, v), v["name"]), own.NAME
    )
    yield from about(
        [*others, *(member for member in live.people.departed[-MOST_DEPARTED:] if not member.kicked)],
        "kick",
        _("Kick"),
        _kick,
        warning=partial(_kick_warning, live),
    )
    if host.is_gm and live.sitting.running:
        blind, seeing = [m for m in watching if not m.full_view], [m for m in watching if m.full_view]
        yield from about(
            blind,
            "grant",
            _("Grant the full view"),
            partial(_show, full=True),
            warning=lambda member: _(
                "%(name)s will see every secret of this game, and the table will be told.", name=member.name
            ),
        )
        yield from about(seeing, "revoke", _("Take the full view away"), partial(_show, full=False))
    yield from _hiding(live, host)
    yield from _removing_pictures(live, host)


def _kick_warning(live: LiveRoom, member: Member) -> Phrase:
    name = name_of(live, member)
    if member.gone:
        return _("%(name)s has left. Keep them from coming back?", name=name)
    if live.sitting.running and live.sitting.seat_of(member.number) is not None:
        return _(
            "Remove %(name)s from the room? Their seat goes out of the game, unless you substitute it first.",
            name=name,
        )
    return _("Remove %(name)s from the room?", name=name)


def _removing_pictures(live: LiveRoom, host: Member) -> Iterator[Control]:
    everyone = (*live.people.having(Role.PLAYER, Role.OBSERVER), *live.people.departed)
    owners = {each.number: each for each in everyone if each != host and keys.picture_in(each.face)}
    if not owners:
        return

    def warning(owner: Member) -> Phrase:
        return _(
            "Remove %(name)s's picture from the log, the debrief and the export? This cannot be undone.",
            name=name_of(live, owner),
        )

    title = _("Remove a picture")
    prompt = Prompt(
        "remove_picture",
        "remove_picture",
        title,
        (pick_member(live, owners.values(), warning=warning),),
        button=title,
        hint=_("They get a drawn face. Mute them to keep them from uploading another."),
        minor=True,
    )
    yield Control(
        "people", prompt, lambda each, values: appearance.remove_picture(each, owners[values["member"]])
    )


def _hiding(live: LiveRoom, host: Member) -> Iterator[Control]:
    everyone = (*live.people.having(Role.PLAYER, Role.OBSERVER), *live.people.departed[-MOST_DEPARTED:])
    authors = {member.number: member for member in everyone if member != host and not member.bot}
    if not authors:
        return

    def warning(author: Member) -> Phrase:
        return _(
            "Hide %(name)s's lines so far from the log, the debrief and the export? This cannot be undone.",
            name=name_of(live, author),
        )

    title = _("Hide all of someone's lines")
    prompt = Prompt(
        "hide_all",
        "hide_all",
        title,
        (pick_member(live, authors.values(), warning=warning),),
        button=_("Hide their lines"),
        hint=_("In play this covers only the lines that you can read. Earlier games are covered whole."),
        minor=True,
    )
    yield Control(
        "people", prompt, lambda each, values: hiding.hide_person(each, host, authors[values["member"]])
    )


def _warn(submission: Submission, values: Values) -> None:
    submission.announce("warned", name=chosen(submission, values).name, text=values["text"])


def _mute(submission: Submission, values: Values, muted: bool) -> None:
    member = chosen(submission, values)
    for each in submission.people.sharing_a_browser(member):
        submission.change(each, muted=muted)
    submission.announce("muted" if muted else "unmuted", name=member.name)


def _kick(submission: Submission, values: Values) -> None:
    """It works on someone who has left too. Their browser's other names go as well, except seats in play."""
    people = submission.people
    member = people.ever_in[values["member"]]
    for other in people.sharing_a_browser(member):
        in_play = submission.sitting.running and submission.sitting.seat_of(other.number) is not None
        if other != member and not other.gone and not in_play:
            submission.dismiss(other)
    if member.gone:
        submission.change(member, kicked=True)
        submission.announce("kicked", name=member.name)
    else:
        own.remove(submission, member, "kicked")


def _show(submission: Submission, values: Values, full: bool) -> None:
    member = chosen(submission, values)
    submission.change(member, full_view=full, saw_secrets=True)
    submission.announce("granted" if full else "revoked", name=member.name)
