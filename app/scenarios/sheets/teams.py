"""A sheet of teams, in turn order."""

from collections.abc import Sequence

from app.kernel.text import _
from app.scenarios.sheets.examples import EXAMPLE
from app.scenarios.sheets.fields import COLOUR, NAME, SECONDS, WHOLE, some_of
from app.scenarios.sheets.items import Item, Scenario
from app.scenarios.sheets.row import Row
from app.scenarios.sheets.sheet import Sheet
from app.strategic.scenario import Team


class _Teams(Sheet):
    def read(self, rows: Sequence[Row], scenario: Scenario) -> list[Item]:
        return super().read(_in_turn_order(rows), scenario)


TEAMS = _Teams(
    "teams",
    Team,
    {
        "name": NAME,
        "code": NAME,
        "colour": COLOUR,
        "turn_seconds": SECONDS,
        "army_limit": WHOLE,
        "abilities": some_of("abilities"),
    },
    EXAMPLE,
)


def _in_turn_order(rows: Sequence[Row]) -> list[Row]:
    places = {row: row.whole("order") for row in rows}
    first: dict[int, int] = {}
    for row, place in places.items():
        row.require("order", place)
        if place is not None and first.setdefault(place, row.number) != row.number:
            row.fault("order", _("“{value}” is already in row {row}", value=place, row=first[place]))
    return sorted(rows, key=lambda row: places[row] or 0)
