"""On every screen and dialog, axe finds nothing serious, and nothing is asked of any other server."""

import os
import re
from functools import cache
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.kit import live
from tests.browser.screen_list import SCREENS
from tests.hall import ADMIN_KEY

# Only the rules that can find something serious are run, to save time.
FIND_FAULTS = """async (within) => {
  const rules = axe._audit.rules.filter((rule) => rule.enabled && ["serious", "critical"].includes(rule.impact));
  for (const animation of document.getAnimations()) animation.cancel();
  const options = { runOnly: rules.map((rule) => rule.id), resultTypes: ["violations"], preload: false };
  const words = (node) => `${node.html.slice(0, 160)} ${node.any[0]?.message ?? ""}`;
  const { violations } = await axe.run(within, options);
  return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map((node) => `${id}: ${words(node)}`));
}"""
OPEN_DIALOG = """async (address) => {
  await (await import("/static/js/dialog.js")).openDialog(address);
}"""
DIALOGS = """() => [...document.querySelectorAll("[data-dialog]")].map((button) => button.dataset.dialog)"""
# The page's own policy stops such a request before the browser reports it as one.
TELL_OF_BLOCKS = 'addEventListener("securitypolicyviolation", (event) => blocked(event.blockedURI))'


class Inspector:
    """One device of each kind, with the admin's key, which opens any role's page as that role sees it."""

    def __init__(self, screens):
        self.screens, self.faults, self.asked = screens, [], set()
        self.device = cache(self._device)
        self._dialogs_seen = set()

    def _device(self, kind):
        page = self.screens.device(kind)
        page.context.add_cookies([{"name": "key", "value": ADMIN_KEY, "url": self.screens.url}])
        page.expose_function("blocked", lambda url: self.asked.add(url))
        page.add_init_script(f"{TELL_OF_BLOCKS};\n{Axe().axe_script}")
        page.on("request", lambda request: self.asked.add(request.url))
        page.on("websocket", lambda socket: self.asked.add(socket.url))
        return page

    def visit(self, address, device, dialogs=()):
        page = self.device(device)
        status = page.goto(self.screens.url + address).status
        assert status == (404 if "/none/" in address else 200), address
        if page.locator("#link").count():
            live(page)
        self.examine(page, address, "html")
        base = page.locator("body").get_attribute("data-base") if dialogs else ""
        script = page.locator("script[type=module]").first.get_attribute("src") if page.evaluate(DIALOGS) else ""
        waiting = [*(f"{base}/dialogs/{each}" for each in dialogs), *page.evaluate(DIALOGS)]
        for dialog in waiting:
            # Each game's desk has its own script, and may have its own dialog of the same name.
            if (name := (script, *urlsplit(dialog).path.split("/")[3:])) not in self._dialogs_seen:
                self._dialogs_seen.add(name)
                page.evaluate(OPEN_DIALOG, dialog)
                self.examine(page, dialog, "#dialog")
                waiting += page.evaluate(DIALOGS)

    def examine(self, page, address, within):
        self.faults += [f"{address}: {fault}" for fault in page.evaluate(FIND_FAULTS, within)]

    def outsiders(self):
        own = urlsplit(self.screens.url).netloc
        return {url for url in self.asked if urlsplit(url).netloc != own and not url.startswith(("data:", "blob:"))}


def is_wanted(screen):
    """`SCREENS=tables pytest -m audit` checks only the rows whose address or game matches."""
    return re.search(os.environ.get("SCREENS", ""), f"{screen.address} {screen.game and screen.game.__name__}")


@pytest.mark.audit
def test_no_screen_or_dialog_has_a_serious_fault_or_asks_another_server(hall, screens):
    inspector, game_made_by = Inspector(screens), cache(lambda make: make(hall))
    for screen in filter(is_wanted, SCREENS):
        address = screen.address.replace("~", f"/games/{game_made_by(screen.game).id}" if screen.game else "")
        inspector.visit(address, screen.device, screen.dialogs)
    assert not inspector.faults, "\n".join(inspector.faults)
    assert inspector.outsiders() == set()

    # Both checks can fail. To the browser, this server under another name is another server.
    page, stranger = inspector.device("laptop"), f"http://127.0.0.1:{hall.port}/static/icon.svg"
    page.goto(f"{screens.url}/")
    page.evaluate("src => document.body.append(Object.assign(new Image(20, 20), { src }))", stranger)
    inspector.examine(page, "planted", "body > img")
    assert [fault.split(": ")[1] for fault in inspector.faults] == ["image-alt"]
    assert inspector.outsiders() == {stranger}
