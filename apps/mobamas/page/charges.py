"""The grounds of an accusation as clauses, so that a bot can give them in its own manner."""

from apps.kernel.audience import Seat
from apps.kernel.display import Charge
from apps.kernel.text import Phrase, Who, _
from apps.mobamas.record.terms import Grounds


def charge(target: Seat, grounds: Grounds) -> Charge:
    name = Who(target)
    clauses: dict[Grounds, tuple[Phrase, ...]] = {
        Grounds.REPORTED: (
            _("there is a rival result on %(name)s", name=name),
            _("a result points straight at %(name)s", name=name),
        ),
        Grounds.CONTESTED: (
            _("someone else claims the same role as %(name)s", name=name),
            _("there are too many claims to that role"),
        ),
        Grounds.FALSE_REPORT: (_("a plainly false result came from %(name)s", name=name),),
        Grounds.UNCHECKED: (
            _("no result has cleared %(name)s yet", name=name),
            _("we have nothing in favour of %(name)s", name=name),
            _("we still know nothing about %(name)s", name=name),
        ),
        Grounds.HUNCH: (
            _("I have a hunch about %(name)s", name=name),
            _("I have a bad feeling about %(name)s", name=name),
        ),
    }
    return Charge(target, clauses[grounds])
