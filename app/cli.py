"""The `voevoda` command."""

import gc
import json
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote

import typer
from platformdirs import user_data_path

from app.bots import simulation
from app.kernel.errors import VoevodaError
from app.scenarios import sheets
from app.scenarios.library import bundled, bundled_ids, read_bytes, read_file
from app.scenarios.rulesets import ruleset_for
from app.tactical.scenario import UnitType

cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

Data = Annotated[
    Path | None, typer.Option(help="The folder that holds the games.", show_default="your user data folder")
]
Host = Annotated[str, typer.Option(help="The address to listen on. The default serves the whole local network.")]
Port = Annotated[int, typer.Option(min=0, max=65535)]
Browser = Annotated[bool, typer.Option(help="Open the home page, already signed in.")]
Scenario = Annotated[str, typer.Argument(help="A file, or the id of a bundled scenario.")]

_EVERYWHERE, _PORT = "0.0.0.0", 8462


@cli.callback(invoke_without_command=True)
def voevoda(
    context: typer.Context, data: Data = None, host: Host = _EVERYWHERE, port: Port = _PORT, browser: Browser = True
) -> None:
    """A referee for live wargames. With no command, it serves."""
    if isinstance(sys.stdout, TextIOWrapper):
        # Redirected on Windows, output is in a code page that may lack a scenario's letters.
        sys.stdout.reconfigure(errors="backslashreplace")
    if context.invoked_subcommand is None:
        serve(data, host, port, browser)
    elif (data, host, port, browser) != (None, _EVERYWHERE, _PORT, True):
        raise typer.BadParameter(f"options go after “{context.invoked_subcommand}”.")


@cli.command()
def serve(data: Data = None, host: Host = _EVERYWHERE, port: Port = _PORT, browser: Browser = True) -> None:
    """Run the server. The admin key is VOEVODA_ADMIN_KEY, or is made once and kept in the data folder."""
    gc.set_threshold(20_000)  # At the usual 700 the collector takes a tenth of the start, and often holds up a push.
    # The server takes a second to import. The other commands do without it, as do the bots' processes, which
    # import this module anew.
    from app import main
    from app.web.addresses import Addresses

    folder = _folder(data)

    def greet(addresses: Addresses, admin_key: str) -> None:
        home = f"{addresses.own}/join/{quote(admin_key, safe='')}"
        typer.secho("Voevoda is running. Ctrl+C stops it.", bold=True)
        typer.echo(f"  Games are kept in:  {folder}")
        typer.echo(f"  On this laptop:     {home}")
        reachable = [address for address in addresses.all() if address.reachable]
        for address in reachable:
            typer.echo(f"  On the network:     {address.url}  ({address.interface})")
        if not reachable:
            typer.echo("  No network address is being served, so phones cannot join.")
        if browser:
            threading.Thread(target=webbrowser.open, args=[home], daemon=True).start()

    with _plain_errors(), suppress(KeyboardInterrupt):
        main.serve(folder, host, port, greet)


@cli.command()
def check(scenario: Scenario) -> None:
    """Validate a scenario, and list every fault and where it is."""
    with _plain_errors():
        ruleset_for(_scenario(scenario)).check()
    typer.echo("The scenario has no faults.")


@cli.command()
def units(file: Annotated[Path, typer.Argument(help="A CSV, TSV or XLSX file.")]) -> None:
    """Read a roster and print it as a JSON list of unit types, or list every fault by row and column."""
    with _plain_errors():
        roster = sheets.reading("unit_types", read_bytes(file), {})
    for note in roster.notes:
        typer.echo(str(note), err=True)
    types = [UnitType(**item).model_dump(exclude_none=True) for item in roster.items]
    typer.echo(json.dumps(types, ensure_ascii=False, indent=2).encode())  # As bytes, so that it is UTF-8 everywhere.


@cli.command()
def simulate(
    scenario: Scenario,
    rounds: Annotated[int, typer.Option(min=1, help="How many, unless the game ends sooner.")] = 5,
    seed: Annotated[int, typer.Option(help="The same seed gives the same game.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Let bots play every side, and report how the game went."""
    with _plain_errors():
        played = simulation.simulate(_scenario(scenario), rounds, seed)
    typer.echo(json.dumps(asdict(played), indent=2) if as_json else "\n".join(simulation.as_text(played)))


@cli.command()
def restore(
    backup: Annotated[Path | None, typer.Argument(help="A backup file.", show_default="the newest sound one")] = None,
    data: Data = None,
) -> None:
    """Put a backup in the database's place. The database that was there is kept."""
    from app import main

    with _plain_errors():
        restored, aside = main.restore(_folder(data), backup)
    typer.echo(f"Restored {restored}\nThe database that was there is now in {aside}")
    typer.echo("If the second folder has a later export of the game, import that on the home page.")


def _scenario(name: str) -> dict[str, Any]:
    return bundled(name) if name in bundled_ids() else read_file(Path(name))


def _folder(data: Path | None) -> Path:
    return data or user_data_path("voevoda", appauthor=False)


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except VoevodaError as error:
        typer.echo(str(error))
        raise typer.Exit(1) from None
