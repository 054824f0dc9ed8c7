"""Room codes, private links, and the cookies that a private link turns into."""

import hashlib
import secrets
from collections.abc import Mapping

from django.core import signing
from django.http import HttpRequest, HttpResponse

from apps.kernel.text import narrow
from apps.lobby.models import Room

# Consonants and digits that cannot be mistaken for each other, or spell a word.
CODE_ALPHABET = "BCDFGHJKMNPQRSTVWXZ2346789"
CODE_LENGTH = 6
COOKIE_SECONDS = 365 * 24 * 60 * 60
KEY_COOKIE = "key-"
PASS_COOKIE = "pass"


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def clean_code(typed: str) -> str:
    return "".join(filter(str.isalnum, narrow(typed).upper()))


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_hash(token: str) -> str:
    """Only this is stored, so a copy of the database opens no seat."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def held_tokens(cookies: Mapping[str, str]) -> dict[str, str]:
    """The tokens that a browser holds for a room, by hash. One browser may hold several seats."""
    return {token_hash(token): token for name, token in cookies.items() if name.startswith(KEY_COOKIE)}


def give_key(request: HttpRequest, response: HttpResponse, room: Room, number: int, token: str) -> None:
    _set_cookie(request, response, room, f"{KEY_COOKIE}{number}", token)


def give_pass(request: HttpRequest, response: HttpResponse, room: Room) -> None:
    """Remember that this browser knew the room's password, until the password changes."""
    _set_cookie(request, response, room, PASS_COOKIE, _pass_for(room))


def has_pass(cookies: Mapping[str, str], room: Room) -> bool:
    shown = cookies.get(PASS_COOKIE, "").encode(errors="replace")
    return not room.password or secrets.compare_digest(shown, _pass_for(room).encode())


def _pass_for(room: Room) -> str:
    return signing.Signer(salt=room.code).signature(room.password)


def _set_cookie(request: HttpRequest, response: HttpResponse, room: Room, name: str, value: str) -> None:
    response.set_cookie(
        name,
        value,
        max_age=COOKIE_SECONDS,
        path=f"/r/{room.code}/",
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )
