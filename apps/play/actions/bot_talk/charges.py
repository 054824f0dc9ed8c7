"""A bot's accusation for the board, in its own manner."""

from functools import lru_cache
from random import Random

from apps.kernel.audience import Seat
from apps.kernel.display import Charge
from apps.kernel.text import Phrase, Who
from apps.lobby import personas
from apps.lobby.speaking import with_seats
from apps.play.actions.bot_talk.wording import Point, word


@lru_cache(maxsize=1024)
def in_its_manner(charge: Charge, foe: Phrase, name: str, seat: Seat, total: int, own: int) -> Phrase:
    """Only the counts of all accusations and of its own vary the words, so these hold no secret."""
    clause = charge.clauses[total % len(charge.clauses)]
    point = Point("suspect", {"name": Who(charge.target), "foe": foe}, [clause])
    worded = word(point, personas.of(name, seat), seat, (), Random(seat), frames_to_skip=own)
    return with_seats(worded.texts)
