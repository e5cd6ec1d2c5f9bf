"""The ways in: a key's link, the front page, and the address to which every screen sends its commands."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse, RedirectResponse

from app.web.access import HOME, body_of, sign_in
from app.web.page import Page
from app.web.routing import Screens
from app.web.server import server_of

router = APIRouter()
screens = Screens()


@router.get("/healthz")
async def health() -> PlainTextResponse:
    return PlainTextResponse("ok")


@router.get("/join/{key:path}", status_code=303)
async def join(request: Request, key: str) -> Response:
    return sign_in(key, server_of(request).referee.keys.holder(key))


@router.get("/", include_in_schema=False)
async def front() -> Response:
    return RedirectResponse(f"{HOME}/", 303)


@screens.route("POST", "/commands", "moderator", "team", "economy", "assistant")
async def send_command(page: Page, request: Request) -> Response:
    return JSONResponse({"events": await page.stage.game.submit(page.role, await body_of(request))})
