"""What the newcomer is told, and when."""

from apps.kernel.display import Reason
from apps.kernel.events import ABORTED
from apps.kernel.text import Phrase, Who, _
from apps.mobamas.guide.script import CLEARED, FOOLED, HIDDEN, LIAR, NEWCOMER, has_reported
from apps.mobamas.record.state import View
from apps.mobamas.record.terms import Duty, Phase, Role, Side


def current(view: View) -> Reason | None:
    if view.ended:
        return _ending(view, view.ended.winner)
    if NEWCOMER in view.out:
        return None
    match view.phase:
        case Phase.OPENING:
            text = _(
                "Two of you seven are secret rivals. You are the clerk, who can check one person each night. "
                "Tap your card to read it, then press “I'm done”."
            )
            return Reason(text, "M16")
        case Phase.MORNING:
            return _morning(view)
        case Phase.MEETING:
            return _first_meeting(view) if view.day == 1 else _later_meeting(view)
        case Phase.VOTE:
            return _vote(view)
        case Phase.RUNOFF:
            return Reason(_("It is a tie. Only those who backed neither of the two vote again."), "M13")
        case Phase.RESULT:
            return _result(view)
    return _work(view)


def _morning(view: View) -> Reason:
    """It passes in seconds, as a result does, so what matters is also said where the game waits."""
    if view.day == 1:
        text = _(
            "Your first check is made for you: %(name)s is with production, like you. Only you know it.",
            name=Who(CLEARED),
        )
        return Reason(text, "M6")
    return Reason(_("Whoever the rivals' scandal hit is suspended, and out."), "M19")


def _first_meeting(view: View) -> Reason:
    if not has_reported(view, LIAR):
        return Reason(_("In the meeting, anyone may claim a role, truly or not. Listen for a moment."), "M8")
    if view.claims().get(NEWCOMER) is not Role.CLERK:
        text = _(
            "%(liar)s is lying: you are the only clerk. Say so. Press “Claim” by the message box, and choose "
            "Clerk.",
            liar=Who(LIAR),
        )
    elif not has_reported(view, NEWCOMER):
        text = _(
            "Your first check showed that %(name)s is with production. Share it: press “Claim” again, and "
            "open “Result”.",
            name=Who(CLEARED),
        )
    else:
        text = _(
            "Two clerks, two stories. The Board keeps them side by side. Try asking a bot by name whom it "
            "suspects, then go on to the vote."
        )
    return Reason(text, "M8")


def _later_meeting(view: View) -> Reason:
    if view.day == 2:
        stakes = _("The others are split two against two, so your ballot will decide.")
    else:
        stakes = _("Three are left, so this is the last chance.")
    return Reason(_("%(first)s %(then)s", first=_evidence(view), then=stakes), "M16")


def _evidence(view: View) -> Phrase:
    found = {each.target: each.side for _day, each in view.learned}
    if Side.RIVAL in found.values():
        return _("Your check found the rival: %(name)s. You can report it.", name=Who(HIDDEN))
    if FOOLED in view.out:
        return _("You cleared %(name)s at the start. Who does that leave?", name=Who(CLEARED))
    if FOOLED in found:
        return _("%(name)s is with production. Who else backed the false clerk?", name=Who(FOOLED))
    return _("Your check found no rival. Think back to who backed the false clerk.")


def _vote(view: View) -> Reason:
    if view.day == 1:
        text = _("Ballots are secret. Whoever gets the most goes on standby, and is out. Vote for the liar.")
    else:
        text = _("Your ballot decides. Who is the last rival? Your results are on your card.")
    return Reason(text, "M11")


def _result(view: View) -> Reason:
    if view.day == 1:
        text = _("%(name)s is out. Roles are never announced, but you know that was a rival.", name=Who(LIAR))
    else:
        text = _("The game goes on, so that was no rival. One is still among you.")
    return Reason(text, "M24")


def _work(view: View) -> Reason:
    if view.choice_of(NEWCOMER, Duty.INVESTIGATE):
        text = _(
            "The answer comes in the morning. The rivals put someone out each night, and win once they match "
            "production's numbers. Press “I'm done”."
        )
        return Reason(text, "M16")
    if view.day > 1:
        return Reason(_("Check someone whom you have not cleared yet."), "M16")
    text = _(
        "The liar is out, though no role is ever announced. Night is for work. %(one)s and %(other)s both "
        "backed the liar. Choose one of them to check.",
        one=Who(FOOLED),
        other=Who(HIDDEN),
    )
    return Reason(text, "M16")


def _ending(view: View, winner: str) -> Reason | None:
    if winner == ABORTED:
        return None
    if winner == Side.PRODUCTION:
        text = _(
            "You found both rivals. In a real game the roles are dealt at random, and a clerk who speaks up "
            "is the rivals' first target."
        )
    else:
        text = _(
            "The last rival was %(name)s, who backed the false clerk. Your own results are the one thing "
            "that cannot lie, so vote by them.",
            name=Who(HIDDEN),
        )
    return Reason(text, "M24")
