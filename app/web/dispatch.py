"""Games share their addresses. A request gets the screen that the game in its address has there."""

import asyncio
from collections.abc import Iterable, Mapping
from re import Pattern

from fastapi import APIRouter, Request, Response, WebSocket
from starlette.requests import HTTPConnection
from starlette.routing import compile_path

from app.kernel.errors import NotFound, VoevodaError
from app.kernel.roles import RoleKind
from app.kernel.text import _
from app.web.access import require_seat, seat_of
from app.web.audience import Audience
from app.web.games import page_of, presentation_for
from app.web.games.page import AnyPage, GamePage
from app.web.language import language_of
from app.web.routing import SOCKET, Feed, Route, fragments_of
from app.web.server import server_of
from app.web.socket import keep_up, turn_away


def router_for(routes: Iterable[Route]) -> APIRouter:
    router, rivals = APIRouter(include_in_schema=False), dict[tuple[str, RoleKind], list[Route]]()
    for route in routes:
        rivals.setdefault((route.method, route.kind), []).append(route)
    for (method, kind), group in rivals.items():
        switch = _Switch(kind, group)
        for path in dict.fromkeys(route.path for route in group):
            if method == SOCKET:
                router.add_api_websocket_route(path, switch.follow)
            else:
                router.add_route(path, switch.respond, methods=[method], include_in_schema=False)
    return router


class _Switch:
    """The routes of all games for one method and one kind of role."""

    def __init__(self, kind: RoleKind, routes: list[Route]) -> None:
        self._kind = kind
        own_first = sorted(routes, key=lambda route: route.page is GamePage)
        self._routes: list[tuple[Route, Pattern[str]]] = [(each, compile_path(each.path)[0]) for each in own_first]

    async def respond(self, request: Request) -> Response:
        page, route = await self._find(request)
        assert not isinstance(route.answer, Feed)
        return await route.answer(page, request)

    async def follow(self, socket: WebSocket) -> None:
        await socket.accept()
        try:
            page, route = await self._find(socket)
            assert isinstance(route.answer, Feed)
            await _keep_up(socket, page, route.answer)
        except VoevodaError:
            await turn_away(socket)

    async def _find(self, connection: HTTPConnection) -> tuple[AnyPage, Route]:
        """The path is matched afresh, since the pattern that let it in may be another game's."""
        game, role = await seat_of(connection, self._kind)
        server = server_of(connection)
        page_class = presentation_for(server.stage(game).ruleset).page
        for route, pattern in self._routes:
            if issubclass(page_class, route.page) and (found := pattern.match(connection.scope["path"])):
                connection.scope["path_params"] = found.groupdict()
                params = {**connection.query_params, **connection.path_params}
                return page_of(server, game, role, language_of(connection), params), route
        raise NotFound(_("This game has no such page."))


async def _keep_up(socket: WebSocket, page: AnyPage, feed: Feed) -> None:
    view, changed = (feed.template, page.role, page.language, *sorted(page.params.items())), asyncio.Event()
    with page.stage.watching(view, audience_of(page, feed), changed) as audience:

        async def fragments() -> Mapping[str, str]:
            fresh = await audience.fragments()
            require_seat(socket, page.stage.game, page.role)
            return fresh

        await keep_up(socket, changed, fragments, lambda: audience.label)


def audience_of(page: AnyPage, feed: Feed) -> Audience:
    async def fragments() -> Mapping[str, str]:
        await page.stage.wait_in_line(heavy=feed.heavy)
        return fragments_of(page.afresh(), feed)

    return Audience(page.role, fragments, lambda entry: not feed.heeds or feed.heeds(page.afresh(), entry))
