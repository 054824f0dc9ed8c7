"""Who may know what, from the rulebook. It asks the catalogue nothing, and knows a role by its key alone."""

from dataclasses import fields

from apps.dogvillage.record.state import State
from apps.kernel.events import Bookkeeping

MISTAKES = {
    **dict.fromkeys(("suspect", "unconscious", "executor", "saint"), "human"),  # Y2, Y3, Y208, Y209
    **dict.fromkeys(("crisis_priest", "widow_priest", "dummy_scanner"), "human"),  # Y232, Y233, Y264
    **dict.fromkeys(("dummy_mage", "cute_mage"), "mage"),  # Y10, Y216
    **dict.fromkeys(("dummy_priest", "priest_jealousy"), "priest"),  # Y230
    "dummy_necromancer": "necromancer",  # Y13
    "dummy_guard": "guard",  # Y24
    "dummy_common": "common",  # Y26
    "eclipse_medium": "medium",  # Y226
    "eclipse_cat": "revive_cat",  # Y227
    "eclipse_assassin": "assassin",  # Y257
    "dummy_chiroptera": "self_cupid",  # Y626
    "dummy_mania": "soul_mania",  # Y658
}

# In the tables, a word is a role's key, or after a dash the end of one: "-wolf" is every kind of wolf.
CUBS = "child_fox sex_fox stargazer_fox jammer_fox monk_fox miasma_fox howl_fox vindictive_fox critical_fox"
REVIVERS = "-cat revive_medium revive_doll_master revive_fox"
POSSESSORS = "possessed_wolf possessed_mad possessed_fox"

LISTS = {
    "wolves": "-wolf fanatic_mad whisper_mad spy_mad",  # Y40, Y56, Y432
    "whisper_mads": "-wolf whisper_mad",
    "unconscious": "-wolf scarlet_angel",  # Y622
    "commons": "-common",  # Y25, Y26
    "foxes": "-fox depraver fire_depraver sacrifice_depraver",  # Y68, Y73, Y459
    "child_foxes": "-fox",
    "no_fox": "-depraver",
    "doll_masters": "doll friend_doll phantom_doll doom_doll revive_doll scarlet_doll",  # Y278, Y279
    "dolls": "friend_doll",
    "scanned": "mind_scanner",  # Y32
    "chosen": "evoke_scanner presage_scanner",  # Y258
    "pair": "-cupid -angel dummy_chiroptera",  # Y613, Y619, Y626
    "infected": "-vampire",  # Y78
    "brainwashed": "-vampire sacrifice_ogre",  # Y460, Y640
    "duel": "-duelist",  # Y644
    "enemies": "-avenger",  # Y648
    "supported": "-patron",  # Y652
    "chant": "ascetic_wolf ascetic_assassin",  # Y413, Y255
    "vote_doubled": "scripter possessed_mad",  # Y210, Y434
    "vote_single": "eccentricer",
    "trap_set": "trap_wolf",  # Y415
    "awake": "sirius_wolf",  # Y422
    "fully_awake": "sirius_wolf",
    "awakened": "awake_wizard",  # Y805
}
SCARLET = (
    "scarlet_wolf scarlet_fox scarlet_vampire scarlet_doll scarlet_angel scarlet_chiroptera scarlet_mania"
)
LISTED = {
    "wolves": "-wolf",
    "whisper_mads": "whisper_mad",
    "unconscious": f"unconscious {SCARLET}",
    "commons": "-common",
    "foxes": f"-fox {SCARLET}",
    "child_foxes": f"{CUBS} {SCARLET}",
    "doll_masters": f"-master puppet_mage {SCARLET}",
    "dolls": "-doll",
}
"""Who may be named in a list of roles."""
FELLOWS = ("wolves", "whisper_mads", "foxes", "child_foxes")
"""The lists that the lonely are not shown (Y407)."""

RESULTS = {
    "divination": "-mage -wizard child_fox sex_fox stargazer_fox",
    "dispelled": "voodoo_killer",
    "necromancy": "necromancer dummy_necromancer soul_necromancer psycho_necromancer embalm_necromancer "
    "monk_fox mimic_wizard spiritism_wizard",
    "death_cause": "yama_necromancer",
    "emissary_count": "emissary_necromancer",
    "attempt": "attempt_necromancer",
    "revival_failure": "attempt_necromancer vajra_yaksa",
    "medium": "-medium",
    "revival": REVIVERS,
    "priest_count": "priest high_priest dummy_priest priest_jealousy",
    "bishop_count": "bishop_priest high_priest",
    "dowser_count": "dowser_priest",
    "holy_count": "holy_priest",
    "border_count": "border_priest",
    "crisis": "crisis_priest",
    "forecast": "weather_priest",
    "guarded": "-guard serve_doll_master wizard soul_wizard barrier_wizard",
    "hunted": "-guard wizard soul_wizard",
    "penetration": "wanderer_guard",
    "report": "reporter",
    "warded": "anti_voodoo",
    "clairvoyance": "clairvoyance_scanner",
    "bite_failure": "eye_scanner eye_wolf",
    "pharmacy": "philosophy_wizard",
    "assassin_role": "soul_assassin soul_wizard",
    "bite_sex": "sex_wolf",
    "bite_avoided": "sharp_wolf",
    "bite_role": "tongue_wolf",
    "survived_bite": "-fox",
    "vampire_role": "soul_vampire",
    "patron_role": "soul_patron",
    "tengu_camp": "-tengu soul_mania dummy_mania",
    "tengu_count": "priest_tengu",
    "tengu_role": "soul_tengu",
    "copied": "mania trick_mania basic_mania scarlet_mania soul_mania dummy_mania",
    "studied": "soul_mania dummy_mania",
    "sympathy": "ark_angel",
    "presage": "",
}
RESULTS_BY_MARK = {"sympathy": "mind_sympathy", "presage": "mind_presage"}

TOLD_AT_ONCE = """
    lovers fake_lovers rival upper_voter star thorn_cross chicken perverseness rabbit flattery nervy
    infatuated wisp tengu_spell_wisp foughten_wisp black_wisp spell_wisp gold_wisp levitation lost_ability
    muster_ability possessed_target death_warrant cute_camouflage passion tengu_voice blinder deep_sleep
    sweet_ringing mind_open no_last_words
"""
TOLD_FROM_DAY_2 = """
    challenge_lovers vega_lovers possessed_exchange letter_exchange sweet_status wirepuller_luck occupied_luck
    mind_read mind_receiver mind_friend mind_sympathy mind_evoke mind_lonely mind_sheep
"""
TOLD_WHEN_DUE = "day_voter febris frostbite death_selected sheep_wisp"
NAMING = """
    lovers rival possessed_exchange possessed_target sweet_status mind_receiver mind_friend mind_sheep
"""
"""H153 to H159. No other mark is told, and no other names anyone."""
SHOWN_FOR = {"lovers": ("fake_lovers", "sweet_status"), "febris": ("chill_febris",)}
IMAGINED = {"dummy_scanner": "mind_read", "dummy_chiroptera": "lovers", "doom_chiroptera": "death_warrant"}

PUBLIC_EVENTS = """
    Began PotChosen CastTold PhaseBegan OvertimeBegan Reopened VotesAwaited BallotClosed BallotsHidden
    BallotRevealed ExecutionCancelled NightSkipped SkyShown FacesWorn VegaChosen Idled NobodyDied Died Revived
    Footsteps Mustered LastWordsRead Claimed Reported Suspected TimeCalled CallingTimeAllowed DogSeated
    DogHowled DealConfirmed RedealAsked Declared WithdrawalsShown Barred DogRose RulesLifted PowerPlayed
"""
OWN_EVENTS = "RoleShown Briefed MarkShown HeavenShown Voted Acted Learned LastWordsWritten PowerPlayTried"
"""Each is for whoever plays its `player`. An event that `may_read` does not know is for full viewers."""

PUBLIC_FIELDS = """
    size house pot cast day phase overtime calls ties votes_awaited calling_time standing notices footsteps
    ballots hidden_days statements claims weather events faces judged ended
"""
CHECKED_FIELDS = "cards learned votes acts last_words last_words_days declined exchanged dog"
BLANK = State()
SECRET_FIELDS = [
    each.name for each in fields(State) if each.name not in f"{PUBLIC_FIELDS} {CHECKED_FIELDS}".split()
]


def among(role, words):
    return bool({role, f"-{role.rpartition('_')[2]}"}.intersection(words.split())) if role else False


def marks_of(truth, holder):
    return {mark.kind for mark in truth.marks.get(holder, ())}


def has_given(truth, giver, kind):
    return any((mark.kind, mark.by) == (kind, giver) for marks in truth.marks.values() for mark in marks)


def is_lonely(truth, player):
    return truth.roles[player] in ("silver_wolf", "silver_fox") or "mind_lonely" in marks_of(truth, player)


def in_the_pack(truth, player):
    return among(truth.roles.get(player), "-wolf") and not is_lonely(truth, player)


def hides_the_cast(truth, player):
    """H145."""
    role, alive = truth.roles[player], player not in truth.dead
    able = "lost_ability" not in marks_of(truth, player)
    if role in ("soul_mania", "dummy_mania"):
        return truth.day == 1 or has_given(truth, player, "chosen")
    if role == "evoke_scanner":
        return alive and (truth.day == 1 or has_given(truth, player, "mind_evoke"))
    return able and (role == "revive_priest" or (alive and among(role, f"{REVIVERS} revive_mania")))


def sees_everything(truth, seat):
    return seat in truth.dead and not any(hides_the_cast(truth, each) for each in truth.seats[1:])


def partner_of(truth, person):
    given = (mark.by for mark in truth.marks.get(person, ()) if mark.kind == "possessed_exchange")
    return next(given, None)


def played_by(truth, person):
    """H153."""
    partner = partner_of(truth, person)
    return partner if partner and truth.day >= 3 and truth.dead.isdisjoint((person, partner)) else person


def may_read(truth, before, seat, event):
    """Whether a viewer who is not a full one may get an event of the step that led to `truth`."""
    kind, mine = type(event).__name__, {played_by(truth, seat), played_by(before, seat)}
    wolf = among(truth.roles.get(played_by(truth, seat)), "-wolf")
    match kind:
        case "Acted" if event.act == "bite" and event.player not in mine:
            return in_the_pack(before, played_by(before, seat)) and in_the_pack(before, event.player)
        case "Learned":
            roles = (before.roles.get(event.player), truth.roles[event.player])
            entitled = any(among(role, RESULTS[event.kind]) for role in roles)
            by_mark = RESULTS_BY_MARK.get(event.kind) in marks_of(truth, event.player)
            return event.player == played_by(truth, seat) and seat not in truth.dead and (entitled or by_mark)
        case "BiteTaken":
            return wolf
        case "PackPolled" | "PackAnswered":
            return in_the_pack(truth, seat) and seat != truth.dog.seat
        case "Exchanged":
            return {event.first, event.second} == {seat, partner_of(truth, seat)}
        case "RevivalFailed" | "RevivalDeclined" | "WipeOutTold":
            return seat in truth.dead | before.dead
        case "DogCued":
            return seat == truth.dog.seat
        case "Withdrew":
            return event.seat in {before.bodies.get(each, each) for each in mine}
    return kind in PUBLIC_EVENTS.split() or (kind in OWN_EVENTS.split() and event.player in mine)


def check_events(match, seat):
    """Those of the last command, and once those of the deal."""
    last = len(match.steps) - 1
    for number in (0, 1) if last == 1 else (last,):
        step, truth = match.steps[number], match.state_after(number + 1)
        before = match.state_after(number) if number else truth
        for fact, then in zip(step.facts, step.states, strict=True):
            if not isinstance(fact.event, Bookkeeping) and match.could_read(seat, fact.audience, then):
                assert may_read(truth, before, seat, fact.event), fact.event


def check_lists(truth, player, card):
    role = truth.roles[player]
    for note in card.lists:
        assert among(role, LISTS[note.key]), note
        assert not (note.key in FELLOWS and among(role, "-wolf -fox") and is_lonely(truth, player)), "Y407"
        assert (role, note.key) != ("critical_fox", "foxes"), "Y456"
        if role == "dummy_common":
            assert note.seats == (1,), "Y26"
        elif note.key in LISTED and (truth.night or note.key != "unconscious"):
            wearers = {body: who for who, body in truth.bodies.items()}
            for seat in note.seats:
                there = [each for each in (seat, wearers.get(seat)) if each]
                assert any(among(truth.roles[each], LISTED[note.key]) for each in there), note
                assert note.key != "wolves" or any(in_the_pack(truth, each) for each in there), "Y407"
                assert note.key != "commons" or truth.roles[seat] != "dummy_common", "Y26"


def lent_to_everyone(view):
    """A weather or an event is public, and lends the mark of its own key (H165, Y275)."""
    in_force = {view.weather, *(event.key for event in view.events)}
    return in_force | ({"blinder", "mind_open"} if "aurora" in in_force else set())


def check_marks(truth, player, card, lent):
    held = [*truth.marks.get(player, ()), *truth.marks.get(truth.bodies.get(player), ())]
    for note in card.marks:
        assert not note.seats or note.key in NAMING.split(), note
        if IMAGINED.get(truth.roles[player]) == note.key:
            continue
        marks = [each for each in held if each.kind in (note.key, *SHOWN_FOR.get(note.key, ()))]
        due = note.key in TOLD_WHEN_DUE.split() and any(each.day == truth.day for each in marks)
        told = TOLD_AT_ONCE + (TOLD_FROM_DAY_2 if truth.day > 1 else "")
        assert due or ((marks or note.key in lent) and note.key in told.split()), note


def check_dog(truth, seat, view, mine):
    assert not any((view.dog.frozen, view.dog.missed)), "D15"
    assert not view.dog.told or seat in truth.dead, "D17"
    assert not view.dog.biting or seat == truth.dog.seat, "D7"
    assert set(view.dog.tries) <= mine, "D22"
    assert not (view.dog.answers or view.dog.polled) or among(truth.dealt.get(seat), "-wolf"), "D5"


def check_knowledge(match, seat, view):
    truth = match.state
    if sees_everything(truth, seat):
        assert view.roles == truth.roles, "H50"
        return
    assert not view.roles, "H1, H145"
    if view.ears and any(sees_everything(step.states[-1], seat) for step in match.steps if step.states):
        return  # A copy of the dummy boy's role can hide a cast that was open, and nothing is unseen.
    assert not [name for name in SECRET_FIELDS if getattr(view, name) != getattr(BLANK, name)], "H47, H161"
    check_events(match, seat)
    mine = {seat, partner_of(truth, seat) if truth.day >= 3 else seat}
    check_dog(truth, seat, view, mine)
    assert {*view.cards, *view.votes, *view.last_words, *view.exchanged} <= mine, "H20, H49, Y620"
    assert set(view.last_words_days) <= mine, "H49"
    assert all(each.player in mine for _day, each in view.learned), "H48"
    assert all(each.player in mine or each.act == "bite" for each in view.acts), "Y52"
    assert not view.declined or any(fell.player == seat for _when, fell in truth.falls), "H53"
    for day in view.hidden_days:
        assert sum(d == day for d, _ in view.ballots) < sum(d == day for d, _ in truth.ballots), "Y63"
    if truth.weather == "blind_vote" and truth.night:
        assert sum(d == truth.day for d, _ in view.ballots) < sum(d == truth.day for d, _ in truth.ballots)
    player = played_by(truth, seat)
    if seat is not None and (card := view.cards[player]).alive:
        role = truth.roles[player]
        assert card.role == MISTAKES.get(role, role), "shown as"
        check_lists(truth, player, card)
        check_marks(truth, player, card, lent_to_everyone(view))
