import pytest

from apps.mobamas.game import MOBAMAS
from tests.mobamas.play import SEVEN, script, settings
from tests.support.table import Table


@pytest.fixture
def lobby(world):
    """A room that will deal the rivals to seats 1 and 2, and the clerk to seat 3."""

    def open_room(*, players=7, host_plays=False, **more):
        world.script = script(SEVEN)
        return Table(world, MOBAMAS, players, settings=settings(SEVEN, **more), host_plays=host_plays)

    return open_room


@pytest.fixture
def table(lobby):
    return lobby().start()
