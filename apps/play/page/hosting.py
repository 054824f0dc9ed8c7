"""The parts of a page that are about the room's people: the roll call, the invitation, who is awaited."""

from typing import Any

from apps.kernel.events import CLOCK
from apps.lobby import announcements, links
from apps.lobby.addresses import Address
from apps.lobby.models import Member
from apps.play.actions import dealing
from apps.play.actions.controls.repairs import ENFORCE_WARNING
from apps.play.actions.deadlines import at_risk, awaited
from apps.play.log.live import LiveRoom
from apps.play.page.regions import Regions


def away_seats(live: LiveRoom) -> frozenset[int]:
    """The seats whose people have no page open. Only a GM is shown them."""
    sitters = live.sitting.sitters.values()
    return frozenset(each.seat for each in sitters if not each.bot and each.member not in live.online)


def place_waiting(regions: Regions, live: LiveRoom, *, secret: bool) -> None:
    sitting = live.sitting
    match = sitting.running
    assert match
    owed = awaited(sitting)
    late = at_risk(sitting)
    away = away_seats(live)
    clocks = match.table.clocks
    clock = clocks.timers.get(CLOCK)
    form = f"room:{sitting.era}"
    summary = {
        "count": len(owed),
        "enforce": f"{form}:enforce-{clocks.turn}" if late else None,
        "warning": ENFORCE_WARNING,
        "secret": secret,
        "timed": clock is not None and clocks.runs(clock),
        "paused": clocks.paused,
    }
    regions.add("waiting", "waiting", summary)
    for seat, prompts in owed.items():
        data = {
            "seat": seat,
            "what": prompts[0].title or prompts[0].button,
            "bot": sitting.sitters[seat].bot,
            "away": seat in away,
            "excuse": f"{form}:excuse-{clocks.turn}-{seat}" if seat in late else None,
            "excused": seat in match.table.excused,
        }
        regions.add("waiting", "awaited", data, name=f"awaited-{seat}")


def roll_call(live: LiveRoom, *, presence: bool) -> dict[str, Any]:
    people = live.people
    in_lobby = live.sitting.match is None
    running = live.sitting.running

    def row(member: Member, place_in_lobby: int | None = None) -> dict[str, Any]:
        seat = live.sitting.seat_of(member.number)
        return {
            "dossier": f"seat/{seat}/" if seat else f"person/{member.number}/",
            "name": member.shown_name,
            "face": member.face_key,
            "place": place_in_lobby if in_lobby else seat,
            "bot": member.bot,
            "host": member.host,
            "ready": member.ready and in_lobby,
            "muted": member.muted,
            "full": member.full_view,
            "away": presence and not member.bot and member.number not in live.online,
        }

    first_seat = live.room.game.first_seat(dealing.settings_of(people)) if in_lobby else 1
    players = [row(member, seat) for seat, member in enumerate(people.having(Member.Role.PLAYER), first_seat)]
    players.sort(key=lambda each: (each["place"] is None, each["place"]))
    places = live.room.places and live.room.most_players
    missing = (places or live.room.game.players[0]) - len(players) if in_lobby else 0
    return {
        "players": players,
        "ready": sum(each["ready"] for each in players) if in_lobby else None,
        "places": places,
        "empty_places": range(max(0, missing)),
        "observers": [row(member) for member in people.having(Member.Role.OBSERVER)],
        "gm": people.has_gm,
        "clocks": running.table.clocks.on if running else dealing.settings_of(people)["clocks"],
    }


def invitation(live: LiveRoom, address: Address, *, for_host: bool) -> dict[str, Any]:
    room = live.room
    data = {
        "url": announcements.invitation(address.origin, room),
        "reachable": address.reachable,
        "locked": room.locked,
        "password": bool(room.password),
    }
    if room.members_only and for_host:
        data["screen_url"] = f"{address.origin}/r/{room.code}/tv/?pass={links.screen_pass(room)}"
    return data
