"""For the one person among bots: "I'm done", and for someone who is out, watching at speed or jumping."""

from collections.abc import Iterator
from functools import partial

from apps.kernel.audience import Seat
from apps.kernel.fields import Values
from apps.kernel.prompts import Prompt
from apps.kernel.text import Phrase, Refusal, _
from apps.lobby.models import Member
from apps.play.actions.controls.base import Control
from apps.play.actions.hurrying import in_secret_phase
from apps.play.log import hurry
from apps.play.log.hurry import Pace
from apps.play.log.live import LiveRoom
from apps.play.log.submit import Submission

USUAL = "usual"


def controls(live: LiveRoom, member: Member) -> Iterator[Control]:
    """What is offered follows from the person's own view, so it tells them nothing."""
    sitting, match = live.sitting, live.sitting.running
    seat = sitting.seat_of(member.number)
    if match is None or seat is None or match.game.pacing is None or match.table.clocks.paused:
        return
    pacing, view = match.game.pacing, sitting.sight(seat).view
    others = (sitting.sitters.get(each) for each in pacing.may_be_playing(view) if each != seat)
    if any(other and not other.bot for other in others):
        return
    pace = sitting.hurry.pace if sitting.hurry else None
    if seat in pacing.playing(match.state):
        if label := pacing.done(sitting.sight().view):
            barred = _("Moving on…") if pace else None
            prompt = Prompt(f"done-{match.table.clocks.turn}", "done", None, button=label, barred=barred)
            yield Control("pace", prompt, partial(_done, seat=seat))
        return
    if pace is None:
        yield _button(Pace.SPEED, _("Watch at speed"))
    else:
        yield _button(USUAL, _("Back to the usual pace"))
    yield _button(Pace.JUMP, pacing.jump(view, seat), barred=_("Moving on…") if pace is Pace.JUMP else None)


def _button(pace: str, label: Phrase, barred: Phrase | None = None) -> Control:
    act = f"pace_{pace}"
    prompt = Prompt(act, act, None, button=label, barred=barred)
    return Control("pace", prompt, lambda submission, values: _ask_for(submission, pace))


def _done(submission: Submission, values: Values, seat: Seat) -> None:
    """The button is there whether or not a move is owed, or the next chair could tell who has one."""
    sitting = submission.sitting
    if in_secret_phase(sitting) and any(prompt.awaited for prompt in sitting.prompts(seat)):
        raise Refusal(_("Send your own choice first."))
    _ask_for(submission, Pace.DONE)


def _ask_for(submission: Submission, pace: str) -> None:
    submission.announce(hurry.NOTICE, audience=(), text=str(pace))
