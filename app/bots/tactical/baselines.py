"""Two simple players to measure the bot against. They ask the rules what is legal, and share none of its thinking."""

from collections.abc import Iterator
from random import Random

from app.bots.tactical import has_the_step
from app.bots.tactical.profiles import profile_of
from app.bots.tactical.terrain import terrain_of
from app.tactical.advance import advances
from app.tactical.battle import Battle, Rules
from app.tactical.cell import distance
from app.tactical.commands import Advance, CounterCharge, Deploy, EndStep, Evade, Fill, Ready, Shoot, TableCommand
from app.tactical.contact import targets_from
from app.tactical.counter_charge import charge_to_answer
from app.tactical.decide import decide
from app.tactical.deployment import deployment_cells
from app.tactical.evasion import evasions
from app.tactical.permission import allows
from app.tactical.shooting import shots
from app.tactical.side import Side, enemy_of
from app.tactical.unit import Unit


class _Step:
    """One step, played out on the rules as its commands are given."""

    def __init__(self, battle: Battle, rules: Rules, battle_id: str, side: Side) -> None:
        self.battle, self._rules, self._id, self._side = battle, rules, battle_id, side
        self._commands: list[TableCommand] = []

    def give(self, command: TableCommand) -> None:
        self.battle, _ = decide(self.battle, self._rules, command)
        self._commands.append(command)

    def ended(self) -> list[TableCommand]:
        if self.battle.status == "deploying":
            return [*self._commands, Ready(battle=self._id, side=self._side)]
        return [*self._commands, EndStep(battle=self._id)] if self.battle.is_open else self._commands


def random_play(battle: Battle, rules: Rules, battle_id: str, side: Side, seed: int = 0) -> list[TableCommand]:
    """Each unit does one legal thing or nothing, all equally likely. It places all it may, and never withdraws."""
    if not has_the_step(battle, side):
        return []
    step, chance = _Step(battle, rules, battle_id, side), Random(f"{seed} {side} {battle.moment}")
    roster = battle.roster(side, "unplaced", "on_board", "reserve")
    for id in (unit.id for unit in chance.sample(roster, len(roster))):
        unit = step.battle.units[id]
        choices: list[TableCommand | None] = [*_legal(step.battle, rules, battle_id, unit)]
        if command := chance.choice([*choices, None] if unit.cell or not choices else choices):
            step.give(command)
    return step.ended()


def walk_at_the_nearest(battle: Battle, rules: Rules, battle_id: str, side: Side) -> list[TableCommand]:
    """Each unit takes the shortest way to the nearest enemy, in orders and in responses. Archers shoot if they can."""
    if not has_the_step(battle, side):
        return []
    step = _Step(battle, rules, battle_id, side)
    if battle.status == "deploying":
        if any(deployment_cells(battle, rules, unit) for unit in battle.roster(side, "unplaced")):
            step.give(Fill(battle=battle_id, side=side))
        return step.ended()
    leading_first = sorted(battle.roster(side, "on_board"), key=lambda unit: _walk(battle, rules, unit, unit.position))
    for id in (unit.id for unit in (*leading_first, *battle.roster(side, "reserve"))):
        if step.battle.is_open and (command := _at_the_nearest(step.battle, rules, battle_id, step.battle.units[id])):
            step.give(command)
    return step.ended()


def _legal(battle: Battle, rules: Rules, id: str, unit: Unit) -> Iterator[TableCommand]:
    if not battle.is_open:
        return
    yield from (Deploy(battle=id, unit=unit.id, cell=cell) for cell in deployment_cells(battle, rules, unit))
    for cell in advances(battle, rules, unit):
        targets: list[str | None] = [enemy.id for enemy in targets_from(battle, unit, cell)]
        yield from (Advance(battle=id, unit=unit.id, to=cell, target=target) for target in targets or [None])
    yield from (Shoot(battle=id, unit=unit.id, target=shot.target) for shot in shots(battle, rules, unit))
    yield from (Evade(battle=id, unit=unit.id, to=cell) for cell in evasions(battle, rules, unit))
    if allows(charge_to_answer, battle, rules, unit):
        yield CounterCharge(battle=id, unit=unit.id)


def _at_the_nearest(battle: Battle, rules: Rules, id: str, unit: Unit) -> TableCommand | None:
    if cells := deployment_cells(battle, rules, unit):
        return Deploy(battle=id, unit=unit.id, cell=min(cells, key=lambda cell: _walk(battle, rules, unit, cell)))
    if volleys := shots(battle, rules, unit):
        nearest = min(volleys, key=lambda shot: distance(shot.cell, shot.target_cell))
        return Shoot(battle=id, unit=unit.id, target=nearest.target)
    if routes := advances(battle, rules, unit):
        cell = min(routes, key=lambda cell: (_walk(battle, rules, unit, cell), len(routes[cell])))
        if _walk(battle, rules, unit, cell) <= _walk(battle, rules, unit, unit.position):
            return Advance(battle=id, unit=unit.id, path=routes[cell])
    return None


def _walk(battle: Battle, rules: Rules, unit: Unit, cell: str) -> int:
    """From the cell to the nearest enemy, round whatever it cannot cross."""
    terrain, profile = terrain_of(battle.rows), profile_of(rules.type_of(unit))
    enemies = battle.roster(enemy_of(unit.side), "on_board")
    return min((terrain.walk_to(enemy.position, profile)[cell] for enemy in enemies), default=0)
