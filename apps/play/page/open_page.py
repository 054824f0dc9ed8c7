"""One open page: what it shows now, and the least that must be sent to bring it up to date."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from django.utils.safestring import SafeString, mark_safe

from apps.kernel.fields import Number
from apps.kernel.game import AnyGame
from apps.kernel.text import Refusal, _
from apps.lobby.models import Member
from apps.play.log.live import LiveRoom
from apps.play.log.sitting import TalkOrNotice
from apps.play.log.viewers import NOT_LET_IN, Viewer, Visitor
from apps.play.page.feed import Feed
from apps.play.page.fragments import Fragment, Rendered, Renderer
from apps.play.page.layout import REGIONS, Layout, PageOptions

LOG_PAGE = 150
MOST_LINES = 10 * LOG_PAGE
POSITION = Number("reply", _("Position"), 0, 10**8)


class Held(NamedTuple):
    """A fragment in a browser, of which only the version is known."""

    id: str
    digest: str
    fragment: None = None


def game_of(live: LiveRoom) -> AnyGame:
    return live.sitting.match.game if live.sitting.match else live.room.game


class OpenPage:
    """Use it under the room's lock, once the room is loaded."""

    __slots__ = (
        "_attributes",
        "_drawn_by",
        "_place",
        "_seating",
        "_shown",
        "_stamp",
        "feed",
        "language",
        "live",
        "member",
        "options",
        "renderer",
        "viewer",
        "visitor",
    )

    def __init__(self, live: LiveRoom, visitor: Visitor, language: str, options: PageOptions) -> None:
        self.live = live
        self.visitor = visitor
        self.language = language
        self.options = options
        self._shown: dict[str, Sequence[Held | Rendered]] = {}
        """The fragments that the browser has, in order, by region."""
        self._drawn_by: Renderer | None = None
        self._attributes: dict[str, str] = {}
        self._place = ""
        self._stamp: object = None
        self._seating: object = None

    def resume(self, have: dict[str, dict[str, str]], attributes: dict[str, str], place: str) -> None:
        """Take a browser's word for what it holds."""
        self._shown = {
            region: [Held(*each) for each in have[region].items()] for region in REGIONS if region in have
        }
        self._attributes = attributes
        self._place = place

    def look(self) -> Member | None:
        """Find who is looking. Raises `TurnedAway` if they no longer may."""
        live, sitting = self.live, self.live.sitting
        seating = (live.revision, sitting, sitting.running is None)
        if seating != self._seating:
            self.member = self.visitor.member(live, at_table=True)
            self.viewer = Viewer.of(sitting, self.member, screen=self.options.screen)
            self.renderer = self._renderer()
            key = ("feed", self.viewer, game_of(live).key)
            if key not in live.drawn:
                live.drawn[key] = Feed(
                    sitting, self.viewer, game_of(live), live.drawn.setdefault("items", {})
                )
            self.feed: Feed = live.drawn[key]
            self._seating = seating
        self.feed.catch_up()
        return self.member

    def whole(self) -> dict[str, Any]:
        """The template context of a fresh load."""
        self.look()
        layout = self._layout()
        regions = {
            name: _joined([self.renderer.draw(each) for each in parts])
            for name, parts in layout.regions.items()
        }
        return {
            "regions": regions,
            "attributes": layout.attributes(),
            "log": self.log_page(len(self.feed.items)),
            "place": self.feed.place(self.renderer.salt),
            "member": self.member,
        }

    def log_page(self, before: int) -> SafeString:
        """The lines up to a position, under a button that fetches those before them."""
        positions, more = self._one_page(reversed(range(before)))
        start = positions[0] if positions else 0
        earlier = self.renderer.render("play/parts/earlier.html", before=start) if more else ""
        return mark_safe(earlier + self.renderer.draw_items(self.feed.items[start:before]))

    def found_page(self, newest_first: Iterator[int]) -> SafeString:
        """The last page of some lines. Each is given its position, which in the log goes without saying."""
        positions, more = self._one_page(newest_first)
        lines = [(position, self.renderer.draw_items([self.feed.items[position]])) for position in positions]
        return self.renderer.render("play/parts/found.html", lines=lines, before=more and positions[0])

    def line_at(self, position: object) -> TalkOrNotice:
        """The line of talk at a position in this viewer's own log; or a refusal."""
        self.look()
        source = self.feed.sources.get(POSITION.read(position) or 0)
        if source is None:
            raise Refusal(_("That line cannot be replied to."))
        return source

    def _one_page(self, newest_first: Iterator[int]) -> tuple[list[int], bool]:
        """Positions, oldest first, and whether there are more.

        Lines that a shut card covers are not counted, or where a page begins would give them away.
        """
        uncovered = 0
        positions: list[int] = []
        for position in newest_first:
            counts = not (self.viewer.seat and self.feed.items[position].covered)
            if (counts and uncovered == LOG_PAGE) or len(positions) == MOST_LINES:
                return positions[::-1], True
            uncovered += counts
            positions.append(position)
        return positions[::-1], False

    def update(self) -> dict[str, Any] | None:
        """The next frame, or None when this viewer has no news. Call `look` first."""
        frame: dict[str, Any] = {}
        if (stamp := self._layout_stamp()) != self._stamp:
            self._stamp = stamp
            layout = self._layout()
            if swaps := self._swaps(layout):
                frame["html"] = "".join(swaps)
            had, self._attributes = self._attributes, layout.attributes()
            if changed := {name: value for name, value in self._attributes.items() if had.get(name) != value}:
                frame["main"] = changed
        if (place := self.feed.place(self.renderer.salt)) != self._place:
            lines = self.feed.since(self._place, self.renderer.salt)
            if lines is None or len(lines) > MOST_LINES:
                frame["log"] = self.log_page(len(self.feed.items))
            else:
                frame["lines"] = self.renderer.draw_items(lines)
            frame["place"] = self._place = place
        return frame or None

    def _layout(self) -> Layout:
        layout = Layout(self.live, self.member, self.viewer, self.options)
        self.renderer.reach(layout.status.round)
        return layout

    def _layout_stamp(self) -> object:
        """Unless this changes, no fragment can. Chat and other people's secrets leave it alone."""
        if self.viewer == NOT_LET_IN:
            return self._seating
        sitting = self.live.sitting
        changes = sitting.sight(self.viewer.seat, full=self.viewer.full).changes if sitting.match else 0
        return self._seating, changes, self.live.online if self.member and self.member.host else None

    def _renderer(self) -> Renderer:
        live, origin = self.live, self.options.address.origin
        key = ("renderer", self.language, game_of(live).key, origin)
        renderer: Renderer | None = live.drawn.get(key)
        if renderer is None or not renderer.fits(live.sitting):
            renderer = live.drawn[key] = Renderer(
                live.sitting, game_of(live), self.language, live.room.code, origin
            )
        return renderer

    def _swaps(self, layout: Layout) -> list[str]:
        if self._drawn_by is not self.renderer:  # The same fragment may now read differently.
            self._drawn_by = self.renderer
            self._shown = {
                name: [Held(each.id, each.digest) for each in had] for name, had in self._shown.items()
            }
        swaps = []
        for region, wanted in layout.regions.items():
            had = self._shown.get(region, ())
            if (had or wanted) and [each.fragment for each in had] != wanted:
                swaps += self._redraw(region, had, wanted)
        return swaps

    def _redraw(self, region: str, had: Sequence[Held | Rendered], wanted: list[Fragment]) -> list[str]:
        """Swaps that touch only what changed, so the rest keeps its focus and its text."""
        before = {each.id: each for each in had}
        now = {}
        for fragment in wanted:
            old = before.get(fragment.id)
            if isinstance(old, Rendered) and old.fragment == fragment:
                now[fragment.id] = old
            else:
                now[fragment.id] = self.renderer.draw(fragment)
        self._shown[region] = drawn = list(now.values())
        if [name for name in before if name in now] != [name for name in now if name in before]:
            return [f'<div hx-swap-oob="innerHTML:#region-{region}">{_joined(drawn)}</div>']
        within = f"#region-{region} #"  # A fragment that moves is in two regions for a moment.
        swaps = [f'<div hx-swap-oob="delete:{within}{name}"></div>' for name in before if name not in now]
        where = f"afterbegin:#region-{region}"
        for each in drawn:
            if each.id not in before:
                swaps.append(f'<div hx-swap-oob="{where}">{each.html()}</div>')
            elif before[each.id].digest != each.digest:
                swaps.append(each.html("outerHTML"))
            where = f"afterend:{within}{each.id}"
        return swaps


def _joined(parts: list[Rendered]) -> SafeString:
    return mark_safe("".join(drawn.html() for drawn in parts))
