import pytest

from tests.support.browser import PHONE, in_phase, skip


class Evening:
    """A Mobamas game without clocks, with a GM at a desk and one player on a phone."""

    def __init__(self, visitors, server):
        self.visitors = visitors
        self.paths = server.demo("mobamas", "--players", 7, "--humans", 7, "--no-clocks")
        self.gm = visitors.open(self.paths["gm"])
        self.phone = self.seat(1)

    def seat(self, number, **how):
        return self.visitors.open(self.paths["seats"][number - 1], size=PHONE, **how)

    def to_the_meeting(self):
        skip(self.gm)
        in_phase(self.phone, "meeting")

    def to_the_vote(self):
        self.to_the_meeting()
        skip(self.gm)
        in_phase(self.phone, "vote")


@pytest.fixture
def evening(visitors, server):
    return Evening(visitors, server)
