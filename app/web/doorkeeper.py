"""Holding requests, sockets and bare connections to the crowd's limits."""

import asyncio
from contextlib import ExitStack, suppress
from typing import Any

from fastapi import WebSocket
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.http.auto import AutoHTTPProtocol

from app.kernel.errors import Forbidden, NoKey, TooOften
from app.referee.keys import Holder
from app.web.access import holder_of
from app.web.crowd import Crowd
from app.web.errors import answer
from app.web.server import server_of

# These cost no more than a refusal would, and a whole hall behind one router asks for them with no key.
_UNCOUNTED = ("/healthz", "/static/")


class Doorkeeper:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with ExitStack() as stay:
            try:
                _admit(scope, stay)
            except TooOften as error:
                refusal = answer(HTTPConnection(scope), error)
                if scope["type"] == "websocket":
                    return await WebSocket(scope, receive, send).send_denial_response(refusal)
                return await refusal(scope, receive, send)
            return await self._app(scope, receive, send)


def _admit(scope: Scope, stay: ExitStack) -> None:
    if scope["type"] == "lifespan" or (scope["type"] == "http" and scope["path"].startswith(_UNCOUNTED)):
        return
    connection = HTTPConnection(scope)
    holder = _holder(connection)
    if holder and holder.role.moderates:
        return
    server, device = server_of(connection), connection.client.host if connection.client else ""
    server.crowd.count_request((device, holder), server.referee.time.now())
    if scope["type"] == "websocket":
        stay.enter_context(server.crowd.socket(device))


def _holder(connection: HTTPConnection) -> Holder | None:
    path = connection.scope["path"]
    with suppress(NoKey, Forbidden):
        if path.startswith("/join/"):
            return server_of(connection).referee.keys.holder(path.removeprefix("/join/"))
        return holder_of(connection)
    return None


def making_room(crowd: Crowd) -> type[asyncio.Protocol]:
    """uvicorn's HTTP, but when the server is full, the device with the most plain connections loses its oldest.

    So a newcomer always gets in, and connections that never ask for anything cannot use up the process's files.
    """
    plain: dict[str, dict[asyncio.Transport, None]] = {}

    class Http(AutoHTTPProtocol):  # type: ignore[misc, valid-type]
        def connection_made(self, transport: asyncio.Transport) -> None:
            super().connection_made(transport)
            self.device = self.client[0] if self.client else ""
            plain.setdefault(self.device, {})[transport] = None
            if len(self.connections) > crowd.connections:
                greediest = max(plain.values(), key=len)
                oldest = next(iter(greediest))
                del greediest[oldest]
                self.connections.discard(oldest.get_protocol())
                oldest.abort()

        def connection_lost(self, error: Exception | None) -> None:
            plain[self.device].pop(self.transport, None)
            super().connection_lost(error)

        def handle_websocket_upgrade(self, *request: Any) -> None:
            plain[self.device].pop(self.transport, None)
            super().handle_websocket_upgrade(*request)

    return Http
