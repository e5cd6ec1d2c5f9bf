"""The table on commanders' phones."""

import pytest
from playwright.sync_api import expect

from tests.browser import table_kit as table
from tests.browser.table_kit import at_table, battle_under_way, expect_at, expect_step, piece, press, waiting_battle


@pytest.mark.rule("T18", "T19")
def test_the_rulebooks_interception_is_fought_from_two_phones_while_the_projector_follows(hall, screens):
    game = battle_under_way(hall, {"d4": "foot", "f5": "horse", "f4": "foot"}, {"d6": "foot", "d7": "horse"})
    azaps, sipahis, shestniki = "r.1", "r.2", "b.2"
    karaman, novgorod = at_table(screens, game, "red"), at_table(screens, game, "blue")
    wall = screens.open(game, "projector")
    assert piece(novgorod, shestniki).bounding_box()["y"] > piece(novgorod, azaps).bounding_box()["y"]

    table.move(karaman, azaps, "d5")
    expect_at(wall, azaps, "d5")
    table.drag(karaman, "f5", "e6")
    expect_at(karaman, sipahis, "e6")
    table.end_step(karaman)

    expect_step(wall, "defender", "response")
    expect(novgorod.locator(".piece[data-able]")).to_have_attribute("data-unit", shestniki)
    expect(novgorod.locator("#choices")).to_contain_text("Attack horse 2 from e7")
    table.move(novgorod, shestniki, "e7")
    table.end_step(novgorod)

    expect(wall.locator("[data-staged] .sum")).to_have_text(["4 + 1 charge − 2 = 3 T12", "3 − 3 = 0 T11"])
    expect(wall.locator("[data-staged] .fight")).to_have_count(2)
    expect(piece(wall, sipahis).locator(".health")).to_have_text("6")


@pytest.mark.rule("T6", "T9")
def test_eight_units_go_forward_in_two_gestures_on_a_screen_that_needs_no_scrolling(hall, screens):
    game = waiting_battle(hall, ["foot"] * 8, ["foot"])
    game.do("open_battle", battle="b1", board="field")
    game.do("fill", battle="b1", side="defender")
    game.do("ready", battle="b1", side="defender")
    phone = at_table(screens, game, "red")
    table.drag(phone, table.card(phone, "r.1"), "a2")
    expect_at(phone, "r.1", "a2")
    table.fill(phone, "attacker")
    expect(piece(phone, "b.1")).to_have_count(0)
    table.ready(phone, "attacker")
    expect_step(phone, "attacker")
    for selector in ("#field", ".clock", "#forward", "#end-step"):
        expect(phone.locator(selector)).to_be_in_viewport(ratio=1)

    entries = len(game.journal())
    press(phone, "#select-all")
    press(phone, "#forward")
    expect(phone.locator('.piece[data-unit^="r."][data-cell$="4"]')).to_have_count(8)
    assert len(game.journal()) == entries + 1


@pytest.mark.rule("T8", "T15")
def test_orders_are_queued_as_ghosts_and_sent_with_one_tap_and_a_spoilt_one_is_dropped(hall, screens):
    game = battle_under_way(hall, {"e3": "horse", "a5": "horse"}, {"e9": "foot", "h9": "foot", "a9": "horse"})
    phone = at_table(screens, game, "blue")
    press(phone, "#answers")
    phone.get_by_label("Always counter-charge").tap()
    expect(phone.locator('[value="counter_charge"][checked]')).to_be_attached()
    press(phone, "[data-close]")
    for count, (start, cell) in enumerate((("e9", "e7"), ("h9", "h7")), 1):
        table.drag(phone, start, cell)
        expect(phone.locator(".ghost")).to_have_count(count)
    assert "ghost" not in game.page("red", "/tables/b1").text

    game.do("advance", battle="b1", unit="r.1", to="e7")
    game.do("advance", battle="b1", unit="r.2", to="a8")
    hall.wait(11)
    press(phone, ".send-orders")
    expect_at(phone, "b.2", "h7")
    expect(phone.locator(".dropped")).to_contain_text("Another unit stands on e7.")
    expect(phone.locator(".table-log")).to_contain_text("horse: counter-charge.")

    phone.evaluate("window.shakes = 0; navigator.vibrate = () => ++shakes; undefined")
    game.do("record_result", battle="b1", winner="defender", health={"r.1": 0, "r.2": 0})
    expect(phone.get_by_role("link", name="Your turn")).to_be_in_viewport()
    phone.wait_for_function("() => shakes === 1")


def test_a_phone_that_may_only_watch_is_offered_nothing(hall):
    game = battle_under_way(hall, {"e3": "foot"}, {"e9": "foot"}, settings={"team_control": "view"})
    page = game.page("red", "/tables/b1").text
    assert "You are watching this battle." in page
    assert "data-command" not in page
