"""A server in a process of its own, on loopback."""

import asyncio
import os
import socket
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.rig.clients import HOST, Http

ADMIN_KEY = "benchmark-admin-key"
VOEVODA = ("-c", "from app.cli import cli; cli()")
_START_SECONDS = 120


class Server:
    process: psutil.Popen

    def __init__(self, folder: Path, program: tuple[str, ...]) -> None:
        with socket.create_server((HOST, 0)) as spare:
            self.port: int = spare.getsockname()[1]
        self.folder, self.http = folder, Http(self.port)
        self._errors = folder / "errors.txt"
        self._command = [sys.executable, *program, "--data", str(folder), "--host", HOST, "--port", str(self.port)]

    async def start(self) -> None:
        """Returns once it answers."""
        with self._errors.open("ab") as errors:
            self.process = psutil.Popen(
                [*self._command, "--no-browser"],
                env={**os.environ, "VOEVODA_ADMIN_KEY": ADMIN_KEY},
                cwd=Path(__file__).parents[2],
                stdout=subprocess.DEVNULL,
                stderr=errors,
            )
        async with asyncio.timeout(_START_SECONDS):
            while self.process.poll() is None:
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

    def errors(self) -> str:
        return self._errors.read_text(encoding="utf-8")

    def cpu_seconds(self) -> float:
        return float(sum(self.process.cpu_times()[:2]))

    def megabytes(self) -> float:
        """Resident."""
        return float(self.process.memory_info().rss / 1e6)


@asynccontextmanager
async def serving(program: tuple[str, ...] = VOEVODA) -> AsyncIterator[Server]:
    """On an empty data folder. A server that logs a traceback fails the benchmark."""
    _allow_many_sockets()
    with TemporaryDirectory(prefix="voevoda-benchmark-") as folder:
        server = Server(Path(folder), program)
        try:
            await server.start()
            yield server
        finally:
            server.kill()
            if "Traceback" in server.errors():
                raise RuntimeError(f"The server failed:\n{server.errors()[-4000:]}")


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(8192, hard if hard > 0 else 8192)), hard))
