"""A campaign from nothing to its first turn, as its organiser makes it."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.kit import live
from tests.browser.workshop_kit import click, saved, spot, stroke, tab

ARMY_LIST = Path(__file__).parents[1] / "scenarios" / "rosters" / "army-list-excel-ru.csv"


def edge(page, one, other):
    return [(a + b) / 2 for a, b in zip(spot(page, one), spot(page, other), strict=True)]


def place(panel, button, hex, name):
    panel.get_by_role("button", name=button).click()
    click(panel.page, hex)
    panel.get_by_label("Name", exact=True).fill(name)


def draw_the_land(page):
    tab(page, "maps").get_by_label("Mountains").check()
    click(page, "map1:3,2")
    roads = tab(page, "roads")
    roads.get_by_role("radio", name="Highway").check()
    stroke(page, "map1:1,2", "map1:6,2")
    stroke(page, "map1:6,2", "map1:9,2")
    roads.get_by_label("Eraser").check()
    click(page, "map1:7,2")
    rivers = tab(page, "rivers")
    page.mouse.move(*edge(page, "map1:4,2", "map1:5,2"))
    page.mouse.down()
    for hexes in (("map1:4,3", "map1:5,2"), ("map1:4,3", "map1:5,3"), ("map1:5,4", "map1:5,3")):
        page.mouse.move(*edge(page, *hexes))
    page.mouse.up()
    page.mouse.click(*edge(page, "map1:4,2", "map1:5,2"))
    rivers.get_by_role("radio", name="Bridge").check()
    page.mouse.click(*edge(page, "map1:4,2", "map1:5,2"))


def test_a_campaign_is_made_from_nothing_and_started(hall, screens):
    page = screens.home()
    page.get_by_role("link", name="Make a scenario").click()
    page.get_by_role("button", name="Start one for a campaign").click()
    settings = tab(page, "scenario")
    expect(page.get_by_role("link", name="Balance report")).to_have_count(0)
    settings.get_by_text("Battles", exact=True).click()
    settings.get_by_label("Fate of the destroyed (C28): 1").select_option(label="lost for good")
    settings.get_by_label("Houses on a plain").fill("many")
    settings.get_by_label("How many terrain features").fill("2d6")
    expect(page.locator("#toast")).to_contain_text("must be dice")
    draw_the_land(page)

    players = tab(page, "teams")
    players.get_by_label("Name").first.fill("Псков")
    players.get_by_label("Name").last.fill("Орден")
    players.get_by_label("Money").first.fill("300")
    tab(page, "relations").get_by_role("button", name="Псков – Орден: not allied").click()
    settlements = tab(page, "settlements")
    place(settlements, "Add a town", "map1:1,2", "Izborsk")
    settlements.get_by_label("Owner").select_option(label="Псков")
    settlements.get_by_label("Stores").fill("500")

    page.get_by_role("button", name="Псков its army list is empty").click()
    page.get_by_label("Import a spreadsheet").set_input_files(ARMY_LIST)
    expect(page.locator(".sheet-preview .added tr")).to_have_count(1 + 5)
    page.get_by_role("button", name="Apply").click()
    forces = tab(page, "forces")
    place(forces, "Add a force", "map1:1,2", "The host")
    expect(page.locator("#faults")).to_contain_text("add at least one figure")
    forces.get_by_label("Копейщики").fill("12")
    expect(page.locator("#points")).to_have_text("96")
    assert not [
        each["id"] for each in Axe().run(page).response["violations"] if each["impact"] in ("serious", "critical")
    ]

    tab(page, "teams").get_by_role("button", name="Remove").first.click()
    left = saved(page, hall)
    assert (left["forces"], left["alliances"], len(left["unit_types"])) == ([], [], 4)
    page.get_by_role("button", name="Undo").click()
    made = saved(page, hall)
    assert made["settings"] == {"destroyed_fates": [None, 0, 4, 4, None, None], "features": "2d6"}
    assert made["maps"][0]["rows"][2].startswith("...m.")
    assert made["roads"] == [
        {"kind": "highway", "hexes": [f"map1:{column},2" for column in columns]} for columns in (range(1, 7), (8, 9))
    ]
    (river,) = made["rivers"]
    assert {"map1:4,3 map1:5,2", "map1:4,3 map1:5,3"} <= {" ".join(sorted(each)) for each in river["edges"]}
    assert [sorted(each) for each in made["bridges"]] == [["map1:4,2", "map1:5,2"]]
    assert (made["alliances"], made["teams"][0]["money"]) == ([["team1", "team2"]], 300)

    page.get_by_role("link", name="Set up a game").click()
    page.get_by_role("button", name="Create the game").click()
    page.get_by_role("link", name="To the desk").click()
    live(page).get_by_role("button", name="Begin the first turn").click()
    expect(page.locator("body")).to_contain_text("Turn 1")
    expect(page.locator("body")).to_contain_text("The host")
