"""Figures against their goals, as the rows of docs/performance.md."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import dataclass
from functools import wraps
from math import ceil
from typing import Any

import typer


@dataclass(frozen=True, slots=True)
class Figure:
    measure: str
    goal: str
    result: str
    holds: bool | None
    """None if the run was void, or the measure has no goal."""

    def __str__(self) -> str:
        verdict = {True: "met", False: "**missed**", None: "—"}[self.holds]
        return f"| {self.measure} | {self.goal} | {self.result} | {verdict} |"


def p99(values: Sequence[float]) -> float:
    return sorted(values)[ceil(len(values) * 0.99) - 1]


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{1 if seconds < 0.1 else 0}f} ms"


def show(figures: Sequence[Figure]) -> None:
    """Exits with 1 if a goal is missed."""
    print("| measure | goal | result | |", "|---|---|---|---|", *figures, sep="\n")
    raise typer.Exit(any(figure.holds is False for figure in figures))


def run_alone(benchmark: Callable[..., Coroutine[Any, Any, list[Figure]]]) -> None:
    """Its parameters become the options."""

    @wraps(benchmark)
    def command(**options: Any) -> None:
        show(asyncio.run(benchmark(**options)))

    cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    cli.command()(command)
    cli()
