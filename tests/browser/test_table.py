"""The table on the moderator's laptop."""

import pytest
from playwright.sync_api import expect

from tests.browser import table_kit as table
from tests.browser.table_kit import at_table, battle_under_way, card, expect_at, expect_step, piece, waiting_battle


@pytest.mark.rule("T6", "T10", "T14", "T27")
def test_the_moderator_deploys_by_click_and_by_drag_and_fights_to_the_end(hall, screens):
    game = waiting_battle(hall, ["horse", "foot", "bows"], ["bows"])
    desk = at_table(screens, game, "moderator")
    table.open_battle(desk, "field")

    card(desk, "r.1").click()
    table.tap_cell(desk, "e2")
    expect_at(desk, "r.1", "e2")
    table.drag(desk, card(desk, "r.3"), "a1")
    expect_at(desk, "r.3", "a1")
    table.drag(desk, "a1", "a5")
    expect(desk.locator("#toast")).to_contain_text("rows 1 and 2")
    desk.get_by_role("button", name="Take back").click()
    expect(piece(desk, "r.3")).to_have_count(0)
    table.fill(desk, "attacker")
    table.drag(desk, card(desk, "b.1"), "e9")
    expect_at(desk, "b.1", "e9")
    table.ready(desk, "attacker")
    table.ready(desk, "defender")

    expect_step(desk, "attacker")
    table.drag(desk, "e2", "e6")
    expect_at(desk, "r.1", "e6")
    desk.keyboard.press("Space")
    expect_step(desk, "defender")
    table.select(desk, "b.1")
    expect(desk.locator('.in-range[data-cell="e6"]')).to_be_visible()
    table.tap_cell(desk, "e6")
    expect(piece(desk, "r.1").locator(".health")).to_have_text("7")
    table.end_step(desk)

    table.select(desk, "r.1")
    expect(desk.locator("#choices .working")).to_contain_text("Their volley first: −2. T22 4 + 1 charge − 1 = 4")
    expect(desk.locator('.target[data-cell="e9"]')).to_have_text("−4−2")
    table.tap_cell(desk, "e9")
    expect_at(desk, "r.1", "e8")
    table.fight_to_the_end(desk)
    expect(desk.locator(".result")).to_contain_text("Won by red")
    expect(desk.locator(".losses").last).to_contain_text("Units lost: 1 of 1")


@pytest.mark.rule("T9", "T10", "T28")
def test_the_moderator_lassos_a_group_chooses_a_target_pauses_and_rules(hall, screens):
    game = battle_under_way(hall, {"a2": "foot", "b2": "foot", "e4": "foot"}, {"d5": "foot", "f5": "foot"})
    desk = at_table(screens, game, "moderator")
    table.drag(desk, "c3", "a1")
    table.drag(desk, "a2", "a3")
    expect_at(desk, "r.2", "b3")

    table.select(desk, "r.3")
    table.tap_cell(desk, "e5")
    expect(desk.locator("#choices")).to_contain_text("Which enemy?")
    table.tap_cell(desk, "f5")
    expect(desk.locator(".fight")).to_have_count(1)
    assert game.state()["battles"]["b1"]["fights"] == [{"attacker": "r.3", "defender": "b.2"}]

    desk.keyboard.press("p")
    expect(desk.locator(".pause-notice")).to_have_text("This table is paused")
    desk.locator("#add-seconds").click()
    expect(desk.locator(".digits")).to_have_text("15")
    table.tap_cell(desk, "d5")
    desk.keyboard.press("r")
    desk.locator("dialog").get_by_label("Health").fill("2")
    desk.get_by_label("Reason").fill("<b>Plague</b>")
    desk.get_by_role("button", name="Make the ruling").click()
    expect(piece(desk, "b.1").locator(".health")).to_have_text("2")
    expect(desk.locator(".table-log")).to_contain_text("<b>Plague</b>")


@pytest.mark.rule("T28")
def test_a_result_is_typed_in_and_the_table_leads_back_when_the_round_is_over(hall, screens):
    game = waiting_battle(hall, ["foot", "foot"], ["foot"])
    desk = at_table(screens, game, "moderator")
    desk.locator("#enter-result").click()
    desk.get_by_label("Won by red").check()
    desk.locator('[name="health:r.2"]').fill("4")
    desk.locator('[name="health:b.1"]').fill("0")
    desk.get_by_role("button", name="Record the result").click()
    expect(desk.locator(".losses").first).to_contain_text("Health lost: 5 of 18")
    assert list(game.state()["armies"]) == ["r"]

    game.finish_turns()
    game.do("start_round")
    expect(desk.locator("body.desk")).to_be_attached()


@pytest.mark.rule("T7")
def test_a_moderator_who_plays_one_side_queues_a_reserve(hall, screens):
    game = waiting_battle(hall, ["foot"], ["foot", "foot"])
    game.do("change_settings", settings={"army_limit": 1})
    game.do("open_battle", battle="b1", board="field")
    game.do("set_unit", battle="b1", unit="b.1", cell="e9", reason="a test")
    game.do("fill", battle="b1", side="attacker")
    hall.wait(61)
    game.do("set_unit", battle="b1", unit="b.1", health=0, reason="a test")
    desk = at_table(screens, game, "moderator", "?side=defender")
    table.drag(desk, card(desk, "b.2"), "c10")
    expect(desk.locator(".ghost")).to_have_attribute("data-cell", "c10")
    hall.wait(11)
    expect_step(desk, "defender")
    desk.keyboard.press("Enter")
    expect_at(desk, "b.2", "c10")


def test_what_is_undone_is_struck_through_in_the_tables_log(hall):
    def line():
        page = game.page("blue", "/tables/b1").text
        return next(each for each in page.split("<li ") if "e3 → e4" in each)

    game = battle_under_way(hall, {"e3": "foot"}, {"e9": "foot"})
    game.do("advance", battle="b1", unit="r.1", to="e4")
    game.do("undo", battle="b1")
    assert 'class="undone"' in line()
    game.do("redo", battle="b1")
    assert 'class="undone"' not in line()
