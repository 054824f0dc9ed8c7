"""The pieces of a page, each rendered once for all the viewers who get the same one."""

import re
import zlib
from dataclasses import dataclass, replace
from hashlib import blake2s
from typing import Any, Self

from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import SafeString, mark_safe

from apps.kernel.display import Panel
from apps.kernel.game import AnyGame
from apps.kernel.prompts import Prompt
from apps.kernel.text import Phrase
from apps.play.page.feed import Item
from apps.play.page.rows import Seating
from apps.play.sitting import Sitting

VERSIONS_KEPT = 32
ITEMS_KEPT = 2_000
SHORT = 600

_INDENT = re.compile(r"\n\s*")


@dataclass(frozen=True)
class Fragment:
    id: str
    template: str
    data: Any

    @classmethod
    def of_panel(cls, panel: Panel) -> Self:
        return cls(f"panel-{panel.name}", "play/parts/panel.html", panel)

    @classmethod
    def of_form(cls, form_id: str, prompt: Prompt) -> Self:
        """A form keeps its place in the page from one era to the next; only its `data-form` changes."""
        scope, _era, rest = form_id.split(":", 2)
        name = re.sub(r"[^a-zA-Z0-9_-]", "-", f"{scope}-{prompt.act}-{rest}")
        # An answer turns these off, and no form shows them, so they must not make it a new fragment.
        shown = replace(prompt, awaited=False, penalty=False) if prompt.awaited or prompt.penalty else prompt
        return cls(name, "play/parts/form.html", Form(name, form_id, shown))


@dataclass(frozen=True)
class Form:
    name: str
    id: str
    prompt: Prompt


@dataclass(frozen=True)
class Drawn:
    id: str
    digest: str
    stored: str | bytes
    """The HTML, compressed if it is long: a seat's forms are most of what its socket costs in memory."""

    @classmethod
    def of(cls, name: str, body: str) -> Self:
        return cls(name, _digest(body), zlib.compress(body.encode(), 1) if len(body) > SHORT else body)

    @property
    def body(self) -> str:
        return self.stored if isinstance(self.stored, str) else zlib.decompress(self.stored).decode()

    def html(self, swap: str = "") -> SafeString:
        oob = f' hx-swap-oob="{swap}"' if swap else ""
        return mark_safe(f'<div id="{self.id}" data-v="{self.digest}"{oob}>{self.body}</div>')


class Painter:
    """Renders in one language for one seating. A change of names needs a new painter."""

    def __init__(self, sitting: Sitting, game: AnyGame, language: str, code: str, origin: str) -> None:
        self.language = language
        self.names: dict[int, Phrase] = sitting.names()
        self.bots = sitting.bots()
        self.salt = _digest(f"{language}{self.names}{sorted(self.bots)}")
        context = {"names": self.names, "bots": self.bots, "game": game, "code": code, "origin": origin}
        self._context = {**context, "seating": Seating(context)}
        self._fragments: dict[str, list[tuple[Fragment, Drawn]]] = {}
        self._older: dict[str, list[tuple[Fragment, Drawn]]] = {}
        self._round = 0
        self._items: dict[bytes, str] = {}

    def reach(self, round_number: int) -> None:
        """Forget what no page has held for a whole round. Each day's forms have ids of their own."""
        if round_number > self._round:
            self._round, self._older, self._fragments = round_number, self._fragments, {}

    def draw(self, fragment: Fragment) -> Drawn:
        if fragment.id not in self._fragments:
            self._fragments[fragment.id] = self._older.pop(fragment.id, [])
        versions = self._fragments[fragment.id]
        for known, drawn in versions:
            if known == fragment:
                return drawn
        body = self.render(fragment.template, data=fragment.data)
        versions.insert(0, (fragment, Drawn.of(fragment.id, body)))
        del versions[VERSIONS_KEPT:]
        return versions[0][1]

    def draw_items(self, items: list[Item]) -> SafeString:
        if len(self._items) > ITEMS_KEPT:
            self._items.clear()
        for item in items:
            if item.digest not in self._items:
                template = "play/parts/bubble.html" if item.is_talk else "play/parts/told.html"
                self._items[item.digest] = self.render(template, line=item.body, private=item.private)
        return mark_safe("".join(self._items[item.digest] for item in items))

    def render(self, template: str, **context: Any) -> SafeString:
        """Indentation is dropped. Typed text keeps its line breaks through the `keep_lines` filter."""
        with translation.override(self.language):
            html = render_to_string(template, {**self._context, **context})
        return mark_safe(_INDENT.sub(" ", html).strip())


def _digest(text: str) -> str:
    return blake2s(text.encode(), digest_size=6).hexdigest()
