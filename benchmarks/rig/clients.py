"""HTTP and WebSocket clients that do next to nothing, so that the time measured is the server's."""

import asyncio
import json
import re
import socket
from dataclasses import dataclass
from time import perf_counter
from typing import Any

HOST = "127.0.0.1"
_IDLE_SECONDS = 2
"""uvicorn closes a connection that has been idle for five."""
_TEXT, _CLOSE, _PING, _PONG = 0x1, 0x8, 0x9, 0xA
_ENTRIES = re.compile(rb"<!--(\d+) (\d+)-->$")


class Refused(Exception):
    pass


class Http:
    """A request never waits for another: if no connection is idle, it opens one."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._idle: list[tuple[float, asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def call(self, path: str, key: str = "", data: object = None) -> Any:
        return json.loads(await self.fetch(path, key, data))

    async def fetch(self, path: str, key: str = "", data: object = None) -> bytes:
        """With `data` it is a POST."""
        while self._idle and perf_counter() - self._idle[0][0] > _IDLE_SECONDS:
            self._idle.pop(0)[2].close()
        reader, writer = self._idle.pop()[1:] if self._idle else await asyncio.open_connection(HOST, self._port)
        method, body = ("GET", "") if data is None else ("POST", json.dumps(data))
        headers = f"Host: {HOST}\r\nAuthorization: Bearer {key}\r\nContent-Length: {len(body)}"
        writer.write(f"{method} {path} HTTP/1.1\r\n{headers}\r\n\r\n{body}".encode())
        try:
            head = await reader.readuntil(b"\r\n\r\n")
            answer = await reader.readexactly(int(head.lower().partition(b"content-length:")[2].split()[0]))
        except asyncio.IncompleteReadError:
            writer.close()
            raise ConnectionResetError(f"{path}: the server hung up") from None
        self._idle.append((perf_counter(), reader, writer))
        if not head.startswith(b"HTTP/1.1 2"):
            raise Refused(f"{path} {body}: {head.split()[1].decode()} {answer.decode()[:300]}")
        return answer

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[2].close()


@dataclass(frozen=True, slots=True)
class Push:
    at: float
    size: int
    entries: range
    """Those of the journal that it brings news of."""


class Screen(asyncio.Protocol):
    """A socket that notes when each push has arrived whole."""

    transport: asyncio.Transport

    def __init__(self, path: str, key: str) -> None:
        self.path, self.key = path, key
        self.pushes: list[Push] = []
        self.received = 0
        """Every byte, with frames, heartbeats and pings."""
        self.is_open = False
        self._shown = asyncio.Event()
        self._buffer = bytearray()

    async def open(self, port: int, *, deaf: bool = False) -> "Screen":
        """Returns once it has its first view. A `deaf` one then stops reading, and has room for little."""
        loop, link = asyncio.get_running_loop(), socket.socket()
        link.setblocking(False)
        if deaf:
            link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            # The server sizes its own buffer by this, and loopback would give it megabytes.
            link.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
        await loop.sock_connect(link, (HOST, port))
        await loop.create_connection(lambda: self, sock=link)
        self.transport.write(
            f"GET {self.path} HTTP/1.1\r\nHost: {HOST}\r\nAuthorization: Bearer {self.key}\r\n"
            "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        await self._shown.wait()
        if not self.is_open:
            raise Refused(f"{self.path}: the socket was closed")
        self.pushes.clear()
        if deaf:
            self.transport.pause_reading()
        return self

    def connection_made(self, transport: Any) -> None:
        self.transport = transport

    def connection_lost(self, error: Exception | None) -> None:
        self.is_open = False
        self._shown.set()

    def data_received(self, data: bytes) -> None:
        self.received += len(data)
        buffer = self._buffer
        buffer += data
        if not self.is_open and (end := buffer.find(b"\r\n\r\n")) >= 0:
            self.is_open = buffer.startswith(b"HTTP/1.1 101")
            del buffer[: end + 4]
        while self.is_open and len(buffer) >= 2:
            start = {126: 4, 127: 10}.get(buffer[1], 2)
            size = int.from_bytes(buffer[2:start]) if start > 2 else buffer[1]
            if len(buffer) < start + size:
                return
            self._frame(buffer[0] & 0xF, size, buffer[start + max(0, size - 32) : start + size])
            del buffer[: start + size]

    def _frame(self, opcode: int, size: int, tail: bytearray) -> None:
        if opcode == _PING:
            self.transport.write(bytes([0x80 | _PONG, 0x80 | size, 0, 0, 0, 0]) + tail)
        elif opcode == _CLOSE:
            self.transport.close()
        elif opcode == _TEXT and tail != b"{}":
            label = _ENTRIES.search(tail)
            self.pushes.append(
                Push(perf_counter(), size, range(int(label[1]), int(label[2]) + 1) if label else range(0))
            )
            self._shown.set()
