"""Putting units on the board: before the battle (T6, T26) and from the reserve (T7)."""

from dataclasses import replace

from app.kernel.errors import Refusal
from app.kernel.events import event
from app.kernel.text import _
from app.tactical.battle import Battle, Rules
from app.tactical.cell import CELLS, Cell, rank_of
from app.tactical.change import Change, then
from app.tactical.ending import lose
from app.tactical.movement import impassable
from app.tactical.permission import allows, check_acting, check_deploying, check_on_board
from app.tactical.side import BACK_ROW, FRONT_ROW, SIDES, Side, enemy_of
from app.tactical.turn import begin_round
from app.tactical.unit import Unit
from app.tactical.view import witnesses


def deploy(battle: Battle, rules: Rules, unit: Unit, cell: Cell) -> Change:
    _check_may_deploy(battle, rules, unit)
    _check_cell(battle, rules, unit, cell)
    if battle.status == "fighting":
        arrived = replace(unit.placed(cell), just_arrived=True)
        return battle.with_units(arrived), [event("reserve_arrived", unit=unit.id, cell=cell, rule="T7")]
    deployed = event("unit_deployed", secret_to=witnesses(battle, unit.side), unit=unit.id, cell=cell)
    return battle.with_units(unit.placed(cell)), [deployed]


def deployment_cells(battle: Battle, rules: Rules, unit: Unit) -> tuple[Cell, ...]:
    if not allows(_check_may_deploy, battle, rules, unit):
        return ()
    return tuple(cell for cell in CELLS if allows(_check_cell, battle, rules, unit, cell))


def undeploy(battle: Battle, rules: Rules, unit: Unit) -> Change:
    check_may_undeploy(battle, rules, unit)
    taken_back = event("unit_undeployed", secret_to=witnesses(battle, unit.side), unit=unit.id)
    return battle.with_units(unit.off_board("unplaced")), [taken_back]


def check_may_undeploy(battle: Battle, rules: Rules, unit: Unit) -> None:
    check_side_deploys(battle, unit.side)
    if unit.status != "on_board":
        raise Refusal("T6", _("The unit “{unit}” is not on the board.", unit=rules.name_of(unit)))


def check_side_deploys(battle: Battle, side: Side) -> None:
    check_deploying(battle)
    if battle.ambusher == enemy_of(side):
        raise Refusal("T26", _("An ambushed side does not deploy: it stays in its marching column."))


def ready(battle: Battle, rules: Rules, side: Side) -> Change:
    check_deploying(battle)
    if side in battle.ready:
        return battle, []
    change = replace(battle, ready=(*battle.ready, side)), [event("side_ready", side=side)]
    return then(change, rules, end_deployment) if enemy_of(side) in battle.ready else change


def end_deployment(battle: Battle, rules: Rules) -> Change:
    battle = replace(
        battle.with_units(*_left_out(battle, "attacker"), *_left_out(battle, "defender")), status="fighting"
    )
    units = [unit for side in SIDES for unit in battle.roster(side)]
    ended = event(
        "deployment_ended",
        cells={unit.id: unit.cell for unit in units if unit.cell},
        reserve=[unit.id for unit in units if unit.status == "reserve"],
        absent=[unit.id for unit in units if unit.status == "absent"],
    )
    return then((battle, [ended]), rules, _check_both_placed, begin_round)


def _left_out(battle: Battle, side: Side) -> list[Unit]:
    """The last of the unplaced, up to the number brought over the limit, are reserves (T7). The rest are absent."""
    surplus = len(battle.roster(side)) - battle.limit(side) - len(battle.roster(side, "reserve"))
    last_first = reversed(battle.roster(side, "unplaced"))
    return [unit.off_board("reserve" if index < surplus else "absent") for index, unit in enumerate(last_first)]


def _check_both_placed(battle: Battle, _rules: Rules) -> Change:
    for side in SIDES:  # The attacker comes first, so it loses if neither has (T6).
        if not battle.roster(side, "on_board"):
            return lose(battle, side, "nothing_placed")
    return battle, []


def _check_may_deploy(battle: Battle, rules: Rules, unit: Unit) -> None:
    if battle.status == "fighting":
        _check_may_arrive(battle, rules, unit)
    else:
        check_side_deploys(battle, unit.side)
        if unit.status != "unplaced":
            check_on_board(rules, unit)
    limit = battle.limit(unit.side)
    if unit.status != "on_board" and len(battle.roster(unit.side, "on_board")) >= limit:
        raise Refusal("T7", _("This side already has as many units on the board as it may ({limit}).", limit=limit))


def _check_may_arrive(battle: Battle, rules: Rules, unit: Unit) -> None:
    if unit.status != "reserve":
        raise Refusal("T6", _("Deployment is over, and the unit “{unit}” is not in reserve.", unit=rules.name_of(unit)))
    check_acting(battle, unit.side)
    if not battle.gives_orders(unit.side):
        raise Refusal("T7", _("Reserves arrive only in their side’s own orders."))


def _check_cell(battle: Battle, rules: Rules, unit: Unit, cell: Cell) -> None:
    rule = "T7" if battle.status == "fighting" else "T26" if battle.ambusher else "T6"
    back, front = BACK_ROW[unit.side], FRONT_ROW[unit.side]
    if rule == "T6" and rank_of(cell) not in (back, front):
        raise Refusal(
            rule, _("This side deploys on rows {low} and {high}.", low=min(back, front), high=max(back, front))
        )
    if rule == "T7" and rank_of(cell) != back:
        raise Refusal(rule, _("This side’s reserves arrive on row {row}.", row=back))
    if bar := impassable(battle, rules, unit, cell):
        raise bar
    if battle.occupant(cell) not in (None, unit):
        raise Refusal(rule, _("Another unit stands on {cell}.", cell=cell))
    if rule != "T6" and battle.enemies_next_to(cell, unit.side):
        raise Refusal(rule, _("{cell} is next to an enemy. Choose a cell further away.", cell=cell))
