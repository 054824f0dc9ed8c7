"""The card that a player can shut: their role, and all that only they know."""

from collections.abc import Iterator

from apps.dogvillage.page import words
from apps.dogvillage.page.findings import finding
from apps.dogvillage.page.roles import GOALS, entry
from apps.dogvillage.record import events as ev
from apps.dogvillage.record import terms
from apps.dogvillage.record.state import View
from apps.dogvillage.record.terms import Camp, Kind
from apps.dogvillage.rules.hotpot.abilities import Act, Nights
from apps.dogvillage.rules.hotpot.role import Role, Trait
from apps.dogvillage.rules.roles.catalogue import ROLES
from apps.dogvillage.rules.words import CAMPS, READINGS, emblem
from apps.kernel.audience import Seat
from apps.kernel.display import Finding, RoleCard, Sticker
from apps.kernel.text import Phrase, _, pgettext

Fact = tuple[Phrase, tuple[Phrase, ...]]

IN_THIS_VILLAGE = pgettext("card", "Here")
THE_DOGS_PART = _(
    "You are the Dog. You take no side, and you neither win nor lose. The app bites for you, and throws your "
    "vote away unless you pick one."
)
THE_DOGS_MANNERS = (
    _("Chat in character, but give no hints, make no false claims, and never say what kind of wolf you are."),
    _("Use no text art, and keep quiet in the wolves' room."),
    _(
        "You may discuss where to throw your vote, but never announce one chosen by dice. As a new-moon "
        "wolf, quietly avoid the other wolves."
    ),
)
VOTING_FOR_THE_DOG = _(
    "Whatever your role, you also win by voting for the Dog when it is the first to be executed after the "
    "wolves are gone."
)
BARRED = _("You have claimed to side with the wolves, so you can never vote for the Dog.")
POWER_PLAY = _(
    "Once you have infected everyone but the Dog, you can end the game with a power play. From day 2, its "
    "form appears while this card is open."
)


def role_card(view: View, player: Seat) -> RoleCard:
    card = view.cards[player]
    role = ROLES[card.role]
    is_dog = player == view.dog.seat
    known = [(words.LISTS[note.key], note.seats) for note in card.lists if note.seats]
    if card.seat != player:
        known.insert(0, (_("You wear the body of"), (card.seat,)))
    if player in view.exchanged:
        known.insert(0, (_("You now play"), (player,)))
    facts = _dogs_facts(view) if is_dog else _facts(view, player, role)
    camp = CAMPS[Camp.LOVERS] if _holds(card, Kind.LOVERS) else entry(role).camp_name
    return RoleCard(
        name=role.name,
        camp=pgettext("dogvillage", "The Dog") if is_dog else camp,
        emblem=emblem("dog" if is_dog else role.family.key),
        facts=tuple((heading, (words.sentences(*said),)) for heading, said in facts),
        stickers=tuple(map(_sticker, card.marks)),
        seats=tuple(known),
        findings=tuple(_finding(day, each) for day, each in view.learned if each.player == player),
        link=words.reference(role.key),
    )


def _sticker(note: ev.Note) -> Sticker:
    meaning = words.sentences(*words.mark_meaning(note))
    return Sticker(words.mark_name(note.key), meaning, words.reference(f"mark-{note.key}"))


def _holds(card: ev.Card, kind: Kind) -> bool:
    return any(note.key == kind for note in card.marks)


def _may_still_act(view: View, card: ev.Card, act: Act) -> bool:
    over = act.nights is Nights.FIRST and view.day > 1
    spent = act.once and _holds(card, Kind.POWER_SPENT)
    stays_for_love = act.act == "exit" and _holds(card, Kind.LOVERS)
    return card.alive and not (over or spent or stays_for_love)


def _goals(view: View, player: Seat, role: Role) -> tuple[Phrase, ...]:
    """The one way to win that holds now, as far as the player knows it."""
    card = view.cards[player]
    listed = {note.key for note in card.lists}
    camp = role.family.camp
    sides = (
        each.value
        for _day, each in view.learned
        if (each.player, each.kind) == (player, terms.Finding.TENGU_CAMP)
    )
    goals = entry(role).goals
    if _holds(card, Kind.LOVERS):
        return (GOALS[Camp.LOVERS],)
    if "no_fox" in listed:
        goals = (words.NOTES["no_fox"],)
    elif camp is Camp.DUELLIST and view.day > 1 and card.alive and not listed:
        goals = (_("You have named nobody, so you win by being alive at the end."),)
    elif side := next(sides, None):
        goals = (_("You win with this camp, alive or dead: %(camp)s.", camp=CAMPS[str(side)]),)
    if _holds(card, Kind.RIVAL) and camp is not Camp.DUELLIST:
        goals += (_("You must also be alive at the end, and your rivals dead."),)
    return goals


def _facts(view: View, player: Seat, role: Role) -> Iterator[Fact]:
    card = view.cards[player]
    about = entry(role)
    if now := tuple(_news(view, card, role)):
        yield pgettext("card", "Now"), now
    yield pgettext("card", "Ability"), (about.about,)
    if any(_may_still_act(view, card, act) for act in role.abilities(Act)):
        yield pgettext("dogvillage", "Target"), about.targets
    yield pgettext("card", "To win"), _goals(view, player, role)
    if view.dog.rules and card.alive:
        voting = BARRED if card.seat in view.dog.barred else VOTING_FOR_THE_DOG
        yield IN_THIS_VILLAGE, (voting, *((POWER_PLAY,) if Trait.VAMPIRE in role.traits else ()))


def _news(view: View, card: ev.Card, role: Role) -> Iterator[Phrase]:
    acts = role.abilities(Act)
    if not card.alive:
        yield _("You are dead. Talk in heaven.")
    elif acts and not any(_may_still_act(view, card, act) for act in acts):
        yield _("Your night act is over. You have nothing more to choose at night.")
    yield from (words.note_text(note) for note in card.lists if note.key not in (*words.LISTS, "no_fox"))


def _dogs_facts(view: View) -> Iterator[Fact]:
    biting = (_("No other wolf is alive, so the Dog now bites by dice."),) if view.dog.biting else ()
    yield pgettext("card", "Ability"), (THE_DOGS_PART, *biting)
    yield IN_THIS_VILLAGE, THE_DOGS_MANNERS


def _finding(day: int, learnt: ev.Learned) -> Finding:
    if learnt.kind in (terms.Finding.DIVINATION, terms.Finding.NECROMANCY):
        value = str(learnt.value)
        return Finding(words.date(day), READINGS[value], learnt.target, "wolf" in value)
    return Finding(words.date(day), finding(learnt))
