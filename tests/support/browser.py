"""Real Chromium. With YOTAKU_SHOTS set to a folder, `shot` saves screenshots there."""

import os
from contextlib import contextmanager
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

PHONE = {"width": 360, "height": 640}
SIDEWAYS = {"width": 667, "height": 331}
DESKTOP = {"width": 1360, "height": 820}
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
NO_MOMENTS = 'document.addEventListener("yotaku:updated", () => (window.moments.hidden = true));'

expect.set_options(timeout=30_000)


class Visitors:
    """Opens each page in a context of its own, and collects the errors of its scripts."""

    def __init__(self, browser, url):
        self.browser, self.url, self.errors = browser, url, []

    def open(
        self, path, *, size=DESKTOP, language="en", scheme="light", zone=None, before=None, moments=False
    ):
        """A moment would hold up the next tap for seconds, so it is put away unless `moments` are wanted."""
        context = self.browser.new_context(
            base_url=self.url,
            viewport=size,
            locale=language,
            color_scheme=scheme,
            reduced_motion="reduce",
            timezone_id=zone,
        )
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on(
            "console",
            lambda line: (
                "Content Security" in line.text and self.errors.append(f"{line.location}: {line.text}")
            ),
        )
        if not moments:
            page.add_init_script(NO_MOMENTS)
        if before:
            before(page)
        page.goto(path)
        return page


@contextmanager
def launched(executable):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def visitors_of(url, executable):
    with launched(executable) as browser:
        yield Visitors(browser, url)


# The one tap that brings an element nearer to being in view, as a selector; or null if it is in view.
NEXT_TAP = """element => {
    const shown = each => each.checkVisibility({ visibilityProperty: true });
    const offered = selector => [...document.querySelectorAll(selector)].some(shown) ? selector : null;
    if (shown(element)) return null;
    const sheet = element.closest(".sheet");
    const closing = offered(".sheet.open [data-closes]");
    if (document.querySelector(".card-shut") && element.closest(".on-card")) {
        return offered("[data-card-toggle]") ?? closing;
    }
    if (offered("[data-card-keep]")) return "[data-card-keep]";
    if (sheet && !sheet.matches(".open")) {
        return offered(sheet.id === "acts" ? "[data-dock]" : `[data-opens=${sheet.id}]`) ?? closing
            ?? offered("[data-middle=town]");
    }
    const page = element.closest("[data-tab][hidden]");
    if (page) return `[role=tab][data-page="${page.id || page.parentElement.id}"]`;
    const fold = element.closest("details:not([open])");
    if (fold && shown(fold)) return `#${fold.closest("[id]").id} details:not([open]) > summary`;
    if (element.closest("#voices[hidden]") && offered("#voice")) return "#voice";
    return closing ?? offered(`[data-middle=${element.closest(".talk, .dock") ? "talk" : "town"}]`);
}"""


def in_view(page, locator):
    """Tap whatever a person would, until this is in view: the card, a sheet, a tab or a fold."""
    locator.wait_for(state="attached")
    page.wait_for_function("() => document.readyState !== 'loading'")
    for _tap in range(8):
        selector = locator.evaluate(NEXT_TAP)
        if selector is None:
            break
        page.locator(selector).locator("visible=true").first.click()
    return locator


def form(page, act):
    """The page's form for an act, in view."""
    return in_view(page, page.locator(f'form[data-action="{act}"]').first)


def message_box(page):
    return in_view(page, page.locator("#composer textarea"))


def choose_room(page, room):
    """Choose a chat room, by its key or its place in the list."""
    rooms = in_view(page, page.locator("#chat-room"))
    rooms.select_option(**{"index" if isinstance(room, int) else "value": room})


def open_card(page):
    """Open the secret card, and leave it so with the table in view."""
    page.locator("[data-card-toggle]").locator("visible=true").first.click()
    if page.locator("#card.open").count():
        page.keyboard.press("Escape")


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


def deal(host):
    """Start the game, whether or not everyone is ready."""
    answer(host, "start")
    if host.locator("#confirm[open]").count():
        host.locator("#confirm [value=yes]").click()


def in_phase(page, phase):
    expect(page.locator("main")).to_have_attribute("data-phase", phase)


def skip(host):
    """Move on by one phase, as the host."""
    button = form(host, "skip")
    shown = button.get_attribute("data-form")
    host.wait_for_timeout(450)  # A quicker second tap is taken for a double tap.
    button.locator("button").click()
    if host.locator("#confirm[open]").count():  # A host who plays may be skipping their own move.
        host.locator("#confirm [value=yes]").click()
    expect(host.locator(f'[data-form="{shown}"]')).to_have_count(0)


def skip_the_night(host):
    """A skip may only begin the overtime, which takes another."""
    while host.locator("main").get_attribute("data-night") == "yes":
        skip(host)


def fits(page):
    """Nothing makes the page, or its table, scroll sideways."""
    return page.evaluate(
        "() => [document.documentElement, "
        "...document.querySelectorAll('.stage, #log, .ask, .sheet, .form__body')]"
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
    box = message_box(page)
    box.fill(text)
    box.press("Enter")
    expect(box).to_have_value("")
