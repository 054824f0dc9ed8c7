"""What must be true of a scenario beyond its shape."""

from collections.abc import Iterator
from typing import TypeAlias

from apps.investigation.odds import DEATH, chance, stat_value
from apps.investigation.scenario import model as m
from apps.investigation.scenario.references import references
from apps.investigation.scenario.shape import nearest
from apps.investigation.scenario.values import CARDS, HOME, MOST_PLAYERS, written_date
from apps.kernel.text import Listed, Local, Phrase, _

Faults: TypeAlias = Iterator[tuple[m.Path, Phrase]]

FORKS = ("check", "fight", "choose", "when", "ending")
BELONGS_TO = {
    "difficulty": ("check",),
    "success": ("check",),
    "failure": ("check",),
    "win": ("fight",),
    "lose": ("fight",),
    "flee": ("fight",),
    "then": ("when",),
    "otherwise": ("when",),
    "area": ("investigate",),
    "who": ("wounds", "heal"),
}


def faults_in(scenario: m.Scenario) -> Faults:
    yield from _duplicate_ids(scenario)
    yield from _unknown_references(scenario)
    yield from _top_level_faults(scenario)
    for path, part in m.walk(scenario):
        match part:
            case Local():
                yield from _translation_faults(scenario, path, part)
            case m.Area() if len(part.events) != CARDS:
                cause = _(
                    "The area “%(id)s” must have 9 events, and has %(number)s.",
                    id=part.id,
                    number=len(part.events),
                )
                yield path, cause
            case m.Card():
                yield from _card_faults(path, part)
            case m.Choice():
                if part.needs and part.only:
                    yield path, _("A choice cannot have both “needs” and “only”.")
                yield from _truth_shown(path, part, "needs", "only")
            case m.Flag(clue=None) if part.rules_out:
                yield (*path, "rules_out"), _("Only a flag with a “clue” can rule a truth out.")
            case m.Step():
                yield from _step_faults(scenario, path, part)
            case m.Item(uses=None, use=m.Use() as use) if use.heal or use.luck or use.damage:
                yield path, _("An item that heals, gives luck or does damage needs a number of “uses”.")
            case m.Episode():
                yield from _unmarked_story_items(scenario, path, part)
                yield from _truth_shown(path, part, "starts")


def _duplicate_ids(scenario: m.Scenario) -> Faults:
    kinds = ("characters", "items", "enemies", "truths", "flags", "areas", "episodes", "endings")
    defined: list[tuple[m.Path, str, str]] = [
        ((kind, position, "id"), kind, part.id)
        for kind in kinds
        for position, part in enumerate(getattr(scenario, kind))
    ]
    for number, area in enumerate(scenario.areas):
        defined += [
            (("areas", number, "events", position, "id"), "events", card.id)
            for position, card in enumerate(area.events)
        ]
    defined += [
        (("calendar", position), "calendar", written_date(note.date))
        for position, note in enumerate(scenario.calendar)
    ]
    seen = {("areas", HOME)}
    for path, kind, name in defined:
        if (kind, name) in seen:
            yield path, _("“%(id)s” is already taken under “%(kind)s”.", id=name, kind=kind)
        seen.add((kind, name))


def _unknown_references(scenario: m.Scenario) -> Faults:
    for path, kind, wanted in references(scenario):
        known = getattr(scenario.index, kind)
        if wanted in known:
            continue
        if meant := nearest(wanted, known):
            cause = _(
                "There is no “%(id)s” under “%(kind)s”. Did you mean “%(meant)s”?",
                id=wanted,
                kind=kind,
                meant=meant,
            )
        else:
            cause = _("There is no “%(id)s” under “%(kind)s”.", id=wanted, kind=kind)
        yield path, cause


def _top_level_faults(scenario: m.Scenario) -> Faults:
    for wanted in m.EVERYONE_HOLDS:
        if wanted not in scenario.index.items:
            yield ("items",), _("Everyone starts with “%(id)s”, so it must be under “items”.", id=wanted)
    if len(scenario.luck) not in (1, MOST_PLAYERS):
        yield ("luck",), _("“luck” must be one number, or five for 1 to 5 players.")
    if len(scenario.truths) == 1:
        yield ("truths",), _("Give at least two “truths”, or none.")
    ending = scenario.index.endings.get(scenario.all_dead)
    if ending and ending.win:
        yield ("all_dead",), _("When all are dead the game is lost, so this ending cannot be a win.")


def _translation_faults(scenario: m.Scenario, path: m.Path, text: Local) -> Faults:
    given = [code for code, _text in text.versions]
    if given == [""] and len(scenario.languages) < 2:
        return
    if missing := tuple(code for code in scenario.languages if code not in given):
        yield path, _("This text has no translation into: %(codes)s.", codes=Listed(missing))
    if extra := tuple(code for code in given if code and code not in scenario.languages):
        yield (
            path,
            _("This text uses a language that is not under “languages”: %(codes)s.", codes=Listed(extra)),
        )


def _card_faults(path: m.Path, card: m.Card) -> Faults:
    special = [choice for choice in card.choices if choice.only]
    if len(card.choices) - len(special) != 2:
        yield path, _("The event “%(id)s” must have exactly two choices.", id=card.id)
    elif any(choice.only for choice in card.choices[-2:]):
        yield (*path, "choices"), _("In an event, put the choices with “only” before the other two.")
    yield from _choice_faults((*path, "choices"), card.choices)


def _choice_faults(path: m.Path, choices: tuple[m.Choice, ...]) -> Faults:
    if choices and all(choice.needs for choice in choices):
        yield path, _("At least one choice must have no “needs”, or the players could be stuck.")
    elif choices and not any(choice.always_open for choice in choices):
        yield path, _("At least one choice must have neither “needs” nor “only”.")


def _truth_shown(path: m.Path, part: m.Choice | m.Episode, *keys: str) -> Faults:
    """The conditions under these keys are shown to the players, or to the narrator."""
    for key in keys:
        if (condition := getattr(part, key)) and condition.on_truth:
            cause = _("“truth” under “%(key)s” would give the truth away. Use it under “when”.", key=key)
            yield (*path, key), cause


def _step_faults(scenario: m.Scenario, path: m.Path, step: m.Step) -> Faults:
    forks = tuple(key for key in FORKS if getattr(step, key))
    if len(forks) > 1:
        yield path, _("One step cannot hold all of: %(keys)s. Start another with “-”.", keys=Listed(forks))
    for key, owners in BELONGS_TO.items():
        if key in step.model_fields_set and not any(getattr(step, owner) for owner in owners):
            yield (*path, key), _("“%(key)s” needs “%(owner)s” in the same step.", key=key, owner=owners[0])
    yield from _choice_faults((*path, "choose"), step.choose)
    episode = scenario.episodes[int(path[1])] if path[0] == "episodes" else None
    if episode and step.investigate and not step.area:
        yield (*path, "investigate"), _("In an episode, “investigate” needs an “area”.")
    if episode and episode.private and step.company:
        yield (*path, "company"), _("Nobody can come along in a private episode.")
    if episode and step.fight and not step.lose:
        yield (*path, "fight"), _("A fight in an episode needs a “lose” branch.")
    if not episode and step.lose:
        yield (*path, "lose"), _("A lost fight ends an event, so this “lose” would never be read.")
    enemy = scenario.index.enemies.get(step.fight or "")
    if enemy and not step.flee and (stuck := _character_in_stalemate(scenario, enemy)):
        cause = _(
            "This fight may never end: “%(id)s” can be unable to hit “%(enemy)s” and sure to dodge it.",
            id=stuck.id,
            enemy=enemy.id,
        )
        yield (*path, "fight"), cause


def _character_in_stalemate(scenario: m.Scenario, enemy: m.Enemy) -> m.Character | None:
    """A character who could be unable to hit this enemy and sure to dodge it, if there is one (I8).

    Copies of an item add up, so one that shifts a stat is taken to shift it all the way.
    """
    weaker = -9 if any(item.bonus.get("strength", 0) < 0 for item in scenario.items) else 0
    nimbler = 9 if any(item.bonus.get("body", 0) > 0 for item in scenario.items) else 0
    for character in scenario.characters:
        for wounds in range(DEATH):
            hits = chance(stat_value(character.strength, weaker, wounds), enemy.attack)
            dodges = chance(stat_value(character.body, nimbler, wounds), enemy.dodge)
            if hits == 0 and dodges == 1:
                return character
    return None


def _unmarked_story_items(scenario: m.Scenario, path: m.Path, episode: m.Episode) -> Faults:
    """An item that an episode waits for must be a story item, or its holder's death would lose it (I4)."""
    for key in ("appears", "starts"):
        for inner, kind, wanted in references(getattr(episode, key)):
            item = scenario.index.items.get(wanted) if kind == "items" else None
            if item and not item.story:
                cause = _("An episode waits for “%(id)s”, so give that item “story: yes”.", id=wanted)
                yield (*path, key, *inner), cause
