"""Wiring: a data folder, a referee and the site, served by uvicorn."""

import asyncio
import gc
import mimetypes
import os
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from pathlib import Path

import uvicorn
from fastapi import FastAPI

from app.kernel.errors import VoevodaError
from app.kernel.text import _
from app.referee.awake import Vigil, Wakefulness, system_awake
from app.referee.bots import Bots
from app.referee.referee import Referee
from app.referee.timekeeper import Timekeeper
from app.referee.watchdog import Watchdog
from app.store.backups import Backups
from app.store.database import open_database
from app.store.folder import DataFolder
from app.store.store import Store
from app.web.addresses import Addresses
from app.web.crowd import Crowd, room_for_connections
from app.web.doorkeeper import making_room
from app.web.safekeeping import Safekeeping
from app.web.screens.paper import papers
from app.web.server import Server
from app.web.site import build_site


def create_app(
    database: Path, admin_key: str, addresses: Addresses, time: Timekeeper, wakefulness: Wakefulness = nullcontext
) -> FastAPI:
    # The Windows registry often calls .js text/plain, and browsers then refuse the modules.
    mimetypes.add_type("text/javascript", ".js")
    referee = Referee(Store(open_database(database)), admin_key, time)
    safekeeping = Safekeeping(referee, Backups(database), lambda game: papers(server, game))
    vigil, crowd = Vigil(referee, wakefulness), Crowd(room_for_connections())
    server: Server = Server(referee, addresses, safekeeping, Bots(referee), vigil, crowd)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        watchdog = app.state.watchdog = Watchdog(referee)
        ticking = asyncio.create_task(watchdog.run())
        playing = asyncio.create_task(server.bots.run())
        try:
            yield
        finally:
            ticking.cancel()
            playing.cancel()
            server.thinker.close()
            vigil.close()
            await server.bots.close()
            await watchdog.idle()
            await watchdog.save_clocks()
            await safekeeping.idle()
            referee.disk.close()

    return build_site(server, lifespan)


def web_server(app: FastAPI) -> uvicorn.Server:
    crowd: Crowd = app.state.server.crowd
    config = uvicorn.Config(
        app,
        http=making_room(crowd),
        backlog=min(2048, crowd.connections // 4),  # a batch of newcomers must fit in the files that are left
        proxy_headers=False,  # a device is known by its own address, never by what it claims
        access_log=False,  # /join addresses hold keys
        log_level="warning",
        ws_per_message_deflate=False,  # it would compress each push once for every phone
        ws_max_size=1024,  # screens send nothing
        ws_ping_interval=5,  # so that the desk soon learns of a phone that has gone
        ws_ping_timeout=10,
        timeout_graceful_shutdown=1,
    )
    return uvicorn.Server(config)


def serve(data: Path, host: str, port: int, on_ready: Callable[[Addresses, str], None]) -> None:
    """`on_ready` gets the addresses and the admin key, once a connection would be accepted."""
    with DataFolder(data) as folder, _listen(host, port) as listener:
        admin_key = os.environ.get("VOEVODA_ADMIN_KEY", "").strip() or folder.admin_key()
        addresses = Addresses(host, listener.getsockname()[1])
        app = create_app(folder.database, admin_key, addresses, Timekeeper(), system_awake)
        gc.freeze()  # The collector would otherwise stop every screen to walk all that has been imported.
        on_ready(addresses, admin_key)
        web_server(app).run(sockets=[listener])


def restore(data: Path, backup: Path | None) -> tuple[Path, Path]:
    with DataFolder(data) as folder:
        return Backups(folder.database).restore(backup)


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else str(error)
        raise VoevodaError(
            _(
                "Cannot listen on {host}, port {port}: {cause}. Try another with --port.",
                host=host,
                port=port,
                cause=cause,
            )
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
