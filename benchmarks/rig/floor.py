"""The floor: a bare FastAPI app that commits one row and sends one ready-made 1 KB message to every socket."""

import sqlite3
from pathlib import Path
from typing import Annotated

import typer
import uvicorn
from fastapi import FastAPI, Request, WebSocket

PROGRAM = ("-m", "benchmarks.rig.floor")


def serve(data: Annotated[Path, typer.Option()], host: str = "127.0.0.1", port: int = 0, browser: bool = False) -> None:
    """It takes Voevoda's options, and has its pragmas, event loop and socket settings."""
    app, sockets = FastAPI(), list[WebSocket]()
    database = sqlite3.connect(data / "floor.sqlite", isolation_level=None)
    database.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE entry (command)")

    @app.get("/healthz")
    async def health() -> None:
        pass

    @app.post("/commands")
    async def command(request: Request) -> None:
        seq = database.execute("INSERT INTO entry VALUES (?)", [await request.body()]).lastrowid
        message = f"<!--{seq} {seq}-->".rjust(1024)
        for socket in sockets:
            await socket.send_text(message)

    @app.websocket("/")
    async def follow(socket: WebSocket) -> None:
        await socket.accept()
        sockets.append(socket)
        await socket.send_text("shown")
        await socket.receive()
        sockets.remove(socket)

    uvicorn.run(app, host=host, port=port, log_level="warning", ws_per_message_deflate=False)


if __name__ == "__main__":
    typer.run(serve)
