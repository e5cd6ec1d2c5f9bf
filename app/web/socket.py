"""Keeping one screen up to date over its socket."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from starlette.websockets import WebSocketDisconnected

from app.web.delta import delta

HEARTBEAT_SECONDS = 1.0
_HEARTBEAT = "{}"
GONE = 4000
"""The close code for a screen that cannot be shown any more. The browser reloads it, and so learns why."""
_HUNG_UP = WebSocketDisconnect, WebSocketDisconnected
"""The first send to a phone that has gone raises the one, and any later send the other."""

Fragments = Callable[[], Awaitable[Mapping[str, str]]]


async def keep_up(
    socket: WebSocket, changed: asyncio.Event, fragments: Fragments, label: Callable[[], str] = str
) -> None:
    """Until either side hangs up. Each push ends with its `label`."""
    work = _push(socket, changed, fragments, label), _beat(socket), _until_closed(socket)
    jobs = [asyncio.create_task(each) for each in work]
    try:
        done, _running = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
        for job in done:
            with suppress(*_HUNG_UP):
                job.result()
    finally:
        for job in jobs:
            job.cancel()


async def turn_away(socket: WebSocket) -> None:
    with suppress(*_HUNG_UP):
        await socket.close(GONE)


async def _push(socket: WebSocket, changed: asyncio.Event, fragments: Fragments, label: Callable[[], str]) -> None:
    """Nothing is queued: a slow phone skips to the newest view, and is sent only what differs from what it has."""
    sent: Mapping[str, str] = {}
    while True:
        changed.clear()
        now = await fragments()
        if news := [delta(sent[id], html) if id in sent else html for id, html in now.items() if sent.get(id) != html]:
            await socket.send_text("".join(news) + label())
        sent = now
        await changed.wait()


async def _beat(socket: WebSocket) -> None:
    while True:
        await asyncio.sleep(HEARTBEAT_SECONDS)
        await socket.send_text(_HEARTBEAT)


async def _until_closed(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
