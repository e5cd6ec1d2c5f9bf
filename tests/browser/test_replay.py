"""The replay's slider, while play goes on."""

from playwright.sync_api import expect

from tests.browser.kit import live, spot
from tests.kit import army, scenario

DRAWN = """async () => (await fetch(document.querySelector('.pane[data-map="south"] img').src)).text()"""


def test_the_slider_keeps_its_place_and_the_map_its_zoom(hall, screens):
    game = hall.game(scenario([army("host", "red", "south:0,0")]))
    game.do("start_round")
    for column in range(1, 6):
        game.do("move", army="host", to=f"south:{column},0")
    page = screens.open(game, "moderator")
    page.goto(f"{screens.url}{game.base('moderator')}/replay")
    live(page)
    entry, place = page.locator(".entry"), page.locator("#place")

    page.get_by_label("Zoom out").click()
    zoomed = spot(page, "south:3,0")
    page.keyboard.press("ArrowLeft")
    expect(entry).to_have_attribute("data-seq", "5")
    assert spot(page, "south:3,0") == zoomed

    asked = []
    page.on("request", lambda request: "/replay/frame" in request.url and asked.append(request.url))
    page.locator("#slider").evaluate(
        "slider => [4, 0, 1, 3, 2].forEach(at => { slider.value = at; slider.dispatchEvent(new Event('input')); })"
    )
    expect(entry).to_have_attribute("data-seq", "2")
    assert len(asked) == 2

    game.do("end_turn")
    expect(place).to_have_text("3 / 8")
    expect(entry).to_have_attribute("data-seq", "2")

    game.do("rewind", seq=1)
    expect(place).to_have_text("2 / 2")
    expect(entry).to_contain_text("Round 1 begins.")

    ground = page.locator('.pane[data-map="south"] img').first
    plain = page.evaluate(DRAWN)
    game.do("correct_hex", hex="south:5,1", terrain="forest", reason="As on the paper map")
    expect(place).to_have_text("2 / 3")
    for key, is_plain in (("End", False), ("ArrowLeft", True)):
        source = ground.evaluate("image => image.getAttribute('src')")
        page.keyboard.press(key)
        expect(ground).not_to_have_attribute("src", source)
        assert (page.evaluate(DRAWN) == plain) == is_plain
