"""The demonstration and the balance report, from the home page, with the bots in their own process."""

from playwright.sync_api import expect

from tests.bots.test_balance import UNEVEN
from tests.browser.kit import live


def test_home_leads_to_a_heat_map_and_to_a_game_that_plays_itself(screens, monkeypatch):
    async def named(server, id):
        return UNEVEN

    for screen in ("balance", "demonstration"):
        monkeypatch.setattr(f"app.web.screens.{screen}.scenario_named", named)
    page = screens.home()
    page.get_by_role("link", name="Balance report").click()
    page.get_by_role("link", name="Unit against unit").click()
    live(page).get_by_role("button", name="A glance").click()
    expect(page.locator("#always")).to_contain_text("giant, twin", timeout=60_000)
    expect(page.locator("#never")).to_contain_text("child")
    expect(page.get_by_title("man — child: won 2, drawn 0, lost 0")).to_have_text("▲")

    page.get_by_role("link", name="Voevoda").click()
    page.get_by_role("button", name="Watch a demonstration").click()
    page.wait_for_url("**/projector/")
    expect(live(page).locator("body")).to_contain_text("Round 1")
