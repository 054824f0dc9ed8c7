"""How a bot's story says that the game stands, as clauses."""

from collections.abc import Iterator

from apps.kernel.text import Phrase, _, ngettext
from apps.mobamas.bots.belief import Belief
from apps.mobamas.bots.table import LOYAL
from apps.mobamas.record.terms import Duty, Role


def spy_comes_first(story: Belief) -> bool:
    """Whether putting out one more rival is likely to hand the spy the win."""
    worlds, seats = story.worlds, story.table.seats_in
    return (
        worlds.chance((worlds.count(seats, *story.table.rivals) == 1) & (worlds.count(seats, Role.SPY) > 0))
        > 0.3
    )


def outlook(story: Belief) -> Iterator[Phrase]:
    table, worlds = story.table, story.worlds
    rivals = worlds.count(table.seats_in, *table.rivals)
    if spy_comes_first(story):
        yield _("the spy wins if the last rival goes first")
    if worlds.chance(worlds.count(table.seats_in, *LOYAL) - 2 <= rivals) > 0.5:
        yield _("one wrong vote today could lose us the agency")
    left = max(1, round(float((rivals * worlds.weights).sum())))
    if any(not table.was_suspended(seat) for seat in table.out):
        yield ngettext(
            "%(count)s rival is probably still here", "%(count)s rivals are probably still here", left
        )
    elif table.day == 1:
        yield ngettext("we have %(count)s rival to find", "we have %(count)s rivals to find", left)
    else:
        yield _("not one rival has been voted out yet")
    if Role.SPY in table.cast and table.day > 1:
        if sum(story.spy[seat] for seat in table.seats_in) > 0.5:
            yield _("the spy is probably still among us")
        elif any(len(table.suspended(day)) > 1 for day in range(table.day + 1)):
            yield _("two suspensions in one night suggest that the spy is gone")
        else:
            yield _("the spy has probably gone already")
    if table.day > 1 and not table.suspended(table.day):
        yield _("last night's scandal came to nothing")
    clerks = table.able(Duty.INVESTIGATE)
    if any(len(table.claimants(role)) > 1 for role in clerks):
        yield _("someone is faking investigations")
    if clerks and worlds.chance(worlds.count(table.seats_in, *clerks) > 0) < 0.3:
        yield _("we probably have nobody left who can investigate")
