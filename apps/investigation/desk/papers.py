"""The guide and the templates. They are files under docs/, which the wheel and the image carry too."""

import re
from functools import cache
from itertools import pairwise
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from django.conf import settings
from django.urls import reverse
from django.utils.safestring import SafeString
from markdown_it.token import Token

from apps.kernel.text import Phrase, _
from apps.lobby.rulebooks import rendered

GUIDES = {"en": "scenarios.md", "ja": "ja/scenarios.md"}


class Template(NamedTuple):
    language: str
    label: Phrase
    about: Phrase


_SMALL = _("The smallest whole scenario: one area and one episode.")
_MYSTERY = _("A small mystery with two truths, characters' lines and epilogues.")
TEMPLATES = {
    "example-scenario.yaml": Template("en", "The Lost Cat", _SMALL),
    "example-mystery.yaml": Template("en", "The Missing Melon", _MYSTERY),
    "example-scenario.ja.yaml": Template("ja", "まいごの猫", _SMALL),
    "example-mystery.ja.yaml": Template("ja", "消えたスイカ", _MYSTERY),
}
"""By file name. A new author's draft is the first in their language."""


def path_of(name: str) -> Path:
    return Path(settings.SITE_DIR, "docs", name)


@cache
def guide(language: str) -> SafeString:
    return rendered(path_of(GUIDES[language]).read_text("utf-8"), _relink)


def _relink(tokens: list[Token]) -> None:
    """Headings get the anchors that GitHub gives them, and links to files go to our copies of those."""
    for token, inline in pairwise(tokens):
        if token.type == "heading_open":
            token.attrSet("id", re.sub(r"[^\w -]", "", inline.content.lower()).replace(" ", "-"))
        for link in inline.children or ():
            if link.type == "link_open":
                link.attrSet("href", _address(str(link.attrs["href"])))


def _address(link: str) -> str:
    name = PurePosixPath(link).name
    if name in TEMPLATES:
        return reverse("desk_template", args=[name])
    if name == GUIDES["en"]:
        return "?lang=ja" if link == GUIDES["ja"] else "?lang=en"
    return link
