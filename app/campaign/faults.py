"""What is wrong with a campaign scenario whose shape is right, each fault with its place."""

from collections.abc import Iterator
from itertools import pairwise

from app.campaign.scenario import TERRAIN, Edge
from app.campaign.world import World
from app.kernel import limits
from app.kernel.inputs import Fault, repeated_ids, too_many
from app.kernel.text import _

_MOST = {
    "teams": limits.TEAMS,
    "unit_types": limits.UNIT_TYPES,
    "settlements": limits.PROVINCES,
    "forces": limits.ARMIES,
}


def faults(world: World) -> Iterator[Fault]:
    for field, most in _MOST.items():
        yield from too_many(field, len(getattr(world.scenario, field)), most)
        yield from repeated_ids(field, (each.id for each in getattr(world.scenario, field)))
    for check in (_ground, _roads, _rivers, _settlements, _teams, _forces):
        yield from check(world)


def _ground(world: World) -> Iterator[Fault]:
    for number, row in enumerate(world.map.rows):
        where = f"maps[0].rows[{number}]"
        if not row or len(row) != len(world.map.rows[0]):
            yield Fault(where, _("must be as long as the map's first row, and not empty"))
        if unknown := sorted(set(row) - TERRAIN.keys()):
            yield Fault(where, _("has unknown terrain: {signs}", signs=tuple(unknown)))
    for index, scan in enumerate(world.scenario.scans):
        if scan.map != world.map.id:
            yield Fault(f"scans[{index}].map", _("there is no map “{id}”", id=scan.map))


def _roads(world: World) -> Iterator[Fault]:
    for index, road in enumerate(world.scenario.roads):
        for number, hex in enumerate(road.hexes):
            yield from _land(world, f"roads[{index}].hexes[{number}]", hex)
        for number, edge in enumerate(pairwise(road.hexes), 1):
            yield from _adjacent(world, f"roads[{index}].hexes[{number}]", edge)


def _rivers(world: World) -> Iterator[Fault]:
    rivers = world.scenario.rivers
    for index, river in enumerate(rivers):
        for number, edge in enumerate(river.edges):
            where = f"rivers[{index}].edges[{number}]"
            yield from (Fault(where, _("there is no hex {hex}", hex=hex)) for hex in edge if hex not in world.terrain)
            yield from _adjacent(world, where, edge)
    flowing = {frozenset(edge) for river in rivers for edge in river.edges}
    for index, edge in enumerate(world.scenario.bridges):
        if frozenset(edge) not in flowing:
            yield Fault(f"bridges[{index}]", _("no river runs between {a} and {b} (C9)", a=edge[0], b=edge[1]))


def _settlements(world: World) -> Iterator[Fault]:
    holders: dict[str, str] = {}
    for index, settlement in enumerate(world.scenario.settlements):
        where = f"settlements[{index}]"
        yield from _land(world, f"{where}.hex", settlement.hex)
        yield from _team(world, f"{where}.owner", settlement.owner)
        if (holder := holders.setdefault(settlement.hex, settlement.id)) != settlement.id:
            yield Fault(f"{where}.hex", _("the settlement “{id}” is already there", id=holder))
        if settlement.stores > (limit := world.store_limit(settlement.id)):
            yield Fault(f"{where}.stores", _("must be at most {limit} (C36)", limit=limit))


def _teams(world: World) -> Iterator[Fault]:
    scenario = world.scenario
    yield from _team(world, "settings.host", scenario.settings.host)
    for index, team in enumerate(scenario.teams):
        if not world.army_list(team.id):
            yield Fault(f"teams[{index}]", _("its army list is empty (C3)"))
    for index, type in enumerate(scenario.unit_types):
        for id in type.teams:
            yield from _team(world, f"unit_types[{index}].teams", id)
    for index, allies in enumerate(scenario.alliances):
        for id in allies:
            yield from _team(world, f"alliances[{index}]", id)
        if allies[0] == allies[1]:
            yield Fault(f"alliances[{index}]", _("must name two different teams"))


def _forces(world: World) -> Iterator[Fault]:
    alliances = set(map(frozenset, world.scenario.alliances))
    first_of_team_at: dict[str, dict[str, str]] = {}
    for index, force in enumerate(world.scenario.forces):
        where = f"forces[{index}]"
        yield from _team(world, f"{where}.team", force.team)
        yield from _land(world, f"{where}.hex", force.hex)
        here = first_of_team_at.setdefault(force.hex, {})
        if rival := next((id for team, id in here.items() if frozenset((force.team, team)) not in alliances), None):
            yield Fault(f"{where}.hex", _("the force “{id}” is already there (C1)", id=rival))
        here.setdefault(force.team, force.id)
        for type in force.figures:
            if type not in world.unit_types:
                yield Fault(f"{where}.figures.{type}", _("there is no unit type “{id}”", id=type))
            elif force.team in world.teams and world.unit_types[type] not in world.army_list(force.team):
                yield Fault(f"{where}.figures.{type}", _("is not in this team's army list (C3)"))


def _adjacent(world: World, where: str, edge: Edge) -> Iterator[Fault]:
    if all(hex in world.terrain for hex in edge) and edge[1] not in world.neighbours(edge[0]):
        yield Fault(where, _("{b} is not next to {a}", a=edge[0], b=edge[1]))


def _team(world: World, where: str, team: str | None) -> Iterator[Fault]:
    if team and team not in world.teams:
        yield Fault(where, _("there is no team “{id}”", id=team))


def _land(world: World, where: str, hex: str) -> Iterator[Fault]:
    if hex not in world.terrain:
        yield Fault(where, _("there is no hex {hex}", hex=hex))
    elif not world.is_land(hex):
        yield Fault(where, _("{hex} is water or impassable (C5)", hex=hex))
