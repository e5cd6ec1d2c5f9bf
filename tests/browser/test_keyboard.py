"""A turn on the map and a turn at the table, with no mouse."""

import pytest
from playwright.sync_api import expect

from tests.browser.kit import live
from tests.browser.table_kit import expect_at, expect_step, piece
from tests.kit import NITRA, army, scenario


def press(page, keys):
    for key in keys.split():
        page.keyboard.press({"<": "ArrowLeft", ">": "ArrowRight", "^": "ArrowUp", "v": "ArrowDown"}.get(key, key))


@pytest.mark.rule("S7", "S8")
def test_a_turn_is_played_and_its_battle_fought_by_keyboard_alone(hall, screens):
    armies = [
        army("far", "red", "south:4,1"),
        army("r", "red", "south:10,0", ["foot", "horse"]),
        army("b", "blue", "south:13,2"),
        army("g", "green", "south:10,2"),
    ]
    game = hall.game(scenario(armies, settings={"handover_seconds": 0}, **NITRA))
    desk = screens.open(game, "moderator")
    tip, log = desk.locator("#tip"), desk.locator(".log")
    press(desk, "KeyN")
    expect(desk.locator("#end-turn")).to_be_visible()

    press(desk, "^ Shift+Enter")
    expect(desk.locator(".pointer circle")).to_have_count(1)
    press(desk, "KeyV KeyV > >")
    expect(tip).to_contain_text("north 3-1")
    press(desk, "Enter")
    expect(log).to_contain_text("north 3-1")
    moved = game.journal()[-1]["command"]
    assert (moved["path"][0], game.state()["armies"]["far"]["hex"]) == ("south:4,0", "north:2,0")

    press(desk, "Tab v v KeyH")
    expect(desk.get_by_role("dialog")).to_contain_text("south 11-3")
    press(desk, "Escape")
    expect(desk.locator("#dialog:not([open], :focus-within)")).to_be_attached()  # the focus leaves a frame later
    press(desk, "Enter")
    expect(desk.locator("#menu button")).to_be_focused()  # green is neutral, so the desk asks first
    press(desk, "Escape KeyE KeyE")
    expect(tip).to_contain_text("south 14-3")
    press(desk, "Enter")
    expect(log).to_contain_text("r attacks b")
    press(desk, "Space")
    expect(desk.locator(".mover")).not_to_contain_text("red")

    game.finish_turns()
    game.do("open_battle", battle="b1", board="field")
    game.do("set_unit", battle="b1", unit="b.1", cell="b5", reason="a test")
    desk.goto(f"{screens.url}{game.base('moderator')}/tables/b1")
    press(live(desk), "KeyN > Enter")
    expect_at(desk, "r.1", "b1")
    press(desk, "^ Enter")
    expect_at(desk, "r.2", "b2")
    for side in ("attacker", "defender"):
        desk.locator(f"#ready-{side}").press("Enter")
        expect(desk.locator(f"#ready-{side}:enabled")).to_have_count(0)
    expect_step(desk, "attacker")
    press(desk, "KeyN > Enter")
    expect_at(desk, "r.1", "c1")
    press(desk, "< ^ Enter ^ ^ ^")
    expect(piece(desk, "r.2")).to_have_attribute("data-held", "")
    expect(desk.locator("#cursor-words")).to_contain_text("b5")
    press(desk, "Enter")
    expect(desk.locator(".fight")).to_have_count(1)
    press(desk, "Space")
    expect(desk.locator('.whose-turn[data-side="defender"]')).to_be_visible()
