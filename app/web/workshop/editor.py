"""What the editor starts from, and what it is told after each save."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Any

from app.kernel.art import SCAN_CHARACTERS
from app.kernel.hexes import Hex, parse_hex
from app.kernel.inputs import Fault
from app.kernel.labels import Axes, Labels
from app.kernel.text import Name, Text, _
from app.live.scenario import Settings
from app.strategic.scenario import BARRED_TERRAIN, TERRAIN
from app.tactical.ground import GROUNDS
from app.tactical.scenario import ARCHERS
from app.web.atlas import relief, svg
from app.web.atlas.teams import COLOURS
from app.web.language import Translator

_LONGEST_STEM = 400
_HEX_VALUES = ("hex", "b", "a")
"""Those of a fault's values that are hexes: its own, or the two beside an edge."""
_GROUNDS = {"plain": svg.PAPER, "water": svg.SEA, "impassable": "#a99f8c", **relief.GROUNDS}


def blank(translate: Translator) -> dict[str, Any]:
    map = {"id": "map1", "name": translate(_("Map {number}", number=1)), "speed": 8, "rows": ["." * 16] * 12}
    name = translate(_("A new scenario"))
    return {"format": 1, "ruleset": "live", "name": name, "maps": [map], "teams": [], "unit_types": [], "armies": []}


def copied(scenario: Mapping[str, Any], translate: Translator) -> dict[str, Any]:
    """With one name for all languages, so that renaming it leaves no old name behind."""
    return {**scenario, "name": translate(_("{name} (a copy)", name=translate(scenario["name"])[:_LONGEST_STEM]))}


def default_settings() -> dict[str, Any]:
    return Settings().model_dump()


class Names:
    """What the organiser calls the things that a scenario knows by id. The editor never shows an id."""

    def __init__(self, scenario: Mapping[str, Any]) -> None:
        self._scenario = scenario
        self.axes = {map["id"]: _axes(map) for map in scenario.get("maps", ())}

    def of(self, field: str, id: str) -> Name:
        name: Name = next((item.get("name") or id for item in self._scenario[field] if item["id"] == id), id)
        return name

    def hex(self, id: str) -> Text | str:
        at = parse_hex(id)
        if at.map not in self.axes or self.is_beyond_its_map(at):
            return id
        return _("{map} {label}", map=self.of("maps", at.map), label=self.axes[at.map].label(at))

    def is_beyond_its_map(self, at: Hex) -> bool:
        axes = self.axes.get(at.map)
        return axes is not None and (at.column >= len(axes.columns) or at.row >= len(axes.rows))


def review(
    scenario: Mapping[str, Any], faults: Iterable[Fault], advice: Iterable[Fault], translate: Translator
) -> dict[str, Any]:
    """The faults and the hexes' labels come from here, so that the editor's script need know no rule."""
    names = Names(scenario)

    def listed(found: Iterable[Fault]) -> list[dict[str, object]]:
        return [
            {"where": each.where, "message": translate(_named(each, names)), "hex": _hex_of(each)} for each in found
        ]

    axes = {id: asdict(axes) for id, axes in names.axes.items()}
    return {"faults": listed(faults), "advice": listed(advice), "axes": axes}


def palette() -> dict[str, Any]:
    return {**map_palette(TERRAIN), "grounds": GROUNDS, "archers": ARCHERS}


def map_palette(signs: Mapping[str, str]) -> dict[str, Any]:
    """The atlas's inks and symbols, so that a map looks in the editor much as it will in play."""
    terrain = {
        sign: {"name": name, "ground": _GROUNDS[name], "symbols": _symbols(name), "barred": name in BARRED_TERRAIN}
        for sign, name in signs.items()
    }
    return {"terrain": terrain, "colours": COLOURS, "scanCharacters": SCAN_CHARACTERS}


def _hex_of(fault: Fault) -> object:
    return next((fault.what.values[key] for key in _HEX_VALUES if key in fault.what.values), None)


def _named(fault: Fault, names: Names) -> Text:
    if "hex" in fault.what.values and names.is_beyond_its_map(at := parse_hex(str(fault.what.values["hex"]))):
        return _("lies beyond the edge of the map “{map}”", map=names.of("maps", at.map))
    values = {key: names.hex(str(value)) if key in _HEX_VALUES else value for key, value in fault.what.values.items()}
    if "id" in values and fault.where.endswith(".hex"):
        values["id"] = names.of(fault.where.partition("[")[0], str(values["id"]))
    return Text(fault.what.template, values)


def _axes(map: Mapping[str, Any]) -> Axes:
    rows = map["rows"]
    return Axes.of(Labels.model_validate(map.get("labels", {})), max(len(row) for row in rows), len(rows))


def _symbols(terrain: str) -> list[dict[str, Any]]:
    symbols, places = relief.PLANTING.get(terrain, ((), ()))
    return [{**asdict(symbols[number % len(symbols)]), "at": at} for number, at in enumerate(places)]
