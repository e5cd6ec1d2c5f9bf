"""A battle as one role may see it. This is the one place where deployments are hidden (T6, T26)."""

from typing import Any

from pydantic_core import to_jsonable_python

from app.kernel.roles import Role
from app.tactical.battle import Battle
from app.tactical.cell import Cell, rank_of
from app.tactical.side import BACK_ROW, FRONT_ROW, SIDES, Side, enemy_of
from app.tactical.unit import Unit


def witnesses(battle: Battle, side: Side, cell: Cell | None = None) -> tuple[str, ...] | None:
    """The only teams that may know where this side's units stand, or the one on this cell. None if it is no secret."""
    if battle.status != "deploying":
        return None
    enemy = enemy_of(side)
    # Only a ruling puts a unit on the enemy's rows. The enemy cannot deploy there, so it is shown why.
    in_the_way = cell and not battle.ambusher and rank_of(cell) in (BACK_ROW[enemy], FRONT_ROW[enemy])
    if battle.ambusher == enemy or in_the_way:
        return battle.teams(side) + battle.teams(enemy)
    return battle.teams(side)


def seen_by(battle: Battle, role: Role) -> Battle:
    """Hidden units look unplaced."""
    sides = (side for side in SIDES if not role.may_know(witnesses(battle, side)))
    placed = (unit for side in sides for unit in battle.roster(side, "on_board"))
    hidden = [unit for unit in placed if not role.may_know(witnesses(battle, unit.side, unit.cell))]
    return battle.with_units(*(unit.off_board("unplaced") for unit in hidden)) if hidden else battle


def battle_json(battle: Battle) -> dict[str, Any]:
    units = [] if battle.status == "waiting" else [unit for side in SIDES for unit in battle.roster(side)]
    return {
        "status": battle.status,
        "winner": battle.winner,
        "ending": battle.ending,
        "round": battle.round,
        "round_cap": battle.round_cap,
        **{side: list(battle.armies(side)) for side in SIDES},
        "turn": battle.turn and {"side": battle.turn.acting, "step": battle.turn.step},
        "units": {unit.id: _unit_json(unit) for unit in units},
        "board": {"name": battle.board_name, "rows": list(battle.rows)} if battle.rows else None,
        "ambusher": battle.ambusher,
        "ready": list(battle.ready),
        "fights": [{"attacker": fight.attacker, "defender": fight.defender} for fight in battle.fights],
        "resolution": to_jsonable_python(battle.resolution),
    }


def _unit_json(unit: Unit) -> dict[str, Any]:
    return {field: getattr(unit, field) for field in ("side", "health", "cell", "status", "type", "army", "team")}
