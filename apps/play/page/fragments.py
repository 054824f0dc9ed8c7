"""The pieces of a page, each rendered once for all the viewers who get the same one."""

import re
from functools import cached_property, lru_cache
from hashlib import blake2s
from typing import Any, NamedTuple

from django.utils.safestring import SafeString

from apps.kernel.copying import replace
from apps.kernel.display import Panel
from apps.kernel.game import AnyGame
from apps.kernel.prompts import Prompt
from apps.kernel.text import Phrase
from apps.lobby.mentions import NameFinder
from apps.lobby.speaking import in_every_language, in_language, say
from apps.play.log.faults import Contained
from apps.play.log.narration import UNTOLD
from apps.play.log.sitting import Sitting, face_of, name_of
from apps.play.page.feed import Item
from apps.play.page.forms import Form, Look, PadPart, TemplatePart
from apps.play.page.pads import pad_html
from apps.play.page.rows import SharedContext, rendered

VERSIONS_KEPT = 32
ITEMS_KEPT = 2_000
BODIES_KEPT = 400
"""For all rooms together. Once a fragment has been sent its digest is enough, and it can be drawn again."""

NAMED_WITHIN = 500
"""How many of a line's characters are searched for names."""
FIELDS_GO_HERE = "<!--fields-->"
BROKEN = "play/parts/broken.html"

_UNFIT_FOR_AN_ID = re.compile(r"[^a-zA-Z0-9_-]")


class Fragment(NamedTuple):
    id: str
    template: str
    data: Any

    @classmethod
    def of_panel(cls, panel: Panel) -> "Fragment":
        return cls(f"panel-{panel.name}", "play/parts/panel.html", panel)

    @classmethod
    def of_form(cls, form_id: str, prompt: Prompt, look: Look = "card", *, prefix: str = "") -> "Fragment":
        """A form keeps its place in the page from one era to the next; only its `data-form` changes."""
        scope, _era, rest = form_id.split(":", 2)
        name = _UNFIT_FOR_AN_ID.sub("-", f"{prefix}{scope}-{prompt.act}-{rest}")
        # An answer turns these off, and no form shows them, so they must not make it a new fragment.
        shown = replace(prompt, awaited=False, penalty=False) if prompt.awaited or prompt.penalty else prompt
        return cls(name, "play/parts/form.html", Form(name, form_id, shown, look))


class Rendered:
    """A fragment that has been rendered. It keeps the digest of its HTML, which is the version in a page."""

    __slots__ = ("digest", "fragment", "id", "renderer")

    def __init__(self, renderer: "Renderer", fragment: Fragment) -> None:
        self.renderer = renderer
        self.fragment = fragment
        self.id = fragment.id
        self.digest = _digest(_body(self))

    def html(self, swap: str = "") -> SafeString:
        oob = f' hx-swap-oob="{swap}"' if swap else ""
        return SafeString(f'<div id="{self.id}" data-v="{self.digest}"{oob}>{_body(self)}</div>')


@lru_cache(maxsize=BODIES_KEPT)
def _body(drawn: Rendered) -> str:
    renderer, template, data = drawn.renderer, drawn.fragment.template, drawn.fragment.data
    if not isinstance(data, Form):
        with Contained(f"Drawing {template}"):
            return renderer.render(template, data=data)
        return renderer.render(BROKEN)
    fields = "".join([renderer.draw_part(data, part) for part in data.parts()])
    frame = Fragment(f"{data.name}/", template, data.frame())
    return _body(renderer.draw(frame)).replace(FIELDS_GO_HERE, fields)


class Renderer:
    """Renders in one language for one seating. A change of names needs a new renderer."""

    def __init__(self, sitting: Sitting, game: AnyGame, language: str, code: str, origin: str) -> None:
        self.language = language
        self.names: dict[int, Phrase] = sitting.names()
        self.faces = sitting.faces()
        self.bots = sitting.bots()
        self.former = sitting.former
        self._sitting = sitting
        self.salt = _digest(f"{language}{self.names}{self.faces}{sorted(self.bots)}")
        context = {"names": self.names, "bots": self.bots, "game": game, "code": code, "origin": origin}
        context["faces"] = self.faces
        self._seating = SharedContext(context)
        self._context = {**context, "seating": self._seating}
        self._fragments: dict[str, list[Rendered]] = {}
        self._older: dict[str, list[Rendered]] = {}
        self._round = 0
        self._items: dict[bytes, str] = {}

    def fits(self, sitting: Sitting) -> bool:
        """Whether the same people still sit in the same seats, under the same names."""
        same_looks = (self.names, self.faces) == (sitting.names(), sitting.faces())
        return same_looks and (self.bots, self.former) == (sitting.bots(), sitting.former)

    def reach(self, round_number: int) -> None:
        """Forget what no page has held for a whole round. Each day's forms have ids of their own."""
        if round_number > self._round:
            self._round = round_number
            self._older = self._fragments
            self._fragments = {}

    def draw(self, fragment: Fragment) -> Rendered:
        if fragment.id not in self._fragments:
            self._fragments[fragment.id] = self._older.pop(fragment.id, [])
        versions = self._fragments[fragment.id]
        for drawn in versions:
            if drawn.fragment == fragment:
                return drawn
        versions.insert(0, Rendered(self, fragment))
        del versions[VERSIONS_KEPT:]
        return versions[0]

    def draw_items(self, items: list[Item]) -> SafeString:
        if len(self._items) > ITEMS_KEPT:
            self._items.clear()
        drawn = self._items
        for item in items:
            if item.digest not in drawn:
                drawn[item.digest] = self._draw_item(item)
        return SafeString("".join([drawn[item.digest] for item in items]))

    def _draw_item(self, item: Item) -> str:
        """A line from before a substitution keeps the name of whoever sat there then."""
        then: dict[str, Any] = {}
        if item.seating < len(self.former):
            sitters = self._sitting.sitters_at(item.seating)
            then["names"] = self.names | {seat: name_of(sitter) for seat, sitter in sitters.items()}
            then["faces"] = self.faces | {seat: face_of(sitter) for seat, sitter in sitters.items()}
            then["bots"] = {seat for seat, sitter in sitters.items() if sitter.bot}
        with Contained("Drawing a line of the log"):
            named = sorted(self.seats_named(item))
            return self.render(item.template, line=item.body, item=item, named=named, **then)
        return self.render("play/parts/band.html", line=UNTOLD, item=item)

    def words_of(self, item: Item) -> str:
        """What a line says, as plain text."""
        with in_language(self.language):
            return " ".join(say(phrase, self.names) for phrase in item.phrases)

    def seats_named(self, item: Item) -> set[int]:
        """The seats that a speaker names or answers, other than their own."""
        if not item.spoken:
            return set()
        named = self._finder.seats_in(self.words_of(item)[:NAMED_WITHIN]) | item.answers
        return named - {item.speaker}

    @cached_property
    def _finder(self) -> NameFinder:
        with in_language(self.language):
            return NameFinder(
                [(seat, each) for seat, name in self.names.items() for each in in_every_language(name)]
            )

    def render(self, template: str, **context: Any) -> SafeString:
        with in_language(self.language):
            return SafeString(rendered(template, self._context | context))

    def draw_part(self, form: Form, part: TemplatePart | PadPart) -> str:
        if isinstance(part, TemplatePart):
            return _body(self.draw(Fragment(f"{form.name}/{part.name}", part.template, part.data)))
        with Contained("Drawing a pad"), in_language(self.language):
            return pad_html(self._seating, part.field, part.night)
        return self.render(BROKEN)


def _digest(text: str) -> str:
    return blake2s(text.encode(), digest_size=6).hexdigest()
