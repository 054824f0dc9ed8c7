"""Who may know what, from the rulebook."""


def check_knowledge(match, seat, view):
    truth = match.state
    role = truth.roles.get(seat)
    assert set(view.roles) <= roles_known(truth, seat), "M3, M4, M25"
    assert set(view.now.ballots) <= {seat}, "M10"
    assert not view.counts, "M10"
    assert view.now.revoters <= {seat}, "M13"
    assert view.now.spared <= {seat}, "M8"
    assert all(each.seat == seat for _day, each in view.learned), "M16, M17"
    for each in view.now.work:
        assert each.seat == seat or (each.duty == "scandal" and role == "rival" and seat not in truth.out), (
            "M19"
        )
    assert not view.whys, "M22"


def roles_known(truth, seat):
    if seat is None:
        return set()
    still_speaking = (
        truth.phase == "result" and seat not in truth.now.spoken and seat in truth.voted_out_today()
    )
    if seat in truth.out and not still_speaking and truth.house.standby_sees_roles:
        return set(truth.seats)
    role = truth.roles[seat]
    if role == "scout" and 10 <= len(truth.seats) <= 12:
        role = "rival"
    return {seat} | {
        other for other, held in truth.roles.items() if held == role and role in ("rival", "trainer")
    }
