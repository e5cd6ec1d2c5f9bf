"""A hex in a sheet: "South 7-2" as the screens say it, or south:6,1 as the scenario's file does."""

import re

from app.kernel.hexes import HEX_PATTERN, Hex, parse_hex
from app.kernel.inputs import read
from app.kernel.labels import Axes, Labels
from app.kernel.text import Text, _
from app.scenarios.sheets.items import Index, Item, Scenario
from app.scenarios.sheets.row import Row, looks_like_a_date


class Places:
    def __init__(self, scenario: Scenario) -> None:
        self.maps = Index(scenario.get("maps", ()))
        self._axes = {id: _axes(map) for id, map in self.maps.items.items()}

    def written(self, hex: str, language: str) -> str:
        """With its map, because Excel would make a date of a bare 7-2. A draft's hex may be on no map at all."""
        at = parse_hex(hex)
        axes = self._axes.get(at.map)
        if not axes or at.column >= len(axes.columns) or at.row >= len(axes.rows):
            return hex
        return f"{self.maps.called(at.map, language)} {axes.label(at)}"

    def read(self, row: Row) -> str | None:
        text = row.text("hex")
        if not text or re.fullmatch(HEX_PATTERN, text):
            return text or None
        # Each map labels its hexes in its own way, so the map must be known before the label can be read.
        readings = {map: found for map, axes in self._axes.items() if (found := axes.read(text.replace("−", "-")))}
        words = [words.rstrip(": ") for words, _column, _row in readings.values()]
        map = next(iter(self._axes), None)
        if readings and not looks_like_a_date(text):
            if not (map := self._map(row, max(words, key=lambda each: bool(self.maps.find(each))))):
                return None
            if map in readings:
                return str(Hex(map, column=readings[map][1], row=readings[map][2]))
        what = _(
            "“{value}” is not a hex of the map: write it as the screens do, such as {hex}",
            value=text,
            hex=self._example(map),
        )
        row.fault("hex", looks_like_a_date(text) or what)
        return None

    def _example(self, map: str | None) -> Text | str:
        if not map:
            return "south:0,0"
        name = self.maps.items[map].get("name") or map
        return _("{map} {label}", map=name, label=self._axes[map].label(Hex(map, column=0, row=0)))

    def _map(self, row: Row, in_hex: str | None) -> str | None:
        said = {field: words for field, words in (("hex", in_hex), ("map", row.text("map"))) if words}
        found = {self.maps.one(row, at, words, _("there is no map “{id}”", id=words)) for at, words in said.items()}
        if None in found:
            return None
        if len(maps := found or set(self.maps.items)) == 1:
            return maps.pop()
        if said:
            row.fault("hex", _("is not on the map that this row names"))
        else:
            row.fault("hex", _("does not say which map it is on: write the map’s name before it"))
        return None


def _axes(map: Item) -> Axes:
    return Axes.of(read(Labels, map.get("labels", {})), max(len(row) for row in map["rows"]), len(map["rows"]))
