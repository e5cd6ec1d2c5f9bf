"""What a scenario of the live game may lack and still be played, though its organiser hardly meant it."""

from collections.abc import Iterator, Mapping
from typing import Any

from app.kernel.hexes import parse_hex
from app.kernel.inputs import Fault
from app.kernel.text import _


def advice(scenario: Mapping[str, Any]) -> Iterator[Fault]:
    """For a scenario with no faults."""
    yield from _on_armies(scenario)
    for index, province in enumerate(scenario.get("provinces", ())):
        if not province["hexes"]:
            yield Fault(f"provinces[{index}].hexes", _("has no hexes"))
        elif not province.get("seat"):
            yield Fault(f"provinces[{index}].seat", _("has no seat, so no army will be offered its capture (S25)"))
    gated = {parse_hex(hex).map for gate in scenario.get("gates", ()) for hex in gate["hexes"]}
    for index, map in enumerate(maps := scenario["maps"]):
        if len(maps) > 1 and map["id"] not in gated:
            yield Fault(f"maps[{index}]", _("has no gate to another map (S8)"))


def _on_armies(scenario: Mapping[str, Any]) -> Iterator[Fault]:
    armed = {army["team"] for army in scenario["armies"]}
    if not armed:
        yield Fault("armies" if scenario["unit_types"] else "unit_types", _("there are none yet"))
        return
    for index, team in enumerate(scenario["teams"]):
        if team["id"] not in armed:
            yield Fault(f"teams[{index}]", _("has no army"))
    if not scenario.get("wars"):
        yield Fault("wars", _("nobody starts at war, so a demonstration will have no battles"))
