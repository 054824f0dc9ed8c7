"""The board of claims and claimed results."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from apps.kernel.audience import Seat
from apps.kernel.display import Panel
from apps.kernel.text import Phrase, _


@dataclass(frozen=True)
class Claim:
    role: Phrase


@dataclass(frozen=True)
class Report:
    """A `dark` reading is one that accuses its target."""

    kind: Phrase
    target: Seat
    reading: Phrase
    dark: bool


def claims_board(
    statements: Iterable[tuple[Seat, Phrase, Claim | Report]], still_in: Collection[Seat]
) -> list[Panel]:
    """From who said what on which day, a row for each seat. There is no panel until someone has spoken."""
    rows: dict[Seat, dict[Phrase, list[Claim | Report]]] = {}
    for seat, day, said in statements:
        rows.setdefault(seat, {}).setdefault(day, []).append(said)
    data = [
        {"seat": seat, "out": seat not in still_in, "days": list(days.items())} for seat, days in rows.items()
    ]
    return [Panel("claims", "board", "play/parts/claims.html", data, _("Claims"))] if rows else []
