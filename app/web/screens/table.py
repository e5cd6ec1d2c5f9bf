"""One battle's table, for the moderator and for commanders' phones."""

from typing import Any

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from app.kernel.errors import NotFound
from app.kernel.text import _
from app.strategic.ambush import ambushing_sides, result_of
from app.tactical.side import SIDES, Side
from app.web.live import heeding
from app.web.page import Page
from app.web.routing import Screens, html, render
from app.web.table.board import Board
from app.web.table.chronicle import Chronicle
from app.web.table.commander import Commander
from app.web.table.scene import table_scene

screens = Screens()


@screens.route("GET", "/tables/{battle}", "moderator", "team")
async def table_or_way_back(page: Page, request: Request) -> Response:
    """It comes before the screen's own route: when the round's battles are gone, a table left open leads back."""
    tables = page.view.state.tables
    if page.param("battle") in tables:
        return html(request, render(page, "table/table.html", table).html)
    rematch = next(iter(tables), None) if page.view.rulebook.skirmish else None
    return RedirectResponse(f"{page.base}/tables/{rematch}" if rematch else _way_back(page), status_code=303)


@screens.screen("/tables/{battle}", "table/table.html", "moderator", "team", heeds=heeding.table)
def table(page: Page) -> dict[str, Any]:
    commander = _commander(page)
    board = commander.board
    engagement = page.view.state.map.engagements.get(board.id)
    may_roll = page.role.moderates and board.battle.status == "waiting"
    return {
        "battle": board.id,
        "table": board.battle,
        "team": page.role.team,
        "board": board,
        "commander": commander,
        "chronicle": Chronicle(board),
        "scene": table_scene(commander),
        "way_back": _way_back(page),
        "engagement": engagement,
        "ambushers": ambushing_sides(page.view.position, engagement) if engagement and may_roll else [],
        "ambush": engagement and engagement.ambush and result_of(engagement.ambush.roll),
    }


@screens.screen("/dialogs/table-result", "table/dialogs/result.html", "moderator", live=False)
@screens.screen("/dialogs/table-ruling", "table/dialogs/ruling.html", "moderator", live=False)
@screens.screen("/dialogs/table-answers", "table/dialogs/answers.html", "moderator", "team", live=False)
def dialog(page: Page) -> dict[str, Any]:
    commander = _commander(page)
    return {"board": commander.board, "table": commander.board.battle, "commander": commander}


def _way_back(page: Page) -> str:
    return f"{page.base}/skirmish" if page.view.rulebook.skirmish and page.role.moderates else f"{page.base}/"


def _commander(page: Page) -> Commander:
    id = page.param("battle")
    if id not in page.view.state.tables:
        raise NotFound(_("There is no battle “{id}”.", id=id))
    battle, moderates = page.view.state.tables[id], page.role.moderates
    own: tuple[Side, ...] = tuple(
        side
        for side in SIDES
        if (page.params.get("side") in (None, side) if moderates else page.role.team in battle.teams(side))
    )
    watches = not moderates and page.view.rulebook.settings.team_control == "view"
    return Commander(Board(page, id, near=own[0] if own else "attacker"), () if watches else own)
