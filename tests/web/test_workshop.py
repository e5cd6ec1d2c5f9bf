"""The workshop's routes: drafts, their faults, files, spreadsheets, and games made from them."""

import base64
import json
import shutil
from xml.etree import ElementTree

import pytest

from app.scenarios.library import bundled
from tests.hall import Hall
from tests.kit import army, scenario
from tools.save import SAVES

WORKSHOP = "/home/workshop"
PICTURE = "data:image/png;base64," + base64.b64encode(b"\x89PNG\r\n\x1a\n" + bytes(16)).decode()
SCAN = {"map": "south", "image": PICTURE, "x": 2, "y": 1, "width": 4, "height": 2, "angle": 1.5}


def sound(**more):
    return scenario([army("host", "red", "south:2,1"), army("horde", "blue", "south:0,0")]) | more


def load(hall, draft):
    return hall.call("POST", f"{WORKSHOP}/file", json=draft).raise_for_status().json()["id"]


def opened(hall, id):
    return hall.call("GET", f"{WORKSHOP}/{id}/draft").raise_for_status().json()


def save(hall, id, draft, revision):
    return hall.call("PUT", f"{WORKSHOP}/{id}/draft", json={"scenario": draft, "revision": revision})


def listed(hall):
    return [each["id"] for each in hall.call("GET", "/api/scenarios").json()]


def preview(hall, id, kind, content):
    return hall.call("POST", f"{WORKSHOP}/{id}/sheets/{kind}", content=content).raise_for_status().json()


def test_a_draft_outlives_a_restart_and_a_stale_tab_cannot_overwrite_it(hall):
    id = load(hall, sound())
    assert save(hall, id, sound(name="Second"), 2).status_code == 200
    assert save(hall, id, sound(name="Stale"), 2).status_code == 409
    hall.restart()
    assert (opened(hall, id)["scenario"], opened(hall, id)["revision"]) == (sound(name="Second"), 2)


def test_a_save_whose_answer_was_lost_may_be_sent_again(hall):
    id = load(hall, sound())
    assert [save(hall, id, sound(name="Second"), 2).status_code for _ in range(2)] == [200, 200]


def test_a_copy_differs_only_in_its_name(hall):
    id = hall.call("POST", WORKSHOP, json={"copy_of": "1462"}).json()["id"]
    copy = opened(hall, id)
    assert copy["scenario"] == {**bundled("1462"), "name": "Eastern Europe, 1462 (a copy)"}
    assert copy["review"]["faults"] == copy["review"]["advice"] == []
    assert save(hall, "1462", copy["scenario"], 2).is_client_error


def test_an_army_left_outside_a_smaller_map_is_said_to_be_beyond_its_edge(hall):
    draft = sound(armies=[army("a", "red", "south:90,0")])
    draft["maps"][0]["name"] = "Steppe"
    (fault,) = opened(hall, load(hall, draft))["review"]["faults"]
    assert (fault["message"], fault["hex"]) == ("lies beyond the edge of the map “Steppe”", "south:90,0")


def test_likely_oversights_are_pointed_out_once_there_is_no_fault(hall):
    def advised(**fields):
        return [each["where"] for each in opened(hall, load(hall, sound(**fields)))["review"]["advice"]]

    provinces = [{"id": "p", "name": "P", "hexes": []}, {"id": "q", "name": "Q", "hexes": ["south:0,0"]}]
    teams = [{"id": "red", "name": "Red"}, {"id": "blue", "name": "Blue"}]
    bare = {"maps": sound()["maps"][:1], "teams": teams, "provinces": [], "gates": [], "wars": [], "alliances": []}
    assert advised(**bare | {"wars": [["red", "blue"]]}) == []
    assert advised(**bare | {"armies": []}) == ["armies"]
    assert advised(**bare | {"armies": [], "unit_types": []}) == ["unit_types"]
    assert advised(**bare | {"armies": [], "teams": []}) == []
    maps = [*bare["maps"], {"id": "isle", "name": "Isle", "speed": 3, "rows": ["."]}]
    assert advised(**bare | {"armies": sound()["armies"][:1], "provinces": provinces, "maps": maps}) == [
        *("teams[1]", "wars", "provinces[0].hexes", "provinces[1].seat", "maps[0]", "maps[1]")
    ]


def test_printing_and_the_balance_report_lead_back_to_the_editor_of_a_draft(hall):
    id = load(hall, sound())
    for page in ("print", "balance"):
        assert f'href="{WORKSHOP}/{id}"' in hall.call("GET", f"/home/{page}/{id}").text
    assert "Back to the editor" not in hall.call("GET", "/home/balance/1462").text


def test_a_hex_is_read_as_a_fault_says_to_write_it_though_its_map_has_a_number(hall):
    draft = sound()
    draft["maps"][0]["name"] = "Map 1"
    id = load(hall, draft)
    assert "such as Map 1 1-1" in preview(hall, id, "armies", b"Team,Hex,Units\nred,somewhere,foot")["html"]
    assert preview(hall, id, "armies", b"Team,Hex,Units\nred,Map 1 4-1,foot")["incoming"][0]["hex"] == "south:3,0"


def test_what_is_unfinished_hides_no_other_fault_and_faults_use_the_organisers_names(hall):
    draft = sound()
    draft["maps"] = [{**draft["maps"][0], "name": "Steppe", "rows": ["..~"], "labels": {"style": "column-letter"}}]
    draft |= {"provinces": [], "gates": [], "armies": [army("a", "red", "south:2,0"), army("b", "red", "south:2,0")]}
    draft["armies"][0] |= {"name": "Vanguard", "units": []}
    faults = opened(hall, load(hall, draft))["review"]["faults"]
    assert [(fault["where"], fault["message"], fault["hex"]) for fault in faults] == [
        ("armies[0].units", "add at least one unit", None),
        ("armies[0].hex", "Steppe C1 is water or impassable (S6)", "south:2,0"),
        ("armies[1].hex", "Steppe C1 is water or impassable (S6)", "south:2,0"),
        ("armies[1].hex", "the army “Vanguard” is already there (S3)", None),
    ]


def test_a_misshapen_file_is_refused_with_its_cause_and_changes_nothing(hall):
    id = load(hall, sound())
    for wrong, where in [
        (sound(maps=[]), "maps"),
        (sound(ruleset=["live"]), "ruleset"),
        (sound(armies=[7]), "armies[0]"),
        (sound(scans=[{**SCAN, "image": "data:image/svg+xml;base64,AAAA"}]), "scans[0].image"),
        (sound(scans=[{"map": "south"}]), "scans[0].image"),
    ]:
        for answer in (hall.call("POST", f"{WORKSHOP}/file", json=wrong), save(hall, id, wrong, 2)):
            assert (answer.status_code, answer.json()["faults"][0]["where"]) == (422, where)
    assert "not JSON" in hall.call("POST", f"{WORKSHOP}/file", content=b"Name;Attack").json()["message"]
    assert (opened(hall, id)["scenario"], listed(hall)[-1:]) == (sound(), [id])


def test_a_sound_draft_is_offered_for_games_and_one_with_faults_is_not(hall):
    ready, blank = load(hall, sound()), hall.call("POST", WORKSHOP, json={}).json()["id"]
    for page in ("/home/", WORKSHOP):
        text = hall.call("GET", page).text
        assert [f"/home/new/{id}" in text for id in (ready, blank)] == [True, False]
        assert f"{WORKSHOP}/{blank}" in text
    for path in ("/home/new/{}", "/home/scenarios/{}.svg"):
        assert [hall.call("GET", path.format(id)).status_code for id in (ready, blank)] == [200, 422]
    assert hall.call("POST", "/api/games", json={"scenario": blank}).status_code == 422
    skirmish = {"scenario": ready, "attacker": "host", "defender": "horde"}
    assert hall.call("POST", "/home/skirmish", json=skirmish).status_code == 201

    game = hall.game(ready)
    save(hall, ready, sound(armies=[]), 2).raise_for_status()
    assert set(game.state()["armies"]) == {"host", "horde"}


def test_a_deleted_draft_is_hidden_until_it_is_brought_back(hall):
    id = load(hall, sound())
    hall.call("POST", f"{WORKSHOP}/{id}/deleted", json={"deleted": True}).raise_for_status()
    assert id not in listed(hall)
    assert hall.call("GET", f"/api/scenarios/{id}").status_code == 404
    assert f"{WORKSHOP}/{id}/deleted" in hall.call("GET", WORKSHOP).text
    hall.call("POST", f"{WORKSHOP}/{id}/deleted", json={"deleted": False}).raise_for_status()
    assert hall.call("GET", f"/api/scenarios/{id}").json() == sound()


def test_the_workshop_is_the_admins_and_the_schema_is_anybodys(hall):
    id, key = load(hall, sound()), hall.game(sound()).key("moderator")
    for method, path in [("GET", ""), ("POST", "/file"), ("PUT", f"/{id}/draft"), ("GET", f"/{id}/sheets/teams.csv")]:
        assert hall.call(method, WORKSHOP + path, key).status_code == 403
    schema = hall.call("GET", "/api/schemas/live.json", key=None).json()
    assert set(bundled("1462")) | {"scans"} <= set(schema["properties"])
    assert set(schema["required"]) == {"format", "ruleset", "name", "maps", "teams", "unit_types", "armies"}
    assert hall.call("GET", "/api/schemas/chess.json").status_code == 404


def test_a_preview_shows_each_change_and_makes_none(hall):
    id = load(hall, sound())
    red = opened(hall, id)["scenario"]["teams"][0]
    answer = preview(hall, id, "teams", f"Id,Name,Army limit\nred,{red['name']},5\n,<b>Greens,".encode())
    assert "<ins>5" in answer["html"]
    assert "&lt;b&gt;Greens" in answer["html"]
    assert [team["name"] for team in answer["incoming"]] == [red["name"], "<b>Greens"]
    assert answer["merged"] == [{**red, "army_limit": 5}, *sound()["teams"][1:], answer["incoming"][1]]
    assert opened(hall, id)["scenario"] == sound()


def test_a_faulty_sheet_lists_every_fault_by_row_and_column(hall):
    rows = "Name,Kind,Weight,Attack,Defence,Health,Speed\n" + "".join(
        f"U{n},infantry,light,x,1,1,1\n" for n in range(7)
    )
    answer = preview(hall, load(hall, sound()), "unit_types", rows.encode())
    assert list(answer) == ["html"]
    assert all(f"Row {row}, column D (Attack)" in answer["html"] for row in range(2, 9))


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_an_export_comes_back_unchanged_and_a_template_is_all_new(hall, format):
    id = load(hall, sound())
    for kind in ("unit_types", "teams", "armies"):
        export = hall.call("GET", f"{WORKSHOP}/{id}/sheets/{kind}.{format}", params={"lang": "ru"})
        assert export.headers["content-disposition"] == f'attachment; filename="{kind}.{format}"'
        shown = preview(hall, id, kind, export.content)["html"]
        assert (shown.count("<tbody"), 'class="unchanged"' in shown) == (1, True), shown
    template = hall.call("GET", f"{WORKSHOP}/templates/teams.{format}").content
    assert 'class="added"' in preview(hall, id, "teams", template)["html"]


@pytest.mark.parametrize(
    ("labels", "label"),
    [
        ({"style": "row-column"}, "2-3"),
        ({"style": "column-letter", "first_row": 0}, "C1"),
        ({"style": "row-letter", "rows_from": "bottom"}, "C3"),
        ({"style": "four-digits", "first_column": 10}, "1202"),
    ],
)
def test_a_game_uses_the_chosen_labels_and_the_scan(hall, labels, label):
    draft = sound(scans=[SCAN], provinces=[], gates=[])
    draft["maps"] = [{"id": "south", "name": "South", "speed": 8, "rows": ["...."] * 4, "labels": labels}]
    game = hall.game(load(hall, draft))
    assert f"South {label}" in game.page("moderator", "/catch-up").text
    axes = game.page("red", "/maps/places.json").json()["axes"]["south"]
    assert axes["pattern"].format(column=axes["columns"][2], row=axes["rows"][1]) == label
    drawing = ElementTree.fromstring(game.page("projector", "/maps/south/terrain.svg").text)
    assert drawing.find("{*}image").get("href") == PICTURE
    assert {text.text for text in drawing.iterfind(".//{*}text")} == {*axes["columns"], *axes["rows"]}
    assert PICTURE not in json.dumps(game.state("red"))


def test_a_database_from_before_the_workshop_gains_drafts_and_keeps_its_game(tmp_path):
    shutil.copy(SAVES / "live" / "parts-1-tables-0001-export-1" / "voevoda.sqlite", tmp_path)
    hall = Hall(tmp_path).start()
    try:
        assert opened(hall, load(hall, sound()))["scenario"] == sound()
        (id,) = hall.server.referee.game_ids
        assert "b1" in hall.call("GET", f"/api/games/{id}").json()["battles"]
    finally:
        hall.stop()
