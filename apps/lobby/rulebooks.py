"""A game's rulebook, from its Markdown files."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from pathlib import Path

from django.apps import apps
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.token import Token

LONG_BOOK = 20
"""A book with this many chapters and sections has a table of contents."""

_RULE = re.compile(r"<p>([A-Z]\d+(?:/[A-Z]\d+)*)\. ")


@dataclass(frozen=True)
class Heading:
    anchor: str
    title: str
    token: Token
    sections: list["Heading"] = field(default_factory=list)


def source(game_key: str, language: str) -> str:
    """The Markdown of `rulebook/en.md` and then of `rulebook/en/*.md`, by name. Either may be absent."""
    folder = Path(apps.get_app_config(game_key).path, "rulebook")
    files = [*folder.glob(f"{language}.md"), *sorted(folder.glob(f"{language}/*.md"))]
    if not files:
        raise FileNotFoundError(folder / f"{language}.md")
    return "\n\n".join(file.read_text("utf-8").strip("\n") for file in files) + "\n"


@cache
def rulebook(game_key: str, language: str) -> SafeString:
    with translation.override(language):
        return rendered(source(game_key, language))


def rendered(markdown: str, adjust: Callable[[list[Token]], None] | None = None) -> SafeString:
    """`adjust` may change the parsed text, in place of a long book's table of contents."""
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = parser.parse(markdown)
    (adjust or _add_contents)(tokens)
    html = parser.renderer.render(tokens, parser.options, {})
    html = html.replace("<table>", '<div class="scrolls" tabindex="0"><table>').replace(
        "</table>", "</table></div>"
    )
    html = html.replace("<pre>", '<pre class="scrolls" tabindex="0">')
    html = re.sub(r'(<t[hd]) style="text-align:(\w+)"', r'\1 align="\2"', html)  # Our policy allows no style.
    return mark_safe(_with_anchors(html))


def _with_anchors(html: str) -> str:
    """A paragraph that begins `H100/H7. ` is rule H100, and H7 leads to it too.

    A number that several rules bear leads to the one that shows it, or else to the first.
    """
    taken = {head.partition("/")[0] for head in _RULE.findall(html)}

    def anchored(found: re.Match[str]) -> str:
        number, *others = found[1].split("/")
        aliases = [(each,) for each in dict.fromkeys(others) if each not in taken]
        taken.update(others)
        return format_html(
            '<p id="{0}" class="rule">{1}<a class="rule-number" href="#{0}">{0}</a> ',
            number,
            format_html_join("", '<span id="{}" class="rule-alias"></span>', aliases),
        )

    return _RULE.sub(anchored, html)


def _add_contents(tokens: list[Token]) -> None:
    """The table goes before the first chapter, so that the book's own opening comes first."""
    chapters = _chapters(tokens)
    headings = [each for chapter in chapters for each in (chapter, *chapter.sections)]
    if len(headings) < LONG_BOOK:
        return
    for heading in headings:
        heading.token.attrSet("id", heading.anchor)
    table = render_to_string("lobby/contents.html", {"chapters": chapters})
    tokens.insert(tokens.index(chapters[0].token), Token("html_block", "", 0, content=table))


def _chapters(tokens: list[Token]) -> list[Heading]:
    """The two highest levels of heading after the title. Anchors go by place, as in every language."""
    headings = [(token, inline) for token, inline in pairwise(tokens) if token.type == "heading_open"][1:]
    levels = sorted({token.tag for token, _inline in headings})
    chapters: list[Heading] = []
    for token, inline in headings:
        title = "".join(each.content for each in inline.children or ())
        if token.tag == levels[0]:
            chapters.append(Heading(f"chapter-{len(chapters) + 1}", title, token))
        elif token.tag == levels[1] and chapters:
            sections = chapters[-1].sections
            sections.append(Heading(f"{chapters[-1].anchor}-{len(sections) + 1}", title, token))
    return chapters
