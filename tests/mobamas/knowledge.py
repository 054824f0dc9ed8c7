"""Who may know what, from the rulebook."""


def check_knowledge(match, seat, view):
    truth = match.state
    role = truth.roles.get(seat)
    assert set(view.roles) <= roles_known(truth, seat), "M3, M4, M25, M30"
    assert set(view.now.ballots) <= {seat}, "M10"
    assert not view.counts, "M10"
    assert view.now.revoters <= {seat}, "M13"
    assert view.now.spared <= {seat}, "M8"
    assert all(each.seat == seat for _day, each in view.learned), "M16, M17"
    for each in view.now.work:
        shared = each.duty == "scandal" and role == "rival" and seat not in truth.out
        assert each.seat == seat or shared, "M19, M28, M34, M37"
    assert not view.scandals or role == "rival", "M19"
    assert not view.whys, "M22"
    check_trip(truth, seat, view)
    check_invitation(truth, seat, view)
    check_seeker(truth, seat, view)


def check_trip(truth, seat, view):
    assert set(view.trip.answers) <= {seat}, "M28"
    assert set(view.trip.written) <= {seat}, "M29"
    assert not view.trip.held, "M22, M29"
    for sender, sent in view.trip.sent.items():
        assert seat in (sender, sent.recipient) or sent.recipient in partners(truth, seat), "M29"
    assert all(truth.trip.sent[sender].recipient == seat for sender in view.trip.acknowledged), "M29"


def check_invitation(truth, seat, view):
    assert view.invitation.invited is None or told_in_standby(truth, seat), "M30, M33"
    assert view.invitation.scout_counts_for is None, "M33"


def check_seeker(truth, seat, view):
    transfer, role = view.transfer, truth.roles.get(seat)
    day_2_met = truth.day > 2 or (truth.day == 2 and truth.phase not in ("morning", "meeting", "straw"))
    assert transfer.a is None or (told_in_standby(truth, seat) and day_2_met), "M30, M34"
    if transfer.side or transfer.joined:
        own_pick = role == "seeker" and truth.house.seeker == "open"
        joined = truth.transfer.joined
        told = seat == joined or joined in partners(truth, seat) or sees_every_role(truth, seat)
        assert own_pick or (joined and day_3_met(truth) and told), "M34, M35"
    for holder, item in transfer.items.items():
        assert holder == seat or (item == "energy" and role == "rival"), "M35"


def day_3_met(truth):
    return truth.day > 3 or (truth.day == 3 and truth.phase != "morning")


def told_in_standby(truth, seat):
    """Whether a seat is in the standby room, and that room is being told its secrets."""
    if seat not in truth.out:
        return False
    left = truth.out[seat]
    by_todays_vote = left.day == truth.day and left.cause in ("standby", "trip")
    if truth.phase == "result" and by_todays_vote and seat not in truth.now.spoken:
        return False
    if left.cause == "trip" and seat not in truth.trip.sent and not truth.trip.time_up:
        return False
    return not truth.house.trip or day_3_met(truth)


def sees_every_role(truth, seat):
    return told_in_standby(truth, seat) and truth.house.standby_sees_roles


def holders(truth, role):
    return {other for other, held in truth.roles.items() if held == role}


def partners(truth, seat):
    role = truth.roles.get(seat)
    return holders(truth, role) if role in ("rival", "trainer") else set()


def roles_known(truth, seat):
    if seat is None:
        return set()
    if sees_every_role(truth, seat):
        return set(truth.seats)
    if truth.roles[seat] == "scout" and 10 <= len(truth.seats) <= 12:
        return {seat} | holders(truth, "rival")
    return {seat} | partners(truth, seat)
