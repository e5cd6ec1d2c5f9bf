import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from app.bots import autoplay
from app.bots.simulation import simulate
from app.cli import cli
from app.tactical.commands import Shoot
from tests.kit import army, province, scenario

WAR = scenario(
    [
        army("r", "red", "south:0,0", ("foot", "horse", "bows")),
        army("b", "blue", "south:5,1", ("foot", "spears")),
        army("b2", "blue", "south:15,2", ("horse",)),
    ],
    provinces=[province("west", "red", "south:1,0"), province("north", "green", "north:1,0")],
)


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "war.json"
    path.write_text(json.dumps(WAR), encoding="utf-8")
    return str(path)


def test_bots_play_a_round_of_1462_and_nothing_is_refused():
    result = CliRunner().invoke(cli, ["simulate", "1462", "--rounds", "1", "--seed", "1", "--json"])
    played = json.loads(result.output)
    assert (played["rounds"], played["refused"]) == (1, 0)
    assert played["captures"] > 0
    assert played["commands"] > 20 * played["battles"] > 0


def test_the_seed_alone_decides_the_game_and_no_server_is_loaded(file):
    script = "import sys; from app.cli import cli; cli(standalone_mode=False); assert 'fastapi' not in sys.modules"
    command = [sys.executable, "-c", script, "simulate", file, "--rounds", "1", "--seed", "1", "--json"]
    outputs = {subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": seed}) for seed in "12"}
    assert len(outputs) == 1
    assert simulate(WAR, 1, 2).commands != json.loads(outputs.pop())["commands"]


def test_a_refused_order_is_counted_and_the_game_goes_on(monkeypatch):
    monkeypatch.setattr(
        autoplay, "orders", lambda battle, rules, id, side: [Shoot(battle=id, unit="r.1", target="b.1")]
    )
    played = simulate(WAR, 1, 1)
    assert played.refused == played.battles > 0


def test_without_json_it_prints_the_standings(file):
    output = CliRunner().invoke(cli, ["simulate", file, "--rounds", "1"]).output
    assert "Rounds: 1" in output
    assert "green" in output


@pytest.mark.parametrize(
    ("arguments", "words"), [(["nowhere.json"], "nowhere.json cannot be read"), (["1462", "--rounds", "0"], "--rounds")]
)
def test_bad_arguments_are_named(arguments, words):
    result = CliRunner().invoke(cli, ["simulate", *arguments])
    assert result.exit_code
    assert words in result.output
