"""A skirmish, from the form to a second battle."""

from playwright.sync_api import expect

from app.kernel.roles import MODERATOR
from tests.browser.kit import live
from tests.hall import ServedGame
from tests.kit import scenario


def test_a_skirmish_waits_for_the_moderator_and_is_played_again_with_the_same_codes(screens, hall):
    page = screens.home()
    page.goto(f"{screens.url}/home/skirmish")
    for side in ("attacker", "defender"):
        page.locator(f"select[name={side}]").select_option("sultan")
    expect(page.locator(".host").last).to_contain_text("Janissaries")
    page.get_by_label("The ford").check()
    page.get_by_label("Clocks").select_option("3")
    page.get_by_role("button", name="Set up the skirmish").click()
    expect(page.locator(".commander h2")).to_have_text(["I Ottomans I", "II Ottomans II"])

    key = live(page).locator("[data-team=second] a").get_attribute("href").removeprefix("/join/")
    phone = screens.join(key, "phone")
    expect(phone.locator(".summons")).to_contain_text("Against I Ottomans I")
    expect(page.locator("[data-team=second]")).to_contain_text("Connected")
    hall.wait(5)
    expect(page.locator(".clock.stopped .digits")).to_have_text("3:00")
    page.get_by_role("button", name="Start the clock").click()
    expect(page.locator(".clock:not(.stopped)")).to_be_visible()

    page.get_by_role("button", name="Change sides").click()
    expect(page.locator(".commander h2")).to_have_text(["II Ottomans II", "I Ottomans I"])
    expect(page.get_by_role("button", name="Start the clock")).to_be_visible()
    phone.locator("#fixture-b2").get_by_role("link", name="To the table").tap()
    phone.wait_for_url("**/tables/b2")


def test_only_the_admin_makes_a_skirmish_and_only_a_skirmish_is_played_again(hall):
    game = hall.game(scenario([]))
    choice = {"scenario": "1462", "attacker": "dracula", "defender": "sultan"}
    assert hall.call("POST", "/home/skirmish", game.key("moderator"), json=choice).status_code == 403
    assert hall.call("POST", "/home/skirmish", json={**choice, "pace": 0}).status_code == 422
    again = hall.call("POST", f"{game.base('moderator')}/skirmish/again", game.key("moderator"), json={})
    assert (again.status_code, game.state()["round"]) == (404, 0)


def test_nobody_is_called_to_a_map_from_a_skirmishs_result(hall):
    choice = {"scenario": "1462", "attacker": "dracula", "defender": "sultan"}
    id = hall.call("POST", "/home/skirmish", json=choice).json()["id"]
    keys = hall.server.referee.keys.of_game(id)
    teams = {role.team: key for role, key in keys.items() if role.team}
    game = ServedGame(hall, id, {"moderator": keys[MODERATOR], "teams": teams})
    game.do("record_result", battle="b1", winner="defender")
    assert game.state()["calls"]
    for team in teams:
        assert "called-away" not in game.page(team, "/tables/b1").text
