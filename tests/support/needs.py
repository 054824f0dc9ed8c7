"""What a test needs from the machine, and how long it runs."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SOAK = bool(os.environ.get("YOTAKU_SOAK"))


def runs(usual, soak):
    """The size of a random test. Mark the test `soak`, so that scripts/soak finds it."""
    return soak if SOAK else usual


def soak_only(test):
    """A test too long for CI. Only scripts/soak collects it."""
    test.__test__ = SOAK
    return pytest.mark.soak(test)


def usual_games(*keys):
    """A test that takes `game` runs for these games only. scripts/soak runs it for every game."""

    def mark(test):
        test.usual_games = keys
        return pytest.mark.soak(test)

    return mark


def missing(what):
    if os.environ.get("CI"):
        pytest.fail(f"CI skips nothing, and {what}")
    pytest.skip(what)


def program(*names, install):
    return next(filter(None, map(shutil.which, names)), None) or missing(f"{names[0]} is missing: {install}")


def chromium():
    """The headless shell is the same engine without the browser's own window, and starts much faster."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return program(*names, install="apt install chromium-headless-shell")


def cases(name):
    """A file of games with known outcomes. They are kept beside the checkout, not in it."""
    shared = ROOT.parent / "shared"
    if not shared.is_dir():
        pytest.skip(f"there is no ../shared, which holds the referee's cases ({name})")
    path = shared / "cases" / name
    return path if path.exists() else missing(f"{name} is not in ../shared/cases")
