"""What the host and the players choose before the deal."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from apps.dogvillage.record.events import HouseRules
from apps.dogvillage.record.terms import DUMMY
from apps.dogvillage.rules import pots
from apps.dogvillage.rules.hotpot import cast as casting
from apps.dogvillage.rules.hotpot.role import Role, Trait
from apps.dogvillage.rules.roles.catalogue import FAMILIES, ROLES
from apps.dogvillage.rules.words import FAMILY_NAMES, SEXES
from apps.kernel.fields import Field, Number, Option, Pick, Values, Words, options_of
from apps.kernel.text import Phrase, Refusal, _, narrow, pgettext

USUAL, APP, PERSON, NONE = "usual", "app", "person", "none"
DOG_SEATS = range(8, 26)
PLAYERS = range(3, DOG_SEATS[-1])

DOGS: dict[str, Phrase] = {
    USUAL: _("As fits the table: the app, if there is room"),
    APP: _("The app plays the Dog"),
    PERSON: _("One of the players is the Dog"),
    NONE: _("No Dog: a plain hot pot"),
}
CAST_NOTICES: dict[str, Phrase] = {
    "camps": _("The village is told the totals by camp."),
    "families": _("The village is told the totals by family."),
    "roles": _("The village is told every role in the cast."),
    "none": _("The village is told nothing of the cast."),
}
ABSENCE: dict[str, Phrase] = {
    "strict": _("Whoever still owes a vote or an act after overtime dies suddenly."),
    "lenient": _("Missing a vote or an act costs nothing."),
}
TIMES: dict[str, Phrase] = {
    "day_seconds": pgettext("dogvillage", "Day"),
    "night_seconds": pgettext("dogvillage", "Night"),
    "overtime_seconds": pgettext("dogvillage", "Overtime"),
}
TRIAL = {"pot": pots.GENTLE, "day_seconds": 60, "night_seconds": 30, "overtime_seconds": 120}


def setting_fields(has_gm: bool) -> Sequence[Field]:
    rules = _("Rules")
    pot = _("What goes into the pot")
    times = _("Times, in seconds")
    by_hand = Words(
        "cast",
        _("A cast chosen by hand"),
        2000,
        optional=True,
        default="",
        hint=_(
            "Leave it empty to draw the cast. Otherwise give one key from the role reference for each seat, "
            "the dummy boy's and the Dog's included."
        ),
        group=pot,
    )
    return (
        Pick("dog", pgettext("dogvillage", "The Dog"), options_of(DOGS), default=USUAL, group=rules),
        Pick(
            "dog_place",
            _("If a player is the Dog, their number in the roll call"),
            # What is stored counts the players from 1. What is shown is the seat, as in the roll call.
            tuple(Option(place, DUMMY + place) for place in range(1, PLAYERS[-1] + 1)),
            default=1,
            menu=True,
            group=rules,
        ),
        Pick(
            "cast_notice", _("Cast notice"), options_of(CAST_NOTICES), default="camps", menu=True, group=rules
        ),
        Pick(
            "absence",
            _("Absence"),
            options_of(ABSENCE),
            default="strict" if has_gm else "lenient",
            group=rules,
        ),
        replace(pots.POT, group=pot),
        replace(pots.BANS, group=pot),
        *([by_hand] if has_gm else []),
        *(
            Number(name, label, 5, 3600, default=getattr(HouseRules, name), group=times)
            for name, label in TIMES.items()
        ),
    )


def wishes(settings: Values) -> dict[str, Phrase]:
    """The families that may be wished for (H17): those in the pot, but no wolf if there is a Dog (D2)."""
    in_pot = {role.family.key for role in pots.roles_in(pots.chosen(settings))}
    return {
        key: name
        for key, name in FAMILY_NAMES.items()
        if key in in_pot and (settings["dog"] == NONE or Trait.WOLF not in FAMILIES[key].has)
    }


def entry_fields(settings: Values) -> Sequence[Field]:
    """What a player chooses on entry: a sex (H1) and a wish (H17)."""
    sexes = {"any": _("Leave it to chance"), **SEXES}
    return (
        Pick(
            "wish",
            _("The family you wish for"),
            options_of({"none": _("No wish"), **wishes(settings)}),
            default="none",
            menu=True,
            hint=_("It is granted if the cast has one to spare. You may become a wolf all the same."),
        ),
        Pick(
            "sex",
            _("Your character's sex"),
            options_of(sexes),
            default="any",
            hint=_("Nobody is shown it, but a few roles depend on it."),
        ),
    )


def dog_of(settings: Values, players: int) -> str:
    """Who plays the Dog: `APP`, `PERSON` or `NONE`."""
    dog: str = settings["dog"]
    if dog == USUAL:
        dog = next((each for each in (APP, PERSON) if size_of(each, players) in DOG_SEATS), NONE)
    if dog != NONE and size_of(dog, players) not in DOG_SEATS:
        raise Refusal(
            _(
                "A Dog village has 8 to 25 seats, counting the dummy boy and the Dog. This one would have "
                "%(size)s.",
                size=size_of(dog, players),
            )
        )
    if dog == PERSON and settings["dog_place"] > players:
        raise Refusal(
            _(
                "The Dog is to be number %(place)s in the roll call, but there are only %(count)s players.",
                place=DUMMY + settings["dog_place"],
                count=players,
            )
        )
    return dog


def size_of(dog: str, players: int) -> int:
    return players + (2 if dog == APP else 1)


def cast_by_hand(settings: Values, size: int, dog: str) -> list[Role] | None:
    keys = re.findall(r"[^\s,、]+", narrow(settings.get("cast") or "").lower())
    if not keys:
        return None
    if unknown := [key for key in keys if key not in ROLES]:
        raise Refusal(_("There is no role with the key “%(key)s”.", key=unknown[0][:40]))
    if len(keys) != size:
        raise Refusal(_("The cast has %(count)s roles for %(size)s seats.", count=len(keys), size=size))
    cast = [ROLES[key] for key in keys]
    pots.check_by_hand(pots.chosen(settings), cast)
    for_dummy = casting.fit_for_dummy(cast)
    if not for_dummy:
        raise Refusal(_("The dummy boy needs a role that is neither a wolf nor a fox."))
    wolves = sum(Trait.WOLF in role.traits for role in cast)
    latent_wolves = sum(Trait.LATENT_WOLF in role.traits for role in cast)
    if latent_wolves == len(for_dummy):  # The dummy boy has to take one, and then it is no real wolf.
        latent_wolves -= 1
    if dog != NONE and (not wolves or wolves + latent_wolves < 2):
        raise Refusal(_("The cast needs a wolf for the Dog, and a real wolf besides."))
    return cast


def house_rules(settings: Values) -> HouseRules:
    guided = settings.get("guided", False)
    return HouseRules(
        lenient=settings["absence"] == "lenient",
        players_call_time=not (settings.get("clocks", True) or guided),
        guided=guided,
        **{name: settings[name] for name in TIMES},
    )


def preview(settings: Values, players: int) -> Sequence[Phrase]:
    return tuple(_preview(settings, players))


def _preview(settings: Values, players: int) -> Iterator[Phrase]:
    dog = dog_of(settings, players)
    size = size_of(dog, players)
    if dog == APP:
        yield _(
            "%(size)s seats. The dummy boy has the first, and the app plays the Dog in the last.", size=size
        )
    elif dog == PERSON:
        yield _(
            "%(size)s seats. The dummy boy has the first, and number %(place)s in the roll call is the Dog.",
            size=size,
            place=DUMMY + settings["dog_place"],
        )
    else:
        yield _("%(size)s seats, the dummy boy's included. This is a plain hot pot, with no Dog.", size=size)
        if settings["dog"] == USUAL:
            yield _("The Dog joins once there are 6 players.")
    pot = pots.chosen(settings)
    yield from pots.pot_words(pot)
    if cast_by_hand(settings, size, dog):
        yield _("The GM has chosen the cast by hand.")
    else:
        casting.check_pot(pots.roles_in(pot), size)
        yield from casting.departures(pots.roles_in(pot), size)
    yield CAST_NOTICES[settings["cast_notice"]]
    yield ABSENCE[settings["absence"]]
