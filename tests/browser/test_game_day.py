"""The ways back from a slip, a lost phone and a dead laptop."""

import pytest
from playwright.sync_api import expect

from tests.browser import table_kit as table
from tests.browser.kit import click_hex, live
from tests.kit import army, scenario


@pytest.fixture
def game(hall):
    game = hall.game(scenario([army("a", "red", "south:0,0"), army("d", "blue", "south:9,0")]))
    game.do("start_round")
    return game


def test_ctrl_z_says_first_what_it_takes_back_and_the_line_stays_struck_through(screens, game):
    desk = screens.open(game, "moderator")
    box, undone = desk.get_by_role("dialog"), desk.locator("#log .undone")
    for column in (2, 4):
        click_hex(desk, f"south:{column},0")
        expect(desk.locator("#log")).to_contain_text(f"south {column + 1}-1")
    desk.keyboard.press("Control+z")
    expect(box).to_contain_text("moves to south 5-1")
    assert game.state()["armies"]["a"]["hex"] == "south:4,0"
    desk.keyboard.press("Enter")
    expect(undone).to_have_count(1)
    expect(undone.locator("p")).to_have_css("text-decoration-line", "line-through")
    expect(box).to_be_hidden()
    desk.keyboard.press("Control+y")
    box.get_by_role("button", name="Redo it").click()
    expect(undone).to_have_count(0)
    desk.locator("#entry-1").get_by_role("button", name="Go back to this line").click()
    box.get_by_role("button", name="Go back", exact=True).click()
    expect(undone).to_have_count(2)
    desk.get_by_role("button", name="Game").click()
    box.get_by_role("button", name="Reset").click()
    box.get_by_role("button", name="Reset the game").click()
    expect(desk.get_by_role("button", name="Start round 1")).to_be_visible()


def test_a_table_takes_back_its_own_move(hall, screens):
    game = table.battle_under_way(hall, {"e2": "foot"}, {"e9": "foot"})
    desk = table.at_table(screens, game, "moderator")
    table.move(desk, "r.1", "e4")
    desk.keyboard.press("Control+z")
    expect(desk.get_by_role("dialog")).to_contain_text("e2 → e4")
    desk.keyboard.press("Control+z")
    table.expect_at(desk, "r.1", "e2")


def test_a_lost_phone_is_thrown_out_and_its_team_types_the_new_code(screens, game):
    phone, codes = screens.open(game, "red"), screens.open(game, "moderator")
    codes.goto(f"{codes.url}codes")
    card = live(codes).locator('[data-team="red"]')
    old = card.locator(".short-code b").text_content()
    card.get_by_role("button", name="Replace the key").click()
    expect(phone.get_by_role("heading", name="Join a game")).to_be_visible()
    expect(card.locator(".short-code b")).not_to_have_text(old)
    phone.get_by_role("textbox").fill(card.locator(".short-code b").text_content())
    phone.get_by_role("button", name="Join").tap()
    expect(phone.locator(".call h2")).to_contain_text("Your turn")

    own = codes.locator('[data-role="moderator"]')
    own.locator("summary").click()
    with codes.expect_event("load"):
        own.get_by_role("button", name="Replace the key").click()
    expect(codes.get_by_role("heading", name="Links and codes")).to_be_visible()


def test_a_game_is_exported_from_the_desk_and_imported_at_home(hall, screens, game, tmp_path):
    desk = screens.open(game, "moderator")
    desk.get_by_role("button", name="Game").click()
    with desk.expect_download() as download:
        desk.get_by_role("link", name="Export").click()
    download.value.save_as(tmp_path / "game.zip")
    home = screens.home()
    home.get_by_label("Import an export").set_input_files(tmp_path / "game.zip")
    home.get_by_role("link", name="To the desk").click()
    expect(home.locator("#log")).to_contain_text("The game was imported")


def test_a_form_cannot_be_clicked_before_its_script_has_come(screens):
    page, held = screens.home(), []
    page.route("**/commands.js", lambda route: held.append(route))
    with page.expect_request("**/commands.js"):
        page.goto(f"{screens.url}/home/new/tabletop-demo", wait_until="commit")
    create = page.get_by_role("button", name="Create the game")
    expect(create).to_have_css("pointer-events", "none")
    held.pop().continue_()
    expect(create).to_have_css("pointer-events", "auto")
