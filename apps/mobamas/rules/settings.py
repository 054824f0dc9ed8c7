"""What the GM and the players choose before the deal."""

from collections.abc import Iterator, Mapping, Sequence

from apps.kernel.fields import Field, Number, Option, Pick, Switch, Values
from apps.kernel.text import Phrase, _, pgettext
from apps.mobamas import words
from apps.mobamas.record.events import HouseRules
from apps.mobamas.record.terms import Role
from apps.mobamas.rules.cast import JOINS_AT, SCOUT_HAS_NO_VOTE_AT, SCOUT_KNOWS_RIVALS_AT, cast_for

OPENINGS: dict[str, Phrase] = {
    "chosen": _("The clerk investigates a seat before day 1."),
    "random_clear": _("Before day 1, the clerk is told of one seat that reads as production."),
    "none": _("There is no investigation before day 1."),
}
ABSENCE: dict[str, Phrase] = {
    "strict": _("Whoever misses a ballot or their work goes out."),
    "lenient": _("Missing a ballot or work costs nothing."),
}
TIMES: dict[str, Phrase] = {
    "opening_seconds": pgettext("mobamas", "Opening"),
    "meeting_seconds": pgettext("mobamas", "Meeting"),
    "vote_seconds": pgettext("mobamas", "Vote"),
    "runoff_seconds": pgettext("mobamas", "Runoff"),
    "last_words_seconds": pgettext("mobamas", "Last words"),
    "work_seconds": pgettext("mobamas", "Work"),
}
SELF_VOTE = _("A vote for oneself is accepted, and is void.")

TRIAL = {"opening_seconds": 20, "meeting_seconds": 60, "work_seconds": 25}


def setting_fields(has_gm: bool) -> Sequence[Field]:
    cast, rules, times = _("Cast"), _("Rules"), _("Times, in seconds")
    usual_opening = Option("usual", _("As usual for the cast"))
    return (
        *(
            Number(role.value, words.ROLES[role], 0, _most(role), blank=_("As proposed"), group=cast)
            for role in JOINS_AT
        ),
        Pick(
            "opening",
            _("Opening investigation"),
            (usual_opening, *_options(OPENINGS)),
            default="usual",
            group=rules,
        ),
        Pick(
            "absence", _("Absence"), _options(ABSENCE), default="strict" if has_gm else "lenient", group=rules
        ),
        Switch("self_vote", SELF_VOTE, default=False, group=rules),
        Switch("standby_sees_roles", _("The standby room sees every role."), default=True, group=rules),
        Number("extensions", _("Extensions of a meeting"), 0, 20, blank=_("No limit"), group=rules),
        *(
            Number(name, label, 5, 3600, default=getattr(HouseRules, name), group=times)
            for name, label in TIMES.items()
        ),
    )


def entry_fields(settings: Values) -> Sequence[Field]:
    personas = (
        Option("producer", words.ROLES[Role.PRODUCER]),
        Option("idol", words.IDOL_ROLES[Role.PRODUCER]),
    )
    hint = _("It changes titles only, and says nothing of your role.")
    return (Pick("persona", _("Persona"), personas, default="producer", hint=hint),)


def cast_of(settings: Values, players: int) -> dict[Role, int]:
    return cast_for(players, {role: settings[role] for role in JOINS_AT if settings[role] is not None})


def house_rules(settings: Values, cast: Mapping[Role, int]) -> HouseRules:
    opening = settings["opening"]
    if opening == "usual":
        opening = "random_clear" if Role.SPY in cast else "chosen"
    return HouseRules(
        opening=opening if Role.CLERK in cast else "none",
        self_vote=settings["self_vote"],
        lenient=settings["absence"] == "lenient",
        standby_sees_roles=settings["standby_sees_roles"],
        extensions=settings["extensions"],
        **{name: settings[name] for name in TIMES},
    )


def preview(settings: Values, players: int) -> Sequence[Phrase]:
    cast = cast_of(settings, players)
    return (words.cast_list(cast), *announced(house_rules(settings, cast), cast))


def announced(house: HouseRules, cast: Mapping[Role, int]) -> Iterator[Phrase]:
    """The rules of this table, as the room is told them."""
    players = sum(cast.values())
    if Role.SCOUT in cast and players == SCOUT_HAS_NO_VOTE_AT:
        yield _("With 9 players, the scout has no vote.")
    if Role.SCOUT in cast and players in SCOUT_KNOWS_RIVALS_AT:
        yield _("With 10 to 12 players, the scout knows who the rivals are.")
    yield OPENINGS[house.opening]
    yield ABSENCE["lenient" if house.lenient else "strict"]
    if house.self_vote:
        yield SELF_VOTE
    if not house.standby_sees_roles:
        yield _("The standby room sees no roles.")


def _options(labels: Mapping[str, Phrase]) -> tuple[Option, ...]:
    return tuple(Option(value, label) for value, label in labels.items())


def _most(role: Role) -> int:
    return {Role.RIVAL: 12, Role.TRAINER: 2}.get(role, 1)
