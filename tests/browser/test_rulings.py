"""Rulings, teams and catching up, through the pages alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.kit import click_hex, live, point_at
from tests.browser.table_kit import at_table, battle_under_way, piece
from tests.kit import army, province, scenario

LAND = [province("Nitra", "red", "south:0,0"), province("Bran", "blue", "south:5,0")]


@pytest.fixture
def game(hall):
    game = hall.game(scenario([army("r", "red", "south:0,0"), army("b", "blue", "south:5,0")], provinces=LAND))
    game.do("start_round")
    return game


def rule(form, reason):
    form.get_by_label("Reason").fill(reason)
    form.get_by_role("button").click()
    expect(form).to_be_hidden()


@pytest.mark.rule("T28")
def test_a_ruling_is_shown_with_its_reason_and_the_map_follows_a_border_and_its_undo(game, screens):
    desk, wall = screens.open(game, "moderator"), screens.open(game, "projector")
    desk.get_by_role("button", name="Rulings").click()
    desk.get_by_label("Which army?").select_option("r")
    desk.get_by_label("Hexes, of 8").fill("2")
    rule(desk.locator("#set-movement"), "<b>Mud</b>")
    for words in (desk.locator(".log .ruling"), wall.locator("#proclaimed")):
        expect(words).to_contain_text("Computed: movement left: 1 Ruled: movement left: 1/4 Reason: <b>Mud</b>")

    terrain = wall.locator(".sheet > img").first
    drawn = terrain.get_attribute("src").partition("survey=")[2]
    click_hex(desk, "south:1,1", button="right")
    desk.locator("#hex-rulings summary").click()
    desk.get_by_label("It lies in the province").select_option("Nitra")
    rule(desk.locator("#correct-border"), "A misprint")
    expect(wall.locator(f".sheet > img[src$='{drawn}']")).to_have_count(0)
    point_at(desk, "south:1,1")
    expect(desk.locator("#tip")).to_contain_text("Nitra (south 2-2)")
    desk.locator("#undo").click()
    desk.get_by_role("button", name="Undo it").click()
    expect(wall.locator(f".sheet > img[src$='{drawn}']")).to_have_count(6)
    expect(wall.locator("#proclaimed")).not_to_contain_text("A misprint")


@pytest.mark.rule("T28")
def test_a_clash_that_ended_the_battle_is_undone_and_ruled(hall, screens):
    game = battle_under_way(hall, {"d4": "horse"}, {"d5": "foot"})
    game.do("set_unit", battle="b1", unit="b.1", health=2, reason="a test")
    desk = at_table(screens, game, "moderator")
    desk.locator("#end-step").click()
    expect(desk.locator(".result")).to_be_visible()
    desk.locator("#ruling").click()
    desk.get_by_role("button", name="Undo at this table").click()
    desk.get_by_role("button", name="Undo it").click()
    expect(desk.locator(".result")).to_have_count(0)
    desk.locator("#ruling").click()
    desk.get_by_role("button", name="A clash, a fight or the battle").click()
    desk.locator("#rule-clash [name=defender_loss]").fill("1")
    rule(desk.locator("#rule-clash form"), "Stakes")
    expect(desk.locator(".table-log")).to_contain_text("Computed: losses 1 and 2 Ruled: losses 1 and 1 Reason: Stakes")
    desk.locator("#end-step").click()
    expect(piece(desk, "b.1").locator(".health")).to_have_text("1")


def test_a_team_is_added_and_inherits_from_one_that_retires(game, screens):
    desk = screens.open(game, "moderator")
    desk.get_by_role("button", name="Rulings").click()
    desk.get_by_role("button", name="Teams").click()
    desk.get_by_label("A new team’s name").fill("Venice")
    desk.get_by_role("button", name="Add the team").click()
    expect(desk.locator("#playing")).to_contain_text("Venice")
    desk.locator("#playing [data-team=blue]").get_by_role("button").click()
    desk.get_by_label("Its armies").select_option("pass")
    desk.get_by_label("They pass to").select_option(label="Venice")
    desk.get_by_role("button", name="Retire the team").click()
    expect(desk.locator(".token[data-army=b]")).to_contain_text("VEN")


def test_the_catch_up_form_marks_every_fault_and_keeps_what_was_typed(game, screens):
    desk = screens.open(game, "moderator")
    desk.goto(f"{screens.url}{game.base('moderator')}/catch-up")
    desk.get_by_label("Round", exact=True).fill("4")
    desk.get_by_label("Whose turn it is").select_option("blue")
    desk.get_by_label("r: hex").fill("nowhere")
    desk.get_by_label("b: movement left").fill("2")
    desk.get_by_role("button", name="r: Add a unit").click()
    desk.locator("td").get_by_role("combobox").select_option("bows")
    desk.get_by_role("button", name="Raise an army").click()
    levy = desk.get_by_role("group", name="Raise an army: red")
    levy.get_by_label("Hex").fill("north 9-1")
    desk.get_by_role("button", name="Enter it all").click()
    expect(desk.locator("[aria-invalid]")).to_have_count(3)
    levy.get_by_label("Add a unit").select_option("horse")
    desk.get_by_label("r: hex").fill("north 3-1")
    desk.get_by_label("b: movement left").fill("1/2")
    desk.get_by_role("button", name="Enter it all").click()
    expect(live(desk).locator(".phase")).to_contain_text("Round 4")
    expect(desk.get_by_role("button", name="Start the clock")).to_be_visible()
    expect(desk.locator(".armies")).to_contain_text("1/2")
    armies = game.state()["armies"]
    assert [[*armies[id]["units"].values()][-1]["type"] for id in ("r", "red-2")] == ["bows", "horse"]
