"""The games with known outcomes, and the referee that judges them."""

from io import StringIO

import pytest
from django.core.management import call_command

from tests.support.needs import cases


@pytest.mark.parametrize("name", ["recorded", "base", "options"])
def test_the_referee_passes_every_case(name):
    path, printed = cases(f"mobamas/{name}.jsonl"), StringIO()
    call_command("referee", path, "--check", stdout=printed)
    assert printed.getvalue() == f"{len(path.read_text().splitlines())} passed, 0 failed\n"
