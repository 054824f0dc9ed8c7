"""The town's seats, and what they have put on the record."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby

from apps.dogvillage.page import words
from apps.dogvillage.page.secrets import VERBS
from apps.dogvillage.record import events as ev
from apps.dogvillage.record.state import View
from apps.dogvillage.record.terms import DUMMY, MEMORIES, Camp
from apps.dogvillage.rules.hotpot.sky import Effect
from apps.dogvillage.rules.hotpot.village import Village
from apps.dogvillage.rules.roles.catalogue import CATALOGUE, ROLES
from apps.dogvillage.rules.words import CLAIMS, READINGS, REPORTS, ROLE_NAMES, emblem
from apps.kernel.audience import Seat
from apps.kernel.text import Listed, Phrase, Who, _, pgettext, whom
from apps.kernel.town import Ballot, Claim, Departure, KnownRole, Minutes, Report, Resident

MARKS: dict[str, tuple[Phrase, int]] = {
    "mage": (pgettext("dogvillage mark", "Se"), 0),
    "necromancer": (pgettext("dogvillage mark", "Ne"), 1),
    "medium": (pgettext("dogvillage mark", "Me"), 1),
    "common": (pgettext("dogvillage mark", "Ma"), 2),
    "guard": (pgettext("dogvillage mark", "Gu"), 3),
    "poison_cat": (pgettext("dogvillage mark", "Ca"), 3),
    "priest": (pgettext("dogvillage mark", "Pr"), 3),
}
"""By family, for those that are claimed most."""
OTHER_MARK = (pgettext("mark", "CO"), 4)
DECLARED = Claim(pgettext("dogvillage", "Declared"), pgettext("dogvillage mark", "!"), 5)
THE_DOG = Claim(pgettext("dogvillage", "The Dog"), pgettext("dogvillage", "Dog"), 5)
"""For a player who is the Dog. The app's own Dog is known by its name and face."""


def figures(view: View) -> dict[Seat, Phrase]:
    names: dict[Seat, Phrase] = {DUMMY: pgettext("dogvillage", "Dummy boy")}
    if view.dog.seat and view.dog.by_app:
        names[view.dog.seat] = pgettext("dogvillage", "Dog")
    return names


def figure_faces(view: View) -> dict[Seat, str]:
    return {seat: f"dogvillage/{'dummy' if seat == DUMMY else 'dog'}.svg" for seat in figures(view)}


@cache
def claim(role: str) -> Claim:
    family = ROLES[role].family.key if role in ROLES else ""
    return Claim(CLAIMS[role], *MARKS.get(family, OTHER_MARK))


def report(said: ev.Reported) -> Report:
    return Report(REPORTS[said.kind], said.target, READINGS[said.value], "wolf" in said.value)


def fate(view: View, seat: Seat) -> Phrase | None:
    if seat in view.standing or seat not in view.notices:
        return None
    day, notice = view.notices[seat]
    return _("Day %(day)s: %(how)s", day=day, how=words.NOTICES[notice])


def town(view: View, viewer: Seat | None) -> Iterator[Resident]:
    """Only full viewers know the roles, so a living player need not hide this."""
    dog = view.dog
    # Players learn of a withdrawal only when the ballot closes (D11).
    declared = dog.declared if view.roles else dog.declared | dog.withdrawn
    village = Village(view, CATALOGUE)
    for seat in view.seats:
        in_play = seat in view.standing and dog.known
        yield Resident(
            seat,
            out=fate(view, seat),
            claim=claim(view.claims[seat]) if seat in view.claims else None,
            flag=_flag(view, seat, seat in declared) if in_play else None,
            note=_note(view, seat) if in_play else None,
            role=_role(village, seat) if view.roles else None,
            doing=_doing(view, village.at(seat)) if view.roles and viewer is None else None,
            looks_like=view.faces.get(seat),
        )


def _flag(view: View, seat: Seat, has_declared: bool) -> Claim | None:
    if seat == view.dog.seat and not view.dog.by_app:
        return THE_DOG
    return DECLARED if has_declared else None


def _note(view: View, seat: Seat) -> Phrase | None:
    if seat == view.dog.seat:
        return THE_DOG.role if view.dog.by_app else None
    return _("No Dog vote") if seat in view.dog.barred else None


def _role(village: Village, seat: Seat) -> KnownRole:
    view = village.state
    key = view.roles[village.at(seat)]
    family = ROLES[key].family
    kinds = dict.fromkeys(mark.kind for mark in view.marks.get(seat, ()))
    marks = tuple(words.mark_name(kind) for kind in kinds if kind not in MEMORIES)
    return KnownRole(ROLE_NAMES[key], emblem(family.key), hostile=family.camp is not Camp.HUMAN, marks=marks)


def _doing(view: View, player: Seat) -> Phrase | None:
    if not view.night:
        return _("Votes for %(name)s", name=Who(view.votes[player])) if player in view.votes else None
    done = tuple(
        _("%(first)s %(then)s", first=VERBS[each.act], then=whom(each.targets))
        if each.targets
        else pgettext("dogvillage", "Pass")
        for each in view.acts
        if each.player == player
    )
    return Listed(done) if done else None


def minutes(view: View) -> Minutes:
    """The ballots are those that have closed, with the total that each seat received (H24)."""
    hidden = set() if view.roles else set(view.hidden_days)
    if not view.roles and Effect.VEILED_BALLOTS in Village(view, CATALOGUE).sky:
        hidden.add(view.day if view.night else view.day - 1)
    ballots = (
        Ballot(day, words.ballot_name(day, round), closed.votes, closed.totals)
        for day, on_that_day in groupby(view.ballots, lambda each: each[0])
        for round, (_day, closed) in enumerate(on_that_day, 1)
        if day not in hidden
    )
    departures = (
        Departure(day, seat, words.NOTICES[notice])
        for seat, (day, notice) in view.notices.items()
        if seat not in view.standing
    )
    return Minutes(tuple(_statements(view)), tuple(ballots), tuple(departures))


def _statements(view: View) -> Iterator[tuple[int, Seat, Claim | Report]]:
    for day, said in view.statements:
        if isinstance(said, ev.Claimed):
            yield day, said.seat, claim(said.role)
        elif isinstance(said, ev.Reported):
            yield day, said.seat, report(said)
