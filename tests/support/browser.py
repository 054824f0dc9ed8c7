"""Real Chromium. With YOTAKU_SHOTS set to a folder, `shot` saves screenshots there."""

import os
from contextlib import contextmanager
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1360, "height": 820}
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]

expect.set_options(timeout=30_000)


class Visitors:
    """Opens each page in a context of its own, and collects the errors of its scripts."""

    def __init__(self, browser, url):
        self.browser, self.url, self.errors = browser, url, []

    def open(self, path, *, size=DESKTOP, language="en", scheme="light", before=None):
        context = self.browser.new_context(
            base_url=self.url, viewport=size, locale=language, color_scheme=scheme, reduced_motion="reduce"
        )
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on(
            "console",
            lambda line: (
                "Content Security" in line.text and self.errors.append(f"{line.location}: {line.text}")
            ),
        )
        if before:
            before(page)
        page.goto(path)
        return page


@contextmanager
def visitors_of(url, executable):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=FLAGS)
        try:
            yield Visitors(browser, url)
        finally:
            browser.close()


def form(page, act):
    """The page's form for an act, unfolded."""
    found = page.locator(f'form[data-action="{act}"]').first
    found.wait_for(state="attached")
    if found.evaluate("form => Boolean(form.closest('details:not([open])'))"):
        found.locator("xpath=ancestor::details[1]/summary").click()
    return found


def answer(page, act, *, confirm=False, **values):
    """Fill in a form as a person would, and send it."""
    found = form(page, act)
    for name, value in values.items():
        control = found.locator(f'[name="{name}"]').first
        kind = control.evaluate("control => control.type")
        if kind == "select-one":
            control.select_option(str(value))
        elif isinstance(value, bool):
            control.set_checked(value)
        elif kind in ("radio", "checkbox"):
            for each in value if isinstance(value, list | tuple) else [value]:
                found.locator(f'[name="{name}"][value="{each}"]').check()
        else:
            control.fill(str(value))
    found.locator("button:not([type=button])").first.click()
    if confirm:
        page.locator("#confirm [value=yes]").click()


def in_phase(page, phase):
    expect(page.locator("main")).to_have_attribute("data-phase", phase)


def skip(host):
    """Move on by one phase, as the host."""
    button = form(host, "skip")
    shown = button.get_attribute("data-form")
    host.wait_for_timeout(450)  # A quicker second tap is taken for a double tap.
    button.locator("button").click()
    expect(host.locator(f'[data-form="{shown}"]')).to_have_count(0)


def fits(page):
    """Nothing makes the page, or its table, scroll sideways."""
    return page.evaluate(
        "() => [document.documentElement, ...document.querySelectorAll('.stage, #log')]"
        ".every(box => box.scrollWidth <= box.clientWidth + 1)"
    )


def serious_findings(page):
    """What axe-core finds that is serious or critical, under WCAG 2.2 AA."""
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
    # Preloading copies our style sheets into inline ones, which the content security policy blocks.
    options = {"runOnly": tags, "resultTypes": ["violations"], "preload": False}
    found = Axe().run(page, options=options).response["violations"]
    return [
        f"{rule['id']} at {node['target']}: {node['failureSummary']}"
        for rule in found
        if rule["impact"] in ("serious", "critical")
        for node in rule["nodes"][:3]
    ]


def shot(page, name):
    if folder := os.environ.get("YOTAKU_SHOTS"):
        page.screenshot(path=Path(folder, f"{name}.png"), caret="initial")


def say(page, text):
    """Send a line, and wait until the server has it."""
    box = page.locator("#composer textarea")
    box.fill(text)
    box.press("Enter")
    expect(box).to_have_value("")
