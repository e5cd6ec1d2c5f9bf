"""A tabletop battle's pages, worked as their users work them."""

from playwright.sync_api import expect


def spot(page, point):
    """Where a point of the table is on the screen, once the field has come to rest."""
    return page.evaluate(
        """async ([x, y]) => {
          for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
          await Promise.allSettled(document.getAnimations().map((each) => each.finished));
          const point = new DOMPoint(x, y).matrixTransform(document.querySelector("svg.ground").getScreenCTM());
          return [point.x, point.y];
        }""",
        list(point),
    )


def settled(page):
    expect(page.locator("#order[aria-busy]")).to_have_count(0)
    return page.locator("#order")


def drag(page, start, end):
    page.mouse.move(*spot(page, start))
    page.mouse.down()
    page.mouse.move(*spot(page, end), steps=3)
    page.mouse.up()
    return settled(page)


def swipe(page, start, end):
    """With a finger."""
    session = page.context.new_cdp_session(page)
    for type, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        touches = [dict(zip("xy", spot(page, point), strict=True)) for point in points]
        session.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": touches})
    return settled(page)


def compose(page, unit, do=None, target=None):
    page.click(f"#roster-{unit} button")
    settled(page)
    if do:
        page.click(f'[data-do="{do}"]')
        settled(page)
    if target:
        page.select_option('#order [name="target"]', target)
    return settled(page)


def type_dice(page, dice):
    page.locator("#order-dice").evaluate("details => details.open = true")
    for key, faces in dice.items():
        page.fill(f'[name="dice:{key}"]', str(faces))
        settled(page)


def give(page, button="#give"):
    with page.expect_response(lambda response: "/commands" in response.url) as answer:
        page.click(button)
    assert answer.value.ok, answer.value.text()
    return answer.value.json()["events"]
