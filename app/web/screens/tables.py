"""The round's battles, and the tables that they are given to."""

from typing import Any

from app.kernel.errors import known
from app.kernel.text import _
from app.live.seating import busy_teams
from app.web.page import Page
from app.web.routing import Screens

screens = Screens()

_NUMBERED_TABLES = 4
_CAPS = (3, 5, 8, 10, 15, 20)


@screens.screen("/tables", "tables/tables.html", "moderator")
def tables(page: Page) -> dict[str, Any]:
    return {
        "fixtures": page.view.fixtures,
        "busy": busy_teams(page.view.state),
        "connected": {role.team for role in +page.stage.connected},
        "names": _table_names(page),
        "caps": _CAPS,
    }


@screens.screen("/dialogs/board", "tables/board_dialog.html", "moderator", live=False)
def board_dialog(page: Page) -> dict[str, Any]:
    id = page.param("battle")
    return {"fixture": known(page.view.fixtures, id, _("There is no battle “{id}”.", id=id))}


def _table_names(page: Page) -> list[str]:
    """Numbers, then the names used before. A seating lasts only for its round, so the stage remembers them."""
    state = page.view.state
    numbers = [str(number + 1) for number in range(max(_NUMBERED_TABLES, len(state.tables)))]
    events = (event for entry in page.stage.game.recent for event in entry.events)
    given = [event["table"] for event in events if event["type"] == "table_assigned"]
    used: dict[str, str] = page.stage.kept.setdefault("table names", {})
    used.update({name.casefold(): name for name in (*given, *(each.table for each in state.seatings.values())) if name})
    return list(dict.fromkeys((*numbers, *used.values())))
