"""Cuts each game's heading font down to ASCII, kana, punctuation and the kanji of its labels.

Headings are short, so kanji are taken from the title, the font's own `headings` and then the shortest
labels, until the font reaches its size. A browser draws any other character in the next font of the stack.
"""

import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import polib
from fontTools import subset
from fontTools.ttLib import TTFont

ROOT = Path(__file__).resolve().parents[2]
PACKAGES = Path(__file__).with_name("node_modules") / "@fontsource"


@dataclass(frozen=True)
class Font:
    """None of these reserves its name, so the OFL lets a subset keep it. Check that of any new one."""

    game: str
    package: str
    weight: int
    most_bytes: int
    headings: tuple[str, ...] = ()
    """The game's messages that must be whole, however long they are."""


# The names of 359 roles are shorter than these, and would fill the font.
DOG_HEADINGS = (
    "Talk and vote",
    "Time is up",
    "Overtime",
    "The town is asleep",
    "Dummy boy",
    "%(name)s was found dead.",
    "%(name)s has come back to life.",
    "Nobody died in the night.",
    "It is a draw.",
    "The Dog was found at the first chance!",
    "The Dog was found, but too late.",
    "The Dog was never found.",
    "The Dog was executed too early.",
)
FONTS = [
    Font("dogvillage", "yusei-magic", 400, 103_000, DOG_HEADINGS),
    Font("mobamas", "mochiy-pop-one", 400, 60_000),
    Font("drifters", "kaisei-decol", 700, 85_000),
    Font("investigation", "zen-antique", 400, 149_000),
]

ASCII = "".join(map(chr, range(0x20, 0x7F)))
KANA = "".join(map(chr, [*range(0x3041, 0x3095), *range(0x30A1, 0x30F7)]))
PUNCTUATION = "\u00a0\u3000、。・ー々〜～「」『』【】（）！？：／＋×−–—…·‘’“”"
KANJI = re.compile(r"[\u4e00-\u9fff]")
PLACEHOLDER = re.compile(r"%\(\w+\)s")
GAME_TITLE = re.compile(r'^    title=_\("(.*)"\),$', re.MULTILINE)
SCENARIO_TITLE = re.compile(r"\b(?:title|name): \{ja: ([^,}]+)")
# A shared label is less often a heading than a game's own, so it counts as this many times as long.
SHARED_LABEL_WEIGHT = 2
MOST_BYTES_A_KANJI = 300

FONT_FACE = """\
/* Written by scripts/cut-assets. The font has one weight; the range keeps browsers from faking a bold. */
@font-face {{
  font-family: "{game} heading";
  src: url("../vendor/{package}/{package}.woff2") format("woff2");
  font-weight: 100 900;
  font-display: swap;
}}
"""


def messages(app: str, only: tuple[str, ...] | None = None) -> Iterator[str]:
    for entry in polib.pofile(ROOT / "apps" / app / "locale/ja/LC_MESSAGES/django.po"):
        if only is None or entry.msgid in only:
            yield PLACEHOLDER.sub("", entry.msgstr or entry.msgstr_plural.get(0, ""))


def game_title(game: str) -> str:
    [title] = GAME_TITLE.findall((ROOT / "apps" / game / "game.py").read_text("utf-8"))
    entry = polib.pofile(ROOT / "apps" / game / "locale/ja/LC_MESSAGES/django.po").find(title)
    assert entry, f"{title} has no translation"
    return str(entry.msgstr)


def scenario_titles(game: str) -> Iterator[str]:
    """The island's scenery sets its headings in the reader's own font, so it needs none cut."""
    for scenario in sorted((ROOT / "apps" / game).rglob("*.yaml")):
        text = scenario.read_text("utf-8")
        if "scenery: island" not in text.splitlines():
            yield from SCENARIO_TITLE.findall(text)


def kanji_by_need(game: str, headings: tuple[str, ...]) -> str:
    labels = [(len(label), label) for label in (*messages(game), *scenario_titles(game))]
    labels += [(0, label) for label in (game_title(game), *messages(game, headings))]
    labels += [(len(label) * SHARED_LABEL_WEIGHT, label) for label in messages("play")]
    return "".join(dict.fromkeys(KANJI.findall("".join(label for _, label in sorted(labels)))))


def cut(source: bytes, characters: str, flavor: str | None) -> bytes:
    font = TTFont(BytesIO(source), recalcTimestamp=False)
    # The names keep the copyright and the licence inside the file.
    options = subset.Options(hinting=False, layout_features=["kern", "palt"], name_IDs=["*"])
    options.drop_tables += ["vhea", "vmtx", "meta"]
    cutter = subset.Subsetter(options)
    cutter.populate(text=ASCII + KANA + PUNCTUATION + characters)
    cutter.subset(font)
    font.flavor = flavor
    font.save(saved := BytesIO())
    return saved.getvalue()


def write(font: Font) -> None:
    package = PACKAGES / font.package
    whole = (package / f"files/{font.package}-japanese-{font.weight}-normal.woff2").read_bytes()
    kanji = kanji_by_need(font.game, font.headings)
    source = cut(whole, kanji, None)  # Unpacking the whole font is slow, so it is done once.
    fitting = len(kanji)
    while (over := len(woff2 := cut(source, kanji[:fitting], "woff2")) - font.most_bytes) > 0:
        fitting -= 1 + over // MOST_BYTES_A_KANJI

    folder = ROOT / "static/vendor" / font.package
    folder.mkdir(exist_ok=True)
    size = (folder / f"{font.package}.woff2").write_bytes(woff2)
    shutil.copyfile(package / "LICENSE", folder / "LICENSE")
    css = FONT_FACE.format(game=font.game, package=font.package)
    (ROOT / "static" / font.game / "font.css").write_text(css, "utf-8")
    print(f"{font.package}: {size:,} bytes, with {fitting} of the {len(kanji)} kanji of {font.game}")


if __name__ == "__main__":
    for each in FONTS:
        write(each)
