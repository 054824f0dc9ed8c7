"""Pairs of games that differ in one secret."""

from tests.investigation.play import episode, settings_for, written
from tests.support.kits import Twin


def a_card(table, world):
    table.move(1, "go", place="park")
    table.wait(5)


def a_search(table, world):
    a_card(table, world)
    table.move(1, "choose", choice=0)


def told_apart():
    """Two cards with one face, and different outcomes."""
    data = written()
    data["areas"][0]["events"][1]["choices"][0]["outcome"] = {"say": "A trap!", "wounds": 2}
    return data


def titled():
    data = written({"investigate": 2})
    for number, card in enumerate(data["areas"][0]["events"]):
        card["title"] = f"Card {number}"
    return data


def a_private_choice(table, world):
    table.wait(3)
    table.move(1, "choose", choice=world)
    if world:
        table.wait(4)
        table.move(1, "roll", luck=0)
    table.wait(4 if world else 8)
    table.move(1, "close")
    table.move(1, "go", place="home")


CONFESSION = {
    "choose": [
        {"label": "Keep quiet", "outcome": {"say": "You say nothing."}},
        {"label": "Confess", "outcome": [{"check": "heart"}, {"say": "It is out.", "flag": "secret"}]},
    ]
}


def whodunit(**more):
    """Two truths. Each card's first choice finds the clue against the false one."""
    finding = {
        "when": {"truth": "cook"},
        "then": {"say": "The butler was asleep.", "flag": "snoring"},
        "otherwise": {"say": "The cook was at the market.", "flag": "receipt"},
    }
    data = written([{"say": "You ask round."}, finding], **more)
    data["truths"] = [{"id": "cook", "name": "The cook"}, {"id": "butler", "name": "The butler"}]
    data["flags"] += [
        {"id": "snoring", "name": "Snoring", "clue": "Heard all night.", "rules_out": "butler"},
        {"id": "receipt", "name": "A receipt", "clue": "Stamped at nine.", "rules_out": "cook"},
    ]
    return data


def no_question_asked(table, world):
    assert table.match.state.truth == ["cook", "butler"][world]
    a_card(table, world)
    table.move(1, "choose", choice=1)
    table.move(2, "go", place="park")


TWINS = [
    Twin(
        name="I9, I12 the order of a deck, and the cards skipped unseen",
        players=3,
        owners=[],
        bystanders=[1, 2, 3],
        settings=settings_for(titled()),
        script=lambda world: {"deck": [["e1", "e2", "e3", "e4"], ["e1", "e9", "e8", "e7"]][world]},
        play=a_search,
    ),
    Twin(
        name="I10 the outcomes that only the narrator sees",
        players=3,
        owners=[2],
        bystanders=[1, 3],
        settings=settings_for(told_apart()),
        script=lambda world: {"deck": [["e1"], ["e2"]][world]},
        play=a_card,
    ),
    Twin(
        name="I18 what is chosen and rolled in a private episode",
        players=3,
        owners=[1],
        bystanders=[2, 3],
        settings=settings_for(written(episodes=[episode("night", CONFESSION, private=True)])),
        play=a_private_choice,
    ),
    Twin(
        name="the truth that was drawn, from the narrator too",
        players=3,
        owners=[],
        bystanders=[1, 2, 3],
        settings=settings_for(whodunit()),
        script=lambda world: {"truth": ["cook", "butler"][world]},
        play=no_question_asked,
        gm_is_bystander=True,
    ),
]
