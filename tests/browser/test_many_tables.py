"""A round of several battles, staged from the moderator's page and answered from phones."""

import re

from playwright.sync_api import expect

from tests.browser.kit import live
from tests.kit import army, scenario, team, teams


def two_battles(hall):
    """Red, which may ambush, attacks blue in b1 and green in b2."""
    armies = [
        *(army("a", "red", "south:0,0"), army("d", "blue", "south:1,0")),
        *(army("b", "red", "south:8,0"), army("g", "green", "south:9,0")),
    ]
    sides = [team("red", abilities=["ambush"]), *teams("blue", "green")]
    game = hall.game(scenario(armies, teams=sides, wars=[["red", "blue"], ["red", "green"]]))
    game.do("start_round")
    game.do("move", army="a", to="south:1,0")
    game.do("move", army="b", to="south:9,0")
    game.finish_turns()
    return game


def tables_page(screens, game):
    page = screens.open(game, "moderator")
    page.goto(f"{screens.url}{game.base('moderator')}/tables")
    return live(page)


def test_the_moderator_stages_the_round_and_the_corridor_tells_of_it(screens, hall):
    game = two_battles(hall)
    page, corridor = tables_page(screens, game), screens.open(game, "corridor")
    first, second = page.locator("#battle-b1"), page.locator("#battle-b2")
    expect(first.locator(".busy")).to_have_text("2 battles")
    expect(second.locator(".status")).to_contain_text("Queued")

    name = first.get_by_label("Another name")
    name.fill("Libr")
    second.get_by_role("button", name="2", exact=True).first.click()
    expect(second.locator(".plate")).to_have_text("Table 2")
    name.press("End")
    name.press_sequentially("ary\n")
    expect(corridor.locator("#fixture-b1 .plate")).to_have_text("Library")
    expect(corridor.locator("#fixture-b2")).to_contain_text(re.compile(r"Table 2\s*Queued\s*after"))
    expect(second.get_by_role("button", name="Library")).to_be_visible()
    expect(name).to_be_empty()

    first.get_by_role("button", name="Choose a board").click()
    page.get_by_label("Field", exact=True).click()
    expect(first.locator(".board-choice")).to_have_text("Field")
    first.get_by_label("Rounds").select_option("5")
    expect(page.locator("#cap-b1-5")).to_have_value("5")
    first.get_by_role("button", name="On the projector").click()
    expect(first.get_by_role("button", name="On the projector")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="all at once").click()
    expect(first.get_by_role("button", name="On the projector")).to_have_attribute("aria-pressed", "false")

    first.get_by_role("button", name="Open on screen").click()
    expect(first.get_by_role("timer")).to_be_visible()
    expect(corridor.locator("#fixture-b1")).to_contain_text("Deploying")
    assert game.state()["show"]["mode"] == "all"
    assert game.state()["battles"]["b1"]["board"]["name"] == "Field"


def test_both_sides_open_their_battle_from_their_phones_after_the_ambush(screens, hall):
    game = two_battles(hall)
    game.do("assign_table", battle="b1", table="3")
    red, blue = screens.open(game, "red"), screens.open(game, "blue")
    expect(blue.locator(".summons")).to_contain_text(re.compile(r"Table 3\s*Against RED red"))
    expect(red.locator("#fixture-b2")).to_contain_text("Queued")
    expect(red.get_by_role("button", name="We are here")).to_have_count(0)

    blue.get_by_role("button", name="We are here").tap()
    blue.wait_for_url(re.compile("/tables/b1"))
    expect(blue.locator(".roll-call")).to_contain_text("Waiting for: red.")

    red.get_by_role("link", name="Ambush, or not?").tap()
    live(red).get_by_role("button", name="Roll for an ambush").click()
    expect(blue.locator(".ambush-result")).to_be_visible()
    red.get_by_role("button", name="We are here", exact=True).click()
    expect(blue.locator(".roll-call")).to_have_count(0)
    battle = game.state()["battles"]["b1"]
    assert (battle["status"], battle["ambush"]["side"]) == ("deploying", "attacker")
