"""Polish writes a die as k6, in its arithmetic as in its prose."""

import re

import pytest

from app.campaign.settings import Formula
from tests.browser.screen_list import on_the_field, short_of_supply


def letters(page):
    """Those of the dice in a page's text, and in what its fields and tips show."""
    shown = re.sub(r"<[^>]*?(?:(?:title|placeholder|value)=\"([^\"]*)\"[^>]*)?>", r" \1 ", page.raise_for_status().text)
    return set(re.findall(r"\b\d*([dk])(?:3|6|10|20)(?:\b|x)", shown))


@pytest.mark.parametrize(
    ("start", "dialogs"), [(on_the_field, ()), (short_of_supply, ("settings", "force?force=host"))]
)
def test_a_page_writes_its_dice_in_one_way(hall, start, dialogs):
    base = start(hall).base("moderator")
    for path in [f"/dialogs/{each}" for each in dialogs] or ["/"]:
        pages = (hall.call("GET", base + path, headers={"Accept-Language": each}) for each in ("en", "pl"))
        assert list(map(letters, pages)) == [{"d"}, {"k"}], path


def test_a_setting_may_be_typed_as_polish_shows_it():
    assert Formula.of("3k6x100") == Formula.of("3d6x100") == (3, 6, 100)
