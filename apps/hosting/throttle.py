"""How often one address may open a room, upload a picture, run bots, or guess a code or a password."""

import logging
import math
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from apps.hosting.gateway import parse_address
from apps.hosting.models import Attempt
from apps.kernel.text import Phrase
from apps.lobby import limits, links
from apps.lobby.models import Member

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Quota:
    name: str
    setting: str
    seconds: int
    reason: Callable[[int], Phrase]

    @property
    def most(self) -> int:
        return int(getattr(settings, self.setting))

    def check(self, address: str) -> None:
        """Raises `TooMany` if the address has used this up."""
        most = self.most
        ends = self._counted(address).order_by("-counts_until").values_list("counts_until", flat=True)
        if last_allowed := ends[most - 1 : most]:
            seconds = max(1, math.ceil(last_allowed[0] - time.time()))
            raise limits.TooMany(self.reason(math.ceil(seconds / 60)), seconds)

    def count(self, address: str, target: str = "") -> Attempt:
        """Trying one `target` again is no new guess."""
        target = target and _hashed(target)
        if target and (earlier := self._counted(address).filter(target=target).first()):
            return earlier
        return Attempt.objects.create(
            counter=self._counter(address), target=target, counts_until=time.time() + self.seconds
        )

    def spend(self, address: str) -> Attempt:
        """Count one use, or raise `TooMany`."""
        self.check(address)
        attempt = self.count(address)
        self.note_if_spent(address)
        return attempt

    def note_if_spent(self, address: str) -> None:
        if self._counted(address).count() == self.most:
            log.warning("%s has reached the limit on %s", address, self.name)

    def _counted(self, address: str) -> QuerySet[Attempt]:
        return Attempt.objects.filter(counter=self._counter(address), counts_until__gt=time.time())

    def _counter(self, address: str) -> str:
        parsed = parse_address(address)
        # One IPv6 household has a whole /64 to choose from.
        household = int(parsed) >> 64 if parsed and parsed.version == 6 else parsed
        return _hashed(f"{self.name} {household}")


ROOMS = Quota("new rooms", "ROOMS_PER_HOUR", 60 * 60, limits.too_many_rooms)
PICTURES = Quota("pictures", "PICTURES_PER_HOUR", 60 * 60, limits.too_many_pictures)
BOT_RUNS = Quota("bots' runs", "BOT_RUNS_PER_HOUR", 60 * 60, limits.too_many_bot_runs)
STOPPED_CHECKS = Quota("stopped checks", "STOPPED_CHECKS", 10 * 60, limits.too_many_stopped_checks)
CODES = Quota("wrong codes", "WRONG_GUESSES", 10 * 60, limits.too_many_codes)
PASSWORDS = Quota("wrong passwords", "WRONG_GUESSES", 10 * 60, limits.too_many_passwords)
REQUESTS = Quota("requests to come in", "WRONG_GUESSES", 10 * 60, limits.too_many_requests)


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def spend_on_room(request: HttpRequest) -> None:
    """Call it before anything that a stranger can have the server store: a room, or an opened file."""
    ROOMS.spend(address_of(request))


def spend_on_picture(request: HttpRequest) -> None:
    """Call it before a picture is decoded."""
    PICTURES.spend(address_of(request))


def spend_on_request(request: HttpRequest) -> str:
    """Call it before a stranger asks the host for anything. It returns a hash that stands for the address."""
    return REQUESTS.spend(address_of(request)).counter


def check_code(address: str, code: str, cookies: Mapping[str, str]) -> None:
    """Past the limit a right code is refused like a wrong one, but whoever is in the room stays in."""
    try:
        CODES.check(address)
    except limits.TooMany:
        held = Member.objects.filter(room__code=links.clean_code(code))
        if not held.filter(token_hash__in=links.held_tokens(cookies)).exists():
            raise


def count_wrong_code(address: str, code: str) -> None:
    CODES.count(address, f"code {code!a}")
    CODES.note_if_spent(address)


@contextmanager
def guessing_password(request: HttpRequest) -> Iterator[None]:
    """The guess counts from the start, so that many at once gain nothing. A right one is taken back."""
    address = address_of(request)
    PASSWORDS.check(address)
    attempt = PASSWORDS.count(address)
    try:
        yield
        attempt.delete()
    finally:
        PASSWORDS.note_if_spent(address)


def forget_old() -> None:
    Attempt.objects.filter(counts_until__lte=time.time()).delete()


def _hashed(text: str) -> str:
    return salted_hmac(__name__, text, algorithm="sha256").hexdigest()
