"""A whole round of 1462 through the pages alone, with the desk, a phone and the projector open together."""

import re

import pytest
from playwright.sync_api import expect

from app.scenarios.library import bundled
from tests.browser import table_kit as table
from tests.browser.kit import click_hex, live, point_at

NITRA = "south:5,1"


def follow(screens, codes, card, device):
    """Open a code's link on another device, as scanning it would."""
    return screens.join(codes.locator(card).get_by_role("link").get_attribute("href").removeprefix("/join/"), device)


@pytest.mark.rule("S7", "S8", "S11", "S12", "S16", "S20", "S21", "S22", "T6", "T27")
def test_a_round_is_played_from_the_first_move_to_the_start_of_the_next(hall, screens):
    start = {army["id"]: army["hex"] for army in bundled("1462")["armies"]}
    desk = screens.home()
    desk.get_by_role("link", name="Set up a game").first.click()
    desk.get_by_role("button", name="Select none").click()
    for team in ("Bosnia", "Wallachia", "Ottomans"):
        desk.get_by_role("checkbox", name=team).check()
    desk.get_by_role("button", name="Ottomans: earlier").click()
    desk.get_by_role("button", name="Create the game").click()
    phone = follow(screens, desk, '[data-team="wallachia"]', "phone")
    wall = follow(screens, desk, '[data-role="projector"]', "wall")
    desk.get_by_role("link", name="To the desk").click()
    live(desk).get_by_role("button", name="Start round 1").click()

    # Bosnia crosses at Nitra, and then runs out of time.
    expect(desk.locator(".mover")).to_contain_text("Bosnia")
    point_at(desk, NITRA)
    expect(desk.locator("#tip")).to_contain_text("1/4: 3 hexes on the North map")
    click_hex(desk, NITRA)
    expect(desk.locator('.armies [data-army="bosnia"]')).to_contain_text("1/4: 3 hexes on the North map")
    expect(wall.locator('[data-map="north"] .token[data-army="bosnia"]')).to_be_visible()
    hall.wait(30)
    expect(phone.locator(".mover")).to_contain_text("Ottomans")
    expect(phone.locator(".call h2")).to_contain_text("You are next")
    hall.wait(3)
    expect(desk.locator(".handover")).to_be_hidden()

    # The Sultan attacks the Ban of Oltenia, who stands.
    desk.locator('[data-select="sultan"]').click()
    click_hex(desk, start["oltenia"])
    phone.get_by_role("button", name="Stand").tap()
    expect(desk.locator(".battles")).to_be_visible()
    for team in ("Ottomans", "Wallachia"):
        expect(desk.locator(".mover")).to_contain_text(team)
        desk.keyboard.press("Space")

    expect(desk.locator(".phase")).to_contain_text("Battles")
    desk.locator(".battles a").first.click()
    desk.wait_for_url("**/tables/b1")
    table.open_battle(live(desk), bundled("1462")["boards"][0]["id"])
    for side in ("attacker", "defender"):
        table.fill(desk, side)
    # One unit sits the battle out, so that there is somebody left to retreat.
    table.select(desk, "oltenia.1")
    desk.get_by_role("button", name="Take back").click()
    expect(table.piece(desk, "oltenia.1")).to_have_count(0)
    for side in ("attacker", "defender"):
        table.ready(desk, side)
    expect(wall.locator(".piece")).to_have_count(16)
    table.fight_to_the_end(desk)
    expect(wall.locator(".reckoning:not(.shot) .sum").first).to_contain_text(re.compile(r"\d.*−.*=\s[−\d]"))
    expect(desk.locator(".result")).to_contain_text("Won by Ottomans")

    # The loser retreats, the winner moves on, and round 2 starts.
    desk.get_by_role("link", name="Back to the map").first.click()
    expect(live(desk).locator(".prompt.question")).to_contain_text("is beaten")
    click_hex(desk, "south:12,10")
    expect(desk.locator(".log")).to_contain_text("retreats to")
    expect(desk.locator(".phase")).to_contain_text("Winners move on")
    click_hex(desk, "south:9,9")
    expect(desk.locator(".log li").first).to_contain_text("moves to")
    desk.keyboard.press("Space")
    desk.get_by_role("button", name="Start round 2").click()
    for screen in (desk, phone, wall):
        expect(screen.locator(".phase").first).to_contain_text("Round 2 · Moves")
