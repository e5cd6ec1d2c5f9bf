"""An assistant referees a real table from a phone."""

import re

from playwright.sync_api import expect

from tests.browser.kit import live
from tests.kit import army, scenario, team, teams


def waiting_battle(hall):
    """Red, which may ambush, attacks blue."""
    armies = [army("a", "red", "south:0,0", ["horse", "foot"]), army("d", "blue", "south:1,0", ["spears"] * 4)]
    game = hall.game(scenario(armies, teams=[team("red", abilities=["ambush"]), *teams("blue")]))
    game.do("start_round")
    game.do("move", army="a", to="south:1,0")
    game.finish_turns()
    return game


def turn_to(phone, leaf):
    phone.locator(".leaves").get_by_label(leaf).tap()


def test_a_battle_from_the_ambush_to_the_result(screens, hall):
    game = waiting_battle(hall)
    phone = screens.open(game, "assistant", device="phone")
    phone.locator("#fixture-b1 a").tap()
    live(phone).get_by_role("radio", name="Field", exact=True).tap()
    phone.get_by_role("button", name="1", exact=True).tap()
    expect(phone.locator(".ambush-result")).to_contain_text("foraging")
    phone.get_by_role("button", name="Open with matchboxes").click()
    expect(phone.locator("[data-leaf=board] h2")).to_have_text("Field")
    expect(phone.locator(".plan .box")).to_have_count(3)

    phone.get_by_role("button", name="First turn").dblclick(delay=100)
    expect(phone.locator(".timing")).to_contain_text("RED Round 1")
    hall.wait(10)
    expect(phone.locator(".timing .digits")).to_have_text("0")

    turn_to(phone, "Clash")
    expect(phone.locator("select[name=defender] option[value^=unit]")).to_have_count(5)
    phone.get_by_label("Charge", exact=True).tap()
    phone.locator("[name=defender_ground][value=forest]").tap()
    expect(phone.locator(".reckoning dl")).to_have_text(
        [re.compile(r"attack T5\s*4\s*charge T14\s*\+1"), re.compile(r"defence T5\s*3\s*spears T16\s*\+2\s*in forest")]
    )
    phone.get_by_role("button", name="Restart").click()
    expect(phone.locator(".timing .digits")).not_to_have_text("0")
    expect(phone.get_by_label("Charge", exact=True)).to_be_checked()
    phone.get_by_role("button", name="Apply to the rosters").dblclick()
    expect(phone.locator(".applied")).to_be_visible()
    expect(phone.locator("#box-attacker-1 .wounded")).to_contain_text("8/9")
    expect(phone.locator(".boxes").last.locator(".wounded")).to_contain_text("7/9")
    phone.get_by_role("button", name="Their next clash").click()
    expect(phone.locator(".loss")).to_contain_text(["8 → 7", "7 → 6"])

    turn_to(phone, "Rosters")
    expect(phone.locator(".boxes .absent")).to_have_count(1)
    phone.locator("#box-attacker-2").get_by_role("button", name="0").tap()
    turn_to(phone, "Result")
    expect(phone.locator(".tally").first).to_contain_text("Units left: 1 of 2")
    phone.get_by_role("button", name="Won by red").tap()
    expect(phone.locator(".verdict")).to_have_text("Won by red")
    expect(phone.locator(".boxes .absent")).to_have_count(0)
    assert {id: unit["health"] for id, unit in game.state()["armies"]["a"]["units"].items()} == {"a.1": 8}


def test_the_calculator_needs_no_battle(screens, hall):
    phone = screens.open(hall.game(scenario([])), "assistant", device="phone")
    phone.get_by_role("link", name="Clash calculator").tap()
    phone.get_by_label("Attacker").select_option("type:bows")
    phone.get_by_label("Defender").select_option("type:foot")
    phone.get_by_role("button", name="Swap the two units").tap()
    expect(phone.locator(".reckoning .step").first).to_contain_text("defensive volley: the attacker loses 2. T22")
    expect(phone.locator(".loss")).to_contain_text(["9 → 6", "9 → 6"])
    expect(phone.locator(".toggles [inert]")).to_have_text(["Charge", "Counter-charge"])
    expect(phone.locator("#apply")).to_have_count(0)


def test_a_turn_sent_twice_from_one_view_passes_once(hall):
    game = waiting_battle(hall)
    game.do("open_battle", by="assistant", battle="b1", matchboxes=True)
    page = game.page("assistant", "/matchboxes/b1").text
    version = int(re.search(r'"next_turn".*?"version":(\d+)', page)[1])
    answers = [game.send("next_turn", by="assistant", battle="b1", version=version).status_code for _ in range(2)]
    assert answers == [200, 409]


def test_the_page_outlives_its_battle_and_is_not_for_teams(hall):
    game = waiting_battle(hall)
    assert "not one of this round’s" in game.page("assistant", "/matchboxes/b9").text
    assert hall.call("GET", f"{game.base('assistant')}/matchboxes/b1", game.key("red")).status_code == 403
    assert game.page("assistant", "/calculator/reckoning", attacker="unit:a.1", defender="type:x").status_code == 422
