"""Pairs of games that differ in one secret."""

from tests.mobamas.play import SEVEN, TEN, advance, script, settings
from tests.support.kits import Twin

NINE = "rival rival clerk receptionist {} {} producer producer producer"


def twin(name, cast, owners, bystanders, play, dice=({}, {}), **more):
    casts = (cast, cast) if isinstance(cast, str) else cast
    return Twin(
        name=name,
        players=len(casts[0].split()),
        settings=settings(casts[0], **more),
        script=lambda world: script(casts[world]) | dice[world],
        play=play,
        owners=owners,
        bystanders=bystanders,
    )


def a_night(*moves):
    """Each move is a seat, an act, and its target in each world; None is no move."""

    def play(table, world):
        advance(table, "work")
        for seat, act, targets in moves:
            table.wait(3)
            if targets[world]:
                table.move(seat, act, target=targets[world])
        table.time_out()
        table.time_out()

    return play


def a_vote(*worlds):
    def play(table, world):
        advance(table, "vote")
        for seat, target in worlds[world].items():
            table.move(seat, table.match.prompts(seat)[0].act, target=target)
        table.wait(table.state.house.runoff_seconds * 0.9)

    return play


def private_talk(table, world):
    for text in [["one"], ["two", "three"]][world]:
        table.seat(1).say(text, room="rivals")
    advance(table, "meeting")
    table.seat(4).say("2d6")


def standby_talk(table, world):
    table.control("send_out", seat=7)
    table.seat(7).say(["I know", "I knew"][world], room="standby")


def a_claim(table, world):
    advance(table, "meeting")
    table.move(3, "claim", role="clerk")
    table.move(3, "report", inquiry="investigation", target=5, side="rival")


SWAPPED = (SEVEN, "clerk rival rival producer producer producer producer")
TIED = {1: 4, 2: 4, 3: 4, 4: 5, 7: 5}

TWINS = [
    twin("M8 a false claim looks like a true one", SWAPPED, [1, 2, 3], [4, 5], a_claim),
    twin("M4 the rivals' talk", SEVEN, [1, 2], [3, 4], private_talk),
    twin("M25 the standby room's talk", SEVEN, [7], [1, 4], standby_talk),
    twin(
        "M3 the rivals are not told of the scout",
        (TEN, TEN.replace("scout producer", "producer scout")),
        [6, 7],
        [1, 8],
        a_night(),
        absence="lenient",
    ),
    twin(
        "M3 who has no vote",
        (NINE.format("scout", "producer"), NINE.format("producer", "scout")),
        [5, 6],
        [1, 7],
        a_vote({5: 1, 6: 1}, {5: 1, 6: 1}),
    ),
    twin("M10 a ballot, and whether one was cast", SEVEN, [1, 2], [3, 4], a_vote({1: 4, 2: 4}, {1: 5})),
    twin(
        "M13 who votes in the runoff",
        SEVEN,
        [3, 6],
        [1, 4],
        a_vote(TIED | {5: 4, 3: 1, 6: 5}, TIED | {5: 4, 3: 5, 6: 1}),
    ),
    twin(
        "M16 whom the clerk investigated",
        SEVEN,
        [3],
        [1, 4],
        a_night((3, "investigate", (1, 4)), (1, "scandal", (7, 7))),
    ),
    twin(
        "M19 whom a rival backs",
        SEVEN,
        [1, 2],
        [3, 4],
        a_night((1, "scandal", (6, 5)), (2, "scandal", (7, 7))),
        absence="lenient",
    ),
    twin(
        "M18 a block, or no scandal at all",
        TEN,
        [1, 2],
        [3, 5, 6, 7],
        a_night((5, "guard", (7, 7)), (1, "scandal", (7, None))),
        absence="lenient",
    ),
    twin(
        "M22 a scandal, or a resignation",
        SEVEN,
        [3],
        [1, 4],
        a_night((3, "investigate", (4, None)), (1, "scandal", (3, 3))),
    ),
    twin(
        "M22 who has yet to act", TEN, [3], [1, 7], a_night((3, "investigate", (4, None))), absence="lenient"
    ),
]
