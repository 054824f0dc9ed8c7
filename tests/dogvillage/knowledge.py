"""Who may know what, from the rulebook."""

MISTAKES = {
    "suspect": "human",
    "unconscious": "human",
    "dummy_mage": "mage",
    "dummy_necromancer": "necromancer",
    "dummy_guard": "guard",
    "dummy_common": "common",
}
MARKS_TOLD = {"lovers", "rival", "febris", "death_warrant", "tengu_voice", "lost_ability"}
MARKS_TOLD |= {"mind_read", "mind_receiver", "mind_friend", "mind_sympathy"}


def is_wolf(role):
    return role.endswith("wolf")


def is_fox(role):
    return role.endswith("fox")


def may_list(role, key):
    return {
        "wolves": (is_wolf(role) and role != "silver_wolf") or role in ("fanatic_mad", "whisper_mad"),
        "whisper_mads": (is_wolf(role) and role != "silver_wolf") or role == "whisper_mad",
        "unconscious": is_wolf(role),
        "commons": role in ("common", "dummy_common"),
        "foxes": is_fox(role) or role == "depraver",
        "child_foxes": is_fox(role),
        "no_fox": role == "depraver",
        "doll_masters": role == "doll",
        "scanned": role == "mind_scanner",
        "pair": role in ("cupid", "self_cupid", "angel"),
        "infected": role in ("vampire", "step_vampire"),
        "duel": role == "duelist",
        "enemies": role == "avenger",
        "supported": role == "patron",
    }[key]


def cast_is_open(truth):
    for seat, role in truth.roles.items():
        able = seat != 1 and all(mark.kind != "lost_ability" for mark in truth.marks.get(seat, ()))
        reviver = role in ("revive_medium", "revive_cat", "revive_fox") and seat not in truth.dead
        if able and (reviver or role == "revive_priest"):
            return False
    return True


def check_knowledge(match, seat, view):
    truth = match.state
    if seat in truth.dead and cast_is_open(truth):
        assert view.roles == truth.roles, "H50"
        return
    role = truth.roles.get(seat, "")
    hidden = (
        view.roles,
        view.sexes,
        view.marks,
        view.falls,
        view.bodies,
        view.ears,
        view.records,
        view.unread,
    )
    assert not any((*hidden, view.tengu_side)), "H1, H47, H50"
    assert not any((view.dog.frozen, view.dog.missed)), "D15"
    assert not view.dog.told or seat in truth.dead, "D17"
    assert not view.dog.biting or seat == truth.dog.seat, "D7"
    assert set(view.dog.tries) <= {seat}, "D22"
    assert not (view.dog.answers or view.dog.polled) or is_wolf(truth.dealt.get(seat, "")), "D5"
    assert set(view.cards) | set(view.votes) | set(view.last_words) <= {seat}, "H20, H49"
    assert all(each.player == seat for _day, each in view.learned), "H48"
    for each in view.acts:
        assert each.player == seat or (each.act == "bite" and is_wolf(role) and role != "silver_wolf"), "Y52"
    for day in view.hidden_days:
        assert sum(d == day for d, _ in view.ballots) < sum(d == day for d, _ in truth.ballots), "Y63"
    if seat is not None and (card := view.cards[seat]).alive:
        assert card.role == MISTAKES.get(role, role), "Y2, Y3, Y10, Y13, Y24, Y26"
        assert all(may_list(role, note.key) for note in card.lists), "Y25, Y37, Y40, Y56, Y68"
        assert {note.key for note in card.marks} <= MARKS_TOLD, "Y101"
