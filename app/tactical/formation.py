"""A sensible deployment in one click: foot in the centre, cavalry on the wings, archers behind."""

from collections import Counter
from functools import partial

from app.kernel.errors import Malformed, Refusal
from app.kernel.events import Event
from app.kernel.text import _
from app.tactical.battle import Battle, Rules
from app.tactical.cell import COORDINATES, Cell, distance
from app.tactical.change import Change
from app.tactical.deployment import check_side_deploys, deploy, deployment_cells
from app.tactical.side import BACK_ROW, FRONT_ROW, Side, enemy_of
from app.tactical.unit import Unit

_CENTRE = 5.5
_WING = 2.5
"""Files from the centre."""


def fill(battle: Battle, rules: Rules, side: Side, team: str | None) -> Change:
    if team is not None and team not in battle.teams(side):
        raise Malformed(_("The team “{team}” has no army on this side.", team=team))
    check_side_deploys(battle, side)
    events: list[Event] = []
    places = _places_for(battle, side, team)
    for unit in battle.roster(side, "unplaced"):
        if len(events) < places and team in (None, unit.team) and (cells := deployment_cells(battle, rules, unit)):
            misfit = partial(_misfit_in_ambush if battle.ambusher else _misfit_in_line, battle, rules, unit)
            battle, deployed = deploy(battle, rules, unit, min(cells, key=misfit))
            events += deployed
    if not events:
        raise Refusal("T6", _("There are no more units that can be placed."))
    return battle, events


def _places_for(battle: Battle, side: Side, team: str | None) -> int:
    """T7: a team leaves its allies an equal share of the side's places, until it has its own and asks for more."""
    teams = battle.teams(side)
    placed, unplaced = (Counter(unit.team for unit in battle.roster(side, each)) for each in ("on_board", "unplaced"))
    share, free = battle.limit(side) // len(teams), battle.limit(side) - placed.total()
    kept = sum(max(0, min(unplaced[ally], share - placed[ally])) for ally in teams if team not in (None, ally))
    return free - kept if free > kept else free


def _misfit_in_line(battle: Battle, rules: Rules, unit: Unit, cell: Cell) -> tuple[float, ...]:
    unit_type, (file, rank) = rules.type_of(unit), COORDINATES[cell]
    row = BACK_ROW if unit_type.kind == "archers" else FRONT_ROW
    off_post = abs(abs(file - _CENTRE) - (_WING if unit_type.is_cavalry else 0))
    return rank != row[unit.side], off_post, _is_hampered(battle, rules, unit, cell)


def _misfit_in_ambush(battle: Battle, rules: Rules, unit: Unit, cell: Cell) -> tuple[float, ...]:
    """As near as it may be to the column, and to its middle."""
    distances = [distance(cell, enemy.position) for enemy in battle.roster(enemy_of(unit.side), "on_board")]
    return min(distances, default=0), _is_hampered(battle, rules, unit, cell), sum(distances)


def _is_hampered(battle: Battle, rules: Rules, unit: Unit, cell: Cell) -> bool:
    return battle.ground(cell) == "forest" and rules.type_of(unit).minds_forest
