"""A battle from its sheet to its returns."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.kit import live
from tests.campaign.battles import BATTLE, battle_on_the_table


@pytest.mark.rule("C26", "C28", "C29")
def test_a_battle_is_tapped_through_printed_and_recorded_with_real_dice(hall, screens):
    game = battle_on_the_table(hall)
    desk, phone = screens.open(game, "moderator"), screens.open(game, "blue")
    for page in (desk, phone):
        page.get_by_role("link", name="Battle sheet").click()
        page.wait_for_url(re.compile("battle="))
        live(page)

    phone.get_by_role("button", name="No attack").tap()
    expect(desk.get_by_role("img", name="1 / 5")).to_be_visible()
    assert len(re.findall(rb"/Type\s*/Page\b", desk.pdf(prefer_css_page_size=True))) == 1

    desk.get_by_role("button", name="Overrule…").click()
    desk.locator("#call-off").get_by_label("Reason").fill("Rain")
    with desk.expect_request(re.compile("/dialogs/throws")):
        desk.get_by_role("button", name="Call the battle off").click()
    expect(desk.locator("#dialog")).to_be_hidden()
    expect(desk.get_by_role("button", name="Enter the result")).to_be_hidden()
    game.do("undo")

    desk.get_by_role("button", name="Enter the result").click()
    desk.locator('[name="winner"][value="attacker"]').check()
    desk.locator('[name="destroyed:foe/spears"]').fill("5")
    desk.get_by_text("Type real dice").click()
    desk.locator(f'[name="dice:destroyed/foe/spears/{BATTLE}"]').fill("1 3")
    desk.locator(f'[name="dice:destroyed_pursued/foe/spears/{BATTLE}"]').fill("1 2 4")
    desk.get_by_role("button", name="Record the result").click()

    expect(phone.locator(".aftermath")).to_contain_text("Pursuit, with 3 more in the saddle")
    expect(phone.locator(".aftermath")).to_contain_text(re.compile(r"turn 5: \w+\s×1\.\s+Lost for good: \w+\s×2"))
