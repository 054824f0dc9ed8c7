"""Twins for the optional rules. Every option is on in each."""

from tests.mobamas.twins import twin

RIVAL, OTHER_RIVAL, CLERK, ACE, SCOUT, TRAINER, PARTNER, SEEKER = 1, 2, 3, 4, 5, 6, 7, 9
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
        for seat in set(table.match.seats) - {*owners, *bystanders, CLERK, TRAVELLER}:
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


def to_the_third_meeting(table):
    to_the_question(table)
    until(table, 2, "mail")
    table.move(TRAVELLER, "write_mail", text="Hmm")
    until(table, 3, "meeting")


def the_pick(table, world):
    until(table, 2, "work")
    table.move(SEEKER, "pick", side=["production", "rival"][world])
    table.time_out()
    table.wait(4)
    assert (table.state.day, table.state.phase) == (3, "morning")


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


def swapped(one, other):
    roles = CAST.split()
    roles[one - 1], roles[other - 1] = roles[other - 1], roles[one - 1]
    return CAST, " ".join(roles)


INVITATIONS = (
    {"invited side": "production", "invitation": PRODUCER},
    {"invited side": "rival", "invitation": RIVAL},
)

OPTIONAL_TWINS = [
    optional(
        "M26 the straw vote does not expose a seat with no vote",
        [SEEKER, PRODUCER],
        [RIVAL],
        a_straw_vote,
        cast=swapped(SEEKER, PRODUCER),
    ),
    optional(
        "M28 M29 the question, and whether mail was written or sent",
        [TRAVELLER, TRAINER, PARTNER],
        [CLERK],
        question_and_mail,
    ),
    optional(
        "M29 a partner reads the mail and none of the recipient's other lines",
        [TRAINER],
        [PARTNER],
        the_recipients_other_lines,
    ),
    optional(
        "M30 a traveller learns nothing from the standby room",
        [ON_STANDBY],
        [TRAVELLER],
        the_standby_room,
        cast=swapped(SCOUT, ACE),
        dice=INVITATIONS,
    ),
    optional(
        "M33 M34 the rivals learn nothing of the invitation, nor of the pick before day 3's meeting",
        [SEEKER],
        [RIVAL, OTHER_RIVAL],
        the_pick,
        dice=INVITATIONS,
    ),
]
