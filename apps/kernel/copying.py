"""`dataclasses.replace` without its run-time checks, which slow a fold. mypy checks each call instead."""

from dataclasses import fields
from functools import cache
from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(value, /, **changes):
        kind = type(value)
        copy = object.__new__(kind)
        if hasattr(value, "__dict__"):
            copy.__dict__.update(value.__dict__, **changes)
        else:
            for name, fill in _slots_of(kind):
                fill(copy, changes[name] if name in changes else getattr(value, name))
        return copy

    @cache
    def _slots_of(kind):
        return [(each.name, getattr(kind, each.name).__set__) for each in fields(kind)]
