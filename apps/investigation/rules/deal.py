"""The settings, the choice of characters, and the first morning."""

from collections.abc import Iterable, Sequence
from functools import cache

from apps.investigation import words
from apps.investigation.record import events as ev
from apps.investigation.record.state import Stage, State
from apps.investigation.rules import effects, turns
from apps.investigation.rules.run import Run
from apps.investigation.scenario import files, shelf
from apps.investigation.scenario.model import EVERYONE_HOLDS, Character, Place, Scenario
from apps.investigation.scenario.values import HOME, MOST_PLAYERS
from apps.kernel.audience import Seat
from apps.kernel.dice import Dice
from apps.kernel.events import Addressed, to_gm
from apps.kernel.fields import Field, Option, Pick, Switch, Values
from apps.kernel.game import Entrant
from apps.kernel.prompts import Prompt
from apps.kernel.text import Phrase, Refusal, _, pgettext
from apps.kernel.wishes import deal_by_wishes

SCENARIO = "scenario"
SHELF = "shelf"
ANYONE = "*"
CHARACTER = pgettext("investigation", "Character")
NARRATOR_TURNS = _("Each card waits for the narrator to turn it.")
GM_NARRATES = _("The GM narrates every card.")


def scenario_of(settings: Values) -> Scenario:
    if settings.get(SCENARIO) and not settings.get(SHELF):
        return files.uploaded(settings[SCENARIO])
    return shelf.built_in(settings.get(SHELF) or shelf.SHELF[0])


@cache
def shelf_field() -> Pick:
    scenarios = {name: shelf.built_in(name) for name in shelf.SHELF}
    options = tuple(Option(name, each.title, hint=each.about) for name, each in scenarios.items())
    return Pick(SHELF, pgettext("investigation", "Scenario"), options)


def setting_fields(has_gm: bool) -> Sequence[Field]:
    aloud = _("Switch this on to read aloud. Otherwise a card turns over at once.")
    fields = [Switch("narrator_turns", NARRATOR_TURNS, default=False, hint=aloud)]
    if has_gm:
        hint = _("Otherwise the seat after the turn player does.")
        fields.append(Switch("gm_narrates", GM_NARRATES, default=False, hint=hint))
    return fields


def entry_fields(settings: Values) -> Sequence[Field]:
    options = (Option(ANYONE, _("Leave it to chance")), *_options(scenario_of(settings).characters))
    hint = _("If two players want the same character, it is settled by lot.")
    return (Pick("character", CHARACTER, options, default=ANYONE, hint=hint),)


def _options(characters: Iterable[Character]) -> tuple[Option, ...]:
    return tuple(Option(each.id, each.name, hint=words.profile(each)) for each in characters)


def preview(settings: Values, players: int) -> Sequence[Phrase]:
    scenario = scenario_of(settings)
    if players > len(scenario.characters):
        raise Refusal(_("This scenario has characters for only %(number)s.", number=len(scenario.characters)))
    lines = [
        _("Scenario: %(title)s", title=scenario.title),
        scenario.credit,
        scenario.intro,
        _("The luck pool starts at %(number)s.", number=_luck(scenario, players)),
        GM_NARRATES if settings.get("gm_narrates") else None,
        NARRATOR_TURNS if settings.get("narrator_turns") else None,
    ]
    return [line for line in lines if line]


def _luck(scenario: Scenario, players: int) -> int:
    return scenario.luck[min(players, len(scenario.luck)) - 1]


def opening(scenario: Scenario, settings: Values) -> ev.Began:
    """What lies open on the table. An area goes without its cards."""
    areas = (
        (area.id, Place(name=area.name, about=area.about, picture=area.picture)) for area in scenario.areas
    )
    return ev.Began(
        scenario.title,
        scenario.credit,
        scenario.intro,
        ((HOME, scenario.home), *areas),
        scenario.rest,
        gm_narrates=bool(settings.get("gm_narrates")),
        narrator_turns=bool(settings.get("narrator_turns")),
        truths=scenario.truths,
        scenery=scenario.scenery,
    )


def start(settings: Values, entrants: Sequence[Entrant], dice: Dice) -> list[Addressed]:
    preview(settings, len(entrants))
    scenario = scenario_of(settings)
    run = Run(State(), dice, scenario)
    run.announce(opening(scenario, settings))
    if scenario.truths:
        run.emit(to_gm(ev.TruthDrawn(dice.choose(("truth",), list(run.index.truths)))))
    decks = {
        area.id: tuple(dice.shuffle(("deck", area.id), [card.id for card in area.events]))
        for area in scenario.areas
    }
    run.emit(to_gm(ev.ScenarioKept(scenario)), to_gm(ev.Shuffled(decks)))
    cast = list(scenario.index.characters)
    # The deal needs a seat for every character, so imaginary seats take those that are left over.
    wishes: dict[Seat, str | None] = dict.fromkeys(range(1, len(cast) + 1))
    wishes |= {seat: each.choices["character"] for seat, each in enumerate(entrants, 1)}
    for seat, character in deal_by_wishes(cast, wishes, str, dice).items():
        if seat <= len(entrants):
            seat_character(run, seat, character)
    effects.change_luck(run, _luck(scenario, len(entrants)))
    turns.begin_turn(run, 1, 1)
    turns.settle(run)
    run.bookmark()
    turns.wind_clock(run, State())
    return run.facts


def seat_character(run: Run, seat: Seat, wanted: str) -> None:
    character = run.index.characters[wanted]
    held = (*EVERYONE_HOLDS, *run.scenario.start_items, *character.items)
    run.announce(ev.Seated(seat, character, tuple(run.index.items[each] for each in held)))


def late_entry(state: State) -> Prompt | None:
    """The latecomer's form. It is shown while there is room, and can be sent at the start of a turn."""
    assert state.scenario
    taken = {sheet.character.id for sheet in state.sheets.values()}
    free = [each for each in state.scenario.characters if each.id not in taken]
    if not free or len(state.seats_in) >= MOST_PLAYERS:
        return None
    return Prompt(
        "sit_down",
        "sit_down",
        _("Join the investigation"),
        (Pick("character", CHARACTER, _options(free)),),
        button=pgettext("investigation", "Join"),
        barred=None if state.stage is Stage.GO else _("You can join as soon as the next turn begins."),
    )
