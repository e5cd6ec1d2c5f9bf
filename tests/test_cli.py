"""The command line, and a real process that is killed."""

import json
import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager

import httpx2
import pytest
from typer.testing import CliRunner

from app import cli, main
from tests.kit import army, scenario

SCENARIO = scenario([army("a", "red", "south:0,0")])


def voevoda(*arguments):
    result = CliRunner().invoke(cli.cli, [str(each) for each in arguments])
    return result.exit_code, result.output


@contextmanager
def serving(folder):
    """Yields a client with the admin key that the server printed. The server is then killed, not stopped."""
    command = [sys.executable, "-c", "from app.cli import cli; cli()"]
    options = ["--data", folder, "--host", "127.0.0.1", "--port", "0", "--no-browser"]
    environment = {**os.environ, "VOEVODA_ADMIN_KEY": "", "PYTHONUTF8": "1"}
    with subprocess.Popen([*command, *options], stdout=subprocess.PIPE, encoding="utf-8", env=environment) as process:
        try:
            url, key = next(
                match.groups() for line in process.stdout if (match := re.search(r"(http\S+)/join/(\S+)", line))
            )
            headers = {"Authorization": f"Bearer {key}"}
            with httpx2.Client(base_url=url, headers=headers, trust_env=False, timeout=30) as client:
                yield client
        finally:
            process.kill()


def test_every_accepted_command_survives_a_kill(tmp_path):
    with serving(tmp_path) as client:
        game = "/api/games/" + client.post("/api/games", json={"scenario": SCENARIO}).json()["id"]
        for command in ({"type": "start_round"}, {"type": "move", "army": "a", "to": "south:3,0"}):
            client.post(f"{game}/commands", json=command).raise_for_status()
    with serving(tmp_path) as client:
        state = client.get(game).json()
    assert (state["armies"]["a"]["hex"], state["armies"]["a"]["movement"]) == ("south:3,0", "5/8")
    assert (state["turn"]["team"], state["turn"]["running"]) == ("red", False)


def test_the_browser_is_opened_already_signed_in(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setenv("VOEVODA_ADMIN_KEY", "a key/of mine")
    monkeypatch.setattr(
        cli.threading,
        "Thread",
        lambda target, args, daemon: type("Now", (), {"start": lambda _: opened.extend(args)})(),
    )
    monkeypatch.setattr(main, "web_server", lambda app: type("Idle", (), {"run": lambda _, sockets: None})())
    status, output = voevoda("--data", tmp_path, "--host", "127.0.0.1", "--port", 0)
    assert status == 0
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/join/a%20key%2Fof%20mine", opened[0])
    assert opened[0] in output


def test_a_busy_port_gets_a_clear_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, output = voevoda("serve", "--data", tmp_path, "--host", "127.0.0.1", "--port", port)
    assert status == 1
    assert f"port {port}" in output
    assert "--port" in output


def test_check_passes_the_bundled_scenario():
    assert voevoda("check", "1462") == (0, "The scenario has no faults.\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_check_lists_every_fault_and_where_it_is(tmp_path, encoding):
    faulty = scenario([army("a", "pink", "south:0,0"), army("b", "red", "south:99,0", ["слоны"])])
    (tmp_path / "faulty.json").write_text(json.dumps(faulty, ensure_ascii=False), encoding=encoding)
    status, output = voevoda("check", tmp_path / "faulty.json")
    assert (status, output.splitlines()) == (
        1,
        [
            "armies[0].team: there is no team “pink”",
            "armies[1].hex: there is no hex south:99,0",
            "armies[1].units[0]: there is no unit type “слоны”",
        ],
    )


def test_check_names_a_file_that_it_cannot_read(tmp_path):
    status, output = voevoda("check", tmp_path / "missing.json")
    assert (status, "missing.json cannot be read" in output) == (1, True)
