"""Twins for the optional rules. Every option is on in each."""

from tests.mobamas.twins import twin

RIVAL, OTHER_RIVAL, CLERK, ACE, SCOUT, TRAINER, PARTNER, MASTER, SEEKER = 1, 2, 3, 4, 5, 6, 7, 8, 9
PRODUCER, ON_STANDBY, TRAVELLER = 10, 15, 16
CAST = "rival rival clerk ace scout trainer trainer idolmaster seeker " + "producer " * 7
EVERY_OPTION = {
    "straw_vote": True,
    "wishes": True,
    "trip": "side",
    "idolmaster": "clerk+ace",
    "invitation": "drawn",
    "seeker": "open",
    "absence": "lenient",
}


def optional(name, owners, bystanders, play, cast=CAST, dice=({}, {}), **more):
    def with_fewer_pages(table, world):
        """Pages that neither act nor are compared are closed, which saves drawing them."""
        for seat in set(table.match.seats) - {*owners, *bystanders, CLERK, SEEKER, TRAVELLER}:
            table.seat(seat).disconnect()
        play(table, world)

    return twin(name, cast, owners, bystanders, with_fewer_pages, dice, **EVERY_OPTION | more)


def until(table, day, phase):
    while (table.state.day, table.state.phase) != (day, phase):
        table.control("skip")


def to_the_question(table):
    until(table, 1, "vote")
    table.move(CLERK, "vote", target=TRAVELLER)
    until(table, 2, "work")


def to_the_third_meeting(table, mail="Hmm"):
    to_the_question(table)
    table.move(SEEKER, "pick", side="production")
    until(table, 2, "mail")
    table.move(TRAVELLER, "write_mail", text=mail)
    until(table, 3, "meeting")


def the_pick(*sides):
    def play(table, world):
        until(table, 2, "work")
        table.move(SEEKER, "pick", side=sides[world])
        table.time_out()
        table.wait(4)
        assert (table.state.day, table.state.phase) == (3, "morning")

    return play


def the_pick_takes_effect(table, world):
    the_pick("production", "rival")(table, world)
    table.time_out()
    until(table, 3, "work")


def question_and_mail(table, world):
    to_the_question(table)
    table.move(TRAVELLER, "ask", target=[RIVAL, CLERK][world], about="rival")
    table.time_out()
    if world:
        table.move(TRAVELLER, "write_mail", text="Hmm")
    table.time_out()
    table.time_out()
    if world:
        table.move(TRAVELLER, "send_mail", target=TRAINER)
    table.wait(301)


def held_suspensions(table, world):
    to_the_question(table)
    table.move(RIVAL, "scandal", target=[CLERK, PRODUCER][world])
    table.time_out()
    table.wait(table.state.house.mail_seconds - 1)


def the_mail(table, world):
    to_the_third_meeting(table, ["Not the clerk?", "A rival, maybe"][world])
    table.move(TRAVELLER, "send_mail", target=TRAINER)


def the_recipients_other_lines(table, world):
    to_the_third_meeting(table)
    table.move(TRAVELLER, "send_mail", target=TRAINER)
    assert "Hmm" in table.seat(PARTNER).text("#log")
    if world:
        table.move(TRAINER, "acknowledge_mail")
        table.gm.say("Noted", room=f"direct:{table.seat(TRAINER).who}")
    until(table, 3, "vote")
    table.move(TRAINER, "vote", target=[RIVAL, CLERK][world])


def the_standby_room(table, world):
    table.control("send_out", seat=ON_STANDBY)
    table.seat(ON_STANDBY).say(["Who is it?", "No idea"][world], room="standby")
    to_the_third_meeting(table)
    table.seat(ON_STANDBY).say(["It is 1", "It is 3"][world], room="standby")
    table.wait(299)


def a_straw_vote(table, world):
    until(table, 1, "straw")
    for seat in (SEEKER, PRODUCER):
        table.move(seat, "straw", target=RIVAL)
    table.time_out()


def the_invitation(table, world):
    until(table, 5, "morning")
    assert table.state.invitation.scout_counts_for == ["production", "rival"][world]
    table.time_out()


def a_stopped_scandal(table, world):
    until(table, 2, "work")
    table.move(SEEKER, "pick", side="rival")
    until(table, 3, "work")
    table.move(RIVAL, "scandal", target=CLERK)
    table.move(ACE, "support") if world else table.move(ACE, "guard", target=CLERK)
    table.time_out()


def swapped(one, other):
    roles = CAST.split()
    roles[one - 1], roles[other - 1] = roles[other - 1], roles[one - 1]
    return CAST, " ".join(roles)


OPTIONAL_TWINS = [
    optional(
        "M26 the straw vote does not expose a seat with no vote",
        [SEEKER, PRODUCER],
        [RIVAL, CLERK],
        a_straw_vote,
        cast=swapped(SEEKER, PRODUCER),
    ),
    optional(
        "M28 the question, and whether mail was written or sent",
        [TRAVELLER, TRAINER, PARTNER],
        [CLERK, PRODUCER],
        question_and_mail,
    ),
    optional("M29 suspensions wait for the mail", [RIVAL], [CLERK, PRODUCER, TRAVELLER], held_suspensions),
    optional("M29 a partner reads the mail", [TRAVELLER, TRAINER, PARTNER], [RIVAL, CLERK], the_mail),
    optional("M29 and none of the recipient's other lines", [TRAINER], [PARTNER], the_recipients_other_lines),
    optional(
        "M30 a traveller learns nothing from the standby room",
        [ON_STANDBY],
        [TRAVELLER, PRODUCER],
        the_standby_room,
        cast=swapped(SCOUT, ACE),
        dice=({"invited side": "rival"}, {"invited side": "production"}),
    ),
    optional(
        "M33 who holds the invitation, and that it worked",
        [],
        [RIVAL, SCOUT, PRODUCER],
        the_invitation,
        dice=(
            {"invited side": "production", "invitation": PRODUCER},
            {"invited side": "rival", "invitation": RIVAL},
        ),
    ),
    optional(
        "M34 the rivals learn nothing of the pick before day 3's meeting",
        [SEEKER],
        [RIVAL, OTHER_RIVAL, ACE],
        the_pick("production", "rival"),
    ),
    optional(
        "M34 a blind seeker does not know what A means",
        [],
        [SEEKER, RIVAL],
        the_pick("a", "a"),
        dice=({"letters": "production"}, {"letters": "rival"}),
        seeker="blind",
    ),
    optional(
        "M35 only the rivals and those given a drink learn of the transfer",
        [SEEKER, RIVAL, ACE, PRODUCER],
        [SCOUT, MASTER, TRAVELLER],
        the_pick_takes_effect,
        dice=({"stamina": PRODUCER},) * 2,
    ),
    optional("M37 a guard, or a call for support", [ACE], [RIVAL, CLERK], a_stopped_scandal),
]
