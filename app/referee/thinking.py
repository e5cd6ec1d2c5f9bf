"""Long thought, kept off the event loop and out of its process, so that no clock or command waits for it."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.connection import Connection
from typing import Any, TypeVar

T = TypeVar("T")

_WORKERS = 2
"""So that a long job does not hold up a bot whose clock is running. The second starts only when it is needed."""


class Thinker:
    """The processes start with the first job. A function and its arguments must be picklable."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline: tuple[Any, ...] = ()
        self._closed = False

    async def run(self, function: Callable[..., T], *args: Any) -> T:
        """If its process dies, a job is tried once more in a new one."""
        pool = self._pool or self._start()
        try:
            return await _run_in(pool, function, args)
        except BrokenProcessPool:
            if pool is self._pool:
                self._stop()
            return await _run_in(self._pool or self._start(), function, args)

    def close(self) -> None:
        """Jobs under way are dropped."""
        self._closed = True
        self._stop()

    def _stop(self) -> None:
        pool, lifeline, self._pool, self._lifeline = self._pool, self._lifeline, None, ()
        if pool:
            pool.shutdown(wait=False, cancel_futures=True)
        for end in lifeline:
            end.close()

    def _start(self) -> ProcessPoolExecutor:
        if self._closed:
            raise BrokenProcessPool("the server is stopping")
        # A fork would copy the listening socket, the data folder's lock and SQLite's thread.
        context = multiprocessing.get_context("spawn")
        self._lifeline = context.Pipe(duplex=False)
        self._pool = ProcessPoolExecutor(_WORKERS, context, initializer=_hold, initargs=self._lifeline[:1])
        return self._pool


async def _run_in(pool: ProcessPoolExecutor, function: Callable[..., T], args: tuple[Any, ...]) -> T:
    # Submitting may start a process, which takes a while on Windows.
    return await asyncio.wrap_future(await asyncio.to_thread(pool.submit, function, *args))


def _hold(lifeline: Connection) -> None:
    """The worker ends when the server's end of the pipe closes, as it does even if the server is killed."""

    def wait() -> None:
        try:
            lifeline.recv_bytes()
        finally:
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the whole console, and is the server's to handle.
    threading.Thread(target=wait, daemon=True).start()
