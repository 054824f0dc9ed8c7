"""What the GM and the players choose before the deal."""

from collections.abc import Iterator, Mapping, Sequence

from apps.kernel.fields import Field, Number, Option, Pick, Switch, Values, options_of
from apps.kernel.text import Phrase, Refusal, _, pgettext
from apps.mobamas import words
from apps.mobamas.record.events import HouseRules
from apps.mobamas.record.terms import Role, Side
from apps.mobamas.rules import invitation, seeker
from apps.mobamas.rules.cast import JOINS_AT, SCOUT_HAS_NO_VOTE_AT, SCOUT_KNOWS_RIVALS_AT, cast_for, proposed
from apps.mobamas.rules.optional_settings import chosen, explained, mastered, optional_fields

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
    "mail_seconds": pgettext("mobamas", "Writing the trip mail"),
}
SELF_VOTE = _("A vote for oneself is accepted, and is void.")

TRIAL = {"opening_seconds": 20, "meeting_seconds": 180, "work_seconds": 25}


def setting_fields(has_gm: bool) -> Sequence[Field]:
    cast = _("Cast")
    rules = _("Rules")
    times = _("Times, in seconds")
    usual_opening = Option("usual", _("As usual for the cast"))
    return (
        *(
            Number(role.value, words.ROLES[role], 0, _most_copies(role), blank=_("As proposed"), group=cast)
            for role in JOINS_AT
        ),
        Pick(
            "opening",
            _("Opening investigation"),
            (usual_opening, *options_of(OPENINGS)),
            default="usual",
            group=rules,
        ),
        Pick(
            "absence",
            _("Absence"),
            options_of(ABSENCE),
            default="strict" if has_gm else "lenient",
            group=rules,
        ),
        Switch("self_vote", SELF_VOTE, default=False, group=rules),
        Switch("standby_sees_roles", _("The standby room sees every role."), default=True, group=rules),
        Number("extensions", _("Extensions of a meeting"), 0, 20, blank=_("No limit"), group=rules),
        *optional_fields(has_gm),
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
    persona = Pick("persona", _("Persona"), personas, default="producer", hint=hint)
    if not settings["wishes"]:
        return (persona,)
    roles = [role for role in Role if role not in (Role.IDOLMASTER, Role.SEEKER) or chosen(settings, role)]
    wishes = tuple(Option(role.value, words.ROLES[role]) for role in roles)
    hint = _("It is secret, and may not come true. Only a role in the cast can be dealt.")
    return persona, Pick("wish", _("The role I wish for"), wishes, least=0, menu=True, hint=hint)


def cast_of(settings: Values, players: int) -> dict[Role, int]:
    edits = proposed(players) | {role: settings[role] for role in JOINS_AT if settings[role] is not None}
    edits |= {role: 1 for role in (Role.IDOLMASTER, Role.SEEKER) if chosen(settings, role)}
    if Role.SEEKER in edits and settings["seeker_for_scout"]:
        if not edits[Role.SCOUT]:
            raise Refusal(_("This cast has no scout for the seeker to replace."))
        edits[Role.SCOUT] = 0
    elif Role.SEEKER in edits and players < seeker.FROM_PLAYERS:
        raise Refusal(_("The transfer seeker needs 14 players, unless it replaces the scout."))
    cast = cast_for(players, edits)
    if side := chosen(settings, "invitation"):
        if players < invitation.FROM_PLAYERS:
            raise Refusal(_("The invitation needs 16 players."))
        if Role.SCOUT not in cast:
            raise Refusal(_("The invitation needs a scout in the cast."))
        if side != Side.RIVAL and Role.PRODUCER not in cast:
            raise Refusal(_("The invitation needs a producer in the cast."))
    return cast


def house_rules(settings: Values, cast: Mapping[Role, int]) -> HouseRules:
    opening = settings["opening"]
    if opening == "usual":
        opening = "random_clear" if Role.SPY in cast else "chosen"
    return HouseRules(
        opening=opening if Role.CLERK in (*cast, *mastered(settings)) else "none",
        self_vote=settings["self_vote"],
        lenient=settings["absence"] == "lenient",
        standby_sees_roles=settings["standby_sees_roles"],
        extensions=settings["extensions"],
        straw_vote=settings["straw_vote"],
        wishes=settings["wishes"],
        trip=chosen(settings, "trip"),
        idolmaster=mastered(settings),
        invitation=bool(chosen(settings, "invitation")),
        seeker=chosen(settings, "seeker"),
        guided=settings.get("guided", False),
        **{name: settings[name] for name in TIMES},
    )


def preview(settings: Values, players: int) -> Sequence[Phrase]:
    cast = cast_of(settings, players)
    lines = announced(house_rules(settings, cast), cast)
    return [line for line, _rule in lines]


def announced(house: HouseRules, cast: Mapping[Role, int]) -> Iterator[tuple[Phrase, str]]:
    """The rules of this table as the room is told them, each with its number."""
    yield words.cast_list(cast), "M1"
    players = sum(cast.values())
    if Role.SCOUT in cast and players == SCOUT_HAS_NO_VOTE_AT:
        yield _("With 9 players, the scout has no vote."), "M3"
    if Role.SCOUT in cast and players in SCOUT_KNOWS_RIVALS_AT:
        yield _("With 10 to 12 players, the scout knows who the rivals are."), "M3"
    yield OPENINGS[house.opening], "M6"
    yield ABSENCE["lenient" if house.lenient else "strict"], "M21"
    if house.self_vote:
        yield SELF_VOTE, "M12"
    if not house.standby_sees_roles:
        yield _("The standby room sees no roles."), "M25"
    yield from explained(house)


def _most_copies(role: Role) -> int:
    return {Role.RIVAL: 12, Role.TRAINER: 2}.get(role, 1)
