"""Template tags for lists that differ from seat to seat, although nearly all their rows are the same."""

import re
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from django import template
from django.template import Context, Engine
from django.utils.safestring import SafeString, mark_safe

from apps.kernel.fields import Chooser, Option, Pick
from apps.play.page import long_lists
from apps.play.page.chooser import options_html, warnings_json

ROWS_KEPT = 400
"""For all rooms together. A row is wanted only while one room's pages are being drawn."""

_INDENT = re.compile(r" *\n\s*")
_CLASSES = re.compile(r'class="([^"]* [^"]*)"')

register = template.Library()


@dataclass(frozen=True, eq=False)
class SharedContext:
    """What all of one renderer's templates may read. It compares by identity, so rooms share no row."""

    context: Mapping[str, Any]


class OptionRow(NamedTuple):
    name: str
    option: Option
    chosen: bool
    several: bool
    optional: bool


def rendered(template_name: str, context: dict[str, Any]) -> str:
    """Indentation is dropped. Typed text keeps its line breaks through the `keep_lines` filter."""
    values = Context(context, use_l10n=False)  # Both languages write numbers plainly.
    html = Engine.get_default().get_template(template_name).render(values)
    return _CLASSES.sub(_without_spare_spaces, _INDENT.sub(" ", html)).strip()


def _without_spare_spaces(classes: re.Match[str]) -> str:
    return f'class="{" ".join(classes[1].split())}"'


@register.simple_tag(takes_context=True)
def rows(context: Context, template_name: str, each: Iterable[Hashable]) -> SafeString:
    """Draws a template for each `row`. It can read nothing else that is the viewer's own."""
    seating = context["seating"]
    return mark_safe("".join([drawn_once(seating, template_name, row) for row in each]))


@register.filter
def option_rows(field: Pick) -> Iterator[OptionRow]:
    preset, several, optional = field.preset, field.most > 1, not field.least
    for option in field.options:
        yield OptionRow(field.name, option, option.value in preset, several, optional)


@register.simple_tag(takes_context=True)
def chooser_options(context: Context, field: Pick) -> SafeString:
    return options_html(field, context["names"])


@register.simple_tag(takes_context=True)
def chooser_warnings(context: Context, field: Chooser) -> str:
    return warnings_json(field, context["names"])


@register.simple_tag(takes_context=True)
def long_list_address(context: Context, field: Pick) -> str:
    return long_lists.address(context["game"].key, field.name)


@lru_cache(maxsize=ROWS_KEPT)
def drawn_once(seating: SharedContext, template_name: str, row: Hashable) -> str:
    return rendered(template_name, {**seating.context, "row": row})
