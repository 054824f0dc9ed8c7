"""A role that mistakes itself gets the bytes that the real one would, until a result differs by rule."""

import pytest

from apps.dogvillage.game import DOGVILLAGE
from tests.dogvillage.play import players, script, settings
from tests.dogvillage.twins import execute, night
from tests.support.table import Refused, Table

# Seat 3 is the real role, then the mistaken one. Other seats are changed so that the results agree.
WORLDS = {
    "Y2": (". wolf human . . . .", ". wolf suspect . . . ."),
    "Y3": (". wolf human . . . .", ". wolf unconscious . . . ."),
    "Y10": (". wolf mage suspect . suspect .", ". wolf dummy_mage . . . ."),
    "Y13": (". wolf necromancer wolf . . . .", ". wolf dummy_necromancer mad . . . ."),
    "Y24": (". wolf guard . . . .", ". wolf dummy_guard . guard . ."),
    "Y26": ("common wolf common . . . .", ". wolf dummy_common . . . ."),
}


def received(world, cast):
    world.reset()
    world.script = script(cast) | {"luck": 100}
    table = Table(world, DOGVILLAGE, players(cast), settings=settings(cast, cast_notice="none"))
    me = table.start().seat(3)
    for bitten, target in ((1, 4), (6, 6)):
        for illegal in (3, 99):
            with pytest.raises(Refused):
                table.move(3, table.match.prompts(3)[0].act, target=illegal)
        me.say("Anyone there?", room=DOGVILLAGE.chat_rooms(table.state, 3)[0].key)
        if table.match.prompts(5)[0].act == "guard":
            table.move(5, "guard", target=target)
        night(table, {2: bitten, 3: target})
        if bitten == 1:
            execute(table, 4, spare=5)
    return [*me.received, me.fetch()]


@pytest.mark.parametrize("casts", WORLDS.values(), ids=WORLDS)
def test_no_page_form_id_or_refusal_gives_the_mistake_away(world, casts):
    real, mistaken = (received(world, cast) for cast in casts)
    assert real == mistaken
