"""Home, for the admin: the games in progress, and a new one."""

import asyncio
from collections.abc import Mapping
from datetime import datetime
from functools import cache
from typing import Any, Literal

from fastapi import APIRouter, Request, Response, WebSocket
from fastapi.responses import JSONResponse
from markupsafe import Markup

from app.kernel.errors import VoevodaError
from app.kernel.inputs import Input, Words, read
from app.kernel.roles import MODERATOR, Role
from app.referee.game import RunningGame
from app.referee.keys import Holder
from app.scenarios.library import bundled, bundled_ids
from app.web import api
from app.web.access import HOME, body_of, require_admin, sign_in
from app.web.atlas.teams import roll_of, team_code, team_colour
from app.web.games import page_of, presentation_for, presentation_of
from app.web.games.presentation import Drawing
from app.web.language import language_of
from app.web.routing import draw, html
from app.web.server import Server, server_of
from app.web.socket import keep_up, turn_away
from app.web.templating import Rendering
from app.web.workshop import own_summaries, sound_scenario

router = APIRouter(prefix=HOME, include_in_schema=False)
router.add_api_route("/games", api.create_game, methods=["POST"])
router.add_api_route("/games/import", api.import_game, methods=["POST"])


class SecondFolder(Input):
    path: Words | None = None


@router.get("/")
async def home(request: Request) -> Response:
    require_admin(request)
    server = server_of(request)
    unopened, drafts = await server.referee.open_all(), await own_summaries(server)
    return html(request, _render(server, language_of(request), unopened, drafts).html)


@router.websocket("/")
async def follow(socket: WebSocket) -> None:
    await socket.accept()
    server, changed = server_of(socket), asyncio.Event()
    try:
        require_admin(socket)
        unopened = await server.referee.open_all()
        server.referee.listeners.add(changed.set)

        async def fragments() -> Mapping[str, str]:
            return _render(server, language_of(socket), unopened, drafts={}).fragments

        await keep_up(socket, changed, fragments)
    except VoevodaError:
        await turn_away(socket)
    finally:
        server.referee.listeners.discard(changed.set)


@router.post("/backup")
async def back_up(request: Request) -> Response:
    require_admin(request)
    await server_of(request).safekeeping.back_up_now()
    return JSONResponse({})


@router.post("/folder")
async def choose_second_folder(request: Request) -> Response:
    """For the admin alone: it says where on this laptop files are written."""
    require_admin(request)
    path = read(SecondFolder, await body_of(request)).path
    # Windows' "Copy as path" puts quotes around it.
    await server_of(request).safekeeping.choose_folder(path and path.strip('"'))
    return JSONResponse({})


@router.get("/new/{id}")
async def new_game(request: Request, id: str) -> Response:
    require_admin(request)
    scenario, language = await sound_scenario(server_of(request), id), language_of(request)
    roll, template = roll_of(scenario), presentation_for(scenario["ruleset"]).set_up
    teams = [
        (team.id, team.name, team_colour(roll, team.id), team_code(roll, team.id, language), True)
        for team in roll.teams
    ]
    return html(request, Rendering(template, language, {"id": id, "scenario": scenario, "teams": teams}).html)


@router.get("/scenarios/{id}.svg")
async def cover(request: Request, id: str) -> Response:
    require_admin(request)
    if id in bundled_ids():
        drawing = await asyncio.to_thread(_bundled_cover, id, language_of(request))
    else:
        drawing = await asyncio.to_thread(_cover, await sound_scenario(server_of(request), id), language_of(request))
    return Response(drawing, media_type="image/svg+xml")


@cache
def _bundled_cover(id: str, language: str) -> str:
    return _cover(bundled(id), language)


def _cover(scenario: Mapping[str, Any], language: str) -> str:
    return presentation_for(scenario["ruleset"]).cover(scenario, language)


@router.get("/games/{id}/{screen}")
async def enter(request: Request, id: str, screen: Literal["desk", "codes", "projector"]) -> Response:
    """Hand this browser the key to one of a game's screens."""
    require_admin(request)
    referee, role = server_of(request).referee, Role("projector") if screen == "projector" else MODERATOR
    key = referee.keys.of_game((await referee.game(id)).id)[role]
    return sign_in(key, Holder(role, id), "codes" if screen == "codes" else "")


def _render(
    server: Server, language: str, unopened: Mapping[str, VoevodaError], drafts: Mapping[str, Any]
) -> Rendering:
    running = server.referee.running
    games = [_summary(server, running[id], language) for id in server.referee.game_ids if id in running]
    scenarios = {id: bundled(id) for id in bundled_ids()}
    context = {"games": games, "unopened": unopened, "scenarios": scenarios, "safekeeping": server.safekeeping}
    context |= {"vigil": server.vigil, "drafts": drafts}
    return Rendering("home/home.html", language, context)


def _summary(server: Server, game: RunningGame, language: str) -> Markup:
    page, made = page_of(server, game, MODERATOR, language, {}), datetime.fromtimestamp(game.row.created_at)
    return Markup(draw(page, Drawing(presentation_of(page).summary, {"game": game, "made": made})).html)
