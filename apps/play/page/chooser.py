"""A menu's options. Of a `Chooser`'s long list, a form has only the usual ones."""

import json
from collections.abc import Mapping
from html import escape

from django.utils.safestring import SafeString, mark_safe

from apps.kernel.fields import Chooser, Pick
from apps.kernel.text import Phrase
from apps.lobby.assets import emblem_address
from apps.lobby.speaking import say


def options_html(field: Pick, names: Mapping[int, Phrase]) -> SafeString:
    """A long list's default and its barred options are sent too, since the fetched list knows of neither."""
    usual = field.usual if isinstance(field, Chooser) else ()
    written = []
    for option in field.options:
        if usual and option.value not in (*usual, field.default) and option.barred is None:
            continue
        flags = []
        if option.barred is not None:
            flags.append(" disabled")
        elif option.value == field.default:
            flags.append(" selected")
        if option.emblem:
            flags.append(f' data-emblem="{escape(emblem_address(option.emblem))}"')
        if option.warning is not None:
            flags.append(f' data-warning="{escape(say(option.warning, names))}"')
        label = say(option.label, names)
        if option.barred is not None:
            label += f" ({say(option.barred, names)})"
        value = escape(str(option.value))
        written.append(f'<option value="{value}"{"".join(flags)}>{escape(label)}</option>')
    return mark_safe("".join(written))


def warnings_json(field: Chooser, names: Mapping[int, Phrase]) -> str:
    """Each warning, and the values that have it. A heading stands for its options if they all agree."""
    under: dict[str | int, set[Phrase | None]] = {}
    for option in field.options:
        under.setdefault((option.under or option).value, set()).add(option.warning)
    warned: dict[Phrase, dict[str, None]] = {}
    for option in field.options:
        if option.warning is not None:
            heading = (option.under or option).value
            warned.setdefault(option.warning, {})[
                str(heading if len(under[heading]) == 1 else option.value)
            ] = None
    said = {say(warning, names): " ".join(values) for warning, values in warned.items()}
    return json.dumps(said, ensure_ascii=False)
