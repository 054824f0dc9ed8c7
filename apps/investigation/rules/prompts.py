"""What each seat may do now."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from apps.investigation import odds, town, words
from apps.investigation.record.state import GM, Check, Stage, State
from apps.investigation.rules import items
from apps.investigation.rules.turns import asked_companion
from apps.investigation.scenario.values import HOME
from apps.kernel.audience import Seat
from apps.kernel.fields import Field, Option, Pick, pick_seats
from apps.kernel.prompts import CHOICE, Move, Prompt
from apps.kernel.text import Phrase, Who, _, pgettext

WHO = pgettext("investigation", "Who")
ITEM = pgettext("investigation", "Item")
DECLINE = pgettext("investigation", "Decline")
PEOPLE = "investigation/companions.html"
NO_CARDS = _("No cards are left there.")


def prompts(state: State, seat: Seat) -> Sequence[Prompt]:
    if state.sheets[seat].fate == "left":
        return ()
    stage = state.stage
    scene = state.scene
    found = list(_stage_prompts(state, stage, seat))
    if seat in state.present and stage in items.HANDS_FREE:
        found += _item_prompts(state, stage, seat)
    if scene and scene.episode and not scene.private and len(state.sheets) > 1:
        label = _("Let the narrator read") if state.passed_round else _("Pass the paragraphs round")
        tab = pgettext("investigation", "Reading")
        occasion = f"reading-{state.readings}"
        found.append(Prompt(occasion, "reading", None, button=label, minor=True, tab=tab, icon="megaphone"))
    return found


def orders(state: State, full: bool) -> Sequence[Prompt]:
    return [_turn_card_prompt(state)] if state.stage is Stage.TURN and state.narrator == GM else []


def lapsing(state: State) -> Sequence[Move]:
    """Once somebody has finished an episode, it does not wait for a reader who is away."""
    if state.stage is Stage.CLOSE and state.scene and state.scene.have_read:
        return [Move(seat, "close") for seat in state.still_reading]
    return ()


def _ask(state: State, act: str, title: Phrase | None, button: Phrase, *fields: Field) -> Prompt:
    return Prompt(state.moment, act, title, fields, button=button, awaited=True)


def _ask_who(state: State, act: str, title: Phrase, button: Phrase, who: Field) -> Prompt:
    return replace(_ask(state, act, title, button, who), template=PEOPLE)


def _alternative(state: State, act: str, button: Phrase) -> Prompt:
    return Prompt(state.moment, act, None, button=button)


def _stage_prompts(state: State, stage: Stage, seat: Seat) -> Iterator[Prompt]:
    leads = seat == state.lead
    check = state.check
    match stage:
        case Stage.GO if leads:
            yield _go_prompt(state)
        case Stage.TURN if seat == state.narrator:
            yield _turn_card_prompt(state)
        case Stage.TURN if state.narrator_silent:
            yield _alternative(state, "ask_app", _("Let the app narrate"))
        case Stage.CHOOSE if leads:
            yield _choice_prompt(state)
        case Stage.INVITE if leads:
            who = pick_seats("seat", WHO, state.can_be_invited)
            yield _ask_who(state, "invite", _("Ask someone along?"), _("Ask them"), who)
            yield _alternative(state, "alone", _("Go on without"))
        case Stage.ANSWER if state.invited and seat == state.invited.seat:
            yield _ask(
                state, "accept", _("%(name)s asks you along.", name=Who(state.invited.by)), _("Go along")
            )
        case Stage.TAKE if leads and state.found:
            title = _("%(item)s: who takes it?", item=state.found.name)
            who = pick_seats("seat", words.item_effect(state.found) or WHO, state.present)
            yield _ask_who(state, "take", title, _("Hand it over"), who)
        case Stage.NAME if leads and check:
            yield _name_roller_prompt(state, check)
        case Stage.ROLL if check and seat == check.roller:
            yield _roll_prompt(state, check, seat)
        case Stage.KEEP if check and seat == check.roller:
            yield _keep_die_prompt(state, check)
        case Stage.CLOSE if seat in state.still_reading:
            label = _("Finish reading") if state.scene and state.scene.episode else _("End my turn")
            yield _ask(state, "close", None, label)
    if seat == asked_companion(state):
        yield _alternative(state, "decline", DECLINE)
    if leads and state.may_flee:
        yield _alternative(state, "flee", _("Run away"))


def _go_prompt(state: State) -> Prompt:
    options = tuple(
        Option(key, place.name, barred=None if key == HOME or state.cards[key] else NO_CARDS)
        for key, place in state.places.items()
    )
    return Prompt(
        state.moment,
        "go",
        _("Where will you go today?"),
        (Pick("place", pgettext("investigation", "Map"), options),),
        button=_("Set out"),
        awaited=True,
        template="investigation/destination.html",
        data=town.spots(state),
        confirm=CHOICE,
    )


def _turn_card_prompt(state: State) -> Prompt:
    title = _("You are the narrator. Turn the card and read it out.")
    return _ask(state, "turn", title, _("Turn the card"))


def _choice_prompt(state: State) -> Prompt:
    options = tuple(
        Option(
            position,
            offer.label,
            hint=words.offer_hint(state, offer),
            barred=None if offer.open else words.offer_hint(state, offer),
        )
        for position, offer in enumerate(state.offers)
    )
    choice = Pick("choice", pgettext("investigation", "Choices"), options)
    prompt = _ask(state, "choose", _("What do you do?"), pgettext("investigation", "Choose"), choice)
    return replace(
        prompt, template="investigation/choices.html", data=words.offer_rows(state), confirm=CHOICE
    )


def _name_roller_prompt(state: State, check: Check) -> Prompt:
    def odds_of(seat: Seat) -> Phrase:
        value = state.value_for(seat)
        sheet = state.sheets[seat]
        percent = odds.percent(value, check.difficulty)
        if state.fight is None:
            return _(
                "%(stat)s %(value)s: %(odds)s%%", stat=words.STATS[check.stat], value=value, odds=percent
            )
        dodge = odds.percent(sheet.stat("body"), state.fight.began.enemy.dodge)
        return _(
            "Hit %(hit)s%%, dodge %(dodge)s%%, wounds %(wounds)s",
            hit=percent,
            dodge=dodge,
            wounds=sheet.wounds,
        )

    options = tuple(Option(seat, Who(seat), hint=odds_of(seat)) for seat in state.can_roll)
    title = _("Who fights this exchange?") if state.fight else _("Who makes the check?")
    return _ask_who(state, "name", title, _("Name them"), Pick("seat", WHO, options, default=state.lead))


def _roll_prompt(state: State, check: Check, seat: Seat) -> Prompt:
    value = state.value_for(seat)
    options = tuple(
        Option(luck, luck, hint=f"{odds.percent(value, check.difficulty, luck)}%")
        for luck in range(state.spendable_luck + 1)
    )
    deadly = check.purpose == "dodge" and state.sheets[seat].wounds == odds.DEATH - 1
    label = _("Luck to spend, and the odds") if state.spendable_luck else _("No luck to spend. The odds:")
    return Prompt(
        state.moment,
        "roll",
        words.check_name(check.purpose, check.stat, check.difficulty),
        (Pick("luck", label, options, default=0),),
        button=pgettext("investigation", "Roll"),
        hint=_("If you fail, you die.") if deadly else None,
        awaited=True,
        template="investigation/luck.html",
        confirm=CHOICE,
    )


def _keep_die_prompt(state: State, check: Check) -> Prompt:
    roll = check.roll
    assert roll
    options = tuple(
        Option(face, face, hint=words.VERDICTS["check"][odds.succeeds(face, roll.value, roll.difficulty)])
        for face in sorted(set(roll.faces))
    )
    face = Pick("face", pgettext("investigation", "Dice"), options, default=min(roll.faces))
    prompt = _ask(state, "keep", _("Which die counts?"), _("Use this die"), face)
    return replace(prompt, template="investigation/keep.html", confirm=_("Use the %(face)s", face=CHOICE))


def _item_prompts(state: State, stage: Stage, seat: Seat) -> Iterator[Prompt]:
    def folded(act: str, title: Phrase, button: Phrase, *fields: Field) -> Prompt:
        return Prompt(state.moment, act, title, fields, button=button, minor=True, template=PEOPLE)

    bag = {held.item.id: held.item for held in state.sheets[seat].bag}
    phone = items.phone_of(state, seat)
    if phone and stage is Stage.GO and seat == state.lead and state.can_be_invited:
        who = pick_seats("seat", WHO, state.can_be_invited)
        hint = _(
            "A companion can make checks and fight for you today. If they come, it takes a use of: %(item)s",
            item=phone.name,
        )
        call = pgettext("investigation", "Call")
        yield replace(folded("call", _("Call someone along"), call, who), hint=hint, tab=call, icon="plus")
    if useful := [item for item in bag.values() if items.would_help(state, seat, item)]:
        options = tuple(Option(item.id, item.name, hint=words.item_effect(item)) for item in useful)
        use = pgettext("investigation", "Use")
        yield replace(folded("use", _("Use an item"), use, Pick("item", ITEM, options)), tab=use, icon="play")
    if bag and len(state.present) > 1:
        what = Pick("item", ITEM, tuple(Option(item.id, item.name) for item in bag.values()))
        who = pick_seats("seat", WHO, [other for other in state.present if other != seat])
        give = folded("give", _("Give an item"), _("Hand it over"), what, who)
        yield replace(give, tab=pgettext("investigation", "Give"), icon="reply")
