"""The campaign's desk, as a moderator uses it."""

import pytest
from playwright.sync_api import expect

from tests.browser.kit import click_hex, point_at
from tests.campaign.kit import at, force, scenario, town


def end_phase(desk):
    desk.get_by_role("button", name="End the phase…").click()
    desk.locator("#confirm").click()
    expect(desk.locator("dialog")).to_be_hidden()


@pytest.mark.rule("C2", "C16")
def test_a_moderator_rules_sets_and_runs_a_turn_with_a_real_die(hall, screens):
    forces = [force("host", "red", at(2), spears=50), force("foe", "blue", at(14))]
    game = hall.game(scenario(forces, settlements=[town("keep", "red", at(1))]))
    desk = screens.open(game, "moderator")
    dialog, phase = desk.locator("dialog"), desk.locator(".phases [aria-current]")

    desk.get_by_role("button", name="Settings").click()
    dialog.get_by_label("Host").select_option(label="Red")
    dialog.get_by_text("Battles", exact=True).click()
    dialog.get_by_role("group", name="Fate of those who fled").get_by_role("combobox").first.select_option("null")
    dialog.get_by_role("button", name="Save").click()
    desk.get_by_role("button", name="Begin the first turn").click()
    expect(phase).to_contain_text("Preparation")
    settings = game.state()["settings"]
    assert (settings["host"], settings["fled_fates"]) == ("red", [None, 2, 2, 2, 2, None])

    point_at(desk, at(2))
    expect(desk.locator("#map-tip")).to_contain_text("Eats 250: forage 50, Keep 200")
    expect(desk.locator(".sheet .pill.fed")).to_be_visible()
    desk.get_by_text("Legend").click()
    desk.get_by_label("Supply drawn, and lacking").uncheck()
    expect(desk.locator(".sheet .pill.fed")).to_be_hidden()
    desk.get_by_label("Supply drawn, and lacking").check()
    desk.get_by_text("Legend").click()

    click_hex(desk, at(2), button="right")
    dialog.get_by_role("button", name="Ruling…").click()
    dialog.locator("#relocate").get_by_label("Reason").fill("Lost in the fog")
    dialog.get_by_role("button", name="Choose its hex on the map").click()
    click_hex(desk, at(8))
    expect(desk.locator(".sheet .pill.short")).to_have_text("−200")
    expect(desk.locator("#log")).to_contain_text("Lost in the fog")

    desk.get_by_role("button", name="Ready: Red").click()
    expect(desk.locator("#awaited")).to_have_text("Still to act: BLU")
    for name in ("Movement", "Battles", "Taxes and supply"):
        end_phase(desk)
        expect(phase).to_contain_text(name)

    desk.keyboard.press("n")
    expect(dialog.locator(".odds")).to_contain_text("d6×10: 10–60")
    dialog.get_by_text("Type real dice").click()
    dialog.get_by_label("Shortage: host").fill("4")
    expect(dialog.locator("#outlook")).to_contain_text("40")
    desk.locator("#confirm").click()
    expect(desk.locator(".week h1")).to_have_text("Turn 2")
    assert game.state()["forces"]["host"]["figures"] == {"spears": 42}

    game.do("end_phase")
    game.do("add_force", team="red", hex=at(2), name="Scouts", figures={"riders": 6}, reason="Late")
    game.do("add_force", team="green", hex=at(3), name="Friends", figures={"riders": 7}, reason="Late")
    game.do("set_relation", teams=["red", "green"], relation="allied")
    for id in ("red-1", "green-1"):
        game.do("order", force=id, patrols=True)
    game.do("end_phase")
    expect(phase).to_contain_text("Battles")
    desk.get_by_role("button", name="Alliances").click()
    throws = desk.locator("#throws")
    desk.get_by_role("button", name="End the alliance").click()
    throws.get_by_role("button", name="Not yet").click()
    expect(throws).to_have_count(0)
    assert game.state()["alliances"]
    desk.get_by_role("button", name="End the alliance").click()
    throws.get_by_text("Type real dice").click()
    throws.locator('[name^="dice:features/"]').fill("2")
    throws.get_by_role("button", name="Go ahead").click()
    expect(desk.locator("#dialog")).to_contain_text("There are no alliances.")
    assert [len(battle["terrain"]) for battle in game.state()["battles"].values()] == [2]
    assert list(game.journal()[-1]["command"]["dice"].values()) == [[2]]
