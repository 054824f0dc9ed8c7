"""Pairs of games that differ in one secret."""

from tests.drifters.play import THREE, script
from tests.support.kits import Twin

DECK = f"{THREE} 2c 2d 3a 3b"
OTHER_HAND = DECK.replace("6a 6b", "4a 1c")
OTHER_FACE_DOWN = DECK.replace("3e 4f", "1e 1f")
OTHER_TOP = DECK.replace("2c 2d", "4c 4d")


def twin(name, owners, *moves, cards=DECK, events="keepsake inner_wall", pick=None):
    """Any argument, and any value of a move, may be a pair: one for each world."""

    def of(world, value):
        return value[world] if isinstance(value, tuple) else value

    def play(table, world):
        for seat, act, *values in moves:
            table.move(seat, act, **{key: of(world, value) for key, value in dict(*values).items()})

    others = "windfall windfall rejection rejection"
    return Twin(
        name=name,
        players=3,
        owners=owners,
        bystanders=[seat for seat in (1, 2, 3) if seat not in owners],
        script=lambda world: script(of(world, cards), f"{of(world, events)} {others}", pick=of(world, pick)),
        play=play,
    )


STAYS = [(seat, "stay") for seat in (1, 2, 3)]
PAID = {"cost": 1}

TWINS = [
    twin(
        "R14 what Reminiscence lets go",
        [1],
        (1, "reminiscence", PAID),
        (1, "let_go", {"card": ("6a", "2c")}),
        events="reminiscence hunch",
    ),
    twin("R5 a hand", [1], *STAYS, cards=(DECK, OTHER_HAND)),
    twin("R6 the face-down centre", [], *STAYS[:2], cards=(DECK, OTHER_FACE_DOWN)),
    twin(
        "R6 folded cards, through a judgement",
        [1],
        (1, "fold"),
        *STAYS[1:] * 2,
        cards=(DECK, OTHER_HAND),
    ),
    twin("R8 a hand that wins unshown", [1], (1, "stay"), (2, "fold"), (3, "fold"), cards=(DECK, OTHER_HAND)),
    twin("R14 event cards in hand", [1], *STAYS, events=("hunch oblivion", "whisper whisper")),
    twin(
        "R14 a card paid as cost",
        [1],
        (1, "oblivion", PAID | {"card": "6c"}),
        events=("oblivion hunch", "oblivion whisper"),
    ),
    twin("R14 the deck, and Hunch", [1], (1, "hunch"), *STAYS, cards=(DECK, OTHER_TOP), events="hunch hunch"),
    twin("R14 Greedy Quest", [1], (1, "greedy_quest"), cards=(DECK, OTHER_TOP), events="greedy_quest hunch"),
    twin(
        "R14 Foresight, and the cards that it replaces",
        [1],
        (1, "foresight", PAID),
        (1, "replace_centre"),
        *STAYS,
        cards=(DECK, OTHER_FACE_DOWN),
        events="foresight hunch",
    ),
    twin(
        "R14 which card Whisper shows, even to its holder",
        [1],
        (1, "whisper", {"target": 2}),
        events="whisper hunch",
        pick=("5a", "5b"),
    ),
    twin(
        "R14 the card that True Spyglass leaves hidden",
        [2],
        (1, "true_spyglass", {"target": 2}),
        cards=(DECK, DECK.replace("5b", "4b")),
        events="true_spyglass hunch",
        pick="5a",
    ),
    twin(
        "R14 the cards that cross paths",
        [1, 2],
        (1, "crossed_paths", PAID | {"target": 2, "card": ("6a", "6b")}),
        events="crossed_paths hunch",
        pick=("5a", "5b"),
    ),
    Twin(
        name="R14 what Windfall draws",
        players=2,
        owners=[1],
        bystanders=[2],
        script=lambda world: script(
            DECK, f"windfall hunch hunch hunch {['oblivion', 'whisper'][world]} keepsake", 2
        ),
        play=lambda table, world: table.move(1, "windfall", **PAID),
    ),
]
