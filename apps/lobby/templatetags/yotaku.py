"""Tags that every template may use."""

from functools import cache, lru_cache

import segno
from django import template
from django.template import Context
from django.templatetags.static import static
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from apps.kernel.text import Phrase
from apps.lobby import assets, speaking, typed_links
from apps.lobby.artists import icons_by_artist
from apps.lobby.faces import keys
from apps.lobby.house_rules import as_html

register = template.Library()


@register.simple_tag(takes_context=True)
def say(context: Context, phrase: Phrase | None) -> str:
    """A phrase in the reader's language, as plain text that also suits an attribute."""
    return speaking.say(phrase, context.get("names") or speaking.NO_NAMES)


@register.simple_tag(takes_context=True)
def tell(context: Context, phrase: Phrase | None) -> SafeString:
    """A phrase for running text, with each seat's number in its colour."""
    return speaking.tell(phrase, context.get("names") or speaking.NO_NAMES)


@register.simple_tag(takes_context=True)
def seat(context: Context, number: int) -> SafeString:
    """A seat's face, number and name, and whether it is a bot."""
    return format_html(
        '<span class="who" data-seat="{}">{}<span class="token">{}</span> '
        '<bdi class="name">{}</bdi>{}</span>',
        number,
        face(context, number),
        number,
        speaking.say((context.get("names") or speaking.NO_NAMES).get(number)),
        mark_safe(' <span class="badge">BOT</span>') if number in (context.get("bots") or ()) else "",
    )


@register.simple_tag(takes_context=True)
def face(context: Context, who: int | str, *, out: object = False) -> SafeString:
    """The face of a seat, by its number, or of a person, by its key. A name must stand beside it."""
    key = (context.get("faces") or {}).get(who) or keys.made_up(who) if isinstance(who, int) else who
    return _image(key, bool(out))


@lru_cache(maxsize=4096)
def _image(key: str, out: bool) -> SafeString:
    return format_html('<img class="face" src="{}" alt="">', keys.address(key, out=out))


@register.simple_tag(takes_context=True)
def named_face(context: Context, number: int) -> SafeString:
    """A seat's face where it stands without its name."""
    name = seat_name(context, number)
    return mark_safe(face(context, number).replace('alt=""', format_html('alt="{0}" title="{0}"', name)))


@register.simple_tag(takes_context=True)
def seat_name(context: Context, number: int) -> str:
    """A seat's name alone, as plain text."""
    return speaking.say((context.get("names") or speaking.NO_NAMES).get(number))


@register.simple_tag
@cache
def stylesheets(folder: str) -> SafeString:
    """A link to each stylesheet in a static folder."""
    addresses = [(static(name),) for name in assets.listed(folder, "*.css")]
    return format_html_join("\n", '<link rel="stylesheet" href="{}">', addresses)


@register.simple_tag
@cache
def modules(folder: str, *but: str) -> SafeString:
    """Has a folder's scripts fetched at once, and not one after another as their imports are found."""
    names = (name for name in assets.listed(folder, "*.js") if name.rpartition("/")[2] not in but)
    return format_html_join("\n", '<link rel="modulepreload" href="{}">', [(static(name),) for name in names])


@register.simple_tag
@lru_cache(maxsize=256)
def emblem(address: str) -> SafeString:
    """A filled symbol from a game's own sprite, such as `KEY/emblems.svg#clerk`."""
    return format_html(
        '<svg class="emblem" aria-hidden="true"><use href="{}"/></svg>', assets.emblem_address(address)
    )


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("lobby/icons.svg"), name
    )


@register.simple_tag
def emblem_artists() -> str:
    return ", ".join(icons_by_artist())


@register.simple_tag
@lru_cache(maxsize=256)
def qr(address: str) -> SafeString:
    return mark_safe(
        segno.make(address, micro=False).svg_inline(omitsize=True, border=2, light="#fff", svgclass="qr")
    )


@register.filter
def with_links(text: str) -> SafeString:
    """As `keep_lines`, with the text's web links made into anchors."""
    return mark_safe(typed_links.with_links(text).replace("\n", "&#10;"))


@register.filter
def house_rules(markdown: str) -> SafeString:
    return as_html(markdown)


@register.filter
def keep_lines(text: str) -> SafeString:
    """Escaped text whose line breaks, and the spaces after them, survive the trimming of a fragment."""
    return mark_safe(escape(text).replace("\n", "&#10;"))
