"""A long run of the fuzzers, each on a server of its own on loopback: `uv run python -m benchmarks.fuzz`."""

from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Annotated

import typer

from tests.fuzzing import api, readers
from tests.fuzzing.kit import Run
from tests.hall import Hall

FUZZERS = {
    "routes": api.every_route,
    "commands": api.every_command,
    "scenarios": readers.scenarios,
    "spreadsheets": readers.spreadsheets,
    "exports": readers.exports,
}


def main(
    names: Annotated[list[str] | None, typer.Argument(help=f"Any of {', '.join(FUZZERS)}.")] = None,
    examples: Annotated[int, typer.Option(help="For each route, command or file.")] = 50,
    seed: int = 0,
) -> None:
    failed = False
    for name in names or FUZZERS:
        with TemporaryDirectory() as folder:
            run, began = Run(Hall(Path(folder)).start(), examples, seed), perf_counter()
            try:
                FUZZERS[name](run)
            finally:
                run.hall.stop()
        statuses = ", ".join(f"{status}: {count}" for status, count in sorted(run.tally.items()))
        print(f"{name}: {run.tally.total()} answers in {perf_counter() - began:.0f} s ({statuses})", flush=True)
        for failure in run.failures:
            print(f"  {failure}")
        failed |= bool(run.failures)
    raise typer.Exit(failed)


if __name__ == "__main__":
    cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    cli.command()(main)
    cli()
