"""The tabletop game outside a battle: armies, recruits, house tables and the workshop."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.tabletop_camp_kit import (
    build_unit,
    edit_unit,
    fill_card,
    open_battle,
    press,
    recruit,
    remove_unit,
    save,
)
from tests.browser.test_every_screen import FIND_FAULTS
from tests.hall import ADMIN_KEY


def edit_table(page, table):
    press(page.locator(f'.house-table[data-table="{table}"] [data-dialog]'))


def import_sheet(page, text):
    page.locator("[data-table-sheet]").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": text.encode()}
    )


@pytest.mark.rule("M25", "M26")
def test_a_player_builds_an_army_and_recruits_after_its_battle(hall, screens):
    game = hall.game("tabletop-demo")
    desk, phone = screens.open(game, "moderator"), screens.open(game, "march")

    phone.locator('[data-add="unit"]').tap()
    fill_card(phone, name="Bowmen", hits=9, weapon="bow", armour=["leather", "mail"])
    phone.get_by_role("button", name="Warriors: +1").tap()
    phone.locator(".itemised summary").tap()
    expect(phone.locator(".quote .bill")).to_contain_text("Bow 10 × 6 60 Mail 10 × 3 30", use_inner_text=True)
    expect(phone.locator(".quote .total")).to_have_text("117 pts")
    phone.get_by_role("button", name="Save").tap()
    expect(phone.locator("#toast")).to_contain_text("the limit is 900")
    remove_unit(desk, "knights")
    save(phone)
    expect(desk.locator('[data-unit="march-1"] .price')).to_have_text("117 pts")

    open_battle(desk, miniatures=True, place="alder-mill")
    game.do("start_round")
    game.do("concede", team="forest")
    press(desk.locator('.unit-card[data-unit="spearmen"] [data-ruling]'))
    desk.locator('#dialog [name="hits"]').fill("10")
    desk.locator('#dialog [name="reason"]').fill("Miscounted")
    save(desk)
    spearmen = phone.locator('.unit-card[data-unit="spearmen"]')
    expect(spearmen).to_contain_text("Warriors: 10 of 20")
    expect(spearmen).to_contain_text("experience 4 / 5")

    recruit(phone, "saltmarket", "spearmen")
    recruit(phone, "saltmarket")
    units = game.state()["units"]
    assert (units["spearmen"]["hits"], units["levies-1"]["hits"]) == (20, 20)
    expect(phone.locator("[data-recruit]")).to_have_text(["Recruit…Alder Mill"])
    expect(desk.locator(".log")).to_contain_text("Saltmarket sends 10 recruits to Town spearmen.")

    desk.get_by_role("link", name="House tables").click()
    edit_table(desk, "arcs")
    desk.locator('.table-form [name="bonus"]').first.fill("5000")
    desk.get_by_role("button", name="Save").click()
    expect(desk.locator(".table-form [aria-invalid]")).to_be_focused()
    desk.locator(".table-form [aria-invalid]").fill("12")
    save(desk)
    expect(desk.locator('.house-table[data-table="arcs"]')).to_contain_text("House table, edited")
    assert game.state()["tables"]["arcs"][0] == {"arc": "flank", "bonus": 12}


def test_an_organiser_copies_the_scenario_changes_it_and_plays_it(hall, screens):
    page = screens.device("laptop")
    page.goto(f"{screens.url}/join/{ADMIN_KEY}")
    page.goto(f"{screens.url}/home/workshop")
    page.locator('[data-scenario="tabletop-demo"]').get_by_role("button", name="Make a copy").click()
    page.get_by_label("Battles are usually fought").check()

    page.locator('[data-tab="tables"]').click()
    edit_table(page, "animals")
    import_sheet(page, "Name;Cost;Move\nCamel;4;5")
    page.get_by_role("button", name="keep what is not in the file").click()
    expect(page.locator('.house-table[data-table="animals"]')).to_contain_text("Camel")

    page.locator('[data-tab="teams"]').click()
    id = build_unit(page, "Camel riders", "forest", mount="camel")
    expect(page.locator("#faults")).to_contain_text("the limit is 900")
    edit_unit(page, id)
    fill_card(page, hits=5)
    save(page)
    page.locator('[data-tab="scenario"]').click()
    page.get_by_label("Points limit").fill("1000")

    page.locator('[data-tab="field"]').click()
    for x, y in ((300, 100), (380, 110), (340, 180)):
        page.locator(".field-picture").click(position={"x": x, "y": y})
    page.get_by_role("button", name="Finish the area").click()
    expect(page.locator(".field-picture [data-area]")).to_have_count(10)

    page.evaluate(Axe().axe_script)
    for tab in ("teams", "places", "field"):
        page.locator(f'[data-tab="{tab}"]').click()
        assert page.evaluate(FIND_FAULTS, f'[data-panel="{tab}"]') == []

    expect(page.locator("#saving")).to_have_attribute("data-status", "saved")
    state = hall.game(page.locator("#editor").get_attribute("data-id")).state()
    assert (state["units"][id]["hits"], state["units"][id]["card"]["mount"]) == (5, "camel")
    assert (state["settings"]["miniatures"], state["field"]["areas"][-1]["terrain"]) == (True, "forest")
