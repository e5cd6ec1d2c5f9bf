"""How a function and a template become a screen: a page, and a socket at the same address."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeVar

from fastapi import APIRouter, Request, Response, WebSocket
from fastapi.responses import HTMLResponse
from starlette.requests import HTTPConnection

from app.kernel.errors import VoevodaError
from app.kernel.roles import RoleKind
from app.web.access import COOKIE_SECONDS, require_seat, route_prefix, seat_of
from app.web.language import language_of
from app.web.page import Page
from app.web.server import server_of
from app.web.socket import GONE, keep_up
from app.web.templating import Rendering

Context = Callable[[Page], Mapping[str, Any]]
"""Given the page, returns what its template needs beyond `page`, `view`, `state`, `position` and `say`."""
Handler = TypeVar("Handler", bound=Callable[[Page, Request], Awaitable[Response]])


class Screens:
    def __init__(self) -> None:
        self.router = APIRouter(include_in_schema=False)

    def screen(
        self, path: str, template: str, *kinds: RoleKind, live: bool = True, heavy: bool = False
    ) -> Callable[[Context], Context]:
        """A page at this path under each of these roles' bases.

        A dialog's contents are one that is not `live`. A `heavy` one lets the others be brought up to date first.
        """

        def register(context: Context) -> Context:
            async def show(page: Page, request: Request) -> Response:
                return html(request, render(page, template, context).html)

            self.route("GET", path, *kinds)(show)
            for kind in kinds if live else ():
                self.router.add_api_websocket_route(
                    route_prefix(kind) + path, _follower(kind, template, context, heavy)
                )
            return context

        return register

    def route(self, method: str, path: str, *kinds: RoleKind) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            for kind in kinds:
                self.router.add_api_route(route_prefix(kind) + path, _endpoint(kind, handler), methods=[method])
            return handler

        return register


def render(page: Page, template: str, context: Context) -> Rendering:
    view = page.view
    common = {"page": page, "view": view, "state": view.state, "position": view.position, "say": page.say}
    return Rendering(template, page.language, {**common, **context(page)})


def html(request: Request, text: str) -> Response:
    response = HTMLResponse(text, headers={"Cache-Control": "no-store"})
    if "lang" in request.query_params and "hx-request" not in request.headers:
        response.set_cookie("language", language_of(request), max_age=COOKIE_SECONDS, samesite="lax")
    return response


async def _page(connection: HTTPConnection, kind: RoleKind) -> Page:
    game, role = await seat_of(connection, kind)
    server, params = server_of(connection), {**connection.query_params, **connection.path_params}
    return Page(server, server.stage(game), role, language_of(connection), params)


def _endpoint(kind: RoleKind, handler: Handler) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        return await handler(await _page(request, kind), request)

    return endpoint


def _follower(kind: RoleKind, template: str, context: Context, heavy: bool) -> Callable[[WebSocket], Awaitable[None]]:
    async def follow(socket: WebSocket) -> None:
        await socket.accept()
        try:
            first = await _page(socket, kind)
            key = (template, first.role, first.language, *sorted(first.params.items()))

            async def fragments() -> Mapping[str, str]:
                if heavy:
                    await first.stage.wait_in_line()
                require_seat(socket, first.stage.game, first.role)
                page = Page(first.server, first.stage, first.role, first.language, first.params)
                return first.stage.once(key, lambda: render(page, template, context).fragments)

            changed = asyncio.Event()
            with first.stage.watching(first.role, changed.set):
                await keep_up(socket, changed, fragments)
        except VoevodaError:
            await socket.close(GONE)

    return follow
