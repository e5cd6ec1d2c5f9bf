"""Keeping one screen up to date over its socket."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect

HEARTBEAT_SECONDS = 1.0
_HEARTBEAT = "{}"
GONE = 4000
"""The close code for a screen that cannot be shown any more. The browser reloads it, and so learns why."""

Fragments = Callable[[], Awaitable[Mapping[str, str]]]


async def keep_up(socket: WebSocket, changed: asyncio.Event, fragments: Fragments) -> None:
    """Until either side hangs up."""
    jobs = [asyncio.create_task(_push(socket, changed, fragments)), asyncio.create_task(_until_closed(socket))]
    try:
        done, _running = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
        with suppress(WebSocketDisconnect):
            done.pop().result()
    finally:
        for job in jobs:
            job.cancel()


async def _push(socket: WebSocket, changed: asyncio.Event, fragments: Fragments) -> None:
    """Nothing is queued: a slow phone skips to the newest view, and is sent only the fragments that differ."""
    sent: Mapping[str, str] = {}
    while True:
        changed.clear()
        now = await fragments()
        await socket.send_text("".join(html for id, html in now.items() if sent.get(id) != html) or _HEARTBEAT)
        sent = now
        while not changed.is_set():
            try:
                async with asyncio.timeout(HEARTBEAT_SECONDS):
                    await changed.wait()
            except TimeoutError:
                await socket.send_text(_HEARTBEAT)


async def _until_closed(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
