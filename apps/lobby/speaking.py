"""Turning the kernel's phrases into the active language."""

import re
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from html import escape

from django.conf import settings
from django.utils import translation
from django.utils.safestring import SafeString

from apps.kernel.text import Listed, Local, Phrase, Text, Who

NO_NAMES: Mapping[int, Phrase] = {}
HUES = 12

_SEAT = re.compile(r"@([0-9]{1,2})(?![0-9])")


def in_language(language: str) -> AbstractContextManager[object]:
    """`translation.override`, which is slow, unless the language is active already."""
    return nullcontext() if translation.get_language() == language else translation.override(language)


def say(phrase: Phrase | None, names: Mapping[int, Phrase] = NO_NAMES) -> str:
    """Plain text, not yet escaped."""

    def named(seat: int) -> str:
        return f"{seat}\N{NO-BREAK SPACE}{say(names[seat])}" if seat in names else str(seat)

    return _worded(phrase, named, str)


def worded(phrase: Phrase, named: Callable[[int], str]) -> str:
    """Plain text, with each seat as `named` writes it."""
    return _worded(phrase, named, str)


def with_seats(texts: Mapping[str, str]) -> Local:
    """A text by language, in which `@7` stands for seat 7."""
    seats = sorted({number for text in texts.values() for number in _SEAT.findall(text)})
    versions = tuple(
        (language, _SEAT.sub(r"%(\1)s", text.replace("%", "%%"))) for language, text in texts.items()
    )
    return Local(versions, tuple((number, Who(int(number))) for number in seats))


@lru_cache(maxsize=1024)
def in_every_language(phrase: Phrase) -> tuple[str, ...]:
    said = []
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            said.append(say(phrase))
    return tuple(dict.fromkeys(said))


def tell(phrase: Phrase | None, names: Mapping[int, Phrase] = NO_NAMES) -> SafeString:
    """HTML, in which a seat's number is a token, so that "3 Aoi" does not read as three of something."""

    def named(seat: int) -> str:
        name = escape(say(names.get(seat)))
        return f"<bdi class=mention><b class=hue-{seat % HUES}>{seat}</b>\N{NO-BREAK SPACE}{name}</bdi>"

    return SafeString(_worded(phrase, named, escape))


def _worded(phrase: Phrase | None, named: Callable[[int], str], literal: Callable[[str], str]) -> str:
    match phrase:
        case None:
            return ""
        case Who(seat):
            return named(seat)
        case Listed(items):
            comma = "、" if translation.get_language() == "ja" else ", "
            return comma.join(_worded(item, named, literal) for item in items)
        case Local(versions, params):
            text = literal(dict(versions).get(translation.get_language(), versions[0][1]))
            return (
                text
                if params is None
                else text % {name: _worded(each, named, literal) for name, each in params}
            )
        case Text():
            places = {name: _worded(value, named, literal) for name, value in phrase.params}
            return literal(_translated(phrase)) % places
    return literal(str(phrase))


def _translated(text: Text) -> str:
    if text.plural is not None:
        count = text.params[0][1]
        assert isinstance(count, int)
        return translation.ngettext(text.message, text.plural, count)
    if text.context is not None:
        return translation.pgettext(text.context, text.message)
    return translation.gettext(text.message)
