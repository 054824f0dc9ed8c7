"""Turning the kernel's phrases into the active language."""

from collections.abc import Mapping

from django.utils import translation

from apps.kernel.text import Listed, Local, Phrase, Text, Who

NO_NAMES: Mapping[int, Phrase] = {}


def say(phrase: Phrase | None, names: Mapping[int, Phrase] = NO_NAMES) -> str:
    """Plain text, not yet escaped."""
    match phrase:
        case None:
            return ""
        case Who(seat):
            return f"{seat}\N{NO-BREAK SPACE}{say(names[seat])}" if seat in names else str(seat)
        case Listed(items):
            comma = "、" if translation.get_language() == "ja" else ", "
            return comma.join(say(item, names) for item in items)
        case Local(versions):
            return dict(versions).get(translation.get_language(), versions[0][1])
        case Text():
            return _translated(phrase) % {name: say(value, names) for name, value in phrase.params}
    return str(phrase)


def _translated(text: Text) -> str:
    if text.plural is not None:
        count = text.params[0][1]
        assert isinstance(count, int)
        return translation.ngettext(text.message, text.plural, count)
    if text.context is not None:
        return translation.pgettext(text.context, text.message)
    return translation.gettext(text.message)
