"""Template tags for lists that differ from seat to seat, although nearly all their rows are the same."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from typing import Any, NamedTuple

from django import template
from django.template import Context, Engine
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from apps.kernel.fields import Chooser, Option, Pick
from apps.kernel.text import Phrase, Who
from apps.lobby.speaking import say
from apps.play.page import long_lists
from apps.play.page.chooser import options_html, warnings_json

ROWS_KEPT = 400
"""For all rooms together. A row is wanted only while one room's pages are being drawn."""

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


class Pad(NamedTuple):
    """What all the tiles of one field have in common."""

    name: str
    several: bool
    optional: bool
    night: bool


def rendered(template_name: str, context: dict[str, Any]) -> str:
    """Both languages write numbers plainly, so none is localised."""
    return Engine.get_default().get_template(template_name).render(Context(context, use_l10n=False))


@register.simple_tag(takes_context=True)
def rows(context: Context, template_name: str, each: Iterable[Hashable]) -> SafeString:
    """Draws a template for each `row`. It can read nothing else that is the viewer's own."""
    seating = context["seating"]
    return mark_safe("".join([_drawn(seating, template_name, row) for row in each]))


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


@register.simple_tag(takes_context=True)
def seat_tiles(context: Context, field: Pick, night: bool = False) -> SafeString:
    """A tile for every seat at the table, so that each lies in the same place on every form.

    At `night` none is disabled, since which ones a role may not name would give the role away.
    """
    seating = context["seating"]
    offered = {option.value: option for option in field.options}
    preset = field.preset
    pad = Pad(field.name, field.most > 1, not field.least, bool(night))
    tiles = []
    for seat in sorted(context["names"]):
        if each := offered.get(seat):
            tiles.append(_tile(seating, pad, seat, seat in preset, each.barred, each.warning, each.hint))
        else:
            tiles.append(_gap(seating, seat))
    return mark_safe("".join(tiles))


@lru_cache(maxsize=ROWS_KEPT)
def _drawn(seating: SharedContext, template_name: str, row: Hashable) -> str:
    return rendered(template_name, {**seating.context, "row": row}).strip()


@lru_cache(maxsize=ROWS_KEPT)
def _gap(seating: SharedContext, seat: int) -> str:
    return format_html("<span data-seat={}><i>{}</i></span>", seat, say(Who(seat), seating.context["names"]))


@lru_cache(maxsize=ROWS_KEPT)
def _tile(
    seating: SharedContext,
    pad: Pad,
    seat: int,
    chosen: bool,
    barred: Phrase | None,
    warning: Phrase | None,
    hint: Phrase | None,
) -> str:
    """Written tersely, since 25 of these are most of what a change of phase sends. pad.css draws the face."""
    names = seating.context["names"]
    flags = []
    if barred is not None:
        flags.append(" data-barred" if pad.night else " disabled")
    elif chosen:
        flags.append(" checked")
    if pad.optional and not pad.night:
        flags.append(" data-optional")
    if warning is not None:
        flags.append(f' data-warning="{escape(say(warning, names))}"')
    kind = "checkbox" if pad.several else "radio"
    small = f"<small>{escape(say(hint, names))}</small>" if hint else ""
    return (
        f"<label data-seat={seat}><input type={kind} name={escape(pad.name)} value={seat}{''.join(flags)}>"
        f"<i>{escape(say(Who(seat), names))}</i>{small}</label>"
    )
