"""The balance report of a scenario, for the admin."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import APIRouter, FastAPI, Request, Response, WebSocket
from fastapi.responses import JSONResponse
from pydantic import Field
from starlette.requests import HTTPConnection

from app.bots.balance import DEPTHS, SUBJECTS, Findings, Subject, Tournament
from app.kernel.errors import NotFound, VoevodaError
from app.kernel.inputs import Input, read
from app.kernel.text import _
from app.live.game import LiveGame
from app.live.scenario import Scenario
from app.referee.trials import Trials
from app.web.access import HOME, body_of, require_admin
from app.web.atlas.teams import team_code, team_colour
from app.web.language import language_of
from app.web.routing import html
from app.web.server import server_of
from app.web.socket import keep_up, turn_away
from app.web.templating import Rendering
from app.web.workshop import editor_of, scenario_named


class Report(Input):
    of: Subject = "wars"


class NewReport(Report):
    boards: Annotated[int, Field(strict=True, ge=1, le=DEPTHS[-1])]


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.trials = Trials(app.state.server.thinker)
    try:
        yield
    finally:
        app.state.trials.stop()


router = APIRouter(prefix=f"{HOME}/balance", include_in_schema=False, lifespan=_lifespan)


@router.get("/{id}")
@router.get("/{id}/{of}")
async def show(request: Request, id: str) -> Response:
    sheet = await _Sheet.open(request, id)
    return html(request, (await sheet.render()).html)


@router.websocket("/{id}")
@router.websocket("/{id}/{of}")
async def follow(socket: WebSocket, id: str) -> None:
    await socket.accept()
    try:
        sheet = await _Sheet.open(socket, id)
    except VoevodaError:
        await turn_away(socket)
        return

    async def fragments() -> Mapping[str, str]:
        return (await sheet.render()).fragments

    changed, trials = asyncio.Event(), _trials(socket)
    trials.listeners.add(changed.set)
    sampling = asyncio.create_task(trials.take_sample(id, sheet.plan))
    try:
        await keep_up(socket, changed, fragments)
    finally:
        sampling.cancel()
        trials.listeners.discard(changed.set)


@router.post("/{id}")
async def start(request: Request, id: str) -> Response:
    scenario = await _scenario(request, id)
    new = read(NewReport, await body_of(request))
    _trials(request).start(id, await asyncio.to_thread(Tournament, scenario, new.of, new.boards))
    return JSONResponse({}, 202)


@router.post("/{id}/stop")
async def stop(request: Request) -> Response:
    require_admin(request)
    _trials(request).stop()
    return JSONResponse({})


@router.post("/{id}/go-on")
async def go_on(request: Request, id: str) -> Response:
    require_admin(request)
    trials = _trials(request)
    if not (trial := trials.reports.get((id, read(Report, await body_of(request)).of))):
        raise NotFound(_("No such report has been begun since the server started."))
    trials.go_on(trial)
    return JSONResponse({}, 202)


class _Sheet:
    """One reader's page of one subject."""

    def __init__(self, connection: HTTPConnection, id: str, scenario: Scenario) -> None:
        self.id, self.scenario = id, scenario
        self._subject = read(Report, {"of": connection.path_params.get("of", "wars")}).of
        self._language, self._trials = language_of(connection), _trials(connection)
        self.plan = Tournament(scenario, self._subject, 1)
        self._results: tuple[object, str] = None, ""

    @classmethod
    async def open(cls, connection: HTTPConnection, id: str) -> "_Sheet":
        return await asyncio.to_thread(cls, connection, id, await _scenario(connection, id))

    async def render(self) -> Rendering:
        trials = self._trials
        trial = trials.reports.get((self.id, self._subject))
        running = trial is not None and trial is trials.running
        shown = trial.tournament if trial and trial.tournament.fought and not running else None
        context = {
            "id": self.id,
            "editor": editor_of(self.id),
            "scenario": self.scenario,
            "subject": self._subject,
            "subjects": SUBJECTS,
            "depths": DEPTHS,
            "plan": self.plan,
            "pace": trials.pace(self.id, self._subject),
            "trial": trial,
            "running": running,
            "busy": trials.running is not None and not running,
            "outdated": trial and not trial.tournament.stands_for(self.scenario),
            "results": await asyncio.to_thread(self._drawn, shown) if shown else "",
        }
        return Rendering("balance/balance.html", self._language, context)

    def _drawn(self, tournament: Tournament) -> str:
        """A heat map has thousands of cells, so it is drawn off the event loop, and only once."""
        if self._results[0] != (key := (tournament, tournament.fought)):
            scenario, ranking = tournament.scenario, tournament.ranking()
            teams = {
                team.id: (team.name, team_colour(scenario, team.id), team_code(scenario, team.id, self._language))
                for team in scenario.teams
            }
            context = {"tournament": tournament, "ranking": ranking, "findings": Findings.of(ranking), "teams": teams}
            self._results = key, Rendering("balance/results.html", self._language, context).html
        return self._results[1]


async def _scenario(connection: HTTPConnection, id: str) -> Scenario:
    require_admin(connection)
    return await asyncio.to_thread(_checked, await scenario_named(server_of(connection), id))


def _checked(scenario: Mapping[str, object]) -> Scenario:
    if scenario["ruleset"] != "live":
        raise NotFound(_("Only the live game has a balance report."))
    game = LiveGame(scenario)
    game.check()
    return game.scenario


def _trials(connection: HTTPConnection) -> Trials:
    trials: Trials = connection.app.state.trials
    return trials
