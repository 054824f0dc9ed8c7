"""The page that shows every part in every state."""

import pytest

from apps.lobby.games import all_games
from tests.support import needs
from tests.support.browser import PHONE, fits, serious_findings, shot, visitors_of
from tests.support.needs import soak_only
from tests.support.server import Server


def test_it_is_served_only_in_development(client, db, settings):
    assert client.get("/parts/mobamas/").status_code == 404
    settings.DEBUG = True
    assert client.get("/parts/mobamas/").status_code == 200


@soak_only
@pytest.mark.browser
def test_every_part_passes_axe_in_every_theme_and_scheme(tmp_path):
    server = Server(tmp_path, YOTAKU_DEBUG="1").start()
    try:
        with visitors_of(server.url, needs.chromium()) as visitors:
            page = visitors.open("/", size=PHONE)
            for key in all_games():
                page.goto(f"/parts/{key}/")
                for scheme in ("light", "dark"):
                    page.emulate_media(color_scheme=scheme)
                    assert not serious_findings(page), (key, scheme)
                assert fits(page)
                shot(page, f"parts-{key}")
        assert "Traceback" not in server.errors.read_text()
    finally:
        server.kill()
