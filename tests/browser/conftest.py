import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.kit import Screens, chromium_path, launch


# Not for the whole session: Playwright keeps an event loop running, and other tests start their own.
@pytest.fixture(scope="package")
def browser():
    if not chromium_path():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH, so no browser test can run")
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def screens(browser, hall):
    screens = Screens(browser, hall)
    yield screens
    screens.close()
    assert screens.errors == []
