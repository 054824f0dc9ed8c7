"""The scenarios that come with the game."""

from functools import cache
from pathlib import Path

from apps.investigation.scenario.document import parse
from apps.investigation.scenario.model import Scenario

SHELF = ("ready-or-not", "golden-octopus")
"""Their files' names, without `.yaml`. Rooms store them, so they never change. The first is the default."""


def path_of(name: str) -> Path:
    return Path(__file__).with_name(f"{name}.yaml")


@cache
def built_in(name: str = SHELF[0]) -> Scenario:
    return Scenario.model_validate(parse(path_of(name).read_text("utf-8")).value)
