"""A skirmish against the bot."""

from playwright.sync_api import expect

from tests.browser.kit import live
from tests.browser.table_kit import end_step, expect_step, fill, ready


def test_the_bot_spars_settles_the_battle_and_stays_for_the_next(screens, hall):
    page = screens.home()
    page.goto(f"{screens.url}/home/skirmish")
    page.get_by_label("The bot plays").select_option("defender")
    page.get_by_role("button", name="Set up the skirmish").click()
    expect(page.locator(".commander").last).to_contain_text("The bot commands this side.")
    page.get_by_role("link", name="To the table").click()
    expect(live(page).locator(".whose-turn")).to_contain_text("Ready:", timeout=30_000)
    fill(page, "attacker")
    ready(page, "attacker")
    expect_step(page, "attacker")
    end_step(page)
    expect(page.locator(".whose-turn")).to_contain_text("The bot")
    hall.wait(8)
    expect(page.locator(".whose-turn")).to_contain_text("Round 2")
    expect(page.locator(".table-log")).to_contain_text("→")

    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Settle at once").click()
    expect(page.locator(".result")).to_contain_text("The bot fought it out for both sides.")
    page.locator("#way-back").click()
    live(page).get_by_role("button", name="Change sides").click()
    expect(page.locator(".commander").first).to_contain_text("The bot commands this side.")
