"""Nothing that we send depends on what iOS 16.4, Chrome 112 or Firefox 121 lacks, and older ones are told.

Features that such a browser ignores at no cost, as it does `text-wrap: balance`, are not listed.
"""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, shot
from tests.support.needs import ROOT

TOO_NEW = {
    ".css": [
        r"\b(light-dark|contrast-color|linear|anchor|anchor-size|calc-size|sibling-index)\(",
        r"(?<![\w-])(if|round|mod|rem|abs|sign|pow|sqrt|hypot)\(",
        r"(?<!gradient)\(\s*from\s",  # Relative colours.
        r"@(starting-style|scope|view-transition|position-try|property)\b|@container[^{]*style\(",
        r":(popover-open|user-valid|user-invalid|open|state|details-content)\b",
        r"\b(allow-discrete|anchor-name|position-area|animation-timeline|white-space-collapse|subgrid)\b",
        r":\s*safe\s",
        r"::backdrop\s*\{[^}]*var\(--[\w-]+\)",  # It inherits no variable before Safari 17.4.
    ],
    ".js": [
        r"\b(Object|Map)\.groupBy\b|\bPromise\.(withResolvers|try)\b|\bURL\.(canParse|parse)\b",
        r"\bAbortSignal\.any\b|\bRegExp\.escape\b|\bArray\.fromAsync\b|\bIterator\.|\bIntl\.Segmenter\b",
        r"\.(union|intersection|difference|symmetricDifference|isSubsetOf|isSupersetOf|isDisjointFrom)\(",
        r"\.(keys|values|entries)\(\)\s*\.(map|filter|find|some|every|forEach|reduce|take|toArray)\(",
        r"\.((show|hide|toggle)Popover|checkVisibility|startViewTransition|moveBefore|requestClose)\(",
        r"\brequestIdleCallback\(|\"scrollend\"|\bwith \{ type:",
    ],
    ".html": [r"<search\b|<details[^>]*\sname=|<\w[^>]*\s(popover|popovertarget|commandfor|closedby)\b"],
}
NEED_A_PREFIX = ["backdrop-filter", "user-select", "mask", "mask-image", "box-decoration-break"]
COMMENT = re.compile(r"/\*.*?\*/|^\s*//[^\n]*|\{#.*?#\}", re.DOTALL | re.MULTILINE)


def is_nested(css):
    """Whether a style rule holds another rule."""
    around = []
    for before, brace in re.findall(r"([^{};]*)([{}])", re.sub(r'"[^"\n]*"', "", css)):
        if brace == "}":
            around.pop()
        elif around and not around[-1].startswith("@"):
            return True
        else:
            around.append(before.strip())
    return False


def too_new(text, suffix):
    text = COMMENT.sub("", text)
    found = [each[0] for pattern in TOO_NEW[suffix] for each in re.finditer(pattern, text)]
    if suffix == ".css":
        found += ["nesting"] * is_nested(text)
        for rule in re.findall(r"\{[^{}]*\}", text):
            bare = [name for name in NEED_A_PREFIX if re.search(rf"\s{name}:", rule)]
            found += [f"{name} without -webkit-" for name in bare if f"-webkit-{name}:" not in rule]
    return found


def test_no_stylesheet_script_or_template_is_too_new():
    files = [path for folder in ("static", "templates") for path in (ROOT / folder).rglob("*.*")]
    found = {
        str(path.relative_to(ROOT)): uses
        for path in files
        if path.suffix in TOO_NEW and (uses := too_new(path.read_text("utf-8"), path.suffix))
    }
    # CodeMirror tests for two of these before it uses them, and only listens for the third.
    guarded = {"Intl.Segmenter", "requestIdleCallback(", '"scrollend"'}
    assert set(found.pop("static/vendor/codemirror/codemirror.js")) == guarded
    assert found == {}


@pytest.mark.parametrize(
    ("text", "suffix"),
    [
        ("a { color: light-dark(red, blue); }", ".css"),
        ("@media print { a { color: red; & b { color: blue; } } }", ".css"),
        ("a { @media print { color: red; } }", ".css"),
        ("a { user-select: none; }", ".css"),
        ("seats.values().map(String)", ".js"),
        ('<div id="menu" popover>', ".html"),
    ],
)
def test_the_check_finds_a_planted_use(text, suffix):
    assert len(too_new(text, suffix)) == 1


def test_the_script_that_tells_old_browsers_is_es5():
    script = re.sub(r'//.*|"[^"\n]*"', '""', (ROOT / "static/lobby/too-old.js").read_text("utf-8"))
    later = r"=>|`|\?[.?]|\.\.\.|,\s*\)|catch\s*\{|\b(let|const|class|of|async|import|export)\b"
    assert not re.search(later, script)


WITHOUT = {
    "safari-16.3": "window.CSSStyleSheet = function () { throw new TypeError('Illegal constructor'); };",
    "chrome-111": "window.FormData = class extends FormData { constructor(form) { super(form); } };",
    "firefox-120": "const real = CSS.supports; CSS.supports = (...a) => !/:has/.test(a) && real(...a);",
    "ancient": "delete window.CSS;",
}


@pytest.mark.browser
def test_an_old_browser_is_told_in_both_languages(visitors, server):
    paths = server.demo("mobamas", "--no-clocks")
    table, door = paths["seats"][0], paths["observer"].removesuffix("watch/")
    expect(visitors.open(door).locator("[data-too-old]")).to_be_hidden()

    for (name, removal), path in zip(WITHOUT.items(), [table, door, door, table], strict=True):

        def age(page, name=name, removal=removal):
            page.add_init_script(removal)
            if name == "ancient":  # It runs no module, and can read none of our styles.
                page.route(re.compile(r"\.css$|(?<!too-old)\.js$"), lambda route: route.abort())

        page = visitors.open(path, size=PHONE, scheme="dark", before=age)
        notice = page.locator("[data-too-old]")
        for language, words in (("en", "too old"), ("ja", "古い")):
            told = notice.locator(f"[lang={language}]")
            expect(told).to_contain_text(re.compile(f"{words}.*16\\.4", re.DOTALL))
            expect(told).to_be_in_viewport(ratio=1)
            told.click(trial=True)  # Nothing lies over it.
        shot(page, f"too-old-{name}")
        notice.get_by_role("button").click()
        expect(notice).to_have_count(0)
        page.context.close()
    visitors.errors.clear()  # Our other scripts may fail in these browsers.
