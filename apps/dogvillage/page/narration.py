"""The log's line for each event."""

from collections.abc import Mapping

from apps.dogvillage.page import town, words
from apps.dogvillage.page.charges import charge
from apps.dogvillage.page.idle import idle_line
from apps.dogvillage.page.result import headline, last_line
from apps.dogvillage.page.secrets import own, truth
from apps.dogvillage.record import dog as dv
from apps.dogvillage.record import events as ev
from apps.dogvillage.record.state import View
from apps.dogvillage.record.terms import HOWL, Notice, Phase
from apps.dogvillage.rules.dog.forms import DECLARATION
from apps.dogvillage.rules.pots import pot_words
from apps.dogvillage.rules.words import CLAIMS, GROUNDS, READINGS, REPORTS, emblem
from apps.kernel.display import Moment, Overheard, Told
from apps.kernel.events import Event, GameEnded
from apps.kernel.text import Listed, Phrase, Who, _, pgettext, whom
from apps.kernel.town import Ballot

TALLY_ROWS = 5


def overheard(event: Event) -> Overheard | None:
    return Overheard(HOWL, event.voice) if isinstance(event, dv.DogHowled) else None


def narrate(view: View, event: Event) -> Told | None:
    return (
        _spoken(event)
        or _announced(view, event)
        or _reported(view, event)
        or own(view, event)
        or truth(event)
        or _dog_rules_line(event)
    )


def _spoken(event: Event) -> Told | None:
    match event:
        case ev.Claimed(seat, role):
            text = pgettext("dogvillage", "Claim: %(role)s!", role=CLAIMS[role])
            return Told(text, speaker=seat, stated=town.claim(role))
        case ev.Reported(seat, kind, target, value):
            text = _(
                "%(kind)s of %(name)s: %(reading)s.",
                kind=REPORTS[kind],
                name=Who(target),
                reading=READINGS[value],
            )
            return Told(text, speaker=seat, stated=town.report(event))
        case ev.Suspected(seat, target, grounds):
            text = _("I accuse %(name)s. %(why)s", name=Who(target), why=GROUNDS[grounds])
            return Told(text, speaker=seat, charge=charge(target, grounds))
        case ev.TimeCalled(seat):
            return Told(_("I call time."), speaker=seat)
        case dv.Declared(seat):
            return Told(DECLARATION, tone="loud", speaker=seat)
        case ev.LastWordsRead(seat, text, altered, art) if text:
            return Told(_("%(name)s left these last words:", name=Who(seat)), quote=altered or text, art=art)
        case ev.LastWordsRead(seat):
            return Told(_("%(name)s left these last words: “Why is it always me?”", name=Who(seat)))
    return None


def _announced(view: View, event: Event) -> Told | None:
    match event:
        case ev.PotChosen():
            return Told(words.sentences(*pot_words(event)), rule="H104")
        case ev.CastTold():
            return Told(words.cast_list(event), rule="H19")
        case ev.PhaseBegan(day, Phase.NIGHT):
            return Told(words.date(day, night=True), tone="heading")
        case ev.PhaseBegan(day):
            return Told(words.date(day), tone="heading", moment=Moment(_dawn(day), emblem=emblem("sun")))
        case ev.OvertimeBegan() if view.night:
            return Told(_("Time is up, but not every act is in."), tone="notice", rule="H5")
        case ev.OvertimeBegan():
            return Told(_("The talking time is up. Cast your votes."), tone="notice", rule="H5")
        case ev.Reopened(True):
            return Told(_("The ballot is tied (%(count)s of 4).", count=view.ties), tone="notice", rule="H23")
        case ev.Reopened():
            return Told(
                _("This phase's votes and acts are void, and must be sent again."), tone="notice", rule="H6"
            )
        case ev.BallotClosed(votes, totals) if totals:
            tally = tuple(Ballot(view.day, "", votes, totals).by_target()[:TALLY_ROWS])
            text = _("Votes received: %(totals)s", totals=_ranked(totals))
            kicker = words.ballot_name(view.day, view.ties + 1) if view.ties else None
            if kicker:
                text = _("Votes received (%(ballot)s): %(totals)s", ballot=kicker, totals=_ranked(totals))
            return Told(
                text, rule="H24", moment=Moment(_("The votes are counted"), kicker=kicker, tally=tally)
            )
        case ev.BallotRevealed(day, _votes, totals):
            text = _(
                "Votes received (%(ballot)s): %(totals)s", ballot=words.date(day), totals=_ranked(totals)
            )
            return Told(text, rule="H24")
        case ev.SkyShown(weather, events):
            names = (_("%(name)s.", name=each.name) for each in words.sky(weather, events))
            return Told(words.sentences(*names), tone="notice", rule="H161" if weather else "H165")
        case ev.NightSkipped():
            text = _("A hakutaku has swallowed the night, and it is morning at once.")
            return Told(text, tone="loud", rule="H138", moment=_twist(text))
        case GameEnded():
            return Told(last_line(view), tone="loud")
    return None


def _ranked(totals: Mapping[int, int]) -> Phrase:
    ranked = sorted(totals.items(), key=lambda each: -each[1])
    return Listed(
        tuple(pgettext("dogvillage", "%(name)s (%(count)s)", name=Who(seat), count=n) for seat, n in ranked)
    )


def _reported(view: View, event: Event) -> Told | None:
    """The lines of a report (H166, H167)."""
    match event:
        case ev.BallotsHidden():
            return Told(_("An umbrella ghost has hidden today's ballots."), tone="notice", rule="Y63")
        case ev.NobodyDied():
            text: Phrase = _("Nobody died in the night.")
            return Told(text, tone="loud", moment=Moment(text, emblem=emblem("sun"), kicker=_dawn(view.day)))
        case ev.ExecutionCancelled(seat):
            text = _("%(name)s has survived the execution.", name=Who(seat))
            return Told(text, tone="loud", rule="H114", moment=_twist(text))
        case ev.VegaChosen(seat):
            return Told(
                _("%(name)s has become the weaver princess.", name=Who(seat)), tone="notice", rule="Y614"
            )
        case ev.Idled():
            return Told(idle_line(event), rule="H167")
        case ev.Died(seat, notice):
            text = _death(notice, Who(seat))
            kicker = {Notice.EXECUTED: _("The town's answer"), Notice.FOUND: _dawn(view.day)}.get(notice)
            moment = Moment(text, kicker=kicker, seats=(seat,), emblem=emblem("chalk"))
            return Told(text, tone="loud", rule="H166", gone=(seat,), moment=moment)
        case ev.Revived(seat):
            return Told(_("%(name)s has come back to life.", name=Who(seat)), tone="loud", rule="H167")
        case ev.Footsteps(seats):
            return Told(_footsteps(seats), tone="notice", rule="H59")
    return None


def _twist(text: Phrase) -> Moment:
    """It comes with a ballot's count, to which a moment of words alone would give way."""
    return Moment(text, template="dogvillage/twist.html", data=text)


def _dawn(day: int) -> Phrase:
    return _("The morning of day %(day)s", day=day)


def _footsteps(seats: tuple[int, ...]) -> Phrase:
    return _("Footsteps were heard at: %(seats)s", seats=Listed(seats))


def _death(notice: Notice, name: Phrase) -> Phrase:
    return {
        Notice.EXECUTED: _("%(name)s was executed.", name=name),
        Notice.SHOCK: _("%(name)s died of shock.", name=name),
        Notice.SUDDEN: _("%(name)s died suddenly.", name=name),
        Notice.FOLLOWED_LOVER: _("%(name)s followed a lover in death.", name=name),
        Notice.FOLLOWED_FOXES: _("%(name)s followed the foxes in death.", name=name),
        Notice.FOUND: _("%(name)s was found dead.", name=name),
    }[notice]


def _dog_rules_line(event: Event) -> Told | None:
    match event:
        case dv.DogSeated(seat):
            return Told(
                _(
                    "Seat %(seat)s is the Dog: a wolf who takes no side, and bites on when the others are "
                    "gone.",
                    seat=seat,
                ),
                rule="D2",
            )
        case dv.DealConfirmed():
            return Told(_("This deal stands. The game is on."), tone="notice", rule="D5")
        case dv.RedealAsked():
            return Told(words.REDEAL_ASKED, tone="loud", rule="D5")
        case dv.PackPolled():
            return Told(
                _(
                    "The pack is asked whether to go on with this deal. The form appears while the role "
                    "card is open."
                ),
                tone="notice",
                rule="D5",
            )
        case dv.PackAnswered(player, True):
            return Told(_("%(name)s wants to go on.", name=Who(player)), rule="D5")
        case dv.PackAnswered(player):
            return Told(_("%(name)s asks for a new deal.", name=Who(player)), tone="notice", rule="D5")
        case dv.DogCued(True):
            return Told(_("No other wolf is alive, so the Dog now bites by dice."), rule="D7")
        case dv.DogCued():
            return Told(_("The Dog stops biting."), rule="D7")
        case dv.WithdrawalsShown(seats):
            return Told(_("Declarations withdrawn: %(names)s", names=whom(seats)), rule="D11")
        case dv.Barred(seat):
            return Told(
                _("After that claim, %(name)s can never vote for the Dog.", name=Who(seat)),
                tone="notice",
                rule="D12",
            )
        case dv.WipedOut(winner=winner):
            return Told(
                _("The last real wolf is gone. The result is frozen: %(result)s", result=headline(winner)),
                tone="loud",
                rule="D16",
            )
        case dv.WipeOutTold(players):
            return Told(
                _(
                    "Word reaches %(names)s in heaven: the wolves are wiped out, and none of the dead will "
                    "return.",
                    names=whom(players),
                ),
                rule="D17",
            )
        case dv.ChanceMissed():
            return Told(
                _(
                    "The village has executed one of its own with no wolf left. Whoever dies from here on "
                    "loses."
                ),
                rule="D18",
            )
        case dv.RulesLifted():
            return Told(
                _("The Dog has met with an accident. From here on this is an ordinary hot pot."),
                tone="loud",
                rule="D21",
            )
        case dv.PowerPlayTried(player, granted=True):
            return Told(
                _("The power play of %(name)s is granted.", name=Who(player)), tone="notice", rule="D23"
            )
        case dv.PowerPlayTried(player):
            return Told(
                _("The power play of %(name)s is refused.", name=Who(player)), tone="notice", rule="D22"
            )
        case dv.PowerPlayed(seat):
            return Told(
                _("%(name)s is a vampire, and commands everyone to vote for the Dog.", name=Who(seat)),
                tone="loud",
                rule="D23",
            )
    return None
