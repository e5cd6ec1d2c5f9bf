"""A move that may end in an attack: an order (T9, T10) or a response (T18)."""

from app.kernel.errors import Refusal
from app.kernel.text import _
from app.tactical.battle import Battle, Rules
from app.tactical.cell import Cell, adjacent
from app.tactical.change import Change
from app.tactical.contact import attack, targets_from
from app.tactical.movement import March, Route, move
from app.tactical.permission import allows, check_able, check_not_in_fight, check_not_responded
from app.tactical.unit import Unit


def advance(battle: Battle, rules: Rules, unit: Unit, way: Cell | Route, target: Unit | None) -> Change:
    """The way is a cell to reach by the best route, or a route to follow."""
    _check_may_advance(battle, rules, unit, moving=way not in ((), unit.cell))
    march = March(battle, rules, unit)
    route = march.route_to(way) if isinstance(way, str) else way
    march.check(route)
    return follow(battle, rules, unit, route, _choose_target(battle, rules, unit, route, target))


def advances(battle: Battle, rules: Rules, unit: Unit) -> dict[Cell, Route]:
    """Each cell where the unit may end an advance, with the route. Its own is there if it may attack in place."""
    routes: dict[Cell, Route] = {}
    if allows(_check_may_advance, battle, rules, unit, moving=False):
        routes[unit.position] = ()
    if allows(_check_may_advance, battle, rules, unit, moving=True):
        routes |= March(battle, rules, unit).routes()
    ordered = bool(routes) and battle.current_turn.step == "orders"  # T9: then a move needs no target
    contact = battle.cells_next_to_enemies(unit.side)
    return {
        cell: route
        for cell, route in routes.items()
        if (ordered and route) or (cell in contact and allows(_choose_target, battle, rules, unit, route, None))
    }


def follow(battle: Battle, rules: Rules, unit: Unit, route: Route, target: Unit | None) -> Change:
    """Carry out an advance that is known to be legal."""
    battle, moved = move(battle, unit, route, "T9" if battle.current_turn.step == "orders" else "T18")
    if target is None:
        return battle, moved
    battle, opened = attack(battle, rules, battle.units[unit.id], target)
    return battle, moved + opened


def _check_may_advance(battle: Battle, rules: Rules, unit: Unit, *, moving: bool) -> None:
    check_able(battle, rules, unit)
    check_not_in_fight(battle, rules, unit)
    # A unit that responded still attacks by T10 in its next orders, so its owner still chooses whom.
    if moving or battle.current_turn.step == "response":
        check_not_responded(battle, rules, unit)


def _choose_target(battle: Battle, rules: Rules, unit: Unit, route: Route, named: Unit | None) -> Unit | None:
    cell = route[-1] if route else unit.position
    if named and named.side == unit.side:
        raise Refusal("T10", _("A unit cannot attack its own side."))
    if named and not adjacent(cell, named.cell):
        raise Refusal("T10", _("The unit “{unit}” is not next to {cell}.", unit=rules.name_of(named), cell=cell))
    targets = [enemy for enemy in targets_from(battle, unit, cell) if not named or enemy.id == named.id]
    if targets:
        return targets[0]
    if battle.current_turn.step == "response":
        raise Refusal("T18", _("A response move must end in an attack on an enemy that opened a fight in this turn."))
    if not route:
        raise Refusal("T10", _("There is no enemy next to {cell} to attack.", cell=cell))
    return None
