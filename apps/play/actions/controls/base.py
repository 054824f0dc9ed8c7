"""A control is a prompt that the platform offers, with what answering it does."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from apps.kernel.fields import Option, Pick, Values
from apps.kernel.prompts import Prompt
from apps.kernel.text import Phrase, _
from apps.lobby.models import Member
from apps.play.actions.chat import called
from apps.play.log.live import LiveRoom
from apps.play.log.submit import Submission

Place = Literal[
    "alerts",
    "pace",
    "clock",
    "result",
    "top",
    "prompts",
    "board",
    "panel",
    "people",
    "danger",
    "menu",
    "unlisted",
]
Handler = Callable[[Submission, Values], None]


@dataclass(frozen=True, slots=True)
class Control:
    """Being offered a control is the permission to use it.

    `place` is the region that gets its form. An `unlisted` one is drawn by some other part of the page.
    One for the `result` stands right under that, above the game's panels.
    """

    place: Place
    prompt: Prompt
    run: Handler


BROKEN = Control(
    "alerts",
    Prompt("broken", "broken", None, button=_("Unavailable"), barred=_("Some controls could not be shown.")),
    lambda submission, values: None,
)
"""Stands in for controls that a bug kept from being made. Being barred, it never runs."""


_option = lru_cache(maxsize=512)(Option)
"""A host's page lists every seat many times over, in the same words in every room."""


def pick_member(
    live: LiveRoom,
    members: Iterable[Member],
    *,
    name: str = "member",
    label: Phrase | None = None,
    warning: Callable[[Member], Phrase | None] = lambda member: None,
) -> Pick:
    """`warning` is confirmed for whoever is picked, so it can name them."""
    options = tuple(
        _option(member.number, _listed_as(live, member), warning=warning(member)) for member in members
    )
    return Pick(name, label or _("Who"), options, menu=True)


def _listed_as(live: LiveRoom, member: Member) -> Phrase:
    return _("%(name)s (has left)", name=member.name) if member.gone else called(live, member)


def name_of(live: LiveRoom, member: Member) -> Phrase:
    """As the table knows them: by their seat, while they hold one."""
    return member.shown_name if member.gone else called(live, member)


def chosen(submission: Submission, values: Values, name: str = "member") -> Member:
    return submission.people.present[values[name]]
