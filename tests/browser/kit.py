"""Screens in Chromium, opened as their users open them."""

import shutil

from playwright.sync_api import expect

from tests.hall import ADMIN_KEY

# Browsers trust 127.0.0.1 with features that a venue's plain HTTP does not get, so pages are opened by a name.
HOST = "voevoda.test"
# The shell is the same engine without the browser around it, and opens pages in far less time.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
DEVICES = {
    "laptop": {"viewport": {"width": 1366, "height": 768}},
    "phone": {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True},
    "wall": {"viewport": {"width": 1920, "height": 1080}},
}

expect.set_options(timeout=15_000)


def chromium_path():
    return next(filter(None, map(shutil.which, CHROMIUMS)), None)


def launch(playwright):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    names = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"
    return playwright.chromium.launch(executable_path=chromium_path(), args=[*quiet, "--no-proxy-server", names])


class Screens:
    """Each screen is a device of its own. `errors` gathers every script error on any of them."""

    def __init__(self, browser, hall):
        self.browser, self.hall = browser, hall
        self.url = f"http://{HOST}:{hall.port}"
        self.contexts, self.errors = [], []

    def device(self, kind, language="en"):
        context = self.browser.new_context(**DEVICES[kind], locale=language)
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: self.errors.append(error.error.stack or error.error.message))
        context.on("response", lambda answer: answer.status >= 500 and self.errors.append(answer.url))
        self.contexts.append(context)
        page = context.new_page()
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    def join(self, key, device, language="en"):
        page = self.device(device, language)
        page.goto(f"{self.url}/join/{key}")
        return live(page)

    def home(self, language="en"):
        return self.join(ADMIN_KEY, "laptop", language)

    def open(self, game, role, language="en", device=None):
        usual = "phone" if role in game.keys["teams"] else "wall" if role in ("projector", "corridor") else "laptop"
        return self.join(game.key(role), device or usual, language)

    def close(self):
        for context in self.contexts:
            context.close()


def live(page):
    """Wait until the page's socket is up and, if it has a map, until that is framed."""
    page.locator("body.is-live").wait_for(state="attached")
    if page.locator("#atlas").count():
        page.locator(".pane:not([hidden])").first.wait_for(state="attached")
    return page


def spot(page, hex):
    """Where a hex is on the screen, once the map has come to rest."""
    return page.evaluate(
        """async (hex) => {
          const { centre, mapOf } = await import("/static/js/hexes.js");
          for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
          const pane = document.querySelector(`.pane[data-map="${mapOf(hex)}"]`);
          const { x, y } = centre(hex);
          const point = new DOMPoint(x, y).matrixTransform(pane.querySelector("svg.pointer").getScreenCTM());
          if (!pane.contains(document.elementFromPoint(point.x, point.y))) throw new Error(`${hex} is not in view`);
          return [point.x, point.y];
        }""",
        hex,
    )


def point_at(page, hex):
    page.mouse.move(*spot(page, hex))


def click_hex(page, hex, **options):
    page.mouse.click(*spot(page, hex), **options)


def tap_hex(page, hex):
    page.touchscreen.tap(*spot(page, hex))
