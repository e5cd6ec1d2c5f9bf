"""A bad stretch of Wi-Fi between a phone and the server: slow, narrow, and cut again and again."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from random import Random

from benchmarks.rig.clients import HOST

DELAY_SECONDS = 0.15
"""Each way."""
BYTES_A_SECOND = 125_000
"""Each way, shared by all connections."""
UP_SECONDS, DOWN_SECONDS = (3, 8), (0.5, 1.5)


class Link:
    port: int

    def __init__(self, server_port: int) -> None:
        self.cuts = 0
        self._server_port = server_port
        self._ends: set[asyncio.StreamWriter] = set()
        self._is_up = True
        self._free_at = {"up": 0.0, "down": 0.0}

    async def keep_cutting(self) -> None:
        """Whatever is on its way is lost."""
        chance = Random(0)
        while True:
            await asyncio.sleep(chance.uniform(*UP_SECONDS))
            self._is_up, self.cuts = False, self.cuts + 1
            self.cut()
            await asyncio.sleep(chance.uniform(*DOWN_SECONDS))
            self._is_up = True

    def cut(self) -> None:
        while self._ends:
            self._ends.pop().transport.abort()

    async def carry(self, from_phone: asyncio.StreamReader, to_phone: asyncio.StreamWriter) -> None:
        if not self._is_up:
            to_phone.transport.abort()
            return
        from_server, to_server = await asyncio.open_connection(HOST, self._server_port)
        self._ends |= {to_phone, to_server}
        with suppress(asyncio.CancelledError):  # the end of the benchmark, which asyncio would log
            await asyncio.gather(
                self._one_way(from_phone, to_server, "up"), self._one_way(from_server, to_phone, "down")
            )

    async def _one_way(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, way: str) -> None:
        loop = asyncio.get_running_loop()
        with suppress(ConnectionError):
            while chunk := await source.read(4096):
                self._free_at[way] = max(loop.time(), self._free_at[way]) + len(chunk) / BYTES_A_SECOND
                await asyncio.sleep(self._free_at[way] - loop.time())
                loop.call_later(DELAY_SECONDS, _deliver, sink, chunk)
        loop.call_later(2 * DELAY_SECONDS, sink.close)


def _deliver(sink: asyncio.StreamWriter, chunk: bytes) -> None:
    if not sink.is_closing():
        sink.write(chunk)


@asynccontextmanager
async def link_to(server_port: int) -> AsyncIterator[Link]:
    link = Link(server_port)
    async with await asyncio.start_server(link.carry, HOST, 0) as listener:
        link.port = listener.sockets[0].getsockname()[1]
        try:
            yield link
        finally:
            link.cut()
