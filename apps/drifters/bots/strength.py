"""The strength of six cards, fast enough to sample. It agrees with `best_hand`, and asks it in hard cases."""

from functools import cache
from itertools import combinations

from apps.drifters.record.terms import CARDS, SUITS, Card, rank_of, suit_of
from apps.drifters.rules.hands import best_hand

# A set of cards is the sum of their codes: a bit for each card, then a hex digit that counts each rank,
# then one that counts each suit.
_RANKS_AT, _SUITS_AT = 36, 60
CODES: dict[Card, int] = {
    card: 1 << place
    | 1 << _RANKS_AT + 4 * (rank_of(card) - 1)
    | 1 << _SUITS_AT + 4 * SUITS.index(suit_of(card))
    for place, card in enumerate(CARDS)
}
_DIGITS = 0xFFFFFF
_FOUR_OR_MORE = 0x444444 << _SUITS_AT


def strength(code: int) -> int:
    if code & _FOUR_OR_MORE:
        return _exact(code)
    plain, paired = _by_ranks(code >> _RANKS_AT & _DIGITS)
    for low, high in paired:
        if (code >> low & code >> high & 0b111111).bit_count() > 1:
            return _exact(code)
    return plain


def _exact(code: int) -> int:
    return best_hand(card for place, card in enumerate(CARDS) if code >> place & 1).strength


@cache
def _by_ranks(counts: int) -> tuple[int, tuple[tuple[int, int], ...]]:
    """The strength when suits add nothing, and the bits at which to look for a Destiny Pair."""
    ranks = [rank for rank in range(6) for _copy in range(counts >> 4 * rank & 0xF)]
    paired = sorted({6 * rank for rank in ranks if ranks.count(rank) > 1})
    unsuited = (f"{rank + 1}{suit}" for rank, suit in zip(ranks, SUITS, strict=True))
    return best_hand(unsuited).strength, tuple(combinations(paired, 2))
