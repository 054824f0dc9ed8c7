"""Y77: quizmasters."""

from apps.dogvillage.record.terms import Camp
from apps.dogvillage.rules.hotpot.role import Family, Role, Trait
from apps.kernel.text import _, pgettext

QUIZ = Family("quiz", pgettext("role family", "Quizmasters"), Camp.QUIZ, 8, (Trait.QUIZ,))

ROLES = (
    Role(
        "quiz",
        QUIZ,
        20,
        pgettext("role", "Quizmaster"),
        _("When a ballot is tied, the tied player you voted for is executed."),
    ),
)
