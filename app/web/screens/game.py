"""What every desk has at hand: the Game dialog, a break, the export and a backup."""

from typing import Any

from fastapi import Request, Response
from fastapi.responses import JSONResponse

from app.web.api import export_game
from app.web.games import presentation_of
from app.web.games.page import AnyPage
from app.web.games.presentation import Drawing
from app.web.routing import SharedScreens, draw, html

screens = SharedScreens()


@screens.route("GET", "/dialogs/game", "moderator")
async def game_dialog(page: AnyPage, request: Request) -> Response:
    return html(request, draw(page, Drawing(presentation_of(page).game_dialog, {})).html)


@screens.screen("/dialogs/pause", "desk/dialogs/pause.html", "moderator", live=False)
def pause_dialog(page: AnyPage) -> dict[str, Any]:
    return {}


@screens.route("GET", "/export", "moderator")
async def export(page: AnyPage, request: Request) -> Response:
    return await export_game(request)


@screens.route("POST", "/backup", "moderator")
async def back_up(page: AnyPage, request: Request) -> Response:
    await page.server.safekeeping.back_up_now()
    return JSONResponse({})
