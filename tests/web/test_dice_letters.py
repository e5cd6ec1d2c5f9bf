"""Polish writes a die as k6, in its arithmetic as in its prose."""

import re

import pytest

from app.campaign.settings import Formula
from tests.browser.screen_list import on_the_field, preparing_a_campaign


def letters(page):
    """Those of the dice in a page's text, and in what its fields and tips show."""
    shown = re.sub(r"<[^>]*?(?:(?:title|placeholder|value)=\"([^\"]*)\"[^>]*)?>", r" \1 ", page.raise_for_status().text)
    return set(re.findall(r"\b\d*([dk])(?:3|6|10|20)(?:\b|x)", shown))


@pytest.mark.parametrize(("start", "path"), [(on_the_field, "/"), (preparing_a_campaign, "/dialogs/settings")])
def test_a_page_writes_its_dice_in_one_way(hall, start, path):
    game = start(hall)
    assert [letters(game.page("moderator", path, lang=each)) for each in ("en", "pl")] == [{"d"}, {"k"}]


def test_a_setting_may_be_typed_as_polish_shows_it():
    assert Formula.of("3k6x100") == Formula.of("3d6x100") == (3, 6, 100)
