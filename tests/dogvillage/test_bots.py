"""When a village bot believes that the wolves are gone. The dummy boy is seat 1, and the Dog the last."""

from random import Random

import pytest

from apps.dogvillage.bots import bot
from apps.dogvillage.bots.mind import Mind
from apps.dogvillage.bots.pack import pack_sizes
from apps.kernel.simulation import open_prompts
from tests.dogvillage.play import Town

ONE_WOLF = ". wolf . . . . . . . . . wolf*"
TWO_WOLVES = ". wolf wolf . . . . . . . . wolf*"
BOT, DOG = 4, 12


def execute(town, target):
    for seat in town.state.standing[:-1]:
        if seat != target:
            town.move(seat, "vote", target=target)
    return town.close()


def third_day(cast=ONE_WOLF, executed=2, **more):
    """One seat has been executed, and seat 11 bitten."""
    town = Town(cast, **{"cast_notice": "families", **more}).roll(dice_bite=11)
    execute(town.night(), executed)
    return town.night({} if executed == 2 else {2: 11})


def tell(town, seat, role, results):
    town.move(seat, "claim", role=role)
    for target, value in results.items():
        kind = "necromancy" if role == "necromancer" else "divination"
        town.move(seat, "report", kind=kind, target=target, value=value)
    return town


def gone(town):
    return Mind(town.view(BOT), BOT, Random(0)).reading.gone


def answer(town, act, seat=BOT):
    prompts = [each for each in open_prompts(town.match, seat) if each.act == act]
    assert prompts
    return bot(town.view(seat), seat, prompts, Random(0))


def confirmed(town):
    return tell(tell(town, 5, "mage", {2: "wolf", BOT: "human", 11: "human"}), 6, "necromancer", {2: "wolf"})


def test_it_declares_and_votes_for_the_dog_once_seer_and_necromancer_agree():
    town = third_day()
    assert not answer(town, "declare")
    town.match.play(answer(confirmed(town), "declare"))
    assert not answer(town, "vote")
    assert answer(town.time_up(), "vote").values == {"target": DOG}


def test_one_necromancer_is_not_enough_since_it_may_be_dreaming():
    assert not answer(tell(third_day(), 6, "necromancer", {2: "wolf"}), "declare")


def test_a_necromancer_counts_for_more_when_the_announced_cast_has_no_dreamer():
    town = third_day(". wolf . . . necromancer . . . . . wolf*", cast_notice="roles")
    town = tell(town, 6, "necromancer", {2: "wolf"})
    assert gone(town) > 2 * gone(tell(third_day(), 6, "necromancer", {2: "wolf"}))


def test_one_dead_wolf_is_not_enough_when_the_cast_has_two():
    assert not answer(confirmed(third_day(TWO_WOLVES)), "declare")


def test_a_camp_of_two_leaves_room_for_one_wolf_besides_the_dog():
    assert list(pack_sizes(Town(ONE_WOLF).view(BOT))) == [1]
    sizes = pack_sizes(Town(TWO_WOLVES).view(BOT))
    assert max(sizes, key=sizes.get) == 2


def test_a_contested_seer_is_believed_less():
    town = tell(third_day(), 5, "mage", {2: "wolf", 11: "human"})
    alone = gone(town)
    assert gone(tell(town, 6, "mage", {})) < alone


def test_a_seer_who_calls_this_bot_a_wolf_is_not_believed():
    sound, false = (tell(third_day(), 5, "mage", {2: "wolf", BOT: value}) for value in ("human", "wolf"))
    assert gone(false) < 0.3 < 0.6 < gone(sound)


def test_a_seer_who_sees_wolves_everywhere_is_read_backwards():
    town = tell(third_day(executed=3), 5, "mage", {11: "wolf", BOT: "wolf", 7: "wolf", 2: "human"})
    assert answer(town.time_up(), "vote").values == {"target": 2}


def test_a_living_accused_is_settled_before_the_dog():
    town = tell(third_day(), 5, "mage", {2: "wolf", 11: "human"})
    town.move(9, "declare")
    assert answer(town, "declare")
    assert not answer(tell(town, 6, "soul_mage", {BOT: "human", 11: "human", 8: "silver_wolf"}), "declare")


def test_a_declaration_persuades_it_only_when_the_wipe_out_is_likely():
    likely, baseless = tell(third_day(), 5, "mage", {2: "wolf", 11: "human"}), third_day()
    assert not answer(likely, "declare")
    for town in (likely, baseless):
        town.move(9, "declare")
    assert answer(likely, "declare")
    assert answer(baseless.time_up(), "vote").values != {"target": DOG}
    assert not answer(baseless, "declare")


@pytest.mark.parametrize(("alive", "sure"), [(5, False), (4, True)])
def test_with_four_alive_a_real_wolf_would_already_have_won(alive, sure):
    town = execute(Town(". wolf . . . . . . wolf*").night(), 2)
    execute(town.roll(dice_bite=8).night(), 7).roll(dice_bite=6)
    if alive == 4:
        town.night()
    assert len(town.state.standing) == alive
    assert (gone(town) == 1) is sure
