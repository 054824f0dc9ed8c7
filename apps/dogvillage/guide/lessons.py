"""What the newcomer is told, and when. Nothing says that the wolves are gone until they have chosen."""

from apps.dogvillage.guide.script import ACCUSED, DOG, FIRST_WOLF, LAST_WOLF, NEWCOMER, SEER, seer_has_spoken
from apps.dogvillage.record.state import View
from apps.dogvillage.record.terms import How
from apps.dogvillage.rules.dog.forms import FEW_ENOUGH
from apps.kernel.display import Reason
from apps.kernel.text import Who, _


def current(view: View) -> Reason | None:
    if view.ended:
        return _ending(view.judged.how) if view.judged else None
    if NEWCOMER not in view.standing:
        return None
    if view.night:
        return _night(view)
    if view.day in ACCUSED:
        return _hunt(view)
    if len(view.standing) > FEW_ENOUGH:
        return _deciding_day(view)
    if NEWCOMER in view.votes:
        return _voted(view)
    text = _("With four or fewer alive, you can vote for the Dog without declaring. End it now.")
    return Reason(text, "D14")


def _night(view: View) -> Reason:
    if view.day == 1:
        text = _(
            "This village has three wolves: the Dog, known to all, and two in hiding. You are the "
            "necromancer. Ignore “Choose someone”, which everyone sees, and press “I'm done”."
        )
        return Reason(text, "D2")
    if view.day not in ACCUSED:
        text = _(
            "That was a villager. Both real wolves were already dead, and the Dog was doing the biting. The "
            "first chance is gone: whoever dies from now on loses."
        )
        return Reason(text, "D18")
    if _voted_for_the_dog(view):
        text = _(
            "You voted for the Dog while a real wolf was alive. Had the village followed you, the wolves "
            "would have won."
        )
        return Reason(text, "D20")
    if view.day == 2:
        text = _(
            "Each morning, your card tells you whether the player just executed was a wolf. Keep count. "
            "Press “I'm done”."
        )
        return Reason(text)
    text = _(
        "This game does not stop when the last real wolf dies. Nobody is told, and the Dog bites in its "
        "place. Press “I'm done”."
    )
    return Reason(text, "D15")


def _voted_for_the_dog(view: View) -> bool:
    return any(day == view.day and ballot.votes.get(NEWCOMER) == DOG for day, ballot in view.ballots)


def _voted(view: View) -> Reason:
    if view.overtime:
        return Reason(_("Your vote is in. The others are voting."), "H4")
    return Reason(_("Your vote is in. Press “I'm done talking” to have the votes counted."), "H4")


def _hunt(view: View) -> Reason:
    if NEWCOMER in view.votes:
        return _voted(view)
    if view.day == 3:
        text = _(
            "Your card says that %(name)s was a wolf, so the seer is right. One real wolf is left: vote with "
            "the seer. Executing the Dog now would hand the wolves the game.",
            name=Who(FIRST_WOLF),
        )
        return Reason(text, "D20")
    if not seer_has_spoken(view):
        text = _(
            "The wolves bite someone every night, starting with the dummy, whom nobody plays. By day, "
            "the village executes one player. Listen."
        )
        return Reason(text, "H20")
    text = _(
        "%(seer)s claims to be the seer, and calls %(name)s a wolf. Test that: press “Vote” by the message "
        "box, and choose the accused.",
        seer=Who(SEER),
        name=Who(FIRST_WOLF),
    )
    return Reason(text, "H20")


def _deciding_day(view: View) -> Reason:
    if NEWCOMER in view.votes:
        return _voted(view)
    if NEWCOMER in view.dog.declared:
        if view.overtime:
            return Reason(_("Time is up, and your declaration stands. Now vote for the Dog."), "D14")
        text = _("You have declared. A vote for the Dog is taken only once time is up, so end the talk.")
        return Reason(text, "D14")
    text = _(
        "Another body, and your vote decides. Read your card: how many of the two real wolves are left? If "
        "any, vote for a suspect. If none, press “Vote” and open “Declare”."
    )
    return Reason(text, "D10")


def _ending(how: How) -> Reason:
    if how is How.DOG_FOUND:
        text = _(
            "You noticed: the wolves were gone, and the last bite was the Dog's. In a real game you are told "
            "less of the cast, and the roles are far stranger."
        )
    else:
        text = _(
            "The real wolves were %(one)s and %(other)s, as your card showed. The morning after the second "
            "died was the time to declare and vote for the Dog.",
            one=Who(FIRST_WOLF),
            other=Who(LAST_WOLF),
        )
    return Reason(text, "D18")
