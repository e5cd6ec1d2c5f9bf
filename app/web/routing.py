"""How a function and a template become a screen: a page, and a socket at the same address."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic

from fastapi import Request, Response
from fastapi.responses import HTMLResponse

from app.kernel.roles import RoleKind
from app.store.tables import Entry
from app.web.access import COOKIE_SECONDS, route_prefix
from app.web.games.page import AnyPage, GamePage, P
from app.web.games.presentation import Drawing
from app.web.language import language_of
from app.web.page import Page
from app.web.templating import Rendering

Context = Callable[[P], Mapping[str, Any]]
"""Given the page, returns what its template needs beyond the page's `names`."""
Handler = Callable[[P, Request], Awaitable[Response]]
Heeds = Callable[[P, Entry], bool]
SOCKET = "SOCKET"


@dataclass(frozen=True, slots=True)
class Feed:
    """What a socket keeps up to date."""

    template: str
    context: Context[Any]
    heavy: bool
    heeds: Heeds[Any] | None


@dataclass(frozen=True, slots=True)
class Route:
    page: type[AnyPage]
    """It serves the games whose pages are of this class."""
    method: str
    kind: RoleKind
    path: str
    answer: Handler[Any] | Feed


class GameScreens(Generic[P]):
    """The screens of the game whose pages are of this class."""

    def __init__(self, page: type[P]) -> None:
        self._page = page
        self.routes: list[Route] = []

    def screen(
        self,
        path: str,
        template: str,
        *kinds: RoleKind,
        live: bool = True,
        heavy: bool = False,
        heeds: Heeds[P] | None = None,
    ) -> Callable[[Context[P]], Context[P]]:
        """A page at this path under each of these roles' bases.

        A dialog's contents are one that is not `live`. A `heavy` one lets the others be brought up to date first.
        With `heeds`, it is rendered again only for the entries that pass that test.
        """

        def register(context: Context[P]) -> Context[P]:
            async def show(page: P, request: Request) -> Response:
                return html(request, render(page, template, context).html)

            self._add("GET", path, kinds, show)
            self._add(SOCKET, path, kinds if live else (), Feed(template, context, heavy, heeds))
            return context

        return register

    def route(self, method: str, path: str, *kinds: RoleKind) -> Callable[[Handler[P]], Handler[P]]:
        def register(handler: Handler[P]) -> Handler[P]:
            self._add(method, path, kinds, handler)
            return handler

        return register

    def _add(self, method: str, path: str, kinds: tuple[RoleKind, ...], answer: Handler[P] | Feed) -> None:
        self.routes += (Route(self._page, method, kind, route_prefix(kind) + path, answer) for kind in kinds)


class SharedScreens(GameScreens[AnyPage]):
    """Those that every game has, unless it has a screen of its own at the same address."""

    def __init__(self) -> None:
        super().__init__(GamePage)


class Screens(GameScreens[Page]):
    """The live game's."""

    def __init__(self) -> None:
        super().__init__(Page)


def render(page: P, template: str, context: Context[P]) -> Rendering:
    return draw(page, Drawing(template, context(page)))


def fragments_of(page: AnyPage, feed: Feed) -> Mapping[str, str]:
    return Rendering(feed.template, page.language, {**page.names(), **feed.context(page)}, whole=False).fragments


def draw(page: AnyPage, drawing: Drawing, **more: object) -> Rendering:
    """The drawing's own names outrank `more`."""
    return Rendering(drawing.template, page.language, {**page.names(), **more, **drawing.context})


def html(request: Request, text: str) -> Response:
    response = HTMLResponse(text, headers={"Cache-Control": "no-store"})
    if "lang" in request.query_params and "hx-request" not in request.headers:
        response.set_cookie("language", language_of(request), max_age=COOKIE_SECONDS, samesite="lax")
    return response
