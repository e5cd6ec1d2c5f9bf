"""Archers (T20 to T23)."""

from dataclasses import replace

from pydantic_core import to_jsonable_python

from app.kernel.errors import Refusal
from app.kernel.events import Event, event
from app.kernel.text import _
from app.tactical.battle import Battle, Rules
from app.tactical.cell import Cell, distance, line_of_fire, within
from app.tactical.change import Change, then
from app.tactical.ending import check_end
from app.tactical.movement import speed_left
from app.tactical.permission import allows, check_able, check_not_in_fight, check_not_responded, check_on_board
from app.tactical.reckoning import Volley
from app.tactical.scenario import Ranged
from app.tactical.side import enemy_of
from app.tactical.unit import Unit
from app.tactical.wounds import wound


def shoot(battle: Battle, rules: Rules, unit: Unit, target: Unit) -> Change:
    _check_may_shoot(battle, rules, unit)
    _check_target(battle, rules, unit, target)
    shot = _shot(battle, rules, unit, target)
    responded_by = "T23" if battle.current_turn.step == "response" else None
    shooter = replace(unit, has_shot=True, spent=unit.spent + 1, responded_by=responded_by)
    battle, fallen = wound(battle.with_units(shooter), [(target.id, shot.damage)])
    return then((battle, [volley_event(shot), *fallen]), rules, check_end)


def shots(battle: Battle, rules: Rules, unit: Unit) -> tuple[Volley, ...]:
    if not (rules.type_of(unit).is_archers and allows(_check_may_shoot, battle, rules, unit)):
        return ()
    in_range = within(_bow(rules, unit).range, unit.position)
    enemies = (enemy for enemy in battle.roster(enemy_of(unit.side), "on_board") if enemy.cell in in_range)
    targets = (enemy for enemy in enemies if allows(_check_target, battle, rules, unit, enemy))
    return tuple(_shot(battle, rules, unit, target) for target in targets)


def field_of_fire(battle: Battle, rules: Rules, unit: Unit) -> dict[Cell, bool]:
    """Each cell in the range of archers on the board, and whether forest covers it."""
    if not (unit.cell and rules.type_of(unit).is_archers):
        return {}
    in_range, cover = within(_bow(rules, unit).range, unit.position), _cover_from(battle, rules, unit)
    return {cell: not cover.isdisjoint(line_of_fire(unit.position, cell)) for cell in in_range}


def defensive_volleys(battle: Battle, rules: Rules) -> tuple[Volley, ...]:
    """T22."""
    owed = ((battle.units[fight.defender], battle.units[fight.attacker]) for fight in battle.fights if fight.volley)
    return tuple(
        _volley(rules, archers, attacker, "T22")
        for archers, attacker in owed
        if not _has_cover(battle, rules, archers, attacker.position)
    )


def volley_event(volley: Volley) -> Event:
    return event("volley", **to_jsonable_python(volley))


def _check_may_shoot(battle: Battle, rules: Rules, unit: Unit) -> None:
    check_able(battle, rules, unit)
    name = rules.name_of(unit)
    if not rules.type_of(unit).is_archers:
        raise Refusal("T20", _("The unit “{unit}” cannot shoot: only archers can.", unit=name))
    check_not_in_fight(battle, rules, unit)
    check_not_responded(battle, rules, unit)
    if unit.has_shot:
        raise Refusal("T20", _("The unit “{unit}” has already shot in this turn.", unit=name))
    if speed_left(battle, rules, unit) < 1:
        raise Refusal("T20", _("A shot costs a point of speed, and the unit “{unit}” has none left.", unit=name))


def _check_target(battle: Battle, rules: Rules, unit: Unit, target: Unit) -> None:
    if target.side == unit.side:
        raise Refusal("T20", _("Archers cannot shoot at their own side."))
    check_on_board(rules, target)
    turn, reach = battle.current_turn, _bow(rules, unit).range
    if turn.step == "response" and target.id not in turn.openers:
        raise Refusal("T23", _("A supporting volley must be aimed at an enemy that opened a fight in this turn."))
    if (away := distance(unit.position, target.position)) > reach:
        text = _("{cell} is out of range (distance {away}, range {range}).", cell=target.cell, away=away, range=reach)
        raise Refusal("T20", text)
    if _has_cover(battle, rules, unit, target.position):
        text = _("Forest covers the unit “{unit}” on {cell}.", unit=rules.name_of(target), cell=target.cell)
        raise Refusal("T21", text)


def _has_cover(battle: Battle, rules: Rules, shooter: Unit, cell: Cell) -> bool:
    return not _cover_from(battle, rules, shooter).isdisjoint(line_of_fire(shooter.position, cell))


def _cover_from(battle: Battle, rules: Rules, shooter: Unit) -> frozenset[Cell]:
    """T21: the cells that it can shoot neither into nor through."""
    return frozenset() if "forest_shooter" in rules.type_of(shooter).traits else battle.forests


def _shot(battle: Battle, rules: Rules, unit: Unit, target: Unit) -> Volley:
    return _volley(rules, unit, target, "T20" if battle.current_turn.step == "orders" else "T23")


def _volley(rules: Rules, unit: Unit, target: Unit, rule: str) -> Volley:
    bow, weight = _bow(rules, unit), rules.type_of(target).weight
    return Volley(
        unit=unit.id,
        cell=unit.position,
        target=target.id,
        target_cell=target.position,
        weight=weight,
        damage=bow.light if weight == "light" else bow.heavy,
        rule=rule,
    )


def _bow(rules: Rules, archers: Unit) -> Ranged:
    ranged = rules.type_of(archers).ranged
    assert ranged is not None, "a scenario whose archers lack it is faulty"
    return ranged
