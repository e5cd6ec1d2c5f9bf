"""A battle played through the table's page, by mouse or by finger."""

from playwright.sync_api import expect

from tests.browser.kit import live
from tests.kit import army, scenario


def go_to_table(page, game, role, battle="b1", query=""):
    page.goto(page.url.partition("/games/")[0] + f"{game.base(role)}/tables/{battle}{query}")
    return live(page)


def is_touch(page):
    return page.evaluate("navigator.maxTouchPoints > 0")


def press(page, selector):
    button = page.locator(selector)
    button.tap() if is_touch(page) else button.click()


def piece(page, unit):
    return page.locator(f'.piece[data-unit="{unit}"]')


def card(page, unit):
    return page.locator(f'[data-card="{unit}"]')


def cell_spot(page, cell):
    field = page.locator("#field")
    box, column, row = field.bounding_box(), "abcdefghij".index(cell[0]), 10 - int(cell[1:])
    if "flipped" in field.get_attribute("class"):
        column, row = 9 - column, 9 - row
    return box["x"] + (column + 0.5) * box["width"] / 10, box["y"] + (row + 0.5) * box["height"] / 10


def tap_cell(page, cell):
    (page.touchscreen.tap if is_touch(page) else page.mouse.click)(*cell_spot(page, cell))


def drag(page, start, cell):
    """From a cell, or from an element such as a unit's card."""
    box = None if isinstance(start, str) else start.bounding_box()
    points = [(box["x"] + 15, box["y"] + 15) if box else cell_spot(page, start), cell_spot(page, cell)]
    if is_touch(page):
        finger = page.context.new_cdp_session(page)
        for type, touches in (("touchStart", points[:1]), ("touchMove", points[1:]), ("touchEnd", [])):
            touch_points = [{"x": x, "y": y} for x, y in touches]
            finger.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": touch_points})
    else:
        page.mouse.move(*points[0])
        page.mouse.down()
        page.mouse.move(*points[1], steps=2)
        page.mouse.up()


def expect_at(page, unit, cell):
    expect(piece(page, unit)).to_have_attribute("data-cell", cell)


def expect_step(page, side, step="orders"):
    expect(page.locator(f'.whose-turn[data-side="{side}"][data-step="{step}"]')).to_be_visible()


def open_battle(page, board=None):
    if board:
        press(page, f'[data-board="{board}"]')
        expect(page.locator(f'[data-board="{board}"]')).to_have_attribute("aria-pressed", "true")
    press(page, "#open-battle")
    expect(page.locator('[data-stage="deploying"]')).to_be_visible()


def fill(page, side):
    press(page, f"#fill-{side}")
    expect(page.locator(f"#fill-{side}")).to_be_disabled()


def ready(page, side):
    press(page, f"#ready-{side}")
    expect(page.locator(f"#ready-{side}:enabled")).to_have_count(0)


def select(page, unit):
    expect(page.locator(f'.piece[data-able][data-unit="{unit}"]')).to_be_visible()
    if piece(page, unit).get_attribute("data-held") is None:
        tap_cell(page, piece(page, unit).get_attribute("data-cell"))


def move(page, unit, cell):
    """Two taps."""
    select(page, unit)
    tap_cell(page, cell)
    expect_at(page, unit, cell)


def end_step(page):
    scene = page.locator("#table-scene")
    moment = scene.evaluate("node => JSON.parse(node.dataset.scene).moment")
    press(page, "#end-step")
    expect(page.locator(f"#table-scene[data-scene*='\"moment\":{moment},']")).to_have_count(0)


def fight_to_the_end(page):
    """As the moderator, with both sides: everybody goes forward, until a side is beaten or nobody is being hurt."""
    while not page.locator(".result").count():
        if page.locator("#forward").count():
            before = page.locator("#table-scene").get_attribute("data-scene")
            press(page, "#forward")
            if '"moves":true' in before:
                page.wait_for_function(
                    """before => document.querySelector("#table-scene").dataset.scene !== before
                      || !document.querySelector("#toast").hidden""",
                    arg=before,
                )
        end_step(page)


def waiting_battle(hall, red, blue, **more):
    """A served game in which red's army `r` has attacked blue's `b`, and the battles have begun."""
    game = hall.game(scenario([army("r", "red", "south:0,0", red), army("b", "blue", "south:1,0", blue)], **more))
    game.do("start_round")
    game.do("move", army="r", to="south:1,0")
    game.finish_turns()
    return game


def battle_under_way(hall, red, blue, **more):
    """The same at red's first orders. Each army is its units' types by their cells."""
    game = waiting_battle(hall, red.values(), blue.values(), **more)
    game.do("open_battle", battle="b1", board="field")
    for id, cells in (("r", red), ("b", blue)):
        for number, cell in enumerate(cells, 1):
            game.do("set_unit", battle="b1", unit=f"{id}.{number}", cell=cell, reason="a test")
    for side in ("attacker", "defender"):
        game.do("ready", battle="b1", side=side)
    return game


def at_table(screens, game, role, query=""):
    return go_to_table(screens.open(game, role), game, role, query=query)
