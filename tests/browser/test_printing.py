"""The pages to print, chosen as a moderator chooses them, and measured as the printer gets them."""

import re

import pytest
from playwright.sync_api import expect

from tests.kit import army, scenario, team, unit

MM = 96 / 25.4
A4 = (210, 297)


def size(locator):
    box = locator.first.bounding_box()
    return pytest.approx((box["width"] / MM, box["height"] / MM), abs=0.1)


def paper(page):
    """The size of each page of the PDF, in mm."""
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)]", page.pdf(prefer_css_page_size=True))
    return [tuple(round(float(points) * 25.4 / 72) for points in box) for box in boxes]


def turn_to(page, name):
    """Typing does nothing until the page's scripts have come."""
    with page.expect_event("load"):
        page.get_by_role("link", name=name).click()


def test_everything_comes_out_at_its_true_size(hall, screens):
    name = "Конные арбалетчики великого княжества Литовского и Русского"
    shots = {"ranged": {"light": 2, "heavy": 1}, "vs_cavalry": 2, "traits": ["mountaineer", "forest_shooter"]}
    fullest = {**unit("foot", "horse_archers", 10, 10, 10, 4, "heavy", **shots), "name": name}
    armies = [army(f"a{n}", "red" if n else "blue", f"south:{2 * n},0", ["foot"] * 8) for n in range(4)]
    game = hall.game(scenario(armies, unit_types=[fullest], teams=[team("red"), team("blue"), team("green")]))
    page = screens.open(game, "moderator", "ru")
    page.goto(f"{screens.url}{game.base('moderator')}/codes")
    turn_to(page, "Карточки команд")
    page.get_by_label("Название сети Wi-Fi").fill("Зал")
    expect(page.locator(".wifi svg")).to_have_count(3)
    assert paper(page) == [A4] * 2

    turn_to(page, "Этикетки")
    assert size(page.locator(".label")) == (50, 35)
    clipped = "parts => parts.filter(part => part.scrollHeight > part.clientHeight + 2).map(part => part.className)"
    assert page.locator(".label").first.locator("div, .name").evaluate_all(clipped) == []
    box, room = (page.locator(each).first.bounding_box() for each in (".abilities", ".owner"))
    assert box["y"] + box["height"] <= room["y"] + 1
    assert paper(page) == [A4] * 2

    turn_to(page, "Поля боя")
    page.get_by_label("Сторона клетки").fill("55")
    expect(page.locator(".leaf")).to_have_count(12)
    assert size(page.locator(".plan .field")) == (550, 550)

    turn_to(page, "Карты")
    page.get_by_label("Ширина гексагона").fill("2")
    expect(page.locator("#proof")).to_contain_text("от 3 до 100 мм")
    page.get_by_label("Ширина гексагона").fill("25")
    expect(page.locator(".leaf")).to_have_count(2)
    assert paper(page) == [A4[::-1]] * 2
    with page.expect_download() as download:
        page.get_by_role("link", name="crimea").click()
    assert 'width="206.40mm"' in download.value.path().read_text(encoding="utf-8")[:300]
