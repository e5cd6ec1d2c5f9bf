"""What `/` shows while no battle is open."""

from typing import Any

from app.web.tabletop.page import TabletopPage


def camp(page: TabletopPage) -> dict[str, Any]:
    return {}
