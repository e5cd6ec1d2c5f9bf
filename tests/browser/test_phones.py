"""Teams play from their phones, away from the map table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.kit import click_hex, live, tap_hex
from tests.kit import army, province, scenario, teams


def open_map(phone):
    phone.get_by_role("link", name="Map", exact=True).tap()
    phone.wait_for_url("**/map")
    return live(phone)


def called(phone, words):
    expect(phone.locator(".call h2")).to_contain_text(words)


@pytest.mark.rule("S13", "S17", "S18")
def test_a_planned_route_is_intercepted_from_a_second_phone_and_an_ally_reinforces(hall, screens):
    armies = [army("a", "red", "south:0,0"), army("d", "blue", "south:3,1"), army("n", "green", "south:7,0")]
    game = hall.game(scenario(armies, teams=teams("blue", "red", "green"), alliances=[["red", "green"]]))
    desk, red, blue = (screens.open(game, role) for role in ("moderator", "red", "blue"))
    desk.keyboard.press("n")
    called(red, "You are next")
    red.get_by_role("button", name="On our way").tap()
    expect(desk.locator("#queue-red .acknowledged")).to_be_visible()
    expect(desk.locator("#queue .connected")).to_have_count(2)

    tap_hex(open_map(red), "south:6,0")
    expect(red.locator("#tip")).to_contain_text("1/4: 2 hexes")
    red.get_by_role("button", name="Plan this route").tap()
    expect(red.locator("#plan-a")).to_contain_text("south 7-1")
    desk.keyboard.press("Space")
    expect(desk.locator(".prompt.plans")).to_contain_text("south 7-1")
    desk.keyboard.press("Enter")

    called(blue, "An enemy is passing your army")
    blue.get_by_role("button", name="Intercept").tap()
    expect(desk.locator(".battles")).to_be_visible()
    desk.keyboard.press("Space")
    expect(desk.locator(".mover")).to_contain_text("green")
    click_hex(desk, "south:3,0")
    expect(desk.locator(".log")).to_contain_text("joins the battle")
    battle = game.state()["battles"]["b1"]
    assert (battle["hex"], battle["attacker"], battle["defender"]) == ("south:3,0", ["d"], ["a", "n"])


def test_a_plan_that_would_now_start_a_battle_is_flagged_on_the_desk(hall, screens):
    game = hall.game(scenario([army("a", "red", "south:0,0"), army("d", "blue", "south:9,0")]))
    game.do("start_round")
    game.do("plan", by="blue", army="d", to="south:5,0")
    game.do("move", army="a", to="south:5,0")
    game.do("end_turn")
    desk = screens.open(game, "moderator")
    expect(desk.locator(".prompt.plans .flag")).to_contain_text("d would now attack a")
    expect(desk.get_by_role("button", name="Play the plan")).to_have_count(0)


@pytest.mark.rule("S13")
def test_a_phone_shakes_as_its_turn_nears_and_can_say_that_it_passes(hall, screens):
    game = hall.game(scenario([army("a", "red", "south:0,0")], teams=teams("red", "blue", "green", "white")))
    game.do("start_round")
    phone, desk, corridor = (screens.open(game, role) for role in ("white", "moderator", "corridor"))
    phone.evaluate("window.shakes = 0; navigator.vibrate = () => ++shakes; undefined")
    called(phone, "Your place in the queue: 3")
    expect(phone.locator(".wait")).to_contain_text("about 2 min")
    for shakes, words in enumerate(("You are second", "You are next"), 1):
        game.do("end_turn")
        called(phone, words)
        assert phone.evaluate("shakes") == shakes
    expect(corridor.locator(".called .next")).to_contain_text("white")
    phone.get_by_role("button", name="We pass this round").tap()
    expect(desk.locator("#queue-white")).to_contain_text("passes")
    game.do("end_turn")
    expect(desk.locator("#end-turn")).to_contain_text("Skip")


@pytest.mark.rule("S22")
def test_with_play_a_team_moves_and_ends_its_turn_and_its_enemy_retreats_by_phone(hall, screens):
    armies = [army("a", "red", "south:0,0"), army("d", "blue", "south:2,0")]
    home = [province("home", "blue", "south:4,1", "south:5,1")]
    game = hall.game(scenario(armies, provinces=home, settings={"team_control": "play"}))
    game.do("start_round")
    red, blue = open_map(screens.open(game, "red")), open_map(screens.open(game, "blue"))
    tap_hex(red, "south:2,0")
    red.get_by_role("button", name="Move", exact=True).tap()
    called(blue, "Your army is attacked")
    tap_hex(blue, "south:5,1")
    blue.get_by_role("button", name="Retreat here").tap()
    expect(blue.locator(".question.card")).to_have_count(0)
    red.get_by_role("button", name="End the turn").tap()
    called(blue, "Your turn")
    assert game.state()["armies"]["d"]["hex"] == "south:5,1"


def test_with_view_a_phone_is_offered_nothing_to_do(hall, screens):
    armies = [army("a", "red", "south:0,0"), army("d", "blue", "south:1,0")]
    game = hall.game(
        scenario(armies, provinces=[province("home", "blue", "south:4,1")], settings={"team_control": "view"})
    )
    game.do("start_round")
    game.do("move", army="a", to="south:1,0")
    phone = screens.open(game, "blue")
    expect(phone.locator(".question.card")).to_contain_text("Tell the moderator")
    expect(phone.locator("main [data-command]")).to_have_count(0)


def test_two_fingers_zoom_the_map_and_a_push_leaves_the_zoom_alone(hall, screens):
    game = hall.game(scenario([army("a", "red", "south:0,0"), army("d", "blue", "south:9,0")]))
    game.do("start_round")
    phone = open_map(screens.open(game, "blue"))
    sheet = phone.locator('[data-map="south"] .sheet')
    tap_hex(phone, "south:8,0")
    before, touch = sheet.bounding_box()["width"], phone.context.new_cdp_session(phone)
    for type, spread in (("touchStart", 20), ("touchMove", 40), ("touchMove", 90), ("touchEnd", None)):
        points = [{"x": 180 + side * spread, "y": 300} for side in (-1, 1)] if spread else []
        touch.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": points})
    phone.wait_for_function(
        "([width]) => document.querySelector('.sheet').getBoundingClientRect().width > width", arg=[before * 1.2]
    )
    zoomed = sheet.get_attribute("style")
    game.do("end_turn")
    called(phone, "Your turn")
    assert sheet.get_attribute("style") == zoomed


def test_a_phone_that_was_away_says_so_until_it_is_right_again_whatever_its_date(hall, screens):
    game = hall.game(scenario([army("a", "red", "south:0,0")]))
    game.do("start_round")
    phone = screens.device("phone")
    phone.add_init_script("Date.now = () => 0")
    phone.goto(f"{screens.url}/join/{game.key('green')}")
    called(live(phone), "You are second")
    phone.context.set_offline(True)
    expect(phone.get_by_text("No connection")).to_be_visible()
    hall.restart()
    game.do("end_turn")
    game.do("end_turn")
    game.do("take_seconds", seconds=12)
    expect(phone.get_by_text("No connection")).to_be_visible()
    called(phone, "You are second")
    phone.context.set_offline(False)
    expect(phone.get_by_text("No connection")).to_be_hidden()
    assert re.fullmatch(r"\s*Your turn\s*", phone.locator(".call h2").text_content())
    assert phone.locator(".digits").text_content() == "18"


def test_the_language_follows_the_browser_until_it_is_switched(hall, screens):
    game = hall.game(scenario([army("a", "red", "south:0,0")]))
    phone = screens.open(game, "red", "ru")
    expect(phone.locator("html")).to_have_attribute("lang", "ru")
    phone.get_by_role("link", name="English").tap()
    phone.wait_for_url("**lang=en")
    open_map(phone)
    expect(phone.locator("html")).to_have_attribute("lang", "en")
