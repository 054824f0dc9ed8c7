"""`serve --share`, against a stand-in for cloudflared. The real service is never used."""

import logging
import re
import signal
from http.client import HTTPConnection
from io import StringIO

import psutil
import pytest
import segno
from django.core.management import CommandError, call_command
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from apps.hosting.sharing import address_file, cloudflared, console
from tests.hosting.remote import PATIENCE
from tests.hosting.tunnels import CONNECTED, Distant, created, eventually, share
from tests.support.needs import soak_only


@pytest.fixture
def tunnel_to_nowhere(stand_in, monkeypatch, tmp_path):
    """Nobody visits it, so it never connects to its port."""
    for name, value in stand_in.environment.items():
        monkeypatch.setenv(name, value)
    return lambda: cloudflared.quick_tunnel(cloudflared.find_program(), 0, tmp_path, on_end=lambda: None)


@soak_only
def test_an_evening_outlasts_its_tunnel(servers, stand_in, remote, any_game):
    server = servers(**stand_in.environment, YOTAKU_WRONG_GUESSES="3")
    printed = share(server)
    assert f"Friends anywhere can join at {stand_in.url}/" in printed
    assert console.qr_code(f"{stand_in.url}/", "utf-8") in printed

    host = remote(server).enter(f"/new/{any_game.key}/", {}).connect()
    assert stand_in.url + host.door in str(host.page)
    friend = remote(stand_in, Distant)
    assert "Secure" in friend.request(host.door).headers["Set-Cookie"]
    form = encode_multipart(BOUNDARY, {"name": "Rin", "csrfmiddlewaretoken": friend.cookies["csrftoken"]})
    headers = {"Content-Type": MULTIPART_CONTENT, "Origin": stand_in.url}
    assert friend.request(host.door, body=form, headers=headers).status == 302
    assert "done" in friend.enter(host.door).connect().say("from afar")
    assert host.hears("from afar")
    assert remote(stand_in, Distant, address="127.0.0.1").request(host.path).status == 403
    check_plain_http_is_sent_to_https(stand_in, host.door)
    check_limits_count_real_addresses(server, stand_in, remote)
    assert f"{stand_in.url}/k/" in server.manage("links").stdout
    host.do("bots", count=str(any_game.usual_players - 1))
    host.ping()
    host.do("start")

    psutil.Process(stand_in.running["pid"]).kill()
    assert server.process.wait(PATIENCE) == 1
    assert "The tunnel has closed" in server.errors.read_text()
    server.kill()

    stand_in.will_open("second-quiet-evening")
    printed = share(server)
    assert "Paused 1 game" in printed
    assert f"Invitation:  {stand_in.url}{host.door}" in printed
    assert host.request(host.path).status == 200  # Printing a link has cut nobody off.
    phone = remote(stand_in, Distant).enter(re.search(rf"Host only: +{stand_in.url}(\S+)", printed)[1])
    phone.enter(phone.path, {}).connect()
    returning = remote(stand_in, Distant, address="127.0.0.3").enter(
        host.door, {"as": "asker", "name": "Rin"}
    )
    phone.enter(phone.path).do("approve")
    assert returning.enter(host.door).path == friend.path
    assert "from afar" in returning.connect().page.text
    phone.do("resume")

    server.process.send_signal(signal.SIGTERM)  # A run in the background would ignore SIGINT.
    assert server.process.wait(PATIENCE) == 0
    assert stand_in.has_stopped()


def check_plain_http_is_sent_to_https(stand_in, path):
    connection = HTTPConnection("127.0.0.1", stand_in.running["http"], timeout=PATIENCE)
    connection.request("GET", path, headers={"Host": stand_in.host})
    response = connection.getresponse()
    connection.close()
    assert (response.status, response.headers["Location"]) == (301, stand_in.url + path)


def check_limits_count_real_addresses(server, stand_in, remote):
    def statuses(visitor):
        claims = ("X-Forwarded-For", "CF-Connecting-IP", "X-Real-IP")
        return [
            visitor.request(f"/r/BBBBB{digit}/", headers=dict.fromkeys(claims, f"192.0.2.{digit}")).status
            for digit in "2346"
        ]

    assert statuses(remote(stand_in, Distant, address="127.0.0.4")) == [404, 404, 404, 429]
    assert statuses(remote(stand_in, Distant, address="127.0.0.5")) == [404, 404, 404, 429]
    # On the ordinary port nobody is believed, not even from loopback under the tunnel's name.
    assert statuses(remote(server, headers={"Host": stand_in.host})) == [404, 404, 404, 429]


@soak_only
@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM", "SIGHUP"])
def test_the_tunnel_ends_with_the_server(servers, stand_in, name):
    server = servers(**stand_in.environment)
    share(server)
    assert not stand_in.has_stopped()
    server.process.send_signal(getattr(signal, name))
    eventually(stand_in.has_stopped)


@soak_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_it_can_be_stopped_while_it_waits_for_an_address(servers, stand_in, name):
    stand_in.will_say()
    server = servers(**stand_in.environment).start("--share")
    assert not stand_in.has_stopped()
    server.process.send_signal(getattr(signal, name))
    server.process.wait(PATIENCE)
    eventually(stand_in.has_stopped)


@soak_only
def test_no_tunnel_is_opened_for_a_server_that_cannot_listen(servers, stand_in):
    first, second = servers().start(), servers("other", **stand_in.environment)
    done = second.manage("serve", "--share", "--host", "127.0.0.1", "--port", first.port)
    assert "Is it in use?" in done.stderr
    assert not (stand_in.folder / "running.json").exists()


def test_an_error_is_not_taken_for_an_address(stand_in, tunnel_to_nowhere, caplog):
    error = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'
    stand_in.will_say(error, exits=True)
    with tunnel_to_nowhere() as tunnel, pytest.raises(CommandError, match="stopped before"):
        tunnel.wait_for_address()
    assert tunnel.address == ""
    assert "no such host" in caplog.text


def test_a_silent_program_is_given_up_on_and_stopped(stand_in, tunnel_to_nowhere, monkeypatch):
    monkeypatch.setattr(cloudflared, "ADDRESS_SECONDS", 0)
    stand_in.will_say()
    with tunnel_to_nowhere() as tunnel:
        assert not stand_in.has_stopped()
        with pytest.raises(CommandError, match="gave no address"):
            tunnel.wait_for_address()
    eventually(stand_in.has_stopped)


def test_an_address_with_no_connection_comes_with_a_warning(stand_in, tunnel_to_nowhere, monkeypatch, caplog):
    monkeypatch.setattr(cloudflared, "CONNECTION_SECONDS", 0)
    stand_in.will_say(*["INF more than a pipe holds " + "." * 1000] * 200, *created(stand_in.host))
    with tunnel_to_nowhere() as tunnel:
        assert tunnel.wait_for_address() == stand_in.url
    assert "port 7844" in caplog.text


def test_a_lost_connection_and_its_return_are_each_told_once(caplog):
    caplog.set_level(logging.INFO)
    retry = "INF Retrying connection in up to 2s connIndex=0"
    lines = [*created("a.trycloudflare.com"), CONNECTED, retry, retry, CONNECTED]
    cloudflared.Tunnel(lambda: None).read(StringIO("".join(f"time {line}\n" for line in lines)))
    assert [record.levelname for record in caplog.records] == ["WARNING", "INFO"]


def test_a_program_that_cannot_run_is_named(stand_in, tunnel_to_nowhere):
    stand_in.program.write_bytes(b"made for another processor")
    with pytest.raises(CommandError, match=r"Cannot run .*cloudflared"), tunnel_to_nowhere():
        pass


@pytest.mark.parametrize(
    ("setting", "value", "advice"),
    [
        ("PUBLIC_URL", "", "brew install cloudflared"),
        ("PUBLIC_URL", "https://games.example", "Unset YOTAKU_URL"),
        ("DEBUG", True, "YOTAKU_DEBUG"),
    ],
)
def test_what_rules_out_sharing_is_said_first(settings, monkeypatch, tmp_path, setting, value, advice):
    monkeypatch.setenv("PATH", str(tmp_path))
    setattr(settings, setting, value)
    with pytest.raises(CommandError, match=advice):
        call_command("serve", "--share", "--host", "127.0.0.1")


def test_the_qr_code_reads_as_the_address_and_fits_any_console():
    address = "https://first-quiet-evening.trycloudflare.com/"
    rows = re.sub("\x1b.*?m", "", console.qr_code(address, "utf-8")).splitlines()
    dark = [[each not in light for each in row] for row in rows for light in ("▀█", "▄█")]
    matrix = [[bool(each) for each in row] for row in segno.make(address, micro=False).matrix_iter(border=2)]
    assert dark[: len(matrix)] == matrix
    assert console.qr_code(address, "cp932").isascii()


def test_a_killed_servers_address_is_not_used(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    address_file.write("https://a.trycloudflare.com")
    assert address_file.read() == "https://a.trycloudflare.com"
    (tmp_path / "shared-address").write_text(f"{2**30} https://a.trycloudflare.com")
    assert address_file.read() == ""
