"""Scripted cases: their common shape, and how a result is compared with what they expect."""

import json
from typing import Any

from pydantic import BaseModel, ValidationError


class CaseMove(BaseModel):
    seat: int | None = None
    act: str
    targets: list[int] = []
    value: str | None = None


def describe(error: ValueError) -> str:
    """One line that says where a file is wrong."""
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
    return str(error)


def first_difference(expect: dict[str, Any], result: dict[str, Any]) -> str | None:
    """Keys that `expect` leaves out, at the top or in a step, are not compared."""
    for key, wanted in expect.items():
        if key != "steps":
            if found := _differs(key, wanted, result.get(key)):
                return found
            continue
        steps = result.get("steps", [])
        for index, (wanted_step, step) in enumerate(zip(wanted, steps, strict=False)):
            for name, value in wanted_step.items():
                if found := _differs(f"steps[{index}].{name}", value, step.get(name)):
                    return found
        if found := _differs("number of steps", len(wanted), len(steps)):
            return found
    return None


def _differs(where: str, wanted: Any, got: Any) -> str | None:
    got = json.loads(json.dumps(got))
    if wanted == got:
        return None
    return f"{where}: expected {json.dumps(wanted)}, got {json.dumps(got)}"
