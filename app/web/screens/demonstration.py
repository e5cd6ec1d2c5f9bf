"""The demonstration, which the home page offers."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import JSONResponse

from app.kernel.inputs import Input, read
from app.referee.demonstration import Demonstrations
from app.web.access import HOME, body_of, require_admin
from app.web.server import Server, server_of
from app.web.workshop import scenario_named


class Wanted(Input):
    scenario: str = "1462"


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    server: Server = app.state.server
    app.state.demonstrations = Demonstrations(
        server.referee, server.thinker, lambda game: server.stage(game).connected.total() > 0
    )
    try:
        yield
    finally:
        await app.state.demonstrations.close()


router = APIRouter(prefix=f"{HOME}/demonstration", include_in_schema=False, lifespan=_lifespan)


@router.post("")
async def offer(request: Request) -> Response:
    require_admin(request)
    wanted = read(Wanted, await body_of(request) if request.headers.get("content-length", "0") != "0" else {})
    demonstrations: Demonstrations = request.app.state.demonstrations
    game = await demonstrations.offer(await scenario_named(server_of(request), wanted.scenario))
    return JSONResponse({"id": game.id}, 201)
