"""The characters: who does what today, their stats, and what they carry."""

from typing import Any

from apps.investigation import odds, words
from apps.investigation.record.state import View, next_after
from apps.investigation.scenario.values import STATS
from apps.kernel.audience import Seat
from apps.kernel.text import Phrase, _, pgettext

GONE: dict[str, Phrase] = {
    "dead": pgettext("investigation", "Dead"),
    "left": pgettext("investigation", "Left"),
}


def members(view: View, me: Seat | None) -> list[dict[str, Any]]:
    return [
        {
            "seat": seat,
            "character": sheet.character.name,
            "part": _part(view, seat, me),
            "look": _look(view, seat),
            "gone": sheet.fate != "alive",
            "wounds": sheet.wounds,
            "pips": [at < sheet.wounds for at in range(odds.DEATH)],
        }
        for seat, sheet in view.sheets.items()
    ]


def _look(view: View, seat: Seat) -> str | None:
    if seat not in view.living:
        return "gone"
    return "on-turn" if seat == view.player and not view.ended else None


def _part(view: View, seat: Seat, me: Seat | None) -> Phrase | None:
    gone = GONE.get(view.sheets[seat].fate)
    if view.ended:
        return gone
    if seat == view.narrator:
        return pgettext("investigation", "Narrator")
    if gone:
        return gone
    if seat == view.player:
        return pgettext("investigation", "Your turn") if seat == me else pgettext("investigation", "On turn")
    if seat in view.present:
        return pgettext("investigation", "Companion")
    days = _days_until_turn(view, seat)
    return {1: _("Tomorrow"), 2: _("In 2 days")}.get(days) or _("In %(days)s days", days=days)


def _days_until_turn(view: View, seat: Seat) -> int:
    first = view.living.index(next_after(view.player, view.living) or seat)
    return (view.living.index(seat) - first) % len(view.living) + 1


def characters(view: View, me: Seat | None) -> list[dict[str, Any]]:
    return [_character(view, seat) for seat in _own_first(view, me)]


def _character(view: View, seat: Seat) -> dict[str, Any]:
    sheet = view.sheets[seat]
    penalty = odds.penalty(sheet.wounds)
    return {
        "seat": seat,
        "character": sheet.character,
        "gone": GONE.get(sheet.fate),
        "stats": [
            {"name": words.STATS[stat], "value": sheet.stat(stat), "base": getattr(sheet.character, stat)}
            for stat in STATS
        ],
        "wounds": sheet.wounds,
        "penalty": words.signed(-penalty) if penalty else None,
    }


def bags(view: View, me: Seat | None) -> list[dict[str, Any]]:
    return [
        {"seat": seat, "held": [(*held, words.item_effect(held.item)) for held in view.sheets[seat].bag]}
        for seat in _own_first(view, me)
        if seat in view.living
    ]


def _own_first(view: View, me: Seat | None) -> list[Seat]:
    return sorted(view.sheets, key=lambda seat: seat != me)
