"""Sheets of teams and armies, which meet what the scenario already has."""

import pytest

from app.kernel.inputs import Faulty
from app.scenarios import sheets
from tests.kit import army, scenario


def read(kind, text, into=None):
    return sheets.read_sheet(kind, text.encode(), into or scenario([]))


def test_teams_in_their_turn_order():
    text = (
        "Команда;Цвет;Время на ход, с;Засада;Очередь\nВенгрия;B0562A;22,5 сек.;;2\nВалахия;Чёрный;;да;1\nВсего;;22,5;;"
    )
    assert read("teams", text) == [
        {"id": "valakhiya", "name": "Валахия", "colour": "#26221e", "abilities": ["ambush"]},
        {"id": "vengriya", "name": "Венгрия", "colour": "#B0562A", "turn_seconds": 22.5},
    ]


def test_a_known_team_keeps_its_id_its_other_name_and_what_has_no_column():
    known = {"id": "hun", "name": {"en": "Hungary", "ru": "Венгрия"}, "army_limit": 10, "abilities": ["ambush"]}
    old = {"teams": [{**known, "turn_seconds": 60}]}
    assert read("teams", "Team,Seconds,Colour\nВенгрия,,#112233", old) == [{**known, "colour": "#112233"}]


@pytest.mark.parametrize(
    "text",
    [
        'Army,Team,Hex,Units\nHost,Red,South 7-2,"foot ×2, horse"',
        "Army;Team;Map;Hex;Units\nHost;red;south;7–2;2 foot | horse",
        'Army,Team,Hex,Unit 1,Unit 2,Unit 3\nHost,red,"south:6,1",foot,foot,horse',
        "Армия;Команда;Гексагон;Отряд;Кол-во\nHost;red;south 7-2;foot;2\n;;;horse;1",
    ],
)
def test_the_ways_to_write_an_army(text):
    assert read("armies", text) == [army("host", "red", "south:6,1", ["foot", "foot", "horse"], name="Host")]


@pytest.mark.parametrize(
    ("labels", "label"),
    [
        ({"style": "row-column"}, "1-3"),
        ({"first_column": 0, "first_row": 0, "rows_from": "bottom"}, "2-2"),
        ({"style": "column-letter"}, "C1"),
        ({"style": "four-digits"}, "0301"),
    ],
)
def test_a_hex_has_the_label_that_its_map_gives_it(labels, label):
    ours = scenario([army("host", "red", "south:2,0")])
    ours["maps"][0]["labels"] = labels
    assert f"south {label}," in sheets.write_sheet("armies", ours, "csv", "en").decode()
    assert read("armies", f"Team,Hex,Units\nred,South {label},foot", ours)[0]["hex"] == "south:2,0"


def test_a_drafts_army_beyond_the_map_is_still_exported():
    assert b'"south:90,0"' in sheets.write_sheet("armies", scenario([army("host", "red", "south:90,0")]), "csv", "en")


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("pink,South 1-1,foot", "column A (Team): there is no team “pink”"),
        ("red,1-1,foot", "column B (Hex): does not say which map"),
        ("red,West 1-1,foot", "column B (Hex): there is no map “West”"),
        ("red,Crimea 9-1,foot", "column B (Hex): “Crimea 9-1” is not a hex of the map"),
        ("red,07.фев,foot", "column B (Hex): Excel made a date"),
        ("red,South 1-1,elephants", "column C (Units): there is no unit type “elephants”"),
        ("red,South 1-1,foot x9", "column C (Units): "),
    ],
)
def test_an_armys_fault_is_at_its_cell(row, fault):
    with pytest.raises(Faulty) as refused:
        read("armies", f"Team,Hex,Units\n{row}")
    assert [str(each.text)[: 7 + len(fault)] for each in refused.value.faults] == [f"Row 2, {fault}"]
