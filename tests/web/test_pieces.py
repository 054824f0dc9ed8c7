"""HTML that is sent over a socket as numbered pieces."""

import json
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from apps.play.sockets import pieces
from apps.play.sockets.pieces import Packer, Unpacker
from tests.support.needs import usual_games
from tests.support.table import Device, Table

MARKUP = st.lists(st.sampled_from(["<p>a", "<p>b", "<div>", "</div>", "<span>語", " method=x", "1"])).map(
    "".join
)
FRAMES = st.fixed_dictionaries({}, optional=dict.fromkeys(pieces.MARKUP, MARKUP))


@given(st.lists(FRAMES))
def test_any_frames_come_out_as_they_went_in(frames):
    packer, unpacker = Packer(), Unpacker()
    assert [unpacker.unpacked(json.loads(json.dumps(packer.packed(each)))) for each in frames] == frames


def test_both_ends_forget_at_the_limit():
    packer, unpacker = Packer(), Unpacker()
    html = "".join(f"<p>{number}" for number in range(pieces.MOST_KEPT))
    for text, expected in (
        ("<p>0<p>1<p>2", {"html": ["<p>0", "<p>1", "<p>2"]}),
        ("<p>1<p>2<p>0", {"html": [[1, 2], 0]}),
        (html, None),
        ("<p>7<p>7", {"html": ["<p>7", 0], "forget": True}),
    ):
        packed = packer.packed({"html": text})
        assert packed == (expected or packed)
        assert unpacker.unpacked(packed)["html"] == text


@usual_games("mobamas")
def test_a_page_that_asks_for_pieces_gets_the_same_game_in_fewer_bytes(world, game):
    table = Table(world, game).start()
    plain, asking = table.observer, Device(table).open(f"/r/{table.code}/watch/")
    frames = []
    asking.take = frames.append
    asking.send({"type": "hello", "pieces": True})
    table.push()
    start = len(plain.received)
    skipped = len(frames)
    table.play_on(Random(1), moves=40)
    unpacker = Unpacker()
    unpacked = [unpacker.unpacked(json.loads(each)) for each in frames][skipped:]
    whole = [frame for _time, frame in plain.received[start:]]
    assert [{key: each[key] for key in each if key != "forget"} for each in unpacked] == [
        *map(json.loads, whole)
    ]
    assert sum(map(len, frames[skipped:])) < sum(map(len, whole))
