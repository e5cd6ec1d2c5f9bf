"""How large a new live game may be."""

from collections.abc import Iterator

from app.kernel import limits
from app.kernel.inputs import Fault, too_many
from app.kernel.text import _
from app.live.scenario import Scenario


def excesses(scenario: Scenario) -> Iterator[Fault]:
    hexes = sum(len(row) for map in scenario.maps for row in map.rows)
    yield from too_many("maps", len(scenario.maps), limits.MAPS)
    yield from too_many("maps", hexes, limits.HEXES, _("hexes in all"))
    yield from too_many("provinces", len(scenario.provinces), limits.PROVINCES)
    yield from too_many("teams", len(scenario.teams), limits.TEAMS)
    yield from too_many("armies", len(scenario.armies), limits.ARMIES)
    yield from too_many("armies", sum(len(army.units) for army in scenario.armies), limits.UNITS, _("units in all"))
    yield from too_many("unit_types", len(scenario.unit_types), limits.UNIT_TYPES)
    yield from too_many("boards", len(scenario.boards), limits.BOARDS)
