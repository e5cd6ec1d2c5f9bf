"""What is wrong with the map's half of a scenario whose shape is right."""

from collections.abc import Iterator

from app.kernel.inputs import Fault, repeated_ids
from app.kernel.text import _
from app.strategic.scenario import TERRAIN
from app.strategic.state import pair
from app.strategic.world import World


def faults(world: World) -> Iterator[Fault]:
    scenario = world.scenario
    yield from repeated_ids("maps", (map.id for map in scenario.maps))
    yield from repeated_ids("provinces", (province.id for province in scenario.provinces))
    yield from repeated_ids("teams", (team.id for team in scenario.teams))
    yield from repeated_ids("armies", (army.id for army in scenario.armies))
    for check in (_maps, _scans, _provinces, _gates, _relations, _armies):
        yield from check(world)


def ground_faults(world: World) -> Iterator[Fault]:
    """Those that a correction in mid-game could bring in."""
    yield from _provinces(world)
    yield from _gates(world)


def _maps(world: World) -> Iterator[Fault]:
    for index, map in enumerate(world.scenario.maps):
        for number, row in enumerate(map.rows):
            where = f"maps[{index}].rows[{number}]"
            if not row or len(row) != len(map.rows[0]):
                yield Fault(where, _("must be as long as the map's first row, and not empty"))
            if unknown := sorted(set(row) - TERRAIN.keys()):
                yield Fault(where, _("has unknown terrain: {signs}", signs=tuple(unknown)))


def _scans(world: World) -> Iterator[Fault]:
    yield from repeated_ids("scans", (scan.map for scan in world.scenario.scans))
    for index, scan in enumerate(world.scenario.scans):
        if scan.map not in world.maps:
            yield Fault(f"scans[{index}].map", _("there is no map “{id}”", id=scan.map))


def _provinces(world: World) -> Iterator[Fault]:
    for index, province in enumerate(world.scenario.provinces):
        where = f"provinces[{index}]"
        if province.owner:
            yield from _team(world, f"{where}.owner", province.owner)
        if province.seat and province not in world.provinces_at(province.seat):
            yield Fault(f"{where}.seat", _("{hex} is not one of the province's hexes", hex=province.seat))
        for number, hex in enumerate(province.hexes):
            if world.terrain(hex) is None:
                yield Fault(f"{where}.hexes[{number}]", _("there is no hex {hex}", hex=hex))
            elif province in world.provinces_at(hex)[2:]:
                yield Fault(f"{where}.hexes[{number}]", _("{hex} lies in more than two provinces (S3)", hex=hex))


def _gates(world: World) -> Iterator[Fault]:
    seen: set[str] = set()
    for index, gate in enumerate(world.scenario.gates):
        where, maps = f"gates[{index}]", {hex.partition(":")[0] for hex in gate.hexes}
        for hex in gate.hexes:
            yield from _land(world, f"{where}.hexes", hex)
            if hex in seen:
                yield Fault(f"{where}.hexes", _("{hex} is already in another gate", hex=hex))
        seen.update(gate.hexes)
        if len(maps) < 2:
            yield Fault(f"{where}.hexes", _("must be on two different maps (S8)"))
        if gate.guards and gate.guards not in maps:
            yield Fault(f"{where}.guards", _("must be one of the gate's two maps (S10)"))
        if gate.guards and not world.provinces_at(gate.hexes[0]):
            yield Fault(where, _("a guarded gate must lie in a province, whose owner gives permission (S10)"))


def _relations(world: World) -> Iterator[Fault]:
    wars = {pair(*teams) for teams in world.scenario.wars}
    for field, pairs in (("wars", world.scenario.wars), ("alliances", world.scenario.alliances)):
        for index, teams in enumerate(pairs):
            where = f"{field}[{index}]"
            for team in teams:
                yield from _team(world, where, team)
            if teams[0] == teams[1]:
                yield Fault(where, _("must name two different teams"))
            if field == "alliances" and pair(*teams) in wars:
                yield Fault(where, _("these teams are also at war (S4)"))


def _armies(world: World) -> Iterator[Fault]:
    holders: dict[str, str] = {}
    for index, army in enumerate(world.scenario.armies):
        where = f"armies[{index}]"
        yield from _team(world, f"{where}.team", army.team)
        yield from _land(world, f"{where}.hex", army.hex)
        if world.is_split(army.hex):
            yield Fault(f"{where}.hex", _("no army may start on a split hex (S3)"))
        if (holder := holders.setdefault(world.place(army.hex), army.id)) != army.id:
            yield Fault(f"{where}.hex", _("the army “{id}” is already there (S3)", id=holder))
        if army.team in world.teams and len(army.units) > (limit := world.army_limit(army.team)):
            yield Fault(
                f"{where}.units",
                _("there are {size}, and the limit is {limit} (S2)", size=len(army.units), limit=limit),
            )
        for number, type in enumerate(army.units):
            if type not in world.full_health:
                yield Fault(f"{where}.units[{number}]", _("there is no unit type “{id}”", id=type))
        for map in sorted(army.speed.keys() - world.maps.keys()):
            yield Fault(f"{where}.speed", _("there is no map “{id}”", id=map))


def _team(world: World, where: str, team: str) -> Iterator[Fault]:
    if team not in world.teams:
        yield Fault(where, _("there is no team “{id}”", id=team))


def _land(world: World, where: str, hex: str) -> Iterator[Fault]:
    if world.terrain(hex) is None:
        yield Fault(where, _("there is no hex {hex}", hex=hex))
    elif not world.is_land(hex):
        yield Fault(where, _("{hex} is water or impassable (S6)", hex=hex))
