"""A field that asks for seats. No two ballots are alike, so each is put together from shared parts."""

from functools import lru_cache
from html import escape
from typing import NamedTuple

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString

from apps.kernel.fields import Pick, SeatPick
from apps.kernel.text import Phrase, Who
from apps.lobby.speaking import say
from apps.play.page.rows import ROWS_KEPT, SharedContext, drawn_once

TILES_GO_HERE = "<!--tiles-->"
BARS_GO_HERE = "<!--bars-->"

register = template.Library()


class Frame(NamedTuple):
    """All of a field but its seats."""

    label: Phrase
    hint: Phrase | None
    one_by_one: int
    night: bool
    has_bars: bool


class Pad(NamedTuple):
    """What all the tiles of one field have in common."""

    name: str
    several: bool
    optional: bool
    night: bool


@register.simple_tag(takes_context=True)
def pad(context: Context, field: SeatPick, night: bool = False) -> SafeString:
    return SafeString(pad_html(context["seating"], field, bool(night)))


@register.simple_tag(takes_context=True)
def seat_tiles(context: Context, field: Pick, night: bool = False) -> SafeString:
    return SafeString(_tiles(context["seating"], field, bool(night)))


def pad_html(seating: SharedContext, field: SeatPick, night: bool) -> str:
    names = seating.context["names"]
    bars = "".join(
        f'<p class="hint">{escape(", ".join(map(str, seats)))}: {escape(say(reason, names))}</p>'
        for reason, seats in field.bars.items()
    )
    frame = Frame(field.label, field.hint, field.one_by_one, night, bool(bars))
    html = drawn_once(seating, "play/fields/pad.html", frame)
    return html.replace(BARS_GO_HERE, bars).replace(TILES_GO_HERE, _tiles(seating, field, night))


def _tiles(seating: SharedContext, field: Pick, night: bool) -> str:
    """A tile for every seat at the table, so that each lies in the same place on every form.

    At `night` none is disabled, since which ones a role may not name would give the role away.
    """
    offered = {option.value: option for option in field.options}
    preset = field.preset
    pad = Pad(field.name, field.most > 1, not field.least, night)
    tiles = []
    for seat in sorted(seating.context["names"]):
        if each := offered.get(seat):
            tiles.append(_tile(seating, pad, seat, seat in preset, each.barred, each.warning, each.hint))
        else:
            tiles.append(_gap(seating, seat))
    return "".join(tiles)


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
