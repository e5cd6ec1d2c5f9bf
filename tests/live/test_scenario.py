"""A faulty scenario is refused with every fault and its place."""

import pytest

from app.kernel.inputs import Faulty
from app.live.game import LiveGame
from tests.kit import army, hex_map, province, scenario, split_hex, teams

A = army("a", "red", "south:0,0")
GATE = ["south:6,0", "north:0,0"]
FAULTS = [
    ("format", {"format": 2}),
    ("settings.turn_seconds", {"settings": {"turn_seconds": -1}}),
    ("colour", {"colour": "red"}),
    ("teams", {"teams": teams("red", "blue", "red")}),
    ("maps[0].rows[1]", {"maps": [hex_map("south", 8, "..", ".")]}),
    ("maps[0].rows[0]", {"maps": [hex_map("south", 8, ".x")]}),
    ("provinces[0].owner", {"provinces": [province("p", "nobody", "south:1,0")]}),
    ("provinces[0].seat", {"provinces": [{**province("p", "red", "south:1,0"), "seat": "south:2,0"}]}),
    ("provinces[0].hexes[1]", {"provinces": [province("p", "red", "south:1,0", "south:99,0")]}),
    ("provinces[2].hexes[0]", {"provinces": [province(id, "red", "south:1,0") for id in "pqr"]}),
    ("gates[0].hexes", {"gates": [{"hexes": ["south:1,0", "south:2,0"]}]}),
    ("gates[0].hexes", {"gates": [{"hexes": ["south:1,0", "e\N{COMBINING ACUTE ACCENT}:2,0"]}]}),
    ("gates[1].hexes", {"gates": [{"hexes": GATE}, {"hexes": [GATE[0], "crimea:0,0"]}]}),
    ("gates[0]", {"gates": [{"hexes": GATE, "guards": "north"}]}),
    ("gates[0].guards", {"gates": [{"hexes": GATE, "guards": "crimea"}], "provinces": [province("p", "red", GATE[0])]}),
    ("wars[0]", {"wars": [["red", "red"]]}),
    ("alliances[0]", {"alliances": [["blue", "red"]]}),
    ("armies", {"armies": [A, army("a", "red", "south:1,0")]}),
    ("armies[0].team", {"armies": [{**A, "team": "nobody"}]}),
    ("armies[0].hex", {"maps": [hex_map("south", 8, "~.")]}),
    ("armies[0].hex", {"provinces": split_hex("south:0,0", "red", "blue")}),
    ("armies[1].hex", {"gates": [{"hexes": GATE}], "armies": [army("a", "red", GATE[0]), army("b", "red", GATE[1])]}),
    ("armies[0].units", {"armies": [{**A, "units": ["foot"] * 9}]}),
    ("armies[0].units[1]", {"armies": [{**A, "units": ["foot", "dragons"]}]}),
    ("armies[0].speed", {"armies": [{**A, "speed": {"west": 3}}]}),
    ("boards[0].rows", {"boards": [{"id": "b", "name": "B", "rows": ["." * 10]}]}),
]


def places(changes):
    with pytest.raises(Faulty) as caught:
        LiveGame({**scenario([A]), **changes}).check()
    assert all(str(fault.text).startswith(f"{fault.where}: ") for fault in caught.value.faults)
    return [fault.where for fault in caught.value.faults]


@pytest.mark.rule("S2", "S3", "S8", "S10")
@pytest.mark.parametrize(("where", "changes"), FAULTS)
def test_a_fault_is_reported_at_its_place(where, changes):
    assert places(changes) == [where]


def test_all_faults_are_reported_at_once():
    assert places({"wars": [["red", "x"]], "armies": [{**A, "team": "y"}]}) == ["wars[0]", "armies[0].team"]
