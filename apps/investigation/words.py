"""The game's terms, and the phrases that both the forms and the page use."""

from dataclasses import replace
from typing import NamedTuple

from apps.investigation.record import events as ev
from apps.investigation.record.conditions import Term, terms
from apps.investigation.record.state import View
from apps.investigation.scenario import model as m
from apps.investigation.scenario.values import DATES, HOME, Stat
from apps.kernel.audience import Seat
from apps.kernel.text import Listed, Phrase, _, pgettext

STATS: dict[str, Phrase] = {
    "strength": pgettext("investigation", "Strength"),
    "body": pgettext("investigation", "Body"),
    "wits": pgettext("investigation", "Wits"),
    "heart": pgettext("investigation", "Heart"),
}
HINTS: dict[str, Phrase] = {
    **{stat: _("Calls for %(stat)s", stat=name) for stat, name in STATS.items()},
    "fight": _("There will be a fight"),
    "safe": _("No danger"),
}
VERDICTS: dict[ev.Purpose, dict[bool, Phrase]] = {
    "check": {True: pgettext("investigation", "Success"), False: pgettext("investigation", "Failure")},
    "attack": {True: pgettext("investigation", "Hit"), False: pgettext("investigation", "Miss")},
    "dodge": {True: pgettext("investigation", "Dodged"), False: pgettext("investigation", "Wounded")},
}


def date_name(day: int) -> Phrase:
    date = DATES[max(day, 1) - 1]
    return _("%(day)s July", day=date.day) if date.month == 7 else _("%(day)s August", day=date.day)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}")


def check_name(purpose: ev.Purpose, stat: Stat, difficulty: int) -> Phrase:
    name = {
        "check": _("%(stat)s check", stat=STATS[stat]),
        "attack": pgettext("investigation", "Attack"),
        "dodge": pgettext("investigation", "Dodge"),
    }[purpose]
    return _("%(check)s, difficulty %(by)s", check=name, by=signed(difficulty)) if difficulty else name


def target(stat: Stat, value: int, difficulty: int) -> Phrase:
    if value <= difficulty:
        return _("%(stat)s %(value)s: no roll can succeed.", stat=STATS[stat], value=value)
    most = min(6, value - difficulty)
    return _("%(stat)s %(value)s: roll %(most)s or less.", stat=STATS[stat], value=value, most=most)


def profile(character: m.Character) -> Phrase:
    stats = Listed(tuple(_stat_with_value(name, getattr(character, stat)) for stat, name in STATS.items()))
    return _("%(about)s (%(stats)s)", about=character.about, stats=stats) if character.about else stats


def _stat_with_value(name: Phrase, value: Phrase) -> Phrase:
    return pgettext("investigation", "%(stat)s %(value)s", stat=name, value=value)


def luck_change(by: int) -> Phrase:
    return _("Luck %(by)s", by=signed(by))


def item_effect(item: m.Item) -> Phrase | None:
    use = item.use or m.Use()
    parts: list[Phrase] = []
    if item.bonus:
        parts.append(_("%(change)s while held", change=_stat_changes(item.bonus)))
    if use.boost:
        parts.append(_("%(change)s for one roll", change=_stat_changes(use.boost)))
    if use.heal:
        parts.append(_("Wounds %(by)s", by=signed(-use.heal)))
    if use.luck:
        parts.append(luck_change(use.luck))
    if use.damage:
        parts.append(_("Enemy's hit points %(by)s", by=signed(-use.damage)))
    if use.call:
        parts.append(_("Calls a companion"))
    if item.story:
        parts.append(_("Needed for the story"))
    return Listed(tuple(parts)) if parts else None


def _stat_changes(changes: dict[Stat, int]) -> Listed:
    in_order = sorted(changes, key=list(STATS).index)
    return Listed(tuple(_stat_with_value(STATS[stat], signed(changes[stat])) for stat in in_order))


def term_name(view: View, term: Term, names: ev.Names) -> Phrase:
    match term.key:
        case "present" | "alive" | "hurt" | "dead":
            return _character_term(term.key, names[f"characters/{term.what}"])
        case "you":
            return _either([_("%(name)s decides", name=names[f"characters/{each}"]) for each in term.what])
        case "truth":
            return _either([_("The truth: %(name)s", name=names[f"truths/{each}"]) for each in term.what])
        case "together":
            return _("At least %(need)s of you together", need=term.need)
        case "wounds":
            return _("Someone here has wounds: %(need)s or more", need=term.need)
        case "deaths":
            return _("At least %(need)s of you dead", need=term.need)
        case "date":
            return _("%(date)s or later", date=date_name(term.what))
        case "until":
            return _("By %(date)s", date=date_name(term.what))
        case "after":
            return _("After “%(name)s”", name=names[f"episodes/{term.what}"])
        case "progress":
            return _("%(name)s: progress %(need)s", name=view.places[term.what].name, need=term.need)
        case "flags":
            return names[f"flags/{term.what}"]
        case "without":
            return _("Not “%(name)s”", name=names[f"flags/{term.what}"])
        case "clues":
            return _("Clues: %(need)s", need=term.need)
        case "items":
            return _("Someone has: %(name)s", name=names[f"items/{term.what}"])
        case "carrying":
            return _("Someone here has: %(name)s", name=names[f"items/{term.what}"])
        case "players":
            return _("At least %(need)s of you alive", need=term.need)
        case "at" if term.what == HOME:
            return _("Rest: %(place)s", place=view.places[HOME].name)
        case "at":
            return _("Search: %(name)s", name=view.places[term.what].name)
    return _either([condition_name(view, each, names) for each in term.what])


def _character_term(key: str, name: Phrase) -> Phrase:
    return {
        "present": _("%(name)s is here", name=name),
        "alive": _("%(name)s is alive", name=name),
        "hurt": _("%(name)s is hurt", name=name),
        "dead": _("%(name)s is dead", name=name),
    }[key]


def _either(alternatives: list[Phrase]) -> Phrase:
    either, *others = alternatives
    for other in others:
        either = _("%(either)s / or: %(other)s", either=either, other=other)
    return either


def condition_name(view: View, condition: m.Condition, names: ev.Names) -> Phrase:
    return Listed(tuple(term_name(view, term, names) for term in terms(view, condition)))


def offer_hint(view: View, offer: ev.Offer) -> Phrase | None:
    hints = [HINTS[offer.hint]] if offer.hint else []
    if offer.needs:
        hints.append(_("Only if: %(condition)s", condition=condition_name(view, offer.needs, offer.names)))
    return Listed(tuple(hints)) if hints else None


class OfferRow(NamedTuple):
    """A choice as it is drawn. If its hint names a stat, `value` is what the deciding `seat` has of it."""

    label: Phrase
    open: bool
    note: Phrase | None
    fight: bool = False
    stat: Phrase | None = None
    seat: Seat | None = None
    value: int | None = None


def offer_rows(view: View) -> tuple[OfferRow, ...]:
    return tuple(_offer_row(view, offer) for offer in view.offers)


def _offer_row(view: View, offer: ev.Offer) -> OfferRow:
    hint = offer.hint
    if view.lead is None or hint is None or hint == "fight" or hint == "safe":
        return OfferRow(offer.label, offer.open, offer_hint(view, offer), fight=hint == "fight")
    note = offer_hint(view, replace(offer, hint=None))
    value = view.sheets[view.lead].stat(hint)
    return OfferRow(offer.label, offer.open, note, stat=STATS[hint], seat=view.lead, value=value)


def summary(scenario: m.Scenario) -> Phrase:
    return _(
        "characters %(characters)s, areas %(areas)s, enemies %(enemies)s, items %(items)s, "
        "episodes %(episodes)s, endings %(endings)s.",
        **{
            kind: len(getattr(scenario, kind))
            for kind in ("characters", "areas", "enemies", "items", "episodes", "endings")
        },
    )
