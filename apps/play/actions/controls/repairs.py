"""Mending a game in play: absence, sending out, substitutes, and the game's own orders."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache, partial

from apps.kernel import events as ev
from apps.kernel.audience import Seat
from apps.kernel.fields import Option, Pick, Values
from apps.kernel.prompts import Order, Prompt, SendOut, Timeout
from apps.kernel.text import Phrase, Who, _
from apps.lobby.models import Member
from apps.play.actions import substitutes
from apps.play.actions.controls.base import Control
from apps.play.actions.deadlines import at_risk
from apps.play.log.live import LiveRoom
from apps.play.log.submit import Submission

ENFORCE_WARNING = _("End this phase now? Whoever has not answered takes the penalty, unless excused.")


def orders(live: LiveRoom, host: Member) -> Iterator[Control]:
    match = live.sitting.running
    if match is None:
        return
    for order in match.game.orders(match.state, host.is_gm):
        shown = replace(order, id=f"order-{order.id}")
        yield Control("panel", shown, partial(_order, prompt=order, full=host.is_gm))


def seats(live: LiveRoom, host: Member) -> Iterator[Control]:
    match = live.sitting.running
    if match is None:
        return
    still_in = tuple(seat for seat in match.game.seats_in(match.state) if seat in match.seats)
    prompt = Prompt(
        "send_out",
        "send_out",
        _("Send out"),
        (_pick_seat(still_in, still_in, _send_out_warning),),
        button=_("Send out"),
        minor=True,
    )
    yield Control("people", prompt, lambda submission, values: submission.play(SendOut(values["seat"])))
    yield _substitution(live, host, still_in)


def _send_out_warning(seat: Seat) -> Phrase:
    return _(
        "%(name)s goes out of the game at once, and stays in the room. That may end the game.", name=Who(seat)
    )


@lru_cache(maxsize=128)
def _pick_seat(
    offered: tuple[Seat, ...],
    still_in: tuple[Seat, ...],
    warning: Callable[[Seat], Phrase | None] = lambda seat: None,
) -> Pick:
    labels = (
        (seat, Who(seat) if seat in still_in else _("%(name)s (out)", name=Who(seat))) for seat in offered
    )
    options = tuple(Option(seat, label, warning=warning(seat)) for seat, label in labels)
    return Pick("seat", _("Seat"), options, menu=True)


def _order(submission: Submission, values: Values, prompt: Prompt, full: bool) -> None:
    submission.play(Order(prompt.act, values, prompt.id, full))


def absence(live: LiveRoom, host: Member) -> Iterator[Control]:
    """Offered from the start of a phase, so that a secret one never has to wait for the answer."""
    if live.sitting.running is None or not host.is_gm:
        return
    late, turn = at_risk(live.sitting), live.sitting.running.table.clocks.turn
    for seat in late:
        prompt = Prompt(f"excuse-{turn}-{seat}", "excuse", None, button=_("Excuse"))
        yield Control("unlisted", prompt, partial(_excuse, seat=seat))
    if late:
        button = _("Apply the rule now")
        prompt = Prompt(f"enforce-{turn}", "enforce", None, button=button, warning=ENFORCE_WARNING)
        yield Control("unlisted", prompt, lambda submission, values: submission.play(Timeout(ev.CLOCK)))


def _excuse(submission: Submission, values: Values, seat: Seat) -> None:
    submission.record_bookkeeping(ev.to_seat(seat, ev.Excused(seat)))


def _substitution(live: LiveRoom, host: Member, still_in: tuple[Seat, ...]) -> Control:
    others = tuple(seat for seat, sitter in live.sitting.sitters.items() if sitter.member != host.number)
    who = substitutes.pick_substitute(live, "member", _("Taken over by"))
    prompt = Prompt(
        "substitute",
        "substitute",
        _("Substitute"),
        (_pick_seat(others, still_in), who),
        button=_("Substitute"),
        hint=_(
            "The substitute inherits the seat's role and private history. The old device stops receiving."
        ),
        minor=True,
    )
    return Control(
        "people", prompt, lambda each, values: substitutes.seat(each, {values["seat"]: values["member"]})
    )
