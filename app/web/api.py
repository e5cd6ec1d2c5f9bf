"""The JSON API. Its names are public: see docs/api.md."""

from contextlib import nullcontext
from functools import partial
from io import BytesIO
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse

from app.kernel.errors import Forbidden, Malformed, NotFound
from app.kernel.inputs import Input, Words, read
from app.kernel.limits import EXPORT_BYTES, SCENARIO_BYTES
from app.kernel.roles import Role
from app.kernel.text import _
from app.referee.game import RunningGame
from app.scenarios.schema import json_schema
from app.web.access import body_of, bytes_of, game_of, holder_of, require_admin
from app.web.screens import game_routes
from app.web.server import Server, server_of
from app.web.trial import require_showable
from app.web.workshop import scenario_named, summaries

router = APIRouter(prefix="/api")


class NewGame(Input):
    scenario: Any
    teams: tuple[str, ...] | None = None
    """Those that are present, in turn order."""
    title: Words | None = None


@router.get("/scenarios")
async def list_scenarios(request: Request) -> JSONResponse:
    require_admin(request)
    listed = await summaries(server_of(request))
    return JSONResponse([{"id": id, "ruleset": each["ruleset"], "name": each["name"]} for id, each in listed.items()])


@router.get("/schemas/{ruleset}.json")
async def get_schema(ruleset: str) -> JSONResponse:
    """It needs no key, so that a text editor can fetch it."""
    return JSONResponse(json_schema(ruleset))


@router.get("/scenarios/{id}")
async def get_scenario(request: Request, id: str) -> JSONResponse:
    require_admin(request)
    return JSONResponse(await scenario_named(server_of(request), id))


@router.post("/games", status_code=201)
async def create_game(request: Request) -> JSONResponse:
    require_admin(request)
    new = read(NewGame, await body_of(request, SCENARIO_BYTES))
    server = server_of(request)
    game = await server.referee.create(await _scenario(server, new.scenario), new.teams, new.title)
    return created(request, game)


@router.post("/games/import", status_code=201)
async def import_game(request: Request) -> JSONResponse:
    require_admin(request)
    server, file = server_of(request), BytesIO(await bytes_of(request, EXPORT_BYTES))
    return created(request, await server.referee.import_(file, partial(require_showable, server, game_routes())))


@router.get("/games/{game}")
async def get_state(request: Request) -> JSONResponse:
    game, role = await game_of(request)
    return JSONResponse(game.view(role).to_json())


@router.post("/games/{game}/commands")
async def send_command(request: Request) -> JSONResponse:
    game, role = await game_of(request)
    return JSONResponse({"events": await submit(request, game, role)})


@router.get("/games/{game}/journal")
async def get_journal(
    request: Request,
    after: Annotated[int, Query(ge=0, le=2**53)] = 0,
    limit: Annotated[int, Query(ge=0, le=100_000)] = 1_000,
) -> JSONResponse:
    entries = await (await _moderated(request)).journal(after, limit)
    fields = {"seq", "at", "actor", "command", "events", "undone_by"}
    return JSONResponse([entry.model_dump(include=fields) for entry in entries])


@router.get("/games/{game}/export")
async def export_game(request: Request) -> Response:
    game, file = await _moderated(request), BytesIO()
    await server_of(request).referee.export(game, file)
    headers = {"Content-Disposition": f'attachment; filename="voevoda-{game.id}.zip"', "Cache-Control": "no-store"}
    return Response(file.getvalue(), media_type="application/zip", headers=headers)


async def submit(request: Request, game: RunningGame, role: Role) -> list[dict[str, Any]]:
    command, holder = await body_of(request), holder_of(request)
    async with nullcontext() if role.moderates else server_of(request).crowd.line_of(holder):
        return await game.submit(role, command, holder.name)


async def _moderated(request: Request) -> RunningGame:
    game, role = await game_of(request)
    if not role.moderates:
        raise Forbidden(_("This needs a moderator’s key."))
    return game


def created(request: Request, game: RunningGame) -> JSONResponse:
    keys = server_of(request).referee.keys.of_game(game.id)
    staff = {role.kind: key for role, key in keys.items() if not role.team}
    teams = {role.team: key for role, key in keys.items() if role.team}
    return JSONResponse({"id": game.id, "keys": {**staff, "teams": teams}}, 201)


async def _scenario(server: Server, given: object) -> dict[str, Any]:
    if isinstance(given, dict):
        return given
    if not isinstance(given, str):
        raise Malformed(_("“scenario” must be the id of a bundled scenario, as text, or a whole scenario."))
    try:
        return await scenario_named(server, given)
    except NotFound as error:
        raise Malformed(error.text) from None
