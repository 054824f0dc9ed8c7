"""Where one part of a scenario names another."""

from collections.abc import Iterator
from typing import NamedTuple

from apps.investigation.scenario import model as m
from apps.investigation.scenario.values import HOME
from apps.kernel.text import Local

_KINDS: dict[type, dict[str, str]] = {
    m.Condition: {
        "progress": "areas",
        "at": "areas",
        "flags": "flags",
        "without": "flags",
        "items": "items",
        "carrying": "items",
        "after": "episodes",
        **dict.fromkeys(("present", "you", "alive", "hurt", "dead"), "characters"),
        "truth": "truths",
    },
    m.Step: {
        "area": "areas",
        "flag": "flags",
        "drop": "items",
        "gain": "items",
        "fight": "enemies",
        "ending": "endings",
    },
    m.Choice: {"theory": "truths"},
    m.Flag: {"rules_out": "truths"},
    m.Epilogue: {"character": "characters", "endings": "endings"},
    m.Character: {"items": "items"},
    m.Reward: {"gain": "items"},
    m.Scenario: {"start_items": "items", "time_out": "endings", "all_dead": "endings"},
}


class Reference(NamedTuple):
    path: m.Path
    kind: str
    """The list of the scenario in which `id` is defined."""
    id: str


def references(root: object) -> Iterator[Reference]:
    for path, part in m.walk(root):
        for key, kind in _KINDS.get(type(part), {}).items():
            named = getattr(part, key)
            if isinstance(named, str):
                if (key, named) != ("at", HOME):
                    yield Reference((*path, key), kind, named)
            elif named:
                for position, each in enumerate(named):
                    yield Reference((*path, key, each if isinstance(named, dict) else position), kind, each)


def names_in(scenario: m.Scenario, root: object) -> dict[str, Local]:
    """The display name of everything that `root` refers to, under keys such as `items/lantern`."""
    names = {}
    for _path, kind, wanted in references(root):
        part = getattr(scenario.index, kind)[wanted]
        names[f"{kind}/{wanted}"] = part.title if isinstance(part, m.Episode | m.Ending) else part.name
    return names
