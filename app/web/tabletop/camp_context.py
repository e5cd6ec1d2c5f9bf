"""What `/` shows while no battle is open."""

from typing import Any

from app.web.tabletop.camp.camp import camp_of
from app.web.tabletop.page import TabletopPage


def camp(page: TabletopPage) -> dict[str, Any]:
    return {"camp": camp_of(page)}
