"""Where the bot places its units: in line (T6), around a column (T26), and from the reserve (T7)."""

from collections.abc import Collection, Iterator
from functools import partial

from app.bots.tactical.profiles import profile_of
from app.bots.tactical.sketch import Sketch
from app.bots.tactical.terrain import Terrain, terrain_of
from app.tactical.battle import Battle, Rules
from app.tactical.cell import CELLS, COORDINATES, Cell, distance, neighbours, rank_of
from app.tactical.commands import Deploy
from app.tactical.scenario import UnitType
from app.tactical.side import BACK_ROW, FRONT_ROW, Side, enemy_of
from app.tactical.unit import Unit

_CENTRE = 5.5


def deployment(battle: Battle, rules: Rules, battle_id: str, side: Side, teams: Collection[str]) -> Iterator[Deploy]:
    """The strongest take the field. Room is left for those of them that an ally commands."""
    terrain = terrain_of(battle.rows)
    room = max(0, battle.limit(side) - len(battle.roster(side, "on_board")))
    chosen = [unit for unit in _strongest_first(rules, battle.roster(side, "unplaced"))[:room] if unit.team in teams]
    column = [unit.position for unit in battle.roster(enemy_of(side), "on_board")]
    if battle.ambusher == side:
        cells = [cell for cell in CELLS if not any(near in column for near in neighbours(cell))]
        misfit = partial(_misfit_in_ambush, terrain, column)
    else:
        cells = [cell for cell in CELLS if rank_of(cell) in (BACK_ROW[side], FRONT_ROW[side])]
        misfit = partial(_misfit_in_line, terrain, side)
    taken = {unit.cell for unit in battle.units.values()}
    for unit in sorted(chosen, key=lambda unit: rules.type_of(unit).is_cavalry):
        unit_type = rules.type_of(unit)
        if free := [cell for cell in cells if cell not in taken and unit_type.can_enter(terrain.ground[cell])]:
            cell = min(free, key=partial(misfit, unit_type))
            taken.add(cell)
            yield Deploy(battle=battle_id, unit=unit.id, cell=cell)


def bring_up_reserves(sketch: Sketch) -> None:
    battle, terrain = sketch.battle, sketch.terrain
    reserves = [unit for unit in battle.roster(sketch.side, "reserve") if unit.team in sketch.teams]
    for unit in _strongest_first(sketch.rules, reserves):
        barred, unit_type = sketch.contact(sketch.enemies).union(sketch.occupants), sketch.rules.type_of(unit)
        back_row = (cell for cell in CELLS if rank_of(cell) == BACK_ROW[sketch.side] and cell not in barred)
        free = [cell for cell in back_row if unit_type.can_enter(terrain.ground[cell])]
        if free and len(sketch.friends) < battle.limit(sketch.side):
            walks = [terrain.walk_to(enemy.cell, profile_of(unit_type)) for enemy in sketch.enemies]
            sketch.bring_up(unit, min((sum(walk[cell] for walk in walks), cell) for cell in free)[1])


def _strongest_first(rules: Rules, units: list[Unit]) -> list[Unit]:
    return sorted(units, key=lambda unit: -profile_of(rules.type_of(unit)).worth(unit.health))


def _misfit_in_line(terrain: Terrain, side: Side, unit_type: UnitType, cell: Cell) -> float:
    """A close line with foot in the middle, at the head of the shortest way across."""
    file, rank = COORDINATES[cell]
    goals = (f"{letter}{FRONT_ROW[enemy_of(side)]}" for letter in "cefh")
    way_across = sum(terrain.walk_to(goal, profile_of(unit_type))[cell] for goal in goals) / 4
    behind = rank == BACK_ROW[side]
    return way_across + abs(file - _CENTRE) / 2 + 2 * behind + _hampered(terrain, unit_type, cell)


def _misfit_in_ambush(terrain: Terrain, column: list[Cell], unit_type: UnitType, cell: Cell) -> float:
    """It strikes first, so as near as it may be to the column, and to its middle."""
    walks = [terrain.walk_to(victim, profile_of(unit_type))[cell] for victim in column]
    spread = sum(distance(cell, victim) for victim in column)
    return min(walks, default=0) + spread / 100 + _hampered(terrain, unit_type, cell)


def _hampered(terrain: Terrain, unit_type: UnitType, cell: Cell) -> bool:
    return unit_type.minds_forest and cell in terrain.forest
