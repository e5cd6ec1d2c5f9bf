"""An army caught on the march (S19, T26)."""

from dataclasses import dataclass, replace

from app.kernel.dice import Dice
from app.kernel.events import event
from app.tactical.battle import Battle, Rules
from app.tactical.cell import RANKS
from app.tactical.change import Change
from app.tactical.side import Side, enemy_of
from app.tactical.unit import Unit
from app.tactical.view import witnesses

# The files after e and f matter only on a board where both of those run out.
_ROAD = tuple(f"{file}{rank}" for file in "efghijdcba" for rank in RANKS[1:])


@dataclass(frozen=True, slots=True)
class Ambush:
    side: Side
    """The ambusher."""
    foraging: bool


def spring(battle: Battle, rules: Rules, dice: Dice, ambush: Ambush) -> Change:
    victim = enemy_of(ambush.side)
    foragers = _foragers(battle, victim, dice) if ambush.foraging else []
    battle = replace(battle.with_units(*foragers), ambusher=ambush.side, ready=(victim,))
    column = _column(battle, rules, victim)
    cells = {unit.id: unit.cell for unit in column if unit.cell}
    return battle.with_units(*column), [
        event("ambush_sprung", side=ambush.side, foragers=[unit.id for unit in foragers], rule="S19"),
        event("column_placed", secret_to=witnesses(battle, victim), side=victim, cells=cells, rule="T26"),
    ]


def _foragers(battle: Battle, side: Side, dice: Dice) -> list[Unit]:
    units = battle.roster(side, "unplaced")
    quarter = (len(units) + 2) // 4  # To the nearest unit, halves up.
    return [unit.off_board("absent") for unit in dice.shuffled(units, "foragers")[:quarter]]


def _column(battle: Battle, rules: Rules, side: Side) -> list[Unit]:
    units, limit, road = battle.roster(side, "unplaced"), battle.limit(side), iter(_ROAD)

    def in_column(unit: Unit) -> Unit:
        cell = next((cell for cell in road if rules.type_of(unit).can_enter(battle.ground(cell))), None)
        return unit.placed(cell) if cell else unit.off_board("reserve")

    return [*map(in_column, units[:limit]), *(unit.off_board("reserve") for unit in units[limit:])]
