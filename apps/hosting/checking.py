"""Checking a stranger's file, within bounds. A small file can take minutes to check."""

from collections.abc import Callable
from typing import TypeVar

from django.http import HttpRequest

from apps.hosting import throttle
from apps.kernel.text import Refusal
from apps.lobby import limits
from apps.lobby.side_process import Overran, SideProcess

T = TypeVar("T")

CHECK_SECONDS = 5
CHECKER = SideProcess()


def checked(request: HttpRequest, job: Callable[..., T], *args: object) -> T:
    """Only a check that has to be stopped is counted, so that one at each pause in typing stores nothing."""
    address = throttle.address_of(request)
    throttle.STOPPED_CHECKS.check(address)
    try:
        return CHECKER.run(job, *args, cpu_seconds=CHECK_SECONDS)
    except Overran:
        throttle.STOPPED_CHECKS.spend(address)
        raise Refusal(limits.too_heavy(CHECK_SECONDS)) from None
