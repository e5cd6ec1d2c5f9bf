"""A hex in a sheet: "South 7-2" as the screens say it, or south:6,1 as the scenario's file does."""

import re

from app.kernel.hexes import HEX_PATTERN, Hex, parse_hex
from app.kernel.text import _
from app.scenarios.sheets.items import Index, Scenario
from app.scenarios.sheets.row import Row, looks_like_a_date

_LABEL = re.compile(r"(?:(.*?)[ :]+)?([1-9][0-9]{0,2}) ?[-‐‑–—−] ?([1-9][0-9]{0,2})")


class Places:
    def __init__(self, scenario: Scenario) -> None:
        self.maps = Index(scenario.get("maps", ()))

    def written(self, hex: str, language: str) -> str:
        """With its map, because Excel would make a date of a bare 7-2."""
        at = parse_hex(hex)
        return f"{self.maps.called(at.map, language)} {at.label}"

    def read(self, row: Row) -> str | None:
        text = row.text("hex")
        if re.fullmatch(HEX_PATTERN, text):
            return text
        if label := _LABEL.fullmatch(text):
            map = self._map(row, label[1])
            return map and str(Hex(map, row=int(label[3]) - 1, column=int(label[2]) - 1))
        if text:
            example = self.written(f"{next(iter(self.maps.items), 'south')}:6,1", "en")
            what = _("“{value}” is not a hex: write it as the screens do, such as {hex}", value=text, hex=example)
            row.fault("hex", looks_like_a_date(text) or what)
        return None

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
