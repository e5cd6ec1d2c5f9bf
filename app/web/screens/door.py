"""The ways in: a key's link, the front page, and the address to which every screen sends its commands."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse

from app.kernel.errors import NoKey
from app.kernel.inputs import Input, Words, read
from app.kernel.text import _
from app.web.access import body_of, sign_in
from app.web.api import submit
from app.web.games import presentation_for
from app.web.games.page import AnyPage
from app.web.language import language_of
from app.web.routing import SharedScreens, html
from app.web.server import server_of
from app.web.templating import Rendering

router = APIRouter()
screens = SharedScreens()


class ShortCode(Input):
    code: Words


@router.get("/healthz")
async def health() -> PlainTextResponse:
    return PlainTextResponse("ok")


@router.get("/join/{key:path}", status_code=303)
async def join(request: Request, key: str) -> Response:
    return sign_in(key, server_of(request).referee.keys.holder(key))


@router.get("/", include_in_schema=False)
async def front(request: Request) -> Response:
    server = server_of(request)
    referee = server.referee
    await referee.open_all()
    games = (referee.running[id] for id in referee.game_ids if id in referee.running)
    queues = (game for game in games if presentation_for(server.stage(game).ruleset).has_queue)
    public = [(game.id, game.title) for game in queues if game.row.public and not game.is_finished]
    return html(request, Rendering("front.html", language_of(request), {"public": public}).html)


@router.post("/code", include_in_schema=False)
async def exchange_code(request: Request) -> Response:
    """A short code for the key that it stands for."""
    digits = "".join(filter(str.isdecimal, read(ShortCode, await body_of(request)).code))
    server, device = server_of(request), request.client.host if request.client else ""
    now = server.referee.time.now()
    server.guesses.allow(device, now)
    if key := server.referee.keys.with_code(digits):
        return JSONResponse({"id": key}, headers={"Cache-Control": "no-store"})
    server.guesses.count_wrong(device, now)
    raise NoKey(_("No game has that code. Check its eight digits, or ask a moderator."))


@screens.route("POST", "/commands", "moderator", "team", "economy", "assistant")
async def send_command(page: AnyPage, request: Request) -> Response:
    return JSONResponse({"events": await submit(request, page.stage.game, page.role)})
