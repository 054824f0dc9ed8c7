"""The log's line for each event."""

from apps.dogvillage.page import words
from apps.dogvillage.page.result import headline
from apps.dogvillage.record import dog as dv
from apps.dogvillage.record import events as ev
from apps.dogvillage.record.state import View
from apps.dogvillage.record.terms import HOWL, Notice, Phase
from apps.dogvillage.rules.dog.forms import DECLARATION
from apps.dogvillage.rules.words import CAMPS, CLAIMS, GROUNDS, READINGS, REPORTS, ROLE_NAMES, SEXES
from apps.kernel.display import Overheard, Told
from apps.kernel.events import Event, GameEnded
from apps.kernel.text import Listed, Phrase, Who, _, pgettext, whom

VERBS: dict[str, Phrase] = {
    "bite": pgettext("night act", "bite"),
    "divine": pgettext("night act", "divine"),
    "dispel": pgettext("night act", "purify"),
    "guard": pgettext("night act", "guard"),
    "tail": pgettext("night act", "tail"),
    "ward": pgettext("night act", "ward"),
    "revive": pgettext("night act", "revive"),
    "assassinate": pgettext("night act", "strike"),
    "scan": pgettext("night act", "listen"),
    "cast": pgettext("night act", "cast a spell"),
    "hide": pgettext("night act", "hide"),
    "jam": pgettext("night act", "jam"),
    "curse": pgettext("night act", "curse"),
    "eat_dream": pgettext("night act", "eat dreams"),
    "trap": pgettext("night act", "lay a trap"),
    "walk": pgettext("night act", "walk"),
    "pair": pgettext("night act", "make lovers"),
    "infect": pgettext("night act", "drink blood"),
    "prank": pgettext("night act", "play a trick"),
    "abduct": pgettext("night act", "carry off"),
    "designate": pgettext("night act", "name"),
    "conjure": pgettext("night act", "use tengu power"),
    "copy": pgettext("night act", "copy"),
}


def overheard(event: Event) -> Overheard | None:
    return Overheard(HOWL, event.voice) if isinstance(event, dv.DogHowled) else None


def narrate(view: View, event: Event) -> Told | None:
    return _spoken(event) or _announced(view, event) or _own(view, event) or _truth(event) or _dog(event)


def _spoken(event: Event) -> Told | None:
    match event:
        case ev.Claimed(seat, role):
            return Told(pgettext("dogvillage", "Claim: %(role)s!", role=CLAIMS[role]), speaker=seat)
        case ev.Reported(seat, kind, target, value):
            text = _(
                "%(kind)s of %(name)s: %(reading)s.",
                kind=REPORTS[kind],
                name=Who(target),
                reading=READINGS[value],
            )
            return Told(text, speaker=seat)
        case ev.Suspected(seat, target, grounds):
            return Told(_("I accuse %(name)s. %(why)s", name=Who(target), why=GROUNDS[grounds]), speaker=seat)
        case ev.TimeCalled(seat):
            return Told(_("I call time."), speaker=seat)
        case dv.Declared(seat):
            return Told(DECLARATION, tone="loud", speaker=seat)
        case ev.LastWordsRead(seat, text) if text:
            return Told(_("%(name)s left these last words:", name=Who(seat)), quote=text)
        case ev.LastWordsRead(seat):
            return Told(_("%(name)s left these last words: “Why is it always me?”", name=Who(seat)))
    return None


def _announced(view: View, event: Event) -> Told | None:
    match event:
        case ev.CastTold():
            return Told(words.cast_list(event), rule="H19")
        case ev.PhaseBegan(day, phase):
            return Told(words.date(day, night=phase is Phase.NIGHT), tone="heading")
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
        case ev.BallotClosed(totals=totals) if totals:
            ranked = sorted(totals.items(), key=lambda each: -each[1])
            counts = tuple(
                pgettext("dogvillage", "%(name)s (%(count)s)", name=Who(seat), count=n) for seat, n in ranked
            )
            return Told(_("Votes received: %(totals)s", totals=Listed(counts)), rule="H24")
        case ev.BallotsHidden():
            return Told(_("An umbrella ghost has hidden today's ballots."), tone="notice", rule="Y63")
        case ev.Died(seat, notice):
            return Told(_death(notice, Who(seat)), tone="loud", rule="H45")
        case ev.Revived(seat):
            return Told(_("%(name)s has come back to life.", name=Who(seat)), tone="loud", rule="H46")
        case ev.Footsteps(seats):
            return Told(
                _("Footsteps were heard at: %(seats)s", seats=Listed(seats)), tone="notice", rule="H59"
            )
        case GameEnded(winner):
            return Told(headline(winner), tone="loud")
    return None


def _death(notice: Notice, name: Phrase) -> Phrase:
    return {
        Notice.EXECUTED: _("%(name)s was executed.", name=name),
        Notice.SHOCK: _("%(name)s died of shock.", name=name),
        Notice.SUDDEN: _("%(name)s died suddenly.", name=name),
        Notice.FOLLOWED_LOVER: _("%(name)s followed a lover in death.", name=name),
        Notice.FOLLOWED_FOXES: _("%(name)s followed the foxes in death.", name=name),
        Notice.FOUND: _("%(name)s was found dead.", name=name),
    }[notice]


def _own(view: View, event: Event) -> Told | None:
    match event:
        case ev.RoleShown(player, role) if view.roles.get(player) != role:
            return Told(_("%(name)s is shown the role: %(role)s.", name=Who(player), role=ROLE_NAMES[role]))
        case ev.MarkShown(player, note):
            return Told(
                _("%(name)s is told of a mark: %(mark)s.", name=Who(player), mark=words.MARKS[note.key]),
                rule="Y101",
            )
        case ev.HeavenShown(player, True):
            return Told(
                _(
                    "%(name)s is in heaven. The cast is hidden, since the dead may yet return.",
                    name=Who(player),
                ),
                rule="H51",
            )
        case ev.HeavenShown(player):
            return Told(_("%(name)s is in heaven, and sees everything.", name=Who(player)), rule="H51")
        case ev.Voted(player, target):
            return Told(_("%(name)s votes for %(target)s.", name=Who(player), target=Who(target)))
        case ev.Acted(player, _act, ()):
            return Told(_("%(name)s passes tonight.", name=Who(player)))
        case ev.Acted(player, _act, targets, True):
            return Told(
                _("%(name)s walks in silence to bite: %(seats)s", name=Who(player), seats=whom(targets)),
                rule="Y45",
            )
        case ev.Acted(player, act, targets):
            return Told(
                _(
                    "%(name)s chooses to %(act)s: %(seats)s",
                    name=Who(player),
                    act=VERBS[act],
                    seats=whom(targets),
                )
            )
        case ev.BiteTaken() if not view.roles:
            return Told(_("Another wolf has sent tonight's bite."), rule="Y52")
        case ev.Learned(player):
            return Told(_("For %(name)s: %(result)s", name=Who(player), result=words.finding(event)))
        case ev.LastWordsWritten(player, text) if text:
            return Told(_("%(name)s writes their last words:", name=Who(player)), quote=text)
        case ev.RevivalDeclined(player):
            return Told(_("%(name)s declines revival.", name=Who(player)), rule="H53")
        case ev.RevivalFailed(seat):
            return Told(_("An attempt to revive %(name)s failed.", name=Who(seat)), rule="Y15")
    return None


def _truth(event: Event) -> Told | None:
    match event:
        case ev.RoleDealt(player, role, sex):
            return Told(
                _(
                    "%(name)s (%(sex)s) is dealt: %(role)s.",
                    name=Who(player),
                    sex=SEXES[sex],
                    role=ROLE_NAMES[role],
                )
            )
        case ev.RoleChanged(player, role):
            return Told(_("%(name)s becomes: %(role)s.", name=Who(player), role=ROLE_NAMES[role]))
        case ev.Fell(seat, cause):
            reason = words.CAUSES[cause]
            return Told(
                _("How %(name)s died: %(cause)s.", name=Who(seat), cause=reason.text), rule=reason.rule
            )
        case ev.Moved(player, seat):
            return Told(
                _("%(name)s now plays from the seat of %(other)s.", name=Who(player), other=Who(seat)),
                rule="Y99",
            )
        case ev.Marked(holder, mark) if mark.kind in words.MARKS:
            return Told(
                _("%(name)s gains a mark: %(mark)s.", name=Who(holder), mark=words.MARKS[mark.kind]),
                rule="Y101",
            )
        case ev.BiteFailed(seat, stop):
            return Told(
                _("The bite on %(name)s fails. %(why)s", name=Who(seat), why=words.STOPS[stop]), rule="H33"
            )
        case ev.SpellDrawn(player, role):
            return Told(
                _("%(name)s acts tonight as: %(role)s.", name=Who(player), role=ROLE_NAMES[role]), rule="Y36"
            )
        case ev.TenguSided(camp):
            return Told(_("The tengu side with: %(camp)s.", camp=CAMPS[camp]), rule="Y93")
        case ev.BallotWeighed(weights):
            heavy = tuple(
                pgettext("dogvillage", "%(name)s (%(count)s)", name=Who(seat), count=n)
                for seat, n in weights.items()
            )
            return Told(_("Votes that weighed more: %(weights)s", weights=Listed(heavy)), rule="H21")
    return None


def _dog(event: Event) -> Told | None:
    match event:
        case dv.DogSeated(seat):
            return Told(
                _(
                    "%(name)s is the Dog: a wolf who takes no side, and bites on when the others are gone.",
                    name=Who(seat),
                ),
                rule="D2",
            )
        case dv.DealConfirmed():
            return Told(_("This deal stands. The game is on."), tone="notice", rule="D5")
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
