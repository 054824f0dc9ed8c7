"""How the game ended, and why each seat won or lost."""

from collections.abc import Iterator

from apps.dogvillage.page import town, words
from apps.dogvillage.page.causes import CAUSES
from apps.dogvillage.record.events import Outcome
from apps.dogvillage.record.state import View
from apps.dogvillage.record.terms import DRAW, REDEAL, VANISH, Camp, Cause, How, Kind, Phase, Why
from apps.dogvillage.rules.hotpot.abilities import Goal
from apps.dogvillage.rules.hotpot.village import Village
from apps.dogvillage.rules.roles.catalogue import CATALOGUE, ROLES
from apps.dogvillage.rules.words import CAMPS, ROLE_NAMES, emblem
from apps.kernel.audience import Seat
from apps.kernel.display import Ending, Reason, Result, Verdict, ending_for
from apps.kernel.text import Phrase, Who, _, whom

ENDINGS: dict[str, Ending] = {
    Camp.HUMAN: (_("The village wins!"), Reason(_("No wolf is left, and no fox."), "H143")),
    Camp.WOLF: (_("The wolves win!"), Reason(_("The wolves are as many as the humans."), "H143")),
    Camp.FOX: (
        _("The foxes win!"),
        Reason(_("A fox was alive when the village or the wolves would have won."), "H143"),
    ),
    Camp.LOVERS: (_("The lovers win!"), Reason(_("Two or more lovers lived to the end."), "H143")),
    Camp.QUIZMASTER: (_("The quizmasters win!"), Reason(_("Nobody else is left."), "H143")),
    Camp.VAMPIRE: (_("The vampire wins!"), Reason(_("Everyone else alive is infected."), "H143")),
    VANISH: (_("The village is empty. It is a draw."), Reason(_("Nobody is left alive."), "H143")),
    DRAW: (_("It is a draw."), Reason(_("The day's ballot was tied four times."), "H23")),
    REDEAL: (
        _("The game is to be dealt again."),
        Reason(_("The whole pack asked for it. The host's Rematch keeps everyone seated."), "D5"),
    ),
}
AT_THE_WIPE_OUT: dict[str, Phrase] = {
    Camp.HUMAN: _("No fox was left either."),
    Camp.FOX: _("A fox was still alive then."),
    Camp.LOVERS: _("Two or more lovers were still alive then."),
}
HOWS: dict[How, Reason] = {
    How.DOG_FOUND: Reason(
        _("The Dog was the first to be executed once the wolves were gone, so all who voted for it win."),
        "D18",
    ),
    How.DOG_LATE: Reason(
        _("With no wolf left, the village executed one of its own, so all who died from then on lose."), "D18"
    ),
    How.FROZEN: Reason(_("The game ended before anyone was executed after the wipe-out."), "D19"),
    How.DOG_EARLY: Reason(_("The Dog was executed while a real wolf still lived."), "D20"),
    How.POWER_PLAY: Reason(_("Everyone else alive but the Dog was under its spell."), "D24"),
}
WHYS: dict[Why, Reason] = {
    Why.SURVIVED: Reason(_("Had only to be alive, and was."), "H144"),
    Why.DIED: Reason(_("Had to be alive, and was not."), "H144"),
    Why.RIVAL_STANDS: Reason(_("Did not outlive their rival."), "H66"),
    Why.VOTED_FOR_DOG: Reason(
        _("Voted for the Dog at the first execution after the wipe-out, which wins for any role."), "D18"
    ),
    Why.DIED_TOO_LATE: Reason(
        _("Died at or after a wrong execution that followed the wipe-out, which loses for any role."), "D18"
    ),
    Why.POWER_PLAY: Reason(_("Won by a power play."), "D24"),
}


def headline(winner: str) -> Phrase:
    return ending_for(winner, ENDINGS)[0]


def lead(view: View) -> Phrase:
    """How the Dog's game ended. If it never came to that, who won."""
    assert view.ended
    how = view.judged.how if view.judged else None
    executed = any(
        fell.player == view.dog.seat and fell.cause is Cause.EXECUTED for _when, fell in view.falls
    )
    if how is None or not view.dog.rules or view.ended.winner == REDEAL:
        return headline(view.ended.winner)
    if how is How.POWER_PLAY:
        return _("A vampire's power play ends the game!")
    if how is How.DOG_FOUND:
        return _("The Dog was found at the first chance!")
    if view.dog.frozen:
        return _("The Dog was found, but too late.") if executed else _("The Dog was never found.")
    return _("The Dog was executed too early.") if executed else headline(view.ended.winner)


def last_line(view: View) -> Phrase:
    """The result in short, for the end of the log."""
    assert view.ended
    said = dict.fromkeys((lead(view), headline(view.ended.winner)))
    return words.sentences(*said, *_lovers(view))


def result(view: View) -> Result:
    assert view.ended
    reasons = tuple(_explanation(view))
    outcomes = {each.player: each for each in view.judged.outcomes} if view.judged else {}
    verdicts = tuple(_verdict(view, seat, outcomes.get(seat)) for seat in view.seats)
    return Result(lead(view), next(iter(reasons), None), verdicts, reasons[1:])


def _explanation(view: View) -> Iterator[Reason]:
    """What the Dog's rules made of it, which camp won and why, and who the lovers were."""
    assert view.ended
    title, why = ending_for(view.ended.winner, ENDINGS)
    how = view.judged.how if view.judged else How.ORDINARY
    frozen = view.dog.frozen
    if how in HOWS:
        yield HOWS[how]
    if frozen:
        title, why = ENDINGS[frozen.winner]
        date = words.date(frozen.day, night=frozen.night)
        when = _("The wolves were wiped out on %(date)s, which settled the winning camp.", date=date)
        because = AT_THE_WIPE_OUT.get(frozen.winner) or (why and why.text)
        yield Reason(words.sentences(when, *([because] if because else []), title), "D16")
    elif how in HOWS:
        yield Reason(title)
    elif why:
        yield why if title == lead(view) else Reason(words.sentences(title, why.text), why.rule)
    yield from (Reason(text, "H153") for text in _lovers(view))


def _lovers(view: View) -> Iterator[Phrase]:
    village = Village(view, CATALOGUE)
    for cupid in sorted({cupid for player in view.marks for cupid in village.givers(player, Kind.LOVERS)}):
        lovers = whom(village.marked_by(cupid, Kind.LOVERS))
        yield _("Lovers: %(names)s, joined by %(cupid)s.", names=lovers, cupid=Who(cupid))


def _verdict(view: View, player: Seat, outcome: Outcome | None) -> Verdict:
    role, dealt = ROLE_NAMES[view.roles[player]], ROLE_NAMES[view.dealt[player]]
    reasons = list(_deaths(view, player))
    if player == view.dog.seat:
        reasons.append(Reason(_("The Dog neither wins nor loses."), "D2"))
    if outcome:
        reasons += _reasons(view, outcome)
    title = role if role == dealt else _("%(dealt)s → %(role)s", dealt=dealt, role=role)
    if player == view.dog.seat:
        title = _("The Dog (%(role)s)", role=title)
    family = ROLES[view.roles[player]].family
    return Verdict(
        player,
        title,
        outcome.won if outcome else None,
        tuple(reasons),
        emblem=emblem(family.key),
        hostile=family.camp is not Camp.HUMAN,
        fate=town.fate(view, player) or _("To the end"),
    )


def _deaths(view: View, player: Seat) -> Iterator[Reason]:
    falls = [(when, CAUSES[fell.cause]) for when, fell in view.falls if fell.player == player]
    for count, (when, cause) in enumerate(falls, 1):
        date = words.date(when.day, night=when.phase is Phase.NIGHT)
        yield Reason(_("%(date)s: %(cause)s.", date=date, cause=cause.text), cause.rule)
        if count < len(falls) or player not in view.dead:
            yield Reason(_("Came back to life."), "H134")


def _reasons(view: View, outcome: Outcome) -> Iterator[Reason]:
    camp = CAMPS[(view.tengu_side or Camp.HUMAN) if outcome.camp is Camp.TENGU else outcome.camp]
    goal = ROLES[view.roles[outcome.player]].ability(Goal)
    about = goal.about if goal else ""
    own = {
        Why.CAMP_WON: _("Their side won (%(camp)s).", camp=camp),
        Why.CAMP_LOST: _("Their side lost (%(camp)s).", camp=camp),
        Why.GOAL_MET: _("Met their own goal: “%(goal)s”", goal=about),
        Why.GOAL_MISSED: _("Missed their own goal: “%(goal)s”", goal=about),
    }
    for index, why in enumerate(outcome.whys):
        reason = WHYS.get(why) or Reason(own[why], "H144")
        if view.dog.frozen and index == 0:
            reason = Reason(_("At the wipe-out: %(reason)s", reason=reason.text), "D16")
        yield reason
