import pytest

from tests.support import needs
from tests.support.push_service import PushService
from tests.support.server import Server
from tests.support.table import World


@pytest.fixture
def world(db, monkeypatch):
    return World(monkeypatch)


@pytest.fixture(scope="session")
def push_service():
    running = PushService()
    yield running
    running.stop()


@pytest.fixture(scope="session")
def server(tmp_path_factory, push_service):
    """One real server for a test process. A test that kills it must start it again."""
    running = Server(tmp_path_factory.mktemp("server"), **push_service.environment).start()
    yield running
    running.kill()


@pytest.fixture(scope="module")
def chromium():
    """Not for the whole session: while Playwright runs, Django refuses queries and asyncio a loop."""
    from tests.support.browser import launched

    with launched(needs.chromium()) as browser:
        yield browser


@pytest.fixture
def visitors(chromium, server):
    from tests.support.browser import Visitors

    server.errors.write_text("")
    opened = Visitors(chromium, server.url)
    yield opened
    for context in chromium.contexts:
        context.close()
    assert not opened.errors
    assert "Traceback" not in server.errors.read_text()
