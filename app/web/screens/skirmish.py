"""A battle without the map: the form that sets one up, and the page from which the moderator starts it."""

import asyncio
from collections.abc import Sequence
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from app.kernel.errors import NotFound
from app.kernel.inputs import Flag, Input, read
from app.kernel.roles import MODERATOR
from app.kernel.text import _
from app.live.game import LiveGame
from app.live.scenario import Scenario
from app.live.skirmish import PACES, TERRAINS, Skirmish, opening, scenario_of
from app.live.state import LiveState
from app.referee.game import RunningGame
from app.referee.keys import Holder
from app.tactical.side import Side
from app.web.access import HOME, body_of, require_admin, sign_in
from app.web.atlas.teams import team_code, team_colour
from app.web.language import alphabetical, language_of, translator
from app.web.page import Page
from app.web.routing import Screens, html
from app.web.screens.codes import codes
from app.web.server import server_of
from app.web.templating import Rendering
from app.web.workshop import sound_scenario, summaries

router = APIRouter(prefix=f"{HOME}/skirmish", include_in_schema=False)
screens = Screens()


class NewSkirmish(Skirmish):
    scenario: str
    bot: Side | None = None
    """The side of the sparring partner."""


class Again(Input):
    change_sides: Flag = False


@router.get("")
async def form(request: Request, scenario: str | None = None) -> Response:
    require_admin(request)
    listed = (await summaries(server_of(request))).items()
    sources = {
        id: each["name"] for id, each in listed if each["ruleset"] == "live" and each["armies"] and not each["faults"]
    }
    # Another game's scenario is refused, not quietly swapped for one that fits.
    foreign = {id for id, each in listed if each["ruleset"] != "live"}
    id = scenario if scenario and scenario in {*sources, *foreign} else next(iter(sources))
    language = language_of(request)
    source = await _source(request, id)
    teams = sorted(source.teams, key=lambda team: alphabetical(translator(language)(team.name)))
    context = {
        "id": id,
        "sources": sources,
        "source": source,
        "teams": [(team, team_colour(source, team.id), team_code(source, team.id, language)) for team in teams],
        "types": {type.id: type for type in source.unit_types},
        "terrains": TERRAINS,
        "paces": PACES,
    }
    return html(request, Rendering("skirmish/new.html", language, context).html)


@router.post("")
async def create(request: Request) -> Response:
    require_admin(request)
    new = read(NewSkirmish, await body_of(request))
    game = await server_of(request).referee.create(scenario_of(await _source(request, new.scenario), new), None, None)
    await _open(game, change_sides=False)
    if new.bot:
        (table,) = LiveState.of(game.situation().parts).tables.values()
        await _seat_the_bot(game, table.teams(new.bot))
    return JSONResponse({"id": game.id}, 201)


@router.get("/{id}")
async def enter(request: Request, id: str) -> Response:
    """Hand this browser the moderator's key to a skirmish."""
    require_admin(request)
    referee = server_of(request).referee
    key = referee.keys.of_game((await referee.game(id)).id)[MODERATOR]
    return sign_in(key, Holder(MODERATOR, id), "skirmish")


@screens.screen("/skirmish", "skirmish/skirmish.html", "moderator")
def skirmish(page: Page) -> dict[str, Any]:
    _scenario(page.stage.game)
    return {**codes(page), "fixture": next(iter(page.view.fixtures.values()), None)}


@screens.route("POST", "/skirmish/again", "moderator")
async def play_again(page: Page, request: Request) -> Response:
    bots = [team for seating in page.view.state.seatings.values() for team in seating.bots]
    await _open(page.stage.game, change_sides=read(Again, await body_of(request)).change_sides)
    await _seat_the_bot(page.stage.game, bots)
    return JSONResponse({})


async def _source(request: Request, id: str) -> Scenario:
    scenario = await sound_scenario(server_of(request), id)
    if scenario["ruleset"] != "live":
        raise NotFound(_("Only the live game has skirmishes."))
    return await asyncio.to_thread(read, Scenario, scenario)


def _scenario(game: RunningGame) -> Scenario:
    if not (isinstance(game.ruleset, LiveGame) and game.ruleset.scenario.skirmish):
        raise NotFound(_("This game is not a skirmish."))
    return game.ruleset.scenario


async def _open(game: RunningGame, *, change_sides: bool) -> None:
    for command in opening(_scenario(game), lambda: LiveState.of(game.situation().parts), change_sides=change_sides):
        await game.submit(MODERATOR, command)


async def _seat_the_bot(game: RunningGame, teams: Sequence[str]) -> None:
    (battle,) = LiveState.of(game.situation().parts).tables
    for team in teams:
        await game.submit(MODERATOR, {"type": "set_bot", "battle": battle, "team": team})
