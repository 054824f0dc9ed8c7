"""Malformed input for Hypothesis to choose from."""

import copy
from contextlib import contextmanager

from django.db import transaction
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from apps.lobby.models import Member, Room
from apps.play.models import Entry
from tests.support.needs import SOAK

AWKWARD = [
    *["", " ", "0", "-1", "1", "１", "²", "٣", "1e9", "1.5", "nan", "9" * 30, "9" * 5000, "on", "null"],
    *[
        "\x00",
        "a\x00b",
        "\ud800",
        "\u202e",
        "\n",
        "\r\n" * 100,
        "%(name)s",
        "%",
        "{{ 1 }}",
        "<script>",
        "../",
    ],
    *["main", "direct", "direct:1", "direct:x", ":", "/", "99d999", "1d1", "\ufdfa" * 200, "x" * 9000],
]
texts = st.sampled_from(AWKWARD) | st.text(max_size=12)
sent_values = texts | st.lists(texts, max_size=3)
scalars = st.none() | st.booleans() | st.integers(-3, 30) | st.integers() | st.floats() | texts
documents = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)


def tries(examples, check):
    """Call `check(draw)` so many times, with the same draws in every run; ten times as many in a soak."""

    @settings(
        max_examples=examples * (10 if SOAK else 1),
        derandomize=True,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(st.data())
    def run(data):
        check(data.draw)

    run()


def damaged_document(draw, document):
    """A copy with one part, at any depth, removed, repeated or replaced."""
    root = holder = [copy.deepcopy(document)]
    key = 0
    for _ in range(draw(st.sampled_from([7, 6, 5, 4, 3, 2, 1]))):
        if isinstance(holder[key], dict | list) and holder[key]:
            holder = holder[key]
            key = draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
    how = draw(st.sampled_from(["replace", "replace", "remove", "repeat"]))
    if how == "remove":
        del holder[key]
    elif how == "repeat" and isinstance(holder, list):
        holder.insert(key, holder[key])
    else:
        holder[key] = draw(documents)
    return root[0] if root else None


def damaged_bytes(draw, content):
    start = draw(st.integers(0, len(content)))
    end = draw(st.sampled_from([start, start + 1, start + 40, len(content)]))
    syntax = st.sampled_from(
        [b"[" * 3000, b"&a [*a]", b"!!python/name:a", b"\t", b": ", b"\n- ", b'"', b"\xff\xfe"]
    )
    return content[:start] + draw(st.binary(max_size=8) | syntax) + content[end:]


def stored():
    return Entry.objects.count(), list(Room.objects.values()), list(Member.objects.values())


@contextmanager
def taken_back(room):
    """Whatever is stored inside is gone afterwards, so that each example starts from the same game."""
    head = room.head
    with transaction.atomic():
        try:
            yield
        finally:
            transaction.set_rollback(True)
    if room.head != head or room.deleted:
        room.deleted = False
        room.forget()
        room.load()
