"""Putting away the warning that the laptop may fall asleep."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from app.web.access import HOME, require_admin
from app.web.page import Page
from app.web.routing import Screens
from app.web.server import server_of

router = APIRouter(prefix=HOME, include_in_schema=False)
screens = Screens()


@router.post("/awake")
async def acknowledge_at_home(request: Request) -> Response:
    require_admin(request)
    server_of(request).vigil.acknowledge()
    return JSONResponse({})


@screens.route("POST", "/awake", "moderator")
async def acknowledge(page: Page, request: Request) -> Response:
    page.server.vigil.acknowledge()
    return JSONResponse({})
