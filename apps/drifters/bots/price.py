"""Whether staying is worth its price."""

from statistics import fmean

from apps.drifters.record.state import View
from apps.drifters.record.terms import Phase
from apps.drifters.rules.betting import PRICES, payment
from apps.kernel.audience import Seat

FOLLOWING = 0.85
"""The share of rivals who are expected to pay when their turn comes."""


def gain_by_staying(view: View, seat: Seat, chances: list[float]) -> float:
    """The expected gems, against folding. Before a second phase it counts on folding a bad centre then."""
    now, due = view.round, payment(view, seat)
    price = max(now.price, now.stakes.get(seat, 0) + due.gems)
    rivals = [other for other in now.still_in if other != seat]
    coming = sum(min(view.gems[other], price - now.stakes.get(other, 0)) for other in rivals)
    pot = now.at_stake + due.gems + FOLLOWING * coming
    if now.phase is Phase.SECOND or due.last_will or now.last_wills:
        return fmean(chances) * pot - due.gems
    later = PRICES[Phase.SECOND]
    pot += later * (1 + FOLLOWING * len(rivals))
    return fmean(max(0, chance * pot - later) for chance in chances) - due.gems
