"""Keeping a refusal true when the same reply is on its way twice.

A page that loses its socket sends its unanswered replies again. The first copy may still be waiting in a
slow worker, and be decided after the resend was refused, when the game would allow it. So a resend's
refusal goes into the log, where the late copy finds it.
"""

from collections.abc import Callable

from apps.kernel.text import Refusal, _
from apps.play.log.live import LiveRoom
from apps.play.log.submit import Submission, submit

REFUSED_BEFORE = _("That could not be done when you sent it. Send it again.")


def submit_reply(
    live: LiveRoom, action: Callable[[Submission], None], *, by: int | None, key: str, resent: bool
) -> None:
    """As `submit`. If it refuses a reply that was `resent`, no copy of that reply is ever stored."""
    refusal_key = f"{key}/refused"

    def unless_refused(submission: Submission) -> None:
        action(submission)
        if refusal_key in live.keys:
            raise Refusal(REFUSED_BEFORE)

    def keep_the_refusal(submission: Submission) -> None:
        if key not in live.keys:
            submission.announce("changed", audience=())

    try:
        submit(live, unless_refused, by=by, key=key)
    except Refusal:
        if not resent or by is None:  # Without a name, every copy is refused.
            raise
        submit(live, keep_the_refusal, by=by, key=refusal_key)
        if key not in live.keys:  # Otherwise the first copy was stored in between.
            raise
