"""Pause, extend, skip and "no clocks"."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from apps.kernel import events as ev
from apps.kernel.fields import Values
from apps.kernel.prompts import Prompt, Timeout
from apps.kernel.text import Phrase, _, pgettext
from apps.lobby.models import Member
from apps.play.actions.controls.base import Control, Handler, Place
from apps.play.log.faults import Contained
from apps.play.log.live import LiveRoom
from apps.play.log.sitting import Sitting
from apps.play.log.submit import Submission

EXTENSION = 60


def controls(live: LiveRoom, member: Member) -> Iterator[Control]:
    match = live.sitting.running
    if match is None:
        return
    clocks = match.table.clocks
    if not member.host:
        if clocks.paused_itself and live.sitting.seat_of(member.number) is not None:
            yield _button("alerts", "resume", _("Resume"), _resume)
        return
    if match.game.guided(live.sitting.sight().view) and not clocks.paused:
        return  # A newcomer has one way on, and the lesson names it.
    if clocks.paused:
        yield _button("clock", "resume", _("Resume"), _resume, "play")
    else:
        yield _button("clock", "pause", _("Pause"), _pause, "pause")
    if timer := clocks.timers.get(ev.CLOCK):
        if clocks.on:
            barred = _("No extensions left") if timer.extensions == 0 else None
            prompt = Prompt(f"extend-{clocks.turn}", "extend", None, button=_("+1 min"), barred=barred)
            yield Control("clock", prompt, _extend)
        yield Control("clock", _skip_prompt(live.sitting, member, clocks.turn), _skip)
    if clocks.on:
        yield _button("clock", "clocks_off", _("No clocks"), partial(_switch, on=False))
    else:
        yield _button("clock", "clocks_on", _("Clocks on"), partial(_switch, on=True))


def _skip_prompt(sitting: Sitting, host: Member, turn: int) -> Prompt:
    """A host who plays is asked first if their own answer would be lost."""
    match = sitting.running
    assert match
    prompt = Prompt(f"skip-{turn}", "skip", None, button=pgettext("phase", "Skip"), icon="skip")
    with Contained("Asking what a skip would do"):
        status = sitting.public_status()
        if status.skip:
            prompt = replace(prompt, button=_("Skip: %(what)s", what=status.skip))
        seat = sitting.seat_of(host.number)
        if seat is not None and status.secret:  # Whether they are awaited must not show to the next chair.
            prompt = replace(
                prompt, warning=_("Anyone who has not answered gets the default, you too. Skip?")
            )
        elif seat is not None and any(
            each.awaited and not (each.on_card or each.quiet) and match.receipt(seat, each) is None
            for each in sitting.prompts(seat)
        ):
            what = status.skip or pgettext("skip", "you get the default")
            warning = _("The game is waiting for you. Skip anyway (%(what)s)?", what=what)
            prompt = replace(prompt, warning=warning)
    return prompt


def _button(place: Place, act: str, label: Phrase, run: Handler, icon: str | None = None) -> Control:
    return Control(place, Prompt(act, act, None, button=label, icon=icon), run)


def _pause(submission: Submission, values: Values) -> None:
    submission.record_bookkeeping(ev.to_all(ev.Paused()))


def _resume(submission: Submission, values: Values) -> None:
    """A stored game's rules may not have heard of a switch of the clocks, so they are asked here too."""
    match = submission.match
    following = match.game.follow_clocks(match.state, match.table.clocks.on)
    submission.record_bookkeeping(ev.to_all(ev.Resumed()), *following)


def _extend(submission: Submission, values: Values) -> None:
    submission.record_bookkeeping(ev.to_all(ev.Extended(EXTENSION)))


def _switch(submission: Submission, values: Values, on: bool) -> None:
    match = submission.match
    submission.record_bookkeeping(
        ev.to_all(ev.ClocksSwitched(on)), *match.game.follow_clocks(match.state, on)
    )


def _skip(submission: Submission, values: Values) -> None:
    """Cutting a phase short punishes nobody. A GM who means to has "apply the rule"."""
    submission.play(Timeout(ev.CLOCK, frozenset(submission.match.seats)), ev.to_all(ev.Skipped()))
