"""The shared parts in each of their states, made of invented data, for looking at and for axe-core."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django.utils.safestring import SafeString

from apps.kernel.display import Finding, Moment, Reason, Result, RoleCard, Told, Verdict
from apps.kernel.fields import Number, Option, Pick, Switch, Words, pick_seats
from apps.kernel.game import AnyGame
from apps.kernel.prompts import Prompt
from apps.kernel.text import Who, _
from apps.kernel.town import Ballot, Claim, Departure, KnownRole, Minutes, Report, Resident
from apps.play.log.records import Roll, Sitter
from apps.play.log.sitting import Sitting
from apps.play.page.board import Board
from apps.play.page.feed import SOMEONE, Bubble, Item
from apps.play.page.fragments import Fragment, Renderer

NAMES = ("Mio", "ノーラ", "A name of full length", "源じい", "Theo")
CLAIMS = [Claim(f"Role {colour}", str(colour), colour) for colour in range(6)]
WOLF = Report("Reading", 2, "Wolf", dark=True)
HUMAN = Report("Reading", 2, "Human", dark=False)
WIDE_ART = "　∧＿∧　　／" + "￣" * 24 + "\n（　・ω・）＜　さようなら\n（　　　　）　＼" + "＿" * 24
BALLOT = Ballot(2, "Day 2", {1: 4, 2: 4, 3: 1, 4: 1, 5: 4})


def samples(game: AnyGame, language: str) -> Iterator[tuple[str, SafeString]]:
    """Each part's name, and its HTML."""
    sitting = Sitting(0)
    sitting.sitters = {
        seat: Sitter(seat=seat, member=seat, name=name, bot=seat == 5) for seat, name in enumerate(NAMES, 1)
    }
    renderer = Renderer(sitting, game, language, code="", origin="")
    emblem = game.card_emblem or "lobby/icons.svg#flag"
    board = Board(game, _minutes(), _town(emblem))
    yield "line", renderer.draw_items(list(_lines()))
    yield "band", renderer.draw_items(list(_bands(emblem)))
    yield "seat", renderer.render("play/board/town.html", data=board.seats())
    yield "claims", renderer.render("play/board/claims.html", data=board.claims())
    yield "ballots", renderer.render("play/board/ballots.html", data=board.ballots())
    yield "dossier", renderer.render("play/parts/dossier.html", **_dossier(board))
    yield "card", renderer.render("play/parts/card.html", data=_card(emblem))
    yield "result", renderer.render("play/parts/result.html", data={"result": _result(emblem), "me": 1})
    yield "receipt", renderer.render("play/parts/receipt.html", data={"text": _("Received")})
    for prompt in _prompts():
        form = Fragment.of_form(f"sample:0:{prompt.id}", prompt, "urgent" if prompt.urgent else "card")
        yield f"form: {prompt.id}", renderer.draw(form).html()


def _lines() -> Iterator[Item]:
    plain = Bubble("seat", 1, None, None, "Good morning. おはようございます。", "normal")
    nameless = replace(plain, kind="nameless", seat=None, name=SOMEONE)
    bubbles = (
        plain,
        replace(plain, seat=2, voice="quiet"),
        replace(plain, seat=3, voice="loud"),
        replace(plain, seat=4, text="A long line that has to wrap. " * 4, quote=plain),
        replace(plain, seat=5, text="2d6", rolls=(Roll(sides=6, faces=(3, 4)),)),
        replace(plain, text="　∧＿∧\n（　・ω・）", art=True),
        replace(plain, seat=2, looks_like=1),
        nameless,
        replace(nameless, hue=2),
        replace(plain, quote=nameless),
        replace(plain, text="", hidden=True),
        replace(plain, kind="gm", seat=None, name="GM"),
        replace(plain, kind="member", seat=None, name="An observer", face="7-2"),
        replace(plain, kind="stand-in", seat=None),
    )
    yield from (Item(bubble, private=False) for bubble in bubbles)
    yield Item(replace(plain, room="A private room"), private=True)
    yield Item(Told("A claim", speaker=1, stated=CLAIMS[0]), private=False)
    yield Item(Told("A result", speaker=1, stated=WOLF), private=False)
    yield Item(replace(plain, follows=True), private=False)
    yield Item(Told("Last words as text art", speaker=3, quote=WIDE_ART, art=True), private=False)
    yield Item(Told("A declaration", speaker=2, tone="loud"), private=False)


def _bands(emblem: str) -> Iterator[Item]:
    yield Item(Told("A heading", tone="heading"), private=False)
    yield Item(Told(_("%(name)s only", name=Who(2)), rule="R1"), private=True)
    yield Item(Told("Last words", quote="Farewell."), private=False)
    yield Item(Told("Last words as text art", quote=WIDE_ART, art=True), private=False)
    yield Item(Told("A loud notice", tone="loud"), private=False)
    moment = Moment("Out", kicker="The morning", emblem=emblem)
    yield Item(Told("Two seats are out", tone="loud", gone=(3, 4), moment=moment), private=False)


def _town(emblem: str) -> list[Resident]:
    return [
        Resident(1, claim=CLAIMS[0], role=KnownRole("Seer", emblem)),
        Resident(2, flag=CLAIMS[5], role=KnownRole("Wolf", emblem, hostile=True)),
        Resident(3, claim=CLAIMS[0]),
        Resident(4, claim=CLAIMS[1], out="Day 2"),
        Resident(5, looks_like=1),
    ]


def _minutes() -> Minutes:
    statements = ((1, 1, CLAIMS[0]), (1, 4, CLAIMS[1]), (2, 1, WOLF), (2, 3, CLAIMS[0]), (2, 3, HUMAN))
    return Minutes(statements, (BALLOT,), (Departure(2, 4, "Voted out"),))


def _dossier(board: Board) -> dict[str, Any]:
    return board.dossier(1) | {"seat": 1, "face": 1, "name": NAMES[0], "profile": "A profile.", "count": 3}


def _card(emblem: str) -> RoleCard:
    return RoleCard(
        name="Seer",
        camp="Village",
        emblem=emblem,
        facts=(("Ability", ("Read one seat each night.",)),),
        seats=(("Partners", (3, 5)),),
        findings=(Finding("Day 1", "Something in a sentence."), Finding("Day 2", "Wolf", 2, dark=True)),
    )


def _result(emblem: str) -> Result:
    verdicts = tuple(
        Verdict(seat, "Role", seat != 2, (Reason("Why."),), emblem=emblem, hostile=seat == 2, fate="Day 2")
        for seat in range(1, len(NAMES) + 1)
    )
    return Result("The village wins", Reason("No wolf is left."), verdicts)


def _prompts() -> Iterator[Prompt]:
    options = (
        Option("a", "One"),
        Option("b", "Another", hint="A hint"),
        Option("c", "Third", barred="Why not"),
    )
    fields = (
        pick_seats("seat", "Seats", (1, 2, 3, 5), barred={1: "Not yourself."}),
        Pick("pick", "Choices", options, default="a"),
        Pick("menu", "A menu", options, menu=True),
        Number("number", "A number", 1, 9),
        Switch("switch", "A switch"),
        Words("text", "Words", 20),
    )
    yield Prompt("fields", "sample", "Every field", fields, hint="A hint.")
    yield Prompt("folded", "sample", "A minor form", fields[-1:], minor=True)
    yield Prompt("urgent", "sample", "An urgent form", fields[1:2], hint="A hint.", urgent=True)
    yield Prompt("barred", "sample", None, button="A lone button", barred="Why it cannot be used.")
