"""A minor battle, settled at once by the bot."""

from fastapi import Request, Response
from fastapi.responses import JSONResponse

from app.web.page import Page
from app.web.routing import Screens
from app.web.server import server_of

screens = Screens()


@screens.route("POST", "/tables/{battle}/settle", "moderator")
async def settle(page: Page, request: Request) -> Response:
    await server_of(request).bots.settle(page.stage.game, page.param("battle"))
    return JSONResponse({})
