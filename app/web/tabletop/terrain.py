"""Where the moderator draws the field: its areas of terrain, locks and traps."""

from collections.abc import Sequence
from typing import Any

from app.tabletop.field import Area, Lock, Trap
from app.tabletop.ground import GOING
from app.tabletop.position import free_id
from app.web.routing import GameScreens
from app.web.tabletop.page import TabletopPage

screens = GameScreens(TabletopPage)


@screens.screen("/field", "tabletop/terrain.html", "moderator")
def terrain(page: TabletopPage) -> dict[str, Any]:
    field = page.view.state.field
    drawn: dict[str, Sequence[Area | Lock | Trap]] = {"area": field.areas, "lock": field.locks, "trap": field.traps}
    return {
        "going": GOING,
        "drawn": drawn,
        "free_ids": {kind: free_id(kind, {each.id for each in things}) for kind, things in drawn.items()},
    }
