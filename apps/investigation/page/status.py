"""The line that is always in view."""

from apps.investigation import words
from apps.investigation.record.state import GM, Stage, View
from apps.investigation.rules.turns import asked_companion, flees_by_default
from apps.kernel.audience import Seat
from apps.kernel.display import Status
from apps.kernel.text import Phrase, Who, _, pgettext, whom

PHASES: dict[str, Phrase] = {
    "turn": pgettext("investigation", "Morning"),
    "event": pgettext("investigation", "Event"),
    "episode": pgettext("investigation", "Episode"),
    "fight": pgettext("investigation", "Fight"),
}
SKIPS: dict[Stage, Phrase] = {
    Stage.GO: pgettext("skip", "spend the day resting"),
    Stage.TURN: pgettext("skip", "the app narrates"),
    Stage.INVITE: pgettext("skip", "go on alone"),
    Stage.CHOOSE: pgettext("skip", "take the first choice"),
    Stage.TAKE: pgettext("skip", "the turn player takes it"),
    Stage.NAME: pgettext("skip", "the turn player rolls"),
    Stage.ROLL: pgettext("skip", "roll with no luck"),
    Stage.KEEP: pgettext("skip", "keep the best die"),
    Stage.CLOSE: pgettext("skip", "stop reading"),
}


def status(view: View, seat: Seat | None) -> Status:
    phase = _phase(view)
    task = _task(view)
    dead = seat in view.sheets and seat is not None and view.sheets[seat].fate == "dead"
    own = _("Your character is dead, but you still narrate. %(task)s", task=task) if dead else task
    check = None if view.fight else view.check
    name = words.check_name(check.purpose, check.stat, 0) if check else PHASES[phase]
    return Status(view.day, words.date_name(view.day), phase, name, task=own, script=task, skip=_skip(view))


def _phase(view: View) -> str:
    if view.fight:
        return "fight"
    if view.scene is None:
        return "turn"
    return "episode" if view.scene.episode else "event"


def _task(view: View) -> Phrase:
    lead = Who(view.lead or view.player)
    check = view.check
    if view.scene and not view.scene.readable:
        return _("%(name)s is reading a private episode.", name=Who(view.scene.subject))
    match view.stage:
        case Stage.GO:
            return _("%(name)s is choosing where to go.", name=lead)
        case Stage.TURN if view.narrator == GM:
            return _("The GM turns the card, from the host's panel.")
        case Stage.TURN if view.narrator:
            return _("%(name)s, the narrator, is about to turn the card.", name=Who(view.narrator))
        case Stage.ANSWER if view.invited:
            return _("Will %(name)s come along?", name=Who(view.invited.seat))
        case Stage.ROLL | Stage.KEEP if check and check.roller:
            return _("%(name)s has the dice.", name=Who(check.roller))
        case Stage.CLOSE:
            return _("Still reading: %(names)s", names=whom(view.still_reading))
    return _("%(name)s is deciding.", name=lead)


def _skip(view: View) -> Phrase | None:
    """What `decide` does for a player whose time runs out."""
    if view.scene and view.scene.private:
        return pgettext("skip", "finish the episode by itself")
    if asked_companion(view):
        return pgettext("skip", "decline")
    if view.stage is Stage.ROLL and flees_by_default(view):
        return pgettext("skip", "run away")
    return SKIPS.get(view.stage)
