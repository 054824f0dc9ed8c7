"""Which fragments a viewer's page holds, region by region."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, Literal

from apps.kernel.dice import fingerprint
from apps.kernel.display import Panel, Status
from apps.kernel.events import CLOCK
from apps.kernel.guides import LESSON
from apps.kernel.speech import MAIN, ChatRoom
from apps.kernel.text import Phrase, _, pgettext
from apps.lobby import assets
from apps.lobby.addresses import Address
from apps.lobby.announcements import Announcement
from apps.lobby.models import Member
from apps.play.actions import chat, controls, dealing, housekeeping, publishing, undo
from apps.play.actions.controls import shelf
from apps.play.actions.controls.base import Control, Place
from apps.play.actions.controls.own import late_entry
from apps.play.actions.routing import form_id
from apps.play.log import calls
from apps.play.log.live import LiveRoom
from apps.play.log.narration import NEW_DEAL, UNKNOWN
from apps.play.log.sitting import AnyMatch
from apps.play.log.viewers import NOT_LET_IN, Viewer
from apps.play.page import hosting, town
from apps.play.page.asking import Asking
from apps.play.page.forms import Look
from apps.play.page.fragments import Fragment
from apps.play.page.regions import REGIONS as REGIONS
from apps.play.page.regions import Regions

LOBBY = Status(0, _("Lobby"), "lobby", _("Roll call"), talk=False)

Shape = Literal["split", "talk", "night", "table"]
"""What is in the middle of a phone: the stage over the talk, the talk, the night's form, or the stage."""


@dataclass(frozen=True)
class PageOptions:
    """How a page was opened."""

    address: Address
    screen: bool = False
    page: str = ""


class Layout:
    def __init__(self, live: LiveRoom, member: Member | None, viewer: Viewer, options: PageOptions) -> None:
        self.live = live
        self.member = member
        self.viewer = viewer
        self.options = options
        self.sitting = live.sitting
        self.regions = Regions()
        self.status = LOBBY
        self.shape: Shape = "split"
        self.asking: Asking | None = None
        self.page_is_past = False
        self.result_at = 0
        """The result's position in the region `top`."""
        self.is_host = member is not None and member.host
        self.is_gm = member is not None and member.is_gm

        if member and member.is_waiting:
            self._not_let_in(member)
            return
        match = self.sitting.match
        task = None
        with self.regions.contained("alerts", "table"):
            task = self._game(match) if match else self._lobby()
        self._status(task)
        if self.sitting.running:
            self._clock(self.sitting.running)
        if member:
            self._own(member)
        self._invite()
        if match and live.room.house_rules:
            self.regions.add("house", "house_rules", live.room.house_rules)
        if live.room.trial:
            self.regions.add("menu", "trial", housekeeping.KEPT_FOR.days)

    def attributes(self) -> dict[str, str]:
        """The `data-` attributes of `<main>`."""
        match = self.sitting.match if self.viewer != NOT_LET_IN else None
        over = match is not None and match.over
        me = self.status.sits_at or self.viewer.seat
        has_card = bool(self.regions["secret"]) or (match is not None and match.game.secret_title is not None)
        seated = match is not None and self.viewer.seat is not None
        number = self.member.number if self.member else 0
        return {
            "phase": "over" if over else self.status.phase,
            "round": str(self.status.round),
            "layout": self.shape,
            "night": _flag(self.status.night and not over),
            "talk": _flag(self.status.talk and not over),
            "turn": _flag(self.asking is not None and self.asking.my_turn),
            "call": calls.occasion_of(calls.game_call(self.sitting, number)),
            "ring": calls.occasion_of(calls.host_call(self.sitting, number)),
            "me": str(me or ""),
            "name": self._name_at(me),
            "card": _flag(seated and has_card and not over),
            "house": _flag(bool(self.regions["house"])),
            "host": _flag(self.is_host),
            "gm": _flag(self.is_gm),
            "spoken": _flag(self.live.room.spoken and not self.options.screen),
            "sitting": "" if self.viewer == NOT_LET_IN else str(self.sitting.number),
            "version": assets.version(),
        }

    def _name_at(self, seat: int | None) -> str:
        if seat in self.sitting.sitters:
            return self.sitting.sitters[seat].name
        return self.member.name if self.member else ""

    def _status(self, task: Phrase | None) -> None:
        own_task = self.asking.own_task if self.asking else task
        status = {
            "round": self.status.round_name,
            "phase": self.status.phase_name,
            "task": task,
            "own_task": own_task if own_task != task else None,
        }
        self.regions.add("status", "status", status)

    def _not_let_in(self, member: Member) -> None:
        task = _("Waiting for the host's answer.")
        self.regions.add("status", "status", {"round": None, "phase": _("At the door"), "task": task})
        self.regions.add("alerts", "asking", member.number)
        self.regions.add("rooms", "rooms", (ChatRoom(MAIN, chat.ROOM_NAMES[MAIN], closed=task),))

    def _lobby(self) -> Phrase:
        room = self.live.room
        lines, problem = dealing.preview(self.live.people)
        days = None if room.played else housekeeping.KEPT_FOR.days
        self.regions.add("top", "roll_call", hosting.roll_call(self.live, presence=self.is_host))
        preview = {"lines": lines, "problem": problem, "days": days, "announcement": Announcement.of(room)}
        self.regions.add("top", "preview", preview)
        if room.title:
            self.status = replace(LOBBY, round_name=room.title, phase_name="")
        if self.is_host:
            return _("Share the link, then start when everyone is here.")
        if self.member and self.member.role == Member.Role.PLAYER and not self.member.ready:
            return _("Answer the roll call.")
        return _("Waiting for the host to start.")

    def _game(self, match: AnyMatch) -> Phrase | None:
        """Lays out the table, and returns the task for the status line."""
        game = match.game
        seat = self.viewer.seat
        view = self.sitting.sight(seat, full=self.viewer.full).view
        self.status = UNKNOWN
        with self.regions.contained("alerts", "status"):
            self.status = game.status(view, seat)
        if match.over or game.folds_talk or self.options.page:
            self.shape = "table"
        elif game.town:
            self.shape = "talk"
        self._tabs(match)
        with self.regions.contained("alerts", "town"):
            away = hosting.away_seats(self.live) if self.is_gm and not match.over else frozenset()
            town.place_seats(self.regions, town.residents(self.sitting, self.viewer), away, self.live.drawn)
        with self.regions.contained("alerts", "panels"):
            self._panels(match, view)
        seed = match.dice.seed
        self.regions.add("menu", "seed", {"hash": fingerprint(seed), "seed": seed if match.over else None})
        if match.over:
            self.status = replace(self.status, phase_name=_("Game over"))
            self.regions.add("prompts", "afterwards", self.sitting.number)
            return game.result(view).headline
        if self.sitting.dealt_again and self.status.round <= 1:
            self.regions.add("alerts", "banner", NEW_DEAL, name=f"dealt-again-{self.sitting.number}")
        if self.live.room.spoken and self.is_host:
            script = self.sitting.public_status().script
            self.regions.add("alerts", "script", script or self.status.phase_name)
        return self._watching() if seat is None else self._playing(seat)

    def _tabs(self, match: AnyMatch) -> None:
        """The talk's tabs: one for each round, or for a GM one for each room."""
        if not self.is_gm:
            days: list[Fragment] = self.live.drawn.setdefault("day tabs", [])
            for number in range(len(days) + 1, max(1, self.status.round) + 1):
                tab = {"kind": "day", "value": number, "label": match.game.round_label(number)}
                days.append(Fragment(f"part-day-{number}", "play/parts/talk_tab.html", tab))
            self.regions["tabs"] += days[: max(1, self.status.round)]
            return
        rooms: dict[str, Phrase] = {"": pgettext("chat rooms", "All"), MAIN: chat.ROOM_NAMES[MAIN]}
        for key, label in {**rooms, **match.game.room_names, **chat.ROOM_NAMES}.items():
            tab = {"kind": "room", "value": key, "label": label}
            self.regions.add("tabs", "talk_tab", tab, name=f"room-{key}")

    def _panels(self, match: AnyMatch, view: Any) -> None:
        seat = self.viewer.seat
        panels: Iterable[Panel] | None = None
        if self.options.page:
            panels = match.game.page(view, seat, self.options.page)
            self.page_is_past = panels is not None and not match.game.page_is_current(view, self.options.page)
            self.regions.add("top", "page", {"open": panels is not None})
        if panels is None:
            if match.over:
                self._result(match, view)
            panels = match.game.panels(view, seat)
        places = {"secret": "secret", "pinned": "pinned", "top": "top", "sheet": "sheets", "board": "stage"}
        if match.game.town and not self.options.page:
            places["board"] = "board"
        guide = match.game.guide
        if guide and guide.applies(view) and seat == match.seats[0] and (lesson := guide.lesson(view)):
            panels = chain([Panel("lesson", "pinned", LESSON, lesson)], panels)
        for panel in panels:
            if panel.place == "closing":
                self.regions["top"].insert(self.result_at, Fragment.of_panel(panel))
                self.result_at += 1
            else:
                self.regions[places[panel.place]].append(Fragment.of_panel(panel))

    def _result(self, match: AnyMatch, view: Any) -> None:
        with self.regions.contained("top", "result"):
            self.regions.add("top", "result", {"result": match.game.result(view), "me": self.viewer.seat})
        if log := publishing.present_log(self.live):
            published = {"token": log.token, "names": log.names, "address": self.options.address}
            self.regions.add("top", "published", published)

    def _watching(self) -> Phrase | None:
        if self.is_gm:
            hosting.place_waiting(self.regions, self.live, secret=self.status.secret)
        elif self.member and self.member.role == Member.Role.PLAYER:
            if any(late_entry(self.live, self.member)):
                return _("You can join this game in play.")
            return _("You will be dealt in at the next game.")
        return self.status.task

    def _playing(self, seat: int) -> Phrase | None:
        night = self.shape == "talk" and self.status.night and self.status.scene is not None
        self.asking = Asking(self.sitting, seat, self.status, night=night)
        if self.page_is_past:
            self.regions.add("prompts", "moved_on", None)
            return _("The game has moved on. Go back to the table.")
        if self.asking.pad:
            self.shape = "night"
            self.asking.place_scene(self.regions)
        side_by_side = self.live.room.spoken and self.status.secret
        self.asking.place_forms(self.regions, self.shape, covers_receipts=side_by_side)
        return self.asking.task

    def _clock(self, match: AnyMatch) -> None:
        clocks = match.table.clocks
        timer = clocks.timers.get(CLOCK)
        if timer and (clocks.on or timer.steady):
            due = round((timer.since + timer.left) * 1000) if clocks.runs(timer) else None
            may_wait = self.live.people.has_gm and not self.status.secret
            self.regions.add("status", "clock", {"due": due, "left": round(timer.left), "may_wait": may_wait})
        if clocks.paused:
            self.regions.add("alerts", "paused", clocks.paused_itself)

    def _own(self, member: Member) -> None:
        if member.host and self.sitting.match:
            self.regions.add("people", "roll_call", hosting.roll_call(self.live, presence=member.is_gm))
        if member.host:
            may_undo = self.sitting.running is not None or (
                self.sitting.match is not None and undo.may_undo_the_end(self.sitting, member)
            )
            self.regions.add("panel", "host_tool_links", {"undo": may_undo})
        for place, form in (
            *self._forms_of(controls.for_the_moment(self.live, member)),
            *self._standing(member),
        ):
            self._place_control(place, form)
        upload = self.live.room.game.upload
        if upload and member.host and self.sitting.match is None:
            self.regions.add("top", "upload", {"label": upload.label, "given": shelf.file_in_use(self.live)})
        rooms: tuple[ChatRoom, ...] = ()
        with self.regions.contained("alerts", "chat-rooms"):
            rooms = tuple(chat.rooms_for(self.live, member))
        self.regions.add("rooms", "rooms", rooms)

    def _forms_of(self, offered: list[Control]) -> list[tuple[Place, Fragment]]:
        def form_of(control: Control) -> Fragment:
            look: Look = "sheet" if control.place == "prompts" and self.shape != "split" else "card"
            return Fragment.of_form(form_id("room", self.sitting, control.prompt), control.prompt, look)

        return [(each.place, form_of(each)) for each in offered if each.place != "unlisted"]

    def _place_control(self, place: Place, form: Fragment) -> None:
        if place == "result":
            top = self.regions["top"]
            panels = (
                at for at, each in enumerate(top) if each.id.startswith("panel-") and at >= self.result_at
            )
            top.insert(next(panels, len(top)), form)
        elif place == "prompts":
            self.regions[{"split": "stage", "table": "prompts"}.get(self.shape, "acts")].append(form)
        else:
            self.regions[place].append(form)

    def _standing(self, member: Member) -> list[tuple[Place, Fragment]]:
        stamp = (self.live.revision, self.sitting.running is None, self.sitting.era, self.shape == "split")
        known = self.live.drawn.get(("controls", member.number))
        if known is None or known[0] != stamp:
            forms = self._forms_of(controls.standing(self.live, member))
            known = self.live.drawn["controls", member.number] = stamp, forms
        return list(known[1])

    def _invite(self) -> None:
        data = hosting.invitation(self.live, self.options.address, for_host=self.is_host)
        if self.options.screen:
            self.regions.add("rooms", "invite", data)
        elif self.sitting.match is None:
            ticket = {
                "invitation": data,
                "open": self.is_host,
                "announcement": Announcement.of(self.live.room),
            }
            self.regions["top"].insert(0, Fragment("part-ticket", "play/parts/ticket.html", ticket))
        else:
            self.regions.add("menu", "invite", data)


def _flag(value: bool) -> str:
    return "yes" if value else "no"
