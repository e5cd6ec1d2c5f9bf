"""The web application: every router, the static files and the headers."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.web import api, errors
from app.web.doorkeeper import Doorkeeper
from app.web.openapi import describe
from app.web.screens import routers
from app.web.server import Server

_HEADERS = {
    # No page asks for anything outside the server, and no other site may frame one.
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "connect-src 'self' ws:; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    # Unless a route says otherwise, a browser asks before reusing a file, so an upgrade never meets old scripts.
    "Cache-Control": "no-cache",
}


def build_site(server: Server, lifespan: Callable[[FastAPI], AbstractAsyncContextManager[None]] | None) -> FastAPI:
    # FastAPI's own documentation pages would fetch their scripts from the internet.
    app = FastAPI(title="Voevoda", version=version("voevoda"), docs_url=None, redoc_url=None, lifespan=lifespan)
    app.state.server = server
    app.openapi = cache(partial(describe, app))  # type: ignore[method-assign]
    errors.install(app)
    for router in (api.router, *routers()):
        app.include_router(router)
    app.mount("/static", StaticFiles(directory=Path(__file__).parents[1] / "static"))
    app.add_middleware(Doorkeeper)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(_DefaultHeaders)
    return app


class _DefaultHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        await self._app(scope, receive, with_headers)
