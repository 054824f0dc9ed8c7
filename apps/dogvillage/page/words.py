"""What the log, the panels and the result all call things."""

from collections.abc import Iterator

from apps.dogvillage.record import events as ev
from apps.dogvillage.record.terms import Kind, Notice
from apps.dogvillage.rules.roles.catalogue import EVENTS, MARKS, WEATHERS
from apps.dogvillage.rules.words import CAMPS, FAMILY_NAMES, ROLE_NAMES
from apps.kernel.display import Sticker
from apps.kernel.text import Listed, Phrase, _, pgettext, whom

NOTICES: dict[Notice, Phrase] = {
    Notice.EXECUTED: pgettext("death", "Executed"),
    Notice.SHOCK: pgettext("death", "Shock"),
    Notice.SUDDEN: pgettext("death", "Sudden death"),
    Notice.FOLLOWED_LOVER: pgettext("death", "Followed"),
    Notice.FOLLOWED_FOXES: pgettext("death", "Followed"),
    Notice.FOUND: pgettext("death", "Found dead"),
}
LISTS: dict[str, Phrase] = {
    "wolves": pgettext("partners", "The pack"),
    "whisper_mads": pgettext("partners", "Whispering madmen"),
    "unconscious": pgettext("partners", "Sleepwalkers"),
    "commons": pgettext("partners", "Fellow masons"),
    "foxes": pgettext("partners", "Foxes"),
    "child_foxes": pgettext("partners", "Fox cubs"),
    "doll_masters": pgettext("partners", "Doll masters"),
    "dolls": pgettext("partners", "Fellow dolls"),
    "chosen": pgettext("partners", "You chose"),
    "brainwashed": pgettext("partners", "Brainwashed"),
    "scanned": pgettext("partners", "You read"),
    "pair": pgettext("partners", "Your pair"),
    "infected": pgettext("partners", "You have infected"),
    "duel": pgettext("partners", "The duel"),
    "enemies": pgettext("partners", "Your enemies"),
    "supported": pgettext("partners", "You support"),
}
NOTES: dict[str, Phrase] = {
    "no_fox": _("This cast has no fox: you win by staying alive."),
    "vote_doubled": _("Your vote now counts twice."),
    "vote_single": _("Your vote now counts once."),
    "trap_set": _("Your seat is now trapped every night."),
    "awakened": _("You have awakened: your spell now always shows a player's true role."),
    "awake": _("You are awake: only two wolves are left."),
    "fully_awake": _("You are fully awake: you are the last wolf."),
}
CHANT = "臨兵闘者皆陣列在前"


def reference(anchor: str) -> str:
    """The address of an entry in the reference."""
    return f"/rules/dogvillage/roles/#{anchor}"


def date(day: int, *, night: bool = False) -> Phrase:
    return (
        pgettext("dogvillage", "Night %(day)s", day=day)
        if night
        else pgettext("dogvillage", "Day %(day)s", day=day)
    )


def cast_list(cast: ev.CastTold) -> Phrase:
    names = {"camps": CAMPS, "families": FAMILY_NAMES}.get(cast.by, ROLE_NAMES)
    counts = tuple(
        pgettext("dogvillage", "%(name)s ×%(count)s", name=names[key], count=count)
        for key, count in cast.counts.items()
    )
    return _("In the pot: %(cast)s", cast=Listed(counts)) if counts else _("What is in the pot is a secret.")


def note_text(note: ev.Note) -> Phrase:
    """A line of the card that lists nobody."""
    if note.key == "chant":
        return _(
            "Your chant has %(count)s of its 9 words: %(chant)s",
            count=note.count or 0,
            chant=CHANT[: note.count],
        )
    return NOTES[note.key]


def mark_name(key: str) -> Phrase:
    return MARKS[Kind(key)].name


def mark_meaning(note: ev.Note) -> tuple[Phrase, ...]:
    """Whom or what day a mark concerns, and then what it does."""
    names = whom(note.seats)
    particulars: list[Phrase] = []
    if note.seats:
        particulars.append(
            {
                Kind.LOVERS: _("You love %(names)s.", names=names),
                Kind.SWEET_STATUS: _("It was %(names)s.", names=names),
                Kind.RIVAL: _("You must outlive %(names)s.", names=names),
                Kind.MIND_LINK: _("You are linked with %(names)s.", names=names),
                Kind.RECEIVER: _("You read the night lines of %(names)s.", names=names),
                Kind.MIND_SHEEP: _("Your shepherd is %(names)s.", names=names),
                Kind.POSSESSED_EXCHANGE: _("The swap is with %(names)s.", names=names),
                Kind.POSSESSED_TARGET: _("You now wear the body of %(names)s.", names=names),
            }[Kind(note.key)]
        )
    if note.day and note.key == Kind.LETTER_EXCHANGE:
        particulars.append(_("You have the diary on day %(day)s.", day=note.day))
    elif note.day:
        particulars.append(_("It is due on day %(day)s.", day=note.day))
    return (*particulars, MARKS[Kind(note.key)].about)


def sentences(*said: Phrase) -> Phrase:
    first, *rest = said
    for then in rest:
        first = _("%(first)s %(then)s", first=first, then=then)
    return first


def ballot_name(day: int, round: int) -> Phrase:
    """`round` counts the day's ballots from 1."""
    return date(day) if round == 1 else _("Day %(day)s, ballot %(round)s", day=day, round=round)


def sky(weather: str | None, events: tuple[ev.Note, ...]) -> Iterator[Sticker]:
    """A heading and what it does, for the weather and for each event."""
    if weather:
        name = _("Weather: %(name)s", name=WEATHERS[weather].name)
        yield Sticker(name, WEATHERS[weather].about, reference(f"weather-{weather}"))
    for note in events:
        event = EVENTS[note.key]
        named = _("%(event)s: %(names)s", event=event.name, names=whom(note.seats))
        yield Sticker(named if note.seats else event.name, event.about, reference(f"event-{note.key}"))


REDEAL_ASKED = _("The wolves have asked for a new deal. The host decides whether to deal again.")
