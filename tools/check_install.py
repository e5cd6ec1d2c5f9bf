"""Install Voevoda outside the checkout, as users do, and play 1462 there: `uv run python -m tools.check_install`."""

import os
import re
import signal
import sqlite3
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any
from urllib.parse import urljoin
from zipfile import ZipFile

import httpx2
import typer

from app.store.database import latest_revision
from tools.stick.make import ROOT, build_wheel

Program = Sequence[str | Path]

_FILES_NAMED = re.compile(r"""(?:src=|href=|from |import |url\()["'](/static/[^"'?]+|\.\.?/[^"']+\.js|[\w-]+\.css)""")


def main(stick: Annotated[Path | None, typer.Option(help="Try this stick's folder instead.")] = None) -> None:
    """With no option: a wheel built here, and the last commit by its git URL."""
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        if stick:
            rehearse("the stick", [sys.executable, stick.resolve() / "start.py"], folder / "stick")
            return
        wheel = build_wheel(folder)
        _require_every_file(wheel)
        for name, source in (("wheel", str(wheel)), ("git URL", f"git+{ROOT.as_uri()}")):
            rehearse(f"the {name}", _install(source, folder / name), folder / name)


def rehearse(name: str, program: Program, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    with _serving(program, folder) as client:
        game = client.post("/api/games", json={"scenario": "1462"}).json()
        _do(client, game["id"], "start_round")
        files = _open_pages(client, game)
        _let_the_bots_fight(client)
    with closing(sqlite3.connect(folder / "data" / "voevoda.sqlite")) as database:
        (revision,) = database.execute("SELECT version_num FROM alembic_version").fetchone()
    _require(revision == latest_revision(), f"the tables stopped at migration {revision}")
    with _serving(program, folder) as client:
        _require(client.get(f"/api/games/{game['id']}").json()["round"] == 1, "the game did not survive a restart")
    typer.echo(f"{name}: 1462 plays in Russian, with {files} static files, migration {revision} and the bots' process")


def _require_every_file(wheel: Path) -> None:
    listing = subprocess.check_output(["git", "ls-files", "app", "migrations"], cwd=ROOT, encoding="utf-8")
    wanted = {re.sub("^migrations/", "app/migrations/", path) for path in listing.splitlines()}
    with ZipFile(wheel) as zip:
        _require(not (lost := wanted - set(zip.namelist())), f"the wheel lacks {sorted(lost)}")


def _install(source: str, folder: Path) -> Program:
    """`uv tool install`, but into this folder."""
    places = {"UV_TOOL_DIR": str(folder / "tools"), "UV_TOOL_BIN_DIR": str(folder / "bin")}
    command = ["uv", "--quiet", "tool", "install", "--python", sys.executable, source]
    subprocess.run(command, cwd=folder.parent, env=os.environ | places, check=True)
    return [folder / "bin" / "voevoda"]


@contextmanager
def _serving(program: Program, folder: Path) -> Iterator[httpx2.Client]:
    home = dict.fromkeys(("HOME", "USERPROFILE"), str(folder))
    # wakepy is loaded but leaves the system alone, which also shows that its failure stops nothing.
    environment = os.environ | home | {"PYTHONPATH": "", "PYTHONUTF8": "1", "WAKEPY_FORCE_FAILURE": "1"}
    command = [*program, "serve", "--data", "data", "--host", "127.0.0.1", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            said = ""
            while not (found := re.search(r"(http\S+)/join/(\S+)", said)):
                line = server.stdout.readline() if server.stdout else ""
                _require(bool(line), f"the server did not start:\n{said}")
                said += line
            headers = {"Authorization": f"Bearer {found[2]}", "Accept-Language": "ru"}
            hooks = {"response": [httpx2.Response.raise_for_status]}
            with httpx2.Client(
                base_url=found[1], headers=headers, event_hooks=hooks, trust_env=False, timeout=120
            ) as client:
                yield client
        finally:
            server.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)


def _open_pages(client: httpx2.Client, game: dict[str, Any]) -> int:
    """Each with every script, style and picture that it leads to. Returns how many of those there are."""
    screens = ("moderator/", "moderator/codes", "projector/", f"teams/{next(iter(game['keys']['teams']))}/map")
    pages = ["/home/", "/rules/", *(f"/games/{game['id']}/{screen}" for screen in screens)]
    waiting = list(pages)
    for path in waiting:
        text = client.get(path).text
        _require(path not in pages or "Воевода" in text, f"{path} is not in Russian")
        named = dict.fromkeys(urljoin(path, each) for each in _FILES_NAMED.findall(text))
        waiting += [each for each in named if each not in waiting]
    _require("/static/vendor/panzoom.js" in waiting, "no page led to the browser libraries")
    client.get(f"/games/{game['id']}/moderator/maps/south/terrain.svg")
    client.get("/openapi.json")
    return len(waiting) - len(pages)


def _let_the_bots_fight(client: httpx2.Client) -> None:
    id = client.post("/home/skirmish", json={"scenario": "1462", "attacker": "dracula", "defender": "sultan"}).json()[
        "id"
    ]
    client.post(f"/games/{id}/moderator/tables/b1/settle", json={})
    _require(client.get(f"/api/games/{id}").json()["battles"]["b1"]["winner"], "the bots did not finish their battle")


def _do(client: httpx2.Client, game: str, type: str) -> None:
    client.post(f"/api/games/{game}/commands", json={"type": type})


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise SystemExit(f"Failed: {otherwise}")


if __name__ == "__main__":
    typer.run(main)
