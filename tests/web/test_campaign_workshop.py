"""A campaign in the workshop: its faults, its schema, its army lists, and what is the live game's alone."""

from pathlib import Path

import pytest
from jsonschema_rs import Draft202012Validator

from app.campaign.settings import Settings
from app.kernel.inputs import Faulty
from app.scenarios import sheets
from app.scenarios.library import bundled
from app.web.workshop.preview import preview
from tests.web.test_workshop import WORKSHOP, load, opened

DEMO = bundled("campaign-demo")
ARMY_LIST = (Path(__file__).parents[1] / "scenarios" / "rosters" / "army-list-excel-ru.csv").read_bytes()
TWO = {"teams": [{"id": "pskov", "name": "Псков"}, {"id": "order", "name": "Орден"}], "unit_types": []}


def read(content, scenario=TWO):
    return sheets.read_sheet("army_lists", content, scenario)


def test_the_schema_takes_the_demo_and_refuses_bad_dice(hall):
    schema = Draft202012Validator(hall.call("GET", "/api/schemas/campaign.json", key=None).json())
    assert schema.is_valid(DEMO)
    assert not schema.is_valid(DEMO | {"settings": {"features": "many"}})


def test_the_editor_has_a_field_for_every_setting(hall):
    page = hall.call("GET", f"{WORKSHOP}/{load(hall, DEMO)}").text
    assert [
        name for name in Settings.model_fields if f'name="{name}"' not in page and f'name="{name}.0"' not in page
    ] == []


def test_faults_name_things_and_hexes_as_the_organiser_does(hall):
    first = DEMO["forces"][0]
    draft = DEMO | {
        "forces": [first, first | {"id": "new", "figures": {}}],
        "bridges": [["marches:6,0", "marches:7,0"]],
    }
    draft["maps"] = [DEMO["maps"][0] | {"name": "Land", "labels": {"style": "column-letter"}}]
    faults = opened(hall, load(hall, draft))["review"]["faults"]
    assert [tuple(fault.values()) for fault in faults] == [
        ("forces[1].figures", "add at least one figure", None),
        ("bridges[0]", "no river runs between Land G1 and Land H1 (C9)", "marches:7,0"),
        ("forces[1].hex", "the force “Great Regiment” is already there (C1)", None),
    ]


@pytest.mark.parametrize("id", ["campaign-demo", "tabletop-demo"])
def test_what_is_the_live_games_alone_is_not_offered_and_refuses(hall, id):
    draft = load(hall, bundled(id))
    offered = "".join(
        hall.call("GET", path).text for path in ("/home/", WORKSHOP, f"{WORKSHOP}/{draft}", "/home/skirmish")
    )
    for each in (id, draft):
        for path in (f"/home/print/{each}", f"/home/balance/{each}", f"/home/skirmish?scenario={each}"):
            assert path not in offered
            answer = hall.call("GET", path)
            assert (path, answer.status_code, "Only the live game" in answer.text) == (path, 404, True)
    assert hall.call("GET", f"{WORKSHOP}/{draft}/sheets/armies.csv").status_code == 404


@pytest.mark.parametrize("language", ["en", "ru", "pl"])
@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_army_lists_come_back_as_they_went_out(format, language):
    types = read(sheets.write_sheet("army_lists", DEMO, format, language), DEMO)
    assert len(preview("army_lists", DEMO["unit_types"], types).unchanged) == len(DEMO["unit_types"])
    assert [type["cost"] for type in read(sheets.template("army_lists", format, language))] == [100, 8, 15, 4]


def test_two_players_may_each_have_their_own_spearmen():
    types = read(ARMY_LIST)
    assert [(type["cost"], type.get("teams")) for type in types] == [
        (100, None),
        (8, ["pskov"]),
        (9, ["order"]),
        (15, ["pskov", "order"]),
        (4, None),
    ]
    header, *rows = ARMY_LIST.splitlines()
    assert read(b"\n".join([header, *reversed(rows)]), TWO | {"unit_types": types}) == types[::-1]


def test_a_bad_army_list_is_refused_cell_by_cell():
    with pytest.raises(Faulty) as refusal:
        read(b"Name,Kind,Speed,Cost,Players\nA,foot,31,5,Litva\nB,ship,4,5,none\n")
    assert [str(fault.text).partition(": ")[0] for fault in refusal.value.faults] == [
        "Row 2, column C (Speed)",
        "Row 2, column E (Players)",
        "Row 3, column B (Kind)",
        "Row 3, column E (Players)",
    ]
