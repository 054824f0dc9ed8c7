import gc

import pytest
from django.utils import translation

from apps.lobby.games import all_games
from apps.play.actions import bots, deadlines
from apps.play.log import faults, live

gc.set_threshold(50_000)  # Parsed pages are many small objects, and the default looks them over too often.
pytest.register_assert_rewrite("tests.support")
pytest_plugins = ["tests.support.fixtures"]


def pytest_generate_tests(metafunc):
    """A test that takes `game` runs for every registered game, unless it names its `usual_games`."""
    from tests.support.needs import runs  # Not before its assertions have been registered for rewriting.

    if "game" in metafunc.fixturenames:
        keys = list(runs(getattr(metafunc.function, "usual_games", all_games()), all_games()))
        metafunc.parametrize("game", [all_games()[key] for key in keys], ids=keys)


def pytest_collection_finish():
    gc.freeze()  # The modules and the collected tests stay to the end, so no collection need look at them.


@pytest.fixture(autouse=True)
def _fresh_process():
    live.drop_unused(older_than=0)
    with translation.override("en"):
        yield


@pytest.fixture(autouse=True)
def _no_contained_bug(request, caplog):
    """A bug in a bot or a part of a page is survived in play. In a test it fails, unless it was planted."""
    faults._logged_at.clear()
    yield
    if not request.node.get_closest_marker("planted_bug"):
        watched = (faults.__name__, bots.__name__, deadlines.__name__)
        logged = [each for each in caplog.get_records("call") if each.name in watched and each.exc_info]
        assert not logged, "\n".join(map(caplog.handler.format, logged))
