"""A host who plays has the least room of anyone: their controls take a row of the phone."""

import json

import pytest
from playwright.sync_api import expect

from tests.investigation.play import episode, written
from tests.support.browser import PHONE, answer, in_phase, shot

pytestmark = pytest.mark.browser

TALE = "The shutters are down, and the street is empty but for a cat asleep on the warm step. "


def afternoon():
    """The first card starts an episode with four choices."""
    choices = [
        {"label": f"Take way {n}, and see where it leads (a clue; costs 1 luck)", "outcome": {"say": "So."}}
        for n in range(4)
    ]
    lane = episode(
        "lane", [{"say": f"The lane forks. {TALE * 2}"}, {"choose": choices}], starts={"flags": "secret"}
    )
    return written({"say": TALE, "flag": "secret"}, episodes=[lane])


def test_the_controls_the_party_and_an_episodes_text_are_in_view(visitors):
    host = visitors.open("/", size=PHONE)
    host.locator('form[action="/new/investigation/"] button').click()
    host.get_by_role("link", name="Upload a scenario").click()
    content = json.dumps(afternoon()).encode()
    host.set_input_files("#file", {"name": "cat.yaml", "mimeType": "text/yaml", "buffer": content})
    host.get_by_role("button", name="Check it and use it").click()
    answer(host, "play_too", name="Hana")
    answer(host, "start")
    in_phase(host, "turn")
    host.keyboard.press("Escape")
    answer(host, "clocks_on")
    shot(host, "small-turn")
    expect(host.locator("[data-action=clocks_off] button")).to_be_in_viewport(ratio=1)
    expect(host.locator(".stage .party")).to_be_in_viewport(ratio=0.99)

    host.locator('[data-spot="park"][data-choosable]').click()
    answer(host, "go")
    answer(host, "choose", choice=0)
    in_phase(host, "episode")
    shot(host, "small-episode")
    text, choices = host.locator(".stage").get_by_text("The lane forks."), host.locator(".choices .offer")
    expect(text).to_be_in_viewport(ratio=0.2)
    expect(choices.first).to_be_in_viewport(ratio=1)

    host.locator(".stage").evaluate("stage => stage.scrollTo(0, stage.scrollHeight)")
    expect(choices.last).to_be_in_viewport(ratio=1)
    expect(text).to_be_in_viewport(ratio=1)
    shot(host, "small-episode-read")
