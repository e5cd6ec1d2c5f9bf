"""The desk's shared controls, in a game that has nothing else."""

import pytest
from playwright.sync_api import expect

from tests.browser.kit import live
from tests.toy.install import install


@pytest.fixture(autouse=True)
def toy(monkeypatch):
    install(monkeypatch)


def test_a_new_game_is_set_up_played_taken_back_and_replayed(screens):
    desk = screens.home()
    desk.get_by_role("link", name="Set up a game").click()
    desk.get_by_role("button", name="Create the game").click()
    phone = screens.join(desk.locator("[data-team=red] a").get_attribute("href").removeprefix("/join/"), "phone")
    desk.get_by_role("link", name="To the desk").click()
    live(desk).get_by_role("button", name="Next round").click()
    phone.get_by_role("button", name="Wish for four").click()
    expect(desk.locator("#log")).to_contain_text("wish for 4")

    desk.get_by_label("The tide").fill("4")
    desk.get_by_role("button", name="Throw").click()
    expect(phone.locator("#heaps")).to_contain_text("Reds: 4")
    desk.get_by_label("Reason").fill("They peeped")
    desk.get_by_role("button", name="Rule", exact=True).click()
    expect(phone.locator("#heaps")).to_contain_text("Reds: 0")
    desk.locator("#undo").click()
    expect(desk.locator("#dialog")).to_contain_text("They peeped")
    desk.get_by_role("button", name="Undo it").click()
    expect(phone.locator("#heaps")).to_contain_text("Reds: 4")
    desk.locator("#pause").click()
    expect(desk.locator("#resume")).to_be_visible()

    desk.goto(desk.url + "replay")
    expect(live(desk).locator("#heaps")).to_contain_text("Reds: 4")
    desk.keyboard.press("ArrowLeft")
    expect(desk.locator("#heaps")).to_contain_text("Reds: 0")
