"""The editor, used as an organiser uses it."""

from playwright.sync_api import expect


def tab(page, name):
    page.locator(f'[data-tab="{name}"]').click()
    return page.locator(f'[data-panel="{name}"]')


def spot(page, hex):
    """Where a hex of the map on the easel is on the screen."""
    return page.evaluate(
        """async (hex) => {
          const { centre, mapOf } = await import("/static/js/hexes.js");
          for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
          const canvas = document.querySelector("#easel > canvas");
          const [{ map, scale, x, y }, box] = [JSON.parse(canvas.dataset.view), canvas.getBoundingClientRect()];
          if (map !== mapOf(hex)) throw new Error(`${hex} is not on the easel`);
          return [box.left + x + centre(hex).x * scale, box.top + y + centre(hex).y * scale];
        }""",
        hex,
    )


def click(page, hex):
    page.mouse.click(*spot(page, hex))


def stroke(page, start, end):
    page.mouse.move(*spot(page, start))
    page.mouse.down()
    page.mouse.move(*spot(page, end))
    page.mouse.up()


def draft_id(page):
    return page.locator("#editor").get_attribute("data-id")


def saved(page, hall):
    """The scenario as the server has it, once the autosave has caught up."""
    expect(page.locator("#saving")).to_have_attribute("data-status", "saved")
    return hall.call("GET", f"/api/scenarios/{draft_id(page)}").raise_for_status().json()
