"""Pairs of games that differ in one secret."""

from tests.dogvillage.play import players, script, settings
from tests.support.kits import Twin


def twin(name, casts, owners, bystanders, play, dice=None):
    casts = (casts, casts) if isinstance(casts, str) else casts
    return Twin(
        name=name,
        players=players(casts[0]),
        settings=settings(casts[0]),
        script=lambda world: script(casts[world]) | (dice or {}),
        play=play,
        owners=owners,
        bystanders=bystanders,
    )


def night(table, acts):
    for seat, target in acts.items():
        table.wait(1)
        table.move(seat, table.match.prompts(seat)[0].act, target=target)
    table.time_out()


def execute(table, target, spare):
    for seat in table.state.standing:
        if seat != table.state.dog.seat:
            table.move(seat, "vote", target=spare if seat == target else target)


def the_wipe_out(table, world):
    """In world 0 seat 2 is the last real wolf. In world 1 seat 3 is, and bites whom the dice would."""
    night(table, {2 + world: 1})
    execute(table, 2, spare=7)
    night(table, {3: 7} if world else {})
    assert (table.state.dog.frozen is None) == bool(world)
    table.move(4, "declare")
    table.time_out()
    table.move(4, "vote", target=8)


def sent_out(table, world):
    table.control("send_out", seat=2)
    night(table, {3: 1} if world else {})
    assert (table.state.dog.frozen is None) == bool(world)


def overheard(table, world):
    table.seat(2).say(["bite 4", "bite 5 instead"][world], room="wolves", voice="loud")
    night(table, {2: 1, 3: 4 + world})
    table.move(4, "vote", target=5 + world)


LAST_WOLF = (". wolf . . . . . *wolf", ". . wolf . . . . *wolf")

TWINS = [
    twin(
        "D15 whether the last real wolf was executed",
        LAST_WOLF,
        [2, 3],
        [4, 5],
        the_wipe_out,
        {"dice_bite": 7},
    ),
    twin("D15 whether the GM sent out the last real wolf", LAST_WOLF, [2, 3], [4], sent_out),
    twin("H20 H56 talk, acts and votes", ". wolf mage . . . . *wolf", [2, 3, 4], [5], overheard),
]
