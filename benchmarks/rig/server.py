"""A server in a process of its own, on loopback."""

import asyncio
import os
import socket
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from io import StringIO
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from app.cli import cli
from app.web.crowd import room_for_connections
from benchmarks.rig.clients import HOST, Http

ADMIN_KEY = "benchmark-admin-key"
VOEVODA = ("-c", "from app.cli import cli; cli()")
FORKED = VOEVODA if sys.platform == "win32" else None
"""The same, from a process that has done its imports and nothing else, for those that start it hundreds of times."""
_START_SECONDS = 120


class Server:
    process: psutil.Process

    def __init__(self, folder: Path, program: tuple[str, ...] | None) -> None:
        with socket.create_server((HOST, 0)) as spare:
            self.port: int = spare.getsockname()[1]
        self.folder, self.http = folder, Http(self.port)
        self._program, self._errors = program, folder / "errors.txt"
        self._options = ["--data", str(folder), "--host", HOST, "--port", str(self.port), "--no-browser"]

    async def start(self) -> None:
        """Returns once it answers."""
        self._errors.touch()
        self.process = self._run(self._program) if self._program else self._fork()
        async with asyncio.timeout(_START_SECONDS):
            while self.process.is_running() and self.process.status() != psutil.STATUS_ZOMBIE:
                with suppress(ConnectionError):
                    await self.http.fetch("/healthz")
                    return
                await asyncio.sleep(0.02)
        raise RuntimeError(f"The server did not start:\n{self.errors()}")

    def kill(self) -> None:
        with suppress(psutil.NoSuchProcess):
            self.process.kill()
            self.process.wait()
        self.http.close()

    def _run(self, program: tuple[str, ...]) -> psutil.Process:
        with self._errors.open("ab") as errors:
            return psutil.Popen(
                [sys.executable, *program, *self._options],
                # As for a user, Python keeps what it has compiled.
                env={**os.environ, "VOEVODA_ADMIN_KEY": ADMIN_KEY, "PYTHONDONTWRITEBYTECODE": ""},
                cwd=Path(__file__).parents[2],
                stdout=subprocess.DEVNULL,
                stderr=errors,
            )

    def _fork(self) -> psutil.Process:
        context = get_context("forkserver")
        context.set_forkserver_preload(["app.cli", "app.main", "benchmarks.rig.hall"])
        child = context.Process(target=_serve, args=(self._options, self._errors))
        child.start()
        return psutil.Process(child.pid)

    def errors(self) -> str:
        return self._errors.read_text(encoding="utf-8")

    def cpu_seconds(self) -> float:
        return float(sum(self.process.cpu_times()[:2]))

    def megabytes(self) -> float:
        """Resident."""
        return float(self.process.memory_info().rss / 1e6)


@asynccontextmanager
async def serving(program: tuple[str, ...] | None = VOEVODA) -> AsyncIterator[Server]:
    """On an empty data folder. A server that logs a traceback fails the benchmark."""
    room_for_connections()  # in this process too
    with TemporaryDirectory(prefix="voevoda-benchmark-") as folder:
        server = Server(Path(folder), program)
        try:
            await server.start()
            yield server
        finally:
            server.kill()
            if "Traceback" in server.errors():
                raise RuntimeError(f"The server failed:\n{server.errors()[-4000:]}")


def _serve(options: list[str], errors: Path) -> None:
    os.environ["VOEVODA_ADMIN_KEY"] = ADMIN_KEY
    sys.stdout, sys.stderr = StringIO(), errors.open("a", buffering=1, encoding="utf-8")
    cli(options)
