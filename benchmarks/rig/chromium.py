"""Chromium, started as the browser tests start it."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page, sync_playwright

from tests.browser.kit import DEVICES, HOST, launch


@contextmanager
def device(kind: str, port: int, language: str = "en") -> Iterator[Page]:
    """With an empty cache. Playwright blocks, so this is for a thread of its own."""
    with sync_playwright() as playwright, launch(playwright) as browser:
        context = browser.new_context(**DEVICES[kind], locale=language, base_url=f"http://{HOST}:{port}")
        context.set_default_timeout(60_000)
        yield context.new_page()
