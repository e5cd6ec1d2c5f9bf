"""Take the README's picture of the desk: `uv run python -m tools.picture`. It needs Chromium on PATH."""

import shutil
import socket
import tempfile
import threading
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from app.main import create_app, web_server
from app.referee.timekeeper import Timekeeper
from app.web.addresses import Addresses

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "desk.jpg"
_KEY = "picture"
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
_WHERE_IS_NITRA = """async () => {
  const { x, y } = (await import("/static/js/hexes.js")).centre("south:5,1");
  const layer = document.querySelector('[data-map="south"] .pointer');
  const point = new DOMPoint(x, y).matrixTransform(layer.getScreenCTM());
  return [point.x, point.y];
}"""


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0)) as listener:
        addresses = Addresses("127.0.0.1", listener.getsockname()[1])
        server = web_server(create_app(Path(folder, "voevoda.sqlite"), _KEY, addresses, Timekeeper()))
        serving = threading.Thread(target=server.run, args=[[listener]])
        serving.start()
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_QUIET)
                _photograph(browser.new_page(viewport={"width": 1366, "height": 768}), addresses.own)
        finally:
            server.should_exit = True
            serving.join()


def _photograph(page: Page, url: str) -> None:
    page.goto(f"{url}/join/{_KEY}")
    page.get_by_role("link", name="Set up a game").click()
    page.get_by_role("button", name="Create the game").click()
    page.get_by_role("link", name="To the desk").click()
    page.get_by_role("button", name="Start round 1").click()
    page.wait_for_timeout(4000)
    page.mouse.move(*page.evaluate(_WHERE_IS_NITRA))
    page.screenshot(path=PICTURE, quality=88)


if __name__ == "__main__":
    main()
