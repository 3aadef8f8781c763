"""The commands and settings, as a process of their own where that is what is tested."""

import os
import socket
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from io import StringIO
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.core.management import CommandError, call_command

from league.config import environment
from league.office.management import network
from league.office.management.commands import serve
from tests.accounts.helpers import link_in

MANAGE = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]
PUBLIC = "https://league.example.org"


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("TURFWAR_DATA", str(tmp_path / "data"))
    monkeypatch.delenv("DATABASE_URL", raising=False)
    return tmp_path / "data"


def manage(*arguments):
    return subprocess.run([*MANAGE, *arguments], capture_output=True, text=True, check=False)


@pytest.mark.slow
def test_serve_behind_a_proxy_from_an_empty_folder(data, monkeypatch):
    monkeypatch.setenv("TURFWAR_URL", PUBLIC)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def get(path, **headers):
        with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as client:
            client.request("GET", path, headers=headers)
            with client.getresponse() as reply:
                return reply.status, reply.headers

    command = [*MANAGE, "serve", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            link = link_in(next(line for line in server.stdout if f"{PUBLIC}/set-up/" in line))
            proxied = {"Host": "league.example.org", "X-Forwarded-Proto": "https"}
            status, headers = get(link, **proxied)
            assert (status, "Secure" in headers["Set-Cookie"]) == (200, True)
            assert headers["Strict-Transport-Security"]
            assert get("/healthz")[0] == 200
            with socket.create_connection(("127.0.0.1", port)) as raw, raw.makefile("rb") as reply:
                raw.sendall(b"HEAD /healthz HTTP/1.0\r\nHost: localhost\r\n\r\n")
                assert reply.read().endswith(b"\r\n\r\n")
            assert manage("shell", "-c", "User.objects.create_user('nia')").returncode == 0
            unchanged = {"If-None-Match": get("/static/icon.svg", **proxied)[1]["ETag"]}
            assert get("/static/icon.svg", **proxied | unchanged)[0] == 304
            assert get("/")[1]["Location"] == f"{PUBLIC}/"
            assert get("/", **proxied | {"Host": "elsewhere.example.org"})[0] == 400
        finally:
            server.terminate()
            server.wait()
    if os.name == "posix":
        assert len(list(data.glob("backups/on-stopping-*"))) == 1
        modes = [
            stat.S_IMODE((data / name).stat().st_mode) for name in ("secret", "turfwar.sqlite3")
        ]
        assert modes == [0o600, 0o600]


def test_a_command_before_migrate_says_so_in_one_line(data):
    done = manage("owner_link")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "run the `migrate` command first" in done.stderr


def test_a_busy_or_impossible_port_gets_a_sentence():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with pytest.raises(CommandError, match=f"Port {port} is already in use"):
            call_command("serve", port=port)
    with pytest.raises(CommandError, match="from 1 to 65535"):
        call_command("serve", port=70_000)


def on_networks(monkeypatch, default_route, addresses):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in addresses.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(network, "default_route_address", lambda: default_route)


@pytest.mark.parametrize(
    ("other", "default_route"),
    [("Microsoft KM-TEST Loopback Adapter", "192.168.1.5"), ("WireGuard Tunnel", "10.0.0.2")],
)
def test_lan_prefers_the_default_route_unless_it_is_a_tunnel(monkeypatch, other, default_route):
    on_networks(monkeypatch, default_route, {other: "10.0.0.2", "Intel Wi-Fi 6": "192.168.1.5"})
    assert network.own_addresses() == ["192.168.1.5", "10.0.0.2"]


def test_lan_answers_to_its_own_addresses_only_and_warns(db, client, settings, monkeypatch):
    on_networks(
        monkeypatch, "", {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.5"}
    )
    settings.ALLOWED_HOSTS, settings.LAN_URL = [], ""
    command = serve.Command(stdout=(out := StringIO()))
    command.announce("http://127.0.0.1:8000", command.open_to_lan(8000))
    assert "can open http://192.168.1.5:8000/" in out.getvalue()
    assert "plain HTTP" in out.getvalue()
    hosts = ("192.168.1.5:8000", "192.168.1.6:8000")
    assert [client.get("/", HTTP_HOST=host).status_code for host in hosts] == [200, 400]


def test_an_unusable_data_folder_gets_a_sentence(data):
    data.write_text("a file is in the way")
    with pytest.raises(SystemExit, match="cannot write to its data folder"):
        environment.data_folder()


def test_workers_that_start_at_once_agree_on_one_secret(data):
    with ThreadPoolExecutor(8) as pool:
        (secret,) = set(pool.map(lambda _: environment.data_folder()[1], range(16)))
    assert len(secret) >= 50
    assert [file.name for file in data.iterdir()] == ["secret"]


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("https://League.Example.org:443/", PUBLIC),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("https://bög.example", "https://xn--bg-fka.example"),
    ],
)
def test_the_public_address_is_written_as_a_browser_would(monkeypatch, given, origin):
    monkeypatch.setenv("TURFWAR_URL", given)
    assert environment.public_url() == origin


@pytest.mark.parametrize("given", ["league.example.org", f"{PUBLIC}/bb", f"{PUBLIC}:x", "ftp://a"])
def test_a_wrong_public_address_gets_a_sentence(monkeypatch, given):
    monkeypatch.setenv("TURFWAR_URL", given)
    with pytest.raises(SystemExit, match="TURFWAR_URL must be"):
        environment.public_url()


@pytest.mark.parametrize("given", ["nonsense", "mysql://me:hunter2@host/name"])
def test_a_wrong_database_address_is_refused_without_being_repeated(data, monkeypatch, given):
    monkeypatch.setenv("DATABASE_URL", given)
    with pytest.raises(SystemExit, match="DATABASE_URL must look like") as stop:
        environment.database(data)
    assert given not in str(stop.value)
