"""How fights are opened and called off (T10, T19)."""

from collections.abc import Iterable
from dataclasses import replace

from app.kernel.events import event
from app.tactical.battle import Battle, Rules
from app.tactical.cell import COORDINATES, Cell, adjacent
from app.tactical.change import Change
from app.tactical.fight import Fight
from app.tactical.unit import Unit


def targets_from(battle: Battle, unit: Unit, cell: Cell) -> list[Unit]:
    """The enemies that the unit could attack from this cell, the default one first (T10)."""
    turn = battle.current_turn
    enemies = battle.enemies_next_to(cell, unit.side)
    if turn.step == "response":
        enemies = [enemy for enemy in enemies if enemy.id in turn.openers and not battle.in_truce(unit, enemy)]  # T18
    return sorted(enemies, key=lambda enemy: (enemy.health, COORDINATES[enemy.position]))


def attack(battle: Battle, rules: Rules, unit: Unit, target: Unit) -> Change:
    turn = battle.current_turn
    if turn.step == "response":
        return _support(battle, rules, unit, target)
    battle = replace(battle, turn=replace(turn, openers=(*turn.openers, unit.id)))
    return _open(battle, _meeting(battle, rules, unit, target), "T10")


def attack_where_they_stand(battle: Battle, rules: Rules) -> Change:
    """When orders end, each unit that is next to an enemy but in no fight attacks (T10)."""
    events = []
    for unit in battle.roster(battle.current_turn.side, "on_board"):
        targets = [each for each in targets_from(battle, unit, unit.position) if not battle.in_truce(unit, each)]
        if targets and not battle.fights_of(unit) and not unit.just_arrived:
            battle, opened = attack(battle, rules, unit, targets[0])
            events += opened
    return battle, events


def call_off(battle: Battle, fights: Iterable[Fight], rule: str) -> Change:
    ended = list(fights)
    events = [event("fight_called_off", attacker=each.attacker, defender=each.defender, rule=rule) for each in ended]
    return replace(battle, fights=tuple(fight for fight in battle.fights if fight not in ended)), events


def _support(battle: Battle, rules: Rules, unit: Unit, target: Unit) -> Change:
    """T18, which is T19 if the target was riding at a flank."""
    fight = _meeting(battle, rules, unit, target)
    intercepted = [other for other in battle.fights if other.attacker == target.id and other.flank]
    rule = "T19" if intercepted else "T18"
    battle, called_off = call_off(battle.with_units(replace(unit, responded_by=rule)), intercepted, rule)
    battle, opened = _open(battle, replace(fight, flank=bool(battle.fights_of(target))), rule)
    return battle, called_off + opened


def _meeting(battle: Battle, rules: Rules, unit: Unit, target: Unit) -> Fight:
    already_fighting = bool(battle.fights_of(target))
    return Fight(
        attacker=unit.id,
        defender=target.id,
        charge=rules.type_of(unit).is_cavalry and not adjacent(unit.origin, target.origin),  # T14
        flank=already_fighting,  # T17
        volley=rules.type_of(target).is_archers and not already_fighting,  # T22
    )


def _open(battle: Battle, fight: Fight, rule: str) -> Change:
    opened = event(
        "fight_opened",
        attacker=fight.attacker,
        defender=fight.defender,
        charge=fight.charge,
        flank=fight.flank,
        rule=rule,
    )
    return replace(battle, fights=(*battle.fights, fight)), [opened]
