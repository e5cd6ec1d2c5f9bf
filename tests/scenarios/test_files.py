"""Scenario files as people write them by hand."""

import json

import pytest
from typer.testing import CliRunner

from app.cli import cli
from tests.kit import army, scenario

SOUND = json.dumps(scenario([army("host", "red", "south:0,0")]), indent=1)


def check(tmp_path, text):
    (file := tmp_path / "scenario.json").write_text(text, encoding="utf-8")
    return CliRunner().invoke(cli, ["check", str(file)]).output.strip()


def test_a_whole_number_may_have_a_point(tmp_path):
    assert check(tmp_path, SOUND.replace('"speed": 8', '"speed": 8.0')) == "The scenario has no faults."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "This is empty, and must be a JSON object."),
        ('{\n // ours\n "format": 1}', "JSON allows no comments: remove the one at line 2, column 2."),
        ('{\n "format": 1,\n\n}', "JSON allows no comma after the last item: remove the one in line 2."),
        ("{“format”: 1}", "JSON needs straight double quotation marks: look at line 1, column 2."),
        ("```json\n{}\n```", "Remove the ``` marks around the JSON, in line 1 and at the end."),
    ],
)
def test_a_slip_is_named(tmp_path, text, cause):
    assert check(tmp_path, text) == cause


def test_a_list_with_a_faulty_item_is_not_called_too_short(tmp_path):
    one_map = scenario([], maps=[{"id": "m", "name": "M", "speed": 2.5, "rows": [".."]}])
    assert check(tmp_path, json.dumps(one_map)) == "maps[0].speed: must be a whole number"
