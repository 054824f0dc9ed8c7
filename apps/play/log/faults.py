"""Keeping a bug in one part from taking the rest down with it."""

import logging
import time
from collections.abc import Callable
from types import TracebackType
from typing import Self

from django.db import Error as DatabaseError

log = logging.getLogger(__name__)

LOG_AGAIN_AFTER = 60.0

_logged_at: dict[tuple[str, type[BaseException]], float] = {}


class Contained:
    """A `with` block whose exception is logged and goes no further. `failed` says whether there was one.

    Every open page meets the same bug, so each is logged once a minute. A database error is not a bug,
    and passes through.
    """

    __slots__ = ("failed", "on_failure", "what")

    def __init__(self, what: str, on_failure: Callable[[], None] | None = None) -> None:
        self.what = what
        self.on_failure = on_failure
        self.failed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, traceback: TracebackType | None
    ) -> bool:
        if not isinstance(error, Exception) or isinstance(error, DatabaseError):
            return False
        self.failed = True
        now = time.monotonic()
        last = _logged_at.get((self.what, type(error)))
        if last is None or now - last >= LOG_AGAIN_AFTER:
            _logged_at[self.what, type(error)] = now
            log.error("%s failed", self.what, exc_info=error)
        if self.on_failure:
            self.on_failure()
        return True
