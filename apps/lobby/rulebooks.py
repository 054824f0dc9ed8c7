"""A game's rulebook, from its Markdown files."""

import re
from functools import cache
from pathlib import Path

from django.apps import apps
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

_RULE = re.compile(r"<p>([A-Z]\d+)\. ")


@cache
def rulebook(game_key: str, language: str) -> SafeString:
    """A paragraph that begins `M12. ` gets that number as its anchor."""
    source = Path(apps.get_app_config(game_key).path, "rulebook", f"{language}.md")
    html = MarkdownIt("commonmark", {"html": False}).enable("table").render(source.read_text("utf-8"))
    html = html.replace("<table>", '<div class="scrolls" tabindex="0"><table>').replace(
        "</table>", "</table></div>"
    )
    html = re.sub(r'(<t[hd]) style="text-align:(\w+)"', r'\1 align="\2"', html)  # Our policy allows no style.
    return mark_safe(_RULE.sub(r'<p id="\1" class="rule"><a class="rule-number" href="#\1">\1</a> ', html))
