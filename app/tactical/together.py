"""Several units advance at one word. Each makes an ordinary move by T9 and T10."""

from collections.abc import Sequence

from app.kernel.errors import Refusal
from app.kernel.text import _
from app.tactical.advance import advance, advances
from app.tactical.battle import Battle, Rules
from app.tactical.cell import COORDINATES, RANKS, Cell, distance
from app.tactical.change import Change
from app.tactical.permission import check_acting
from app.tactical.side import Side, enemy_of
from app.tactical.unit import Unit

Shift = tuple[int, int]
"""Files towards j, and rows towards 10."""

_FORWARD: dict[Side, Shift] = {"attacker": (0, len(RANKS)), "defender": (0, -len(RANKS))}


def advance_together(battle: Battle, rules: Rules, units: Sequence[Unit], by: Shift | None) -> Change:
    """Each gets as near as it can to its own cell shifted `by`, or else goes forward. One that cannot stays."""
    for unit in units:
        check_acting(battle, unit.side)
    if battle.current_turn.step != "orders":
        raise Refusal("T18", _("In a response each unit is ordered by itself."))
    shift, events = by or _FORWARD[battle.current_turn.side], []
    # The foremost go first, to clear the way for those behind.
    for unit in sorted((unit for unit in units if unit.cell), key=lambda unit: -_along(shift, unit.position)):
        if cell := _nearest(battle, rules, unit, by or _forward(battle, unit)):
            battle, moved = advance(battle, rules, unit, cell, None)
            events += moved
    if not events:
        raise Refusal("T9", _("None of these units can move that way."))
    return battle, events


def _forward(battle: Battle, unit: Unit) -> Shift:
    """Up its file. In an ambush there is no front, so there, and once it has passed them all, at the nearest enemy."""
    ahead, here = _FORWARD[unit.side], unit.position
    enemies = [enemy.position for enemy in battle.roster(enemy_of(unit.side), "on_board")]
    if not enemies or (not battle.ambusher and any(_along(ahead, cell) > _along(ahead, here) for cell in enemies)):
        return ahead
    (x0, y0), (x1, y1) = COORDINATES[here], COORDINATES[min(enemies, key=lambda cell: distance(here, cell))]
    return x1 - x0, y1 - y0


def _along(shift: Shift, cell: Cell) -> int:
    file, rank = COORDINATES[cell]
    return file * shift[0] + rank * shift[1]


def _nearest(battle: Battle, rules: Rules, unit: Unit, shift: Shift) -> Cell | None:
    """As the crow flies, so that a unit sidesteps an obstacle but otherwise keeps its place in the line."""
    file, rank = COORDINATES[unit.position]
    routes = {**advances(battle, rules, unit), unit.position: ()}

    def miss(cell: Cell) -> tuple[int, int]:
        x, y = COORDINATES[cell]
        return (file + shift[0] - x) ** 2 + (rank + shift[1] - y) ** 2, len(routes[cell])

    best = min(routes, key=miss)
    return best if routes[best] else None
