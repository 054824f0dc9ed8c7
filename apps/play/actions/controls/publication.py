"""Under the result, the host publishes the game's log or withdraws it."""

from collections.abc import Iterator

from django.conf import settings

from apps.kernel.fields import Switch
from apps.kernel.prompts import Prompt
from apps.kernel.text import _
from apps.lobby.models import Member
from apps.play.actions import publishing
from apps.play.actions.controls.base import Control
from apps.play.log.live import LiveRoom

NAMES = Switch("names", _("Show names and pictures"))
HINT = _("Anyone with its link can read the game and the talk so far, except private lines and notes.")
WITHDRAWAL_WARNING = _(
    "Withdraw the log? Its link stops working for good. Publishing again makes a new link."
)


def controls(live: LiveRoom, host: Member) -> Iterator[Control]:
    sitting = live.sitting.number
    if sitting != live.last_finished:
        return
    if publishing.present_log(live):
        prompt = Prompt(
            "withdraw", "withdraw", None, button=_("Withdraw the log"), warning=WITHDRAWAL_WARNING
        )
        yield Control("result", prompt, lambda submission, values: publishing.withdraw(submission, sitting))
    elif settings.PUBLISHED_LOGS:
        prompt = Prompt(
            "publish", "publish", _("Share this game"), (NAMES,), button=_("Publish the log"), hint=HINT
        )
        yield Control(
            "result", prompt, lambda s, values: publishing.publish(s, sitting, names=values["names"])
        )
