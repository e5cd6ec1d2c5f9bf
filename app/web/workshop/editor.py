"""What the editor starts from, and what it is told after each save."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from app.kernel.inputs import Fault
from app.kernel.text import _
from app.strategic.art import SCAN_CHARACTERS
from app.strategic.labels import Axes, Labels
from app.strategic.scenario import TERRAIN
from app.web.atlas import relief, svg
from app.web.atlas.teams import COLOURS
from app.web.language import Translator

_GROUNDS = {"plain": svg.PAPER, "water": svg.SEA, "impassable": "#a99f8c", **relief.GROUNDS}


def blank(translate: Translator) -> dict[str, Any]:
    map = {"id": "map1", "name": translate(_("Map {number}", number=1)), "speed": 8, "rows": ["." * 16] * 12}
    name = translate(_("A new scenario"))
    return {"format": 1, "ruleset": "live", "name": name, "maps": [map], "teams": [], "unit_types": [], "armies": []}


def review(scenario: Mapping[str, Any], faults: Sequence[Fault], translate: Translator) -> dict[str, Any]:
    """The faults and the hexes' labels come from here, so that the editor's script need know no rule."""
    return {
        "faults": [{"where": fault.where, "message": translate(fault.what)} for fault in faults],
        "axes": {map["id"]: asdict(_axes(map)) for map in scenario["maps"]},
    }


def palette() -> dict[str, Any]:
    """The atlas's inks and symbols, so that a map looks in the editor much as it will in play."""
    terrain = {sign: {"ground": _GROUNDS[name], "symbols": _symbols(name)} for sign, name in TERRAIN.items()}
    return {"terrain": terrain, "colours": COLOURS, "scanCharacters": SCAN_CHARACTERS}


def _axes(map: Mapping[str, Any]) -> Axes:
    rows = map["rows"]
    return Axes.of(Labels.model_validate(map.get("labels", {})), max(len(row) for row in rows), len(rows))


def _symbols(terrain: str) -> list[dict[str, Any]]:
    symbols, places = relief.PLANTING.get(terrain, ((), ()))
    return [{**asdict(symbols[number % len(symbols)]), "at": at} for number, at in enumerate(places)]
