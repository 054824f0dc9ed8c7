"""Who the bots are: each has a name in every language, a face and a way of speaking."""

from functools import cache
from pathlib import Path

import yaml
from pydantic import BaseModel, ConfigDict

from apps.kernel.text import Local, Phrase

LANGUAGES = ("en", "ja")


class Persona(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: dict[str, str]
    face: str
    manner: str
    """A file of sentences, in `play/actions/bot_talk/manners`."""
    me: str
    honorific: str
    """In Japanese, what it calls itself, and what it puts after a name."""
    habits: list[dict[str, str]]
    """Words of its own with which it often begins, by language."""


@cache
def everyone() -> tuple[Persona, ...]:
    listed = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
    return tuple(map(Persona.model_validate, listed))


@cache
def _by_name() -> dict[str, Persona]:
    return {name: each for each in everyone() for name in each.name.values()}


def of(name: str, number: int) -> Persona:
    """The persona of a bot with this name. One that the host renamed gets some persona by its number."""
    return _by_name().get(name) or everyone()[number % len(everyone())]


def is_own_name(name: str) -> bool:
    """Whether this is a name that bots come with."""
    return name in _by_name()


def in_readers_script(name: str) -> Phrase:
    """A bot's name, as each reader is shown it."""
    return Local(tuple(_by_name()[name].name.items())) if name in _by_name() else name


def spellings(name: str) -> list[str]:
    return list(_by_name()[name].name.values()) if name in _by_name() else [name]
