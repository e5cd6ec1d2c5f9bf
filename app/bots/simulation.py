"""`voevoda simulate`: which bots play each game, and their report as text."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict
from typing import Any

from app.bots.campaign.simulation import simulate_campaign
from app.bots.driver import Simulation
from app.bots.live import simulate_live
from app.bots.tabletop.simulation import simulate_tabletop
from app.kernel.inputs import Fault, Faulty
from app.kernel.text import _

_SIMULATORS: Mapping[str, Callable[[Mapping[str, Any], int, int], Simulation]] = {
    "live": simulate_live,
    "campaign": simulate_campaign,
    "tabletop": simulate_tabletop,
}


def simulate(scenario: Mapping[str, Any], rounds: int, seed: int) -> Simulation:
    name = scenario.get("ruleset")
    if not isinstance(name, str) or name not in _SIMULATORS:
        raise Faulty([Fault("ruleset", _("must be one of: {expected}", expected=tuple(_SIMULATORS)))])
    return _SIMULATORS[name](scenario, rounds, seed)


def as_text(simulation: Simulation) -> Iterator[str]:
    """A line for each figure, and then the tables."""
    fields = {name.replace("_", " ").capitalize(): value for name, value in asdict(simulation).items()}
    for name, value in fields.items():
        if not isinstance(value, Mapping):
            yield f"{name}: {_cell(value)}"
    for name, value in fields.items():
        if isinstance(value, Mapping) and value:
            yield ""
            yield from _table(name, value)


def _table(title: str, records: Mapping[str, Any]) -> Iterator[str]:
    rows = {id: record if isinstance(record, Mapping) else {"": record} for id, record in records.items()}
    lines = [[title, *(name.replace("_", " ") for name in next(iter(rows.values())))]]
    lines += ([str(id), *map(_cell, row.values())] for id, row in rows.items())
    first, *others = (max(map(len, column)) for column in zip(*lines, strict=True))
    for id, *cells in lines:
        yield "  ".join([id.ljust(first), *map(str.rjust, cells, others)]).rstrip()


def _cell(value: object) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(str, value)) or "-"
    return "-" if value is None else str(value)
