"""Passing the host's chair on, and a former GM taking it back."""

from collections.abc import Iterator
from functools import partial

from apps.kernel.fields import Values
from apps.kernel.prompts import Prompt
from apps.kernel.text import Phrase, _
from apps.lobby.models import Member
from apps.lobby.speaking import say
from apps.play.actions.controls.base import Control, chosen, name_of, pick_member
from apps.play.log.live import LiveRoom
from apps.play.log.submit import Submission

Role = Member.Role


def controls(live: LiveRoom, member: Member) -> Iterator[Control]:
    if member.host:
        yield from _passing(live, member)
    elif member.gave_chair_at is not None and not _holds_a_seat(live, member):
        warning = _("You become the GM again and see every secret. The table will be told.")
        prompt = Prompt("retake", "retake_chair", None, button=_("Take the chair back"), warning=warning)
        yield Control("menu", prompt, partial(_take_back, former=member))


def _holds_a_seat(live: LiveRoom, member: Member) -> bool:
    if live.sitting.running:
        return live.sitting.seat_of(member.number) is not None
    return member.role == Role.PLAYER


def _passing(live: LiveRoom, host: Member) -> Iterator[Control]:
    heirs = [each for each in live.people.having(Role.PLAYER, Role.OBSERVER) if each != host and not each.bot]
    if not heirs:
        return

    def warning(heir: Member) -> Phrase:
        said = _("%(name)s becomes the host, and you lose these controls.", name=name_of(live, heir))
        if host.is_gm and live.sitting.running:
            return _("%(warning)s If they have a seat, this game goes on with no GM.", warning=said)
        return said

    title = _("Pass the chair")
    prompt = Prompt(
        "chair", "chair", title, (pick_member(live, heirs, warning=warning),), button=title, minor=True
    )
    yield Control("people", prompt, partial(_pass_on, host=host))


def _pass_on(submission: Submission, values: Values, host: Member) -> None:
    """A GM's chair stays a GM's, unless it goes to a seat in play. A host who plays cannot make a GM."""
    heir = chosen(submission, values)
    in_play = submission.sitting.running and submission.sitting.seat_of(heir.number) is not None
    as_gm = host.is_gm and not in_play
    submission.change(heir, host=True, muted=False, role=Role.GM if as_gm else heir.role)
    _step_down(submission, host)
    if host.is_gm and host.gave_chair_at is None:
        submission.change(host, gave_chair_at=submission.live.head)
    submission.announce("new_gm" if as_gm else "new_host", name=heir.name)


def _take_back(submission: Submission, values: Values, former: Member) -> None:
    """Those who had the chair after this GM lose their own right to take it back."""
    assert former.gave_chair_at is not None
    if host := submission.people.host:
        _step_down(submission, host)
    for member in submission.people.present.values():
        if member.gave_chair_at is not None and member.gave_chair_at >= former.gave_chair_at:
            submission.change(member, gave_chair_at=None)
    submission.change(former, host=True, muted=False, full_view=False, role=Role.GM)
    submission.announce("chair_retaken", name=former.name)


def _step_down(submission: Submission, host: Member) -> None:
    submission.change(host, host=False)
    if host.is_gm:
        name = host.name or say(_("Former GM %(number)s", number=host.number))
        submission.change(
            host, role=Role.OBSERVER, name=name, saw_secrets=submission.sitting.running is not None
        )
