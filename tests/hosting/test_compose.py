"""The compose file's own commands, environment and proxy configuration, as plain processes."""

import os
import re
import socket
import ssl
import subprocess
import sys
from http.client import HTTPSConnection

import pytest
import yaml

from tests.hosting.remote import PATIENCE, Remote
from tests.hosting.services import Service, eventually, free_port, listens
from tests.support import needs
from tests.support.needs import soak_only

COMPOSE = yaml.safe_load((needs.ROOT / "docker-compose.yml").read_text())["services"]


def script_of(service, site, port=443):
    """A service's shell command as Compose fills it in, with `site` in place of the shared volume."""
    script = COMPOSE[service]["command"][-1].replace("${YOTAKU_PORT:-443}", str(port)).replace("$$", "$")
    return re.sub(r"\bpython\b", sys.executable, script).replace("/site/", f"{site}/")


def migrate(server, site, port):
    command = ["sh", "-c", script_of("migrate", site, port)]
    return subprocess.run(command, cwd=needs.ROOT, env=server.environment, capture_output=True, text=True)


class Proxy(Service):
    """Caddy issues its own certificate for localhost. Only its ports and its folder differ from Docker's."""

    def __init__(self):
        needs.program("caddy", install="apt install caddy")
        super().__init__()
        self.url, self.workers = f"https://localhost:{self.port}", []
        self.authority = self.folder / "caddy/pki/authorities/local/root.crt"
        local = f"{{\n\tdefault_bind 127.0.0.1\n\thttp_port {free_port()}\n"
        given = (needs.ROOT / "deploy/Caddyfile").read_text()
        (self.folder / "Caddyfile").write_text(given.replace("{\n", local, 1))
        self.typed = f" HTTPS://ＬocalHost:{self.port}/"

    @property
    def command(self):
        workers = " ".join(f"127.0.0.1:{worker.port}" for worker in self.workers)
        folders = [f"{name}={self.folder}" for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")]
        script = script_of("proxy", self.folder).replace("/etc/caddy/", "")
        return ["env", *folders, f"YOTAKU_URL={self.typed}", f"YOTAKU_WORKERS={workers}", "sh", "-c", script]

    def ready(self):
        return listens(self.port) and "certificate obtained" in (self.folder / "log").read_text()


class Visitor(Remote):
    """Comes through the proxy, from a loopback address that is not the proxy's."""

    def __init__(self, server, address="127.0.0.2", headers=None):
        super().__init__(server, headers)
        self.source, self.tls = (address, 0), ssl.create_default_context(cafile=server.authority)

    def connection(self):
        connection = HTTPSConnection("localhost", self.server.port, timeout=PATIENCE)
        connection.sock = self.tls.wrap_socket(self._reach(), server_hostname="localhost")
        return connection

    def dial(self):
        return super().dial(sock=self._reach(), ssl=self.tls)

    def _reach(self):
        return socket.create_connection(("127.0.0.1", self.server.port), PATIENCE, self.source)


def test_docker_compose_accepts_the_file_and_asks_for_what_is_missing(tmp_path):
    program = needs.program("docker-compose", install="apt install docker-compose")
    (tmp_path / "empty").touch()

    def config(**variables):
        command = [program, "--env-file", tmp_path / "empty", "config"]
        environment = {"PATH": os.environ["PATH"], **variables}
        return subprocess.run(command, cwd=needs.ROOT, env=environment, capture_output=True, text=True)

    accepted = config(YOTAKU_URL="https://games.example", POSTGRES_PASSWORD="abc")
    assert accepted.returncode == 0, accepted.stderr
    services = yaml.safe_load(accepted.stdout)["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]
    assert [name for name, service in services.items() if "healthcheck" not in service] == ["migrate"]
    assert services["worker2"]["environment"]["DATABASE_URL"] == "postgres://yotaku:abc@postgres/yotaku"
    assert "set it in .env" in config(YOTAKU_URL="https://games.example").stderr
    moved = config(YOTAKU_URL="https://games.example:8443", YOTAKU_PORT="8443", POSTGRES_PASSWORD="abc")
    assert "8443" in str(yaml.safe_load(moved.stdout)["services"]["proxy"]["ports"])


def test_every_setting_that_an_operator_may_choose_reaches_the_workers():
    read = set(re.findall(r'"(YOTAKU_\w+)"', (needs.ROOT / "apps/config/settings.py").read_text()))
    # The image sets the folder, in which the key is kept. A public server must not be debugged.
    assert read - set(COMPOSE["worker1"]["environment"]) == {
        "YOTAKU_DATA",
        "YOTAKU_SECRET_KEY",
        "YOTAKU_DEBUG",
    }


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a POSIX shell")
@pytest.mark.parametrize(
    ("url", "published", "cure"),
    [
        ("https://games.example:8443", 443, "YOTAKU_PORT=8443"),
        ("https://games.example", 8443, "YOTAKU_PORT=443"),
        ("https://games.example/play", 443, "with no path"),
    ],
)
def test_an_address_that_the_proxy_would_not_serve_stops_the_set_up(servers, tmp_path, url, published, cure):
    done = migrate(servers(YOTAKU_URL=url), tmp_path, published)
    assert done.returncode == 1
    assert cure in done.stderr


@soak_only
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has all of 127.0.0.0/8")
def test_the_public_set_up_from_migration_to_the_loss_of_its_workers(
    servers, remote, postgres, redis, any_game
):
    proxy = Proxy()
    here = dict.fromkeys(COMPOSE["worker1"]["environment"], "") | {
        "YOTAKU_URL": proxy.typed,
        "DATABASE_URL": postgres.url,
        "REDIS_URL": redis.url,
        "YOTAKU_PROXIES": "127.0.0.1",
        "YOTAKU_WRONG_GUESSES": "2",
    }
    assert here.keys() == COMPOSE["worker1"]["environment"].keys()
    first, second = proxy.workers = [servers(**here, YOTAKU_SECRET_KEY="") for _ in range(2)]
    assert migrate(first, proxy.folder, proxy.port).returncode == 0
    checked = first.manage("check", "--deploy", "--fail-level", "DEBUG")
    assert checked.stdout == "System check identified no issues (0 silenced).\n", checked.stderr
    for worker, name in ((first, "worker1"), (second, "worker2")):
        worker.start(*COMPOSE[name]["command"][3:], "--port", 0)
    health = COMPOSE["worker1"]["healthcheck"]["test"][-1].replace("8000", str(first.port))
    subprocess.run([sys.executable, "-c", health], check=True, env={})

    with proxy:
        host = remote(proxy, Visitor).enter(f"/new/{any_game.key}/", {}).connect()
        guest = remote(proxy, Visitor).enter(host.door, {"name": "Rin"}).connect()
        assert "done" in guest.say("over TLS")
        assert host.hears("over TLS")
        link = f"/k/{host.cookies['key-1']}"
        assert proxy.url + link in host.request(host.path + "link/").text
        entered = host.request(link)
        assert "Secure" in entered.headers["Set-Cookie"]
        assert "max-age" in entered.headers["Strict-Transport-Security"]
        assert host.request("/static/play/js/socket.js").status == 200
        assert remote(first).request("/").status == 301

        # The address is the proxy's word, whatever the client claims, and both workers count as one.
        for number, status in enumerate([404, 404, 429]):
            guesser = remote(
                proxy, Visitor, address="127.0.0.3", headers={"X-Forwarded-For": f"192.0.2.{number}"}
            )
            assert guesser.request(f"/r/BBB{number}/").status == status
        guesser.path, guesser.page = host.door + "watch/", host.page
        assert "wrong room codes" in guesser.dial().until("wait")["wait"]
        assert remote(proxy, Visitor).request(host.door).status == 200

        first.kill()
        assert "done" in host.connect().say("one worker left")
        second.kill()
        assert host.request(link, headers={"Referer": proxy.url + link}).status in (502, 503)
        eventually(lambda: "http.log.error" in (proxy.folder / "log").read_text())
        for log in (proxy.folder / "log", first.errors, second.errors):
            assert host.cookies["key-1"] not in log.read_text()
            assert host.door not in log.read_text()
