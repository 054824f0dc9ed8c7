"""The log's line for each event. Read through, they are the whole story."""

from apps.investigation import words
from apps.investigation.page import dice
from apps.investigation.page.result import headline
from apps.investigation.record import events as ev
from apps.investigation.record.state import Roll, View
from apps.investigation.scenario.values import HOME
from apps.kernel.display import Moment, Told
from apps.kernel.events import Event, GameEnded
from apps.kernel.text import Listed, Phrase, Who, _, pgettext


def narrate(view: View, event: Event) -> Told | None:
    return happening(view, event) or _story(view, event) or _dice(view, event)


def happening(view: View, event: Event) -> Told | None:
    """The line for an event that a scene also shows between its paragraphs."""
    match event:
        case ev.Chose(seat, label):
            return Told(_("%(name)s chooses: %(choice)s", name=Who(seat), choice=label))
        case ev.WoundsChanged(seat, by):
            return Told(_("%(name)s: wounds %(by)s", name=Who(seat), by=words.signed(by)), rule="I4")
        case ev.Died(seat):
            text = _("%(name)s has died.", name=Who(seat))
            moment = Moment(text, seats=(seat,), stamp=pgettext("investigation", "Dead"))
            return Told(text, tone="loud", rule="I4", gone=(seat,), moment=moment)
        case ev.LuckChanged(by):
            return Told(words.luck_change(by), rule="I5")
        case ev.Investigated(area, cards):
            place = view.places[area].name
            return Told(_("%(place)s: investigation +%(cards)s", place=place, cards=cards), rule="I12")
        case ev.Flagged(flag) if flag.clue:
            return Told(_("Clue: %(name)s. %(clue)s", name=flag.name, clue=flag.clue), tone="notice")
        case ev.Flagged(flag):
            return Told(_("Noted: %(name)s", name=flag.name))
        case ev.Gained(seat, item):
            return Told(_("%(name)s gets: %(item)s", name=Who(seat), item=item.name), rule="I11")
        case ev.Gave(seat, to, item):
            return Told(
                _(
                    "%(item)s passes from %(name)s to %(other)s.",
                    item=item.name,
                    name=Who(seat),
                    other=Who(to),
                )
            )
        case ev.Dropped(seat, item):
            return Told(_("%(name)s parts with: %(item)s", name=Who(seat), item=item.name))
        case ev.Used(seat, item, True):
            return Told(_("%(name)s uses up: %(item)s", name=Who(seat), item=item.name), rule="I14")
        case ev.Used(seat, item):
            return Told(_("%(name)s uses: %(item)s", name=Who(seat), item=item.name))
        case ev.Joined(seat):
            return Told(_("%(name)s comes along.", name=Who(seat)), rule="I13")
        case ev.Declined(seat):
            return Told(_("%(name)s declines.", name=Who(seat)))
    return None


def _story(view: View, event: Event) -> Told | None:
    match event:
        case ev.Began(title, _credit, intro):
            return Told(_titled(title, intro))
        case ev.Seated(seat, character):
            return Told(_("%(name)s plays %(character)s.", name=Who(seat), character=character.name))
        case ev.Left(seat):
            return Told(_("%(name)s leaves the game.", name=Who(seat)))
        case ev.TurnBegan(day, seat):
            return Told(
                _("%(date)s: %(name)s's turn", date=words.date_name(day), name=Who(seat)), tone="heading"
            )
        case ev.Went(place) if place == HOME:
            home = view.places[HOME].name
            return Told(_("%(name)s rests at: %(place)s", name=Who(view.player), place=home), rule="I9")
        case ev.Went(place):
            return Told(
                _("%(name)s goes to: %(place)s", name=Who(view.player), place=view.places[place].name)
            )
        case ev.Invited(seat, by):
            return Told(_("%(name)s asks %(other)s along.", name=Who(by), other=Who(seat)))
        case ev.AppAsked():
            return Told(_("The app narrates for the rest of this turn."), rule="I10")
        case ev.CardTurned(title, text):
            return Told(_titled(title, text))
        case ev.Said(text):
            return Told(text)
        case ev.EpisodeAppeared(title=title):
            return Told(_("An episode's card is laid out: %(title)s", title=title), tone="notice", rule="I16")
        case ev.EpisodeStarted() if view.scene:
            return Told(_("Episode: %(title)s", title=view.scene.title), tone="loud", rule="I17")
        case ev.EndingReached(ending):
            text, *more = ending.text or (ending.title,)
            joined: Phrase = text
            for paragraph in more:
                joined = _("%(first)s %(second)s", first=joined, second=paragraph)
            return Told(joined)
        case ev.EpilogueTold(seat, text):
            return Told(_titled(view.sheets[seat].character.name, text))
        case GameEnded():
            return Told(headline(view), tone="loud")
    return None


def _titled(title: Phrase, text: Phrase) -> Phrase:
    return _("[%(title)s] %(text)s", title=title, text=text)


def _dice(view: View, event: Event) -> Told | None:
    match event:
        case ev.FightBegan(enemy):
            return Told(
                _("Fight: %(enemy)s, hit points %(hp)s", enemy=enemy.name, hp=enemy.hp),
                tone="notice",
                rule="I6",
            )
        case ev.Kept(face, success) if view.scene:
            roll = view.fight.rolls[-1] if view.fight else view.scene.beats[-1]
            assert isinstance(roll, Roll)
            if len(roll.faces) > 1:
                thrown = _("rolls %(faces)s and keeps %(face)s", faces=Listed(roll.faces), face=face)
            else:
                thrown = _("rolls %(face)s", face=face)
            text = _(
                "%(name)s, %(check)s (%(stat)s %(value)s): %(dice)s. %(verdict)s!",
                name=Who(roll.seat),
                check=words.check_name(roll.purpose, roll.stat, roll.difficulty),
                stat=words.STATS[roll.stat],
                value=roll.value,
                dice=thrown,
                verdict=words.VERDICTS[roll.purpose][success],
            )
            return Told(text, rule="I7" if view.fight else "I2", moment=dice.moment(view, roll))
        case ev.FightEnded():
            return Told(fight_result(event), rule="I8")
    return None


def fight_result(ended: ev.FightEnded) -> Phrase:
    return {
        "won": _("Beaten: %(enemy)s", enemy=ended.name),
        "lost": _("The fight is lost: %(enemy)s", enemy=ended.name),
        "fled": _("You got away from: %(enemy)s", enemy=ended.name),
    }[ended.result]
