"""An organiser's evening: a scenario from nothing to its first battle, and the ways in which work could be lost."""

import json
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser import table_kit as table
from tests.browser.kit import click_hex, live, point_at
from tests.browser.test_every_screen import FIND_FAULTS
from tests.browser.workshop_kit import click, draft_id, saved, spot, stroke, tab
from tests.kit import NITRA, army, scenario

ROSTER = Path(__file__).parents[1] / "scenarios" / "rosters" / "units-excel-ru.csv"


def add(panel, button, name):
    panel.get_by_role("button", name=button).click()
    panel.page.keyboard.type(name)


def draw_two_maps(page):
    maps = tab(page, "maps")
    maps.get_by_label("Name", exact=True).fill("Valley")
    stroke(page, "map1:1,0", "map1:4,0")
    maps.get_by_label("Water").check()
    click(page, "map1:9,9")
    add(maps, "Add a map", "Island")
    for field, size in (("Columns", "5"), ("Rows", "4")):
        maps.get_by_label(field).fill(size)
    maps.get_by_label("Hills").check()
    maps.get_by_label("Fill an area").check()
    click(page, "map2:0,0")
    tab(page, "gates").get_by_role("button", name="Add a gate").click()
    click(page, "map2:0,0")
    click(page, "map1:6,2")
    tab(page, "scan").get_by_label("Written as").select_option("column-letter")


def raise_army(page, hex, name, units):
    armies = tab(page, "armies")
    armies.get_by_role("button", name="Add an army").click()
    click(page, hex)
    armies.get_by_label("Name", exact=True).fill(name)
    for unit in units:
        armies.get_by_label("Add a unit").select_option(label=unit)


def test_two_maps_are_made_from_nothing_and_a_battle_is_fought_with_imported_units(hall, screens):
    page = screens.home()
    page.get_by_role("link", name="Make a scenario").click()
    page.get_by_role("button", name="Start a blank scenario").click()
    page.get_by_label("The scenario’s name").fill("The river war")
    draw_two_maps(page)

    page.get_by_role("button", name="add at least one team").click()
    teams = page.locator('[data-panel="teams"]')
    for name in ("Pskov", "Kasimov"):
        add(teams, "Add a team", name)
    teams.get_by_role("button", name="Move earlier").last.click()
    tab(page, "relations").get_by_role("button", name="Kasimov – Pskov: neutral").click()
    provinces = tab(page, "provinces")
    add(provinces, "Add a province", "Izborsk")
    provinces.get_by_label("Owner").select_option(label="Pskov")
    stroke(page, "map1:4,2", "map1:6,2")
    provinces.get_by_label("sets the seat").check()
    click(page, "map1:5,2")
    add(tab(page, "boards"), "Add a board", "The knoll")
    page.get_by_role("button", name="a5: field").click()

    tab(page, "unit_types").get_by_label("Import a spreadsheet").set_input_files(ROSTER)
    expect(page.locator(".sheet-preview .added tr")).to_have_count(1 + 4)
    assert saved(page, hall)["unit_types"] == []
    page.get_by_role("button", name="Apply").click()

    raise_army(page, "map1:9,9", "Militia", ["Генуэзские арбалетчики"])
    page.locator("#map-tabs").get_by_role("button", name="Island").click()
    raise_army(page, "map2:1,0", "Horde", ["Касимовская конница"])
    page.get_by_role("button", name="One more").click()
    page.get_by_role("link", name="Set up a game").click()
    expect(page.locator("#toast")).to_contain_text("Mend the faults first")
    tab(page, "teams")
    page.get_by_role("button", name="Valley J10 is water").click()
    expect(page.locator("#pointed")).to_have_text("J10 · Militia")
    page.locator('[data-panel="armies"]').get_by_label("Team").select_option(label="Pskov")
    stroke(page, "map1:9,9", "map1:5,2")
    page.get_by_role("button", name="Horde").click()
    page.locator('[data-panel="armies"]').get_by_label("Team").select_option(label="Kasimov")

    page.evaluate(Axe().axe_script)
    for each in page.locator("[data-tab]").all():
        each.click()
        assert page.evaluate(FIND_FAULTS, "main") == []
    assert page.evaluate(FIND_FAULTS, ".bar, .contents") == []

    made = saved(page, hall)
    assert (made["maps"][0]["rows"][0], made["maps"][1]["rows"]) == (".ffff" + "." * 11, ["hhhhh"] * 4)
    izborsk = {"name": "Izborsk", "owner": "team1", "seat": "map1:5,2", "hexes": ["map1:4,2", "map1:5,2", "map1:6,2"]}
    assert made["provinces"] == [{"id": "province1", **izborsk}]
    assert made["boards"][0]["rows"][5] == "h........."
    assert [len(army["units"]) for army in made["armies"]] == [1, 2]
    figures = [[type[name] for name in ("attack", "defence", "health", "speed")] for type in made["unit_types"]]
    assert figures == [[5, 4, 3, 4], [3, 3, 5, 2], [2, 3, 5, 2], [1, 2, 4, 2]]

    page.get_by_role("link", name="Set up a game").click()
    page.get_by_role("button", name="Create the game").click()
    page.get_by_role("link", name="To the desk").click()
    live(page).get_by_role("button", name="Start round 1").click()
    expect(page.locator(".mover")).to_contain_text("Kasimov")
    point_at(page, "map1:5,2")
    expect(page.locator("#tip")).to_contain_text("Izborsk (Valley F3)")
    click_hex(page, "map1:5,2")
    page.locator(".prompt").get_by_role("button", name="Stand").click()
    expect(page.locator(".battles")).to_be_visible()
    for team in ("Kasimov", "Pskov"):
        expect(page.locator(".mover")).to_contain_text(team)
        with page.expect_request_finished(lambda request: "/commands" in request.url):
            page.locator("#end-turn").click()
    expect(page.locator(".phase")).to_contain_text("Battles")
    page.locator(".battles a").first.click()
    page.wait_for_url("**/tables/b1")
    table.open_battle(live(page), "board1")
    for step in (table.fill, table.ready):
        for side in ("attacker", "defender"):
            step(page, side)
    table.fight_to_the_end(page)
    expect(page.locator(".result")).to_contain_text("Won by Kasimov")


def test_work_survives_slips_a_stopped_server_another_tab_and_a_trip_through_a_file(hall, screens, tmp_path):
    original = scenario([army("host", "red", "south:0,0")])
    id = hall.call("POST", "/home/workshop/file", json=original).json()["id"]
    page = screens.home()
    page.goto(f"{screens.url}/home/workshop/{id}")

    # A stroke, a removal and a wrong figure are each taken back whole.
    tab(page, "maps")
    page.locator("#easel > canvas").focus()
    for key in ("Space", "Shift+ArrowRight", "Shift+ArrowRight"):
        page.keyboard.press(key)
    assert saved(page, hall)["maps"][0]["rows"][0].startswith("fff.")
    teams = tab(page, "teams")
    teams.get_by_label("Units in an army").first.press_sequentially("5000")
    teams.get_by_role("heading").click()
    expect(page.locator("#toast")).to_contain_text("“Units in an army” must be from 1 to 1000")
    teams.get_by_role("button", name="Remove").first.click()
    assert saved(page, hall)["armies"] == []
    for _ in range(2):
        page.keyboard.press("Control+z")
    assert saved(page, hall) == original
    page.keyboard.press("Control+y")

    # A picture that lies askew is put right by three of its points.
    scan = tab(page, "scan")
    scan.get_by_label("Choose a picture").set_input_files(
        {"name": "map.png", "mimeType": "image/png", "buffer": page.locator(".contents").screenshot()}
    )
    scan.get_by_role("button", name="Align by three hexes").click()
    (before,) = saved(page, hall)["scans"]
    rows = original["maps"][0]["rows"]
    corners = [spot(page, f"south:{at}") for at in ("0,0", f"{len(rows[0]) - 1},0", f"0,{len(rows) - 1}")]
    (left, top), (right, _), (_, bottom) = corners
    for x, y in corners:  # as if it were half the size, and turned a quarter to the left
        page.mouse.click(
            (left + right) / 2 + (y - (top + bottom) / 2) / 2, (top + bottom) / 2 - (x - (left + right) / 2) / 2
        )
    (after,) = saved(page, hall)["scans"]
    assert after["angle"] == pytest.approx(90, abs=1)
    assert [after[side] / before[side] for side in ("width", "height")] == pytest.approx([2, 2], abs=0.05)

    name = tab(page, "scenario").get_by_label("The scenario’s name")
    hall.stop()
    try:
        name.fill("Typed in the dark")
        expect(page.locator("#saving")).to_contain_text("Not saved")
        with page.expect_download() as download:
            page.get_by_role("button", name="Save to a file").click()
        download.value.save_as(file := tmp_path / "saved.json")
    finally:
        hall.start()
    assert saved(page, hall) == json.loads(file.read_bytes())

    revision = hall.call("GET", f"/home/workshop/{id}/draft").json()["revision"]
    hall.call("PUT", f"/home/workshop/{id}/draft", json={"scenario": original, "revision": revision + 1})
    name.fill("Mine")
    with page.expect_navigation():
        page.get_by_role("button", name="Keep them as a new scenario").click()
    assert (saved(page, hall)["name"], hall.call("GET", f"/api/scenarios/{id}").json()) == ("Mine", original)

    page.goto(f"{screens.url}/home/workshop")
    page.get_by_label("Load a scenario file").set_input_files(ROSTER)
    expect(page.locator("#refused")).to_contain_text("not in UTF-8")
    page.get_by_label("Load a scenario file").set_input_files(file)
    expect(page.locator("#scenario-name")).to_have_text("Typed in the dark")
    assert draft_id(page) != id


@pytest.mark.rule("S3")
def test_an_edit_takes_along_what_belongs_to_it(hall, screens):
    original = scenario([army("host", "red", "south:0,1"), army("horde", "blue", "north:0,0")], **NITRA)
    names = ["Łódź", "Lodeynoye", *(f"Shire {number}" for number in range(13))]
    original["provinces"] = [
        *original.get("provinces", ()),
        *({"id": f"p{at}", "name": name, "hexes": []} for at, name in enumerate(names)),
    ]
    id = hall.call("POST", "/home/workshop/file", json=original).json()["id"]
    page = screens.home()
    page.goto(f"{screens.url}/home/workshop/{id}")

    provinces = page.locator('[data-panel="provinces"]')
    page.locator("#faults").get_by_role("button", name="Shire 7").click()
    expect(provinces.get_by_label("Name", exact=True)).to_have_value("Shire 7")
    provinces.get_by_label("Find by name").fill("LOD")
    expect(provinces.locator(".chooser span:visible")).to_have_text(names[:2])
    expect(provinces.get_by_label("Name", exact=True)).to_have_value("Łódź")
    for name, tool, hexes in (("Big", "adds the hex", "1,2 4,2"), ("Small", "shares the hex", "2,2 2,2")):
        add(provinces, "Add a province", name)
        provinces.get_by_label(tool).check()
        stroke(page, *(f"south:{at}" for at in hexes.split()))
    provinces.get_by_label("adds the hex").check()
    click(page, "south:1,2")
    maps = tab(page, "maps")
    maps.get_by_label("Columns").fill("4")
    maps.get_by_role("button", name="north").click()
    maps.get_by_role("button", name="Remove").click()
    types = tab(page, "unit_types")
    types.get_by_label("Kind").first.select_option("archers")
    types.get_by_label("At heavy units").first.fill("5")
    made = saved(page, hall)
    assert [each["hexes"] for each in made["provinces"][-2:]] == [
        ["south:2,2", "south:3,2"],
        ["south:2,2", "south:1,2"],
    ]
    assert (made["gates"], [each["id"] for each in made["armies"]]) == ([], ["host"])
    assert made["unit_types"][0]["ranged"] == {"light": 2, "heavy": 5}
    expect(page.locator("#faults")).to_contain_text("the scenario can be played")

    types.get_by_label("Import a spreadsheet").set_input_files(ROSTER)
    page.get_by_role("button", name="Replace all").click()
    expect(page.locator(".fault")).to_contain_text("add at least one unit")
    page.get_by_role("button", name="Undo").click()
    assert saved(page, hall) == made
