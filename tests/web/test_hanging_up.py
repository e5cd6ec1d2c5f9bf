"""A phone may vanish at any moment, and the moderator's console shows no traceback for it."""

import asyncio

from fastapi import WebSocket

from app.web.socket import keep_up, turn_away


async def vanished():
    """A socket that was accepted, and the types of all that it has since failed to send."""
    incoming, failed = asyncio.Queue(), []
    incoming.put_nowait({"type": "websocket.connect"})

    async def send(message):
        if message["type"] != "websocket.accept":
            failed.append(message["type"])
            raise ConnectionResetError

    socket = WebSocket({"type": "websocket"}, incoming.get, send)
    await socket.accept()
    return socket, failed


def test_a_socket_that_has_gone_can_still_be_turned_away_and_pushed_to():
    async def fragments():
        return {"turn": "Red"}

    async def run():
        socket, failed = await vanished()
        await turn_away(socket)
        await keep_up(socket, asyncio.Event(), fragments)
        return failed, socket.application_state.name

    assert asyncio.run(run()) == (["websocket.close"], "DISCONNECTED")
