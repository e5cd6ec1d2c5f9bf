"""A battle as the bot plays one step of it: changed in place, with the commands noted as they are given.

It repeats just enough of the rules of movement to be some fifty times quicker than asking them. The tests give every
command that it notes to the rules themselves.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from app.bots.tactical.melee import Bout, Piece
from app.bots.tactical.profiles import profile_of
from app.bots.tactical.terrain import terrain_of
from app.tactical.battle import Battle, Rules
from app.tactical.cell import Cell, adjacent, neighbours
from app.tactical.commands import Advance, CounterCharge, Deploy, Evade, Shoot, TableCommand
from app.tactical.fight import Fight
from app.tactical.movement import Route
from app.tactical.side import enemy_of
from app.tactical.unit import Unit


class Way(NamedTuple):
    """How a piece gets to a cell, and what that leaves it."""

    route: Route
    spent: int
    crossed_forest: bool


class Sketch:
    def __init__(self, battle: Battle, rules: Rules, battle_id: str, teams: Collection[str]) -> None:
        self.battle, self.rules, self.teams, self._id = battle, rules, teams, battle_id
        turn = battle.current_turn
        self.side, self.responding = turn.acting, turn.step == "response"
        self.terrain = terrain_of(battle.rows)
        self.commands: list[TableCommand] = []
        own, hostile = battle.roster(self.side, "on_board"), battle.roster(enemy_of(self.side), "on_board")
        pieces = {unit.id: self._piece(unit) for unit in (*own, *hostile)}
        self.friends = [pieces[unit.id] for unit in own]
        self.enemies = [pieces[unit.id] for unit in hostile]
        self.commanded = [pieces[unit.id] for unit in own if unit.team in teams and not unit.just_arrived]
        self.occupants = {piece.cell: piece for piece in pieces.values()}
        self.bouts = [self._bout(pieces[fight.attacker], pieces[fight.defender], fight) for fight in battle.fights]

    @property
    def is_won(self) -> bool:
        return not self.enemies and not self.battle.roster(enemy_of(self.side), "reserve")

    def bouts_of(self, piece: Piece) -> list[Bout]:
        return [bout for bout in self.bouts if bout.attacker is piece or bout.defender is piece]

    def melee_around(self, piece: Piece) -> list[Bout]:
        """Its fights, and those of the pieces that it fights."""
        near = [each for bout in self.bouts_of(piece) for each in bout[:2]]
        return [bout for bout in self.bouts if bout.attacker in near or bout.defender in near]

    def contact(self, pieces: Collection[Piece]) -> set[Cell]:
        return {cell for piece in pieces for cell in neighbours(piece.cell)}

    def standing(self, piece: Piece) -> Way:
        return Way((), piece.spent, piece.crossed_forest or piece.ground == "forest")

    def points_left(self, piece: Piece, way: Way) -> int:
        return (piece.profile.forest_speed if way.crossed_forest else piece.profile.speed) - way.spent

    def ways(
        self, piece: Piece, start: Cell, way: Way, stops: Collection[Cell], barred: Collection[Cell]
    ) -> dict[Cell, Way]:
        """Every cell that it can go on to from `start`, which is among them (T4, T9, T10)."""
        steps, forest, profile = self.terrain.steps(piece.profile), self.terrain.forest, piece.profile
        found, queue = {start: way}, [start]
        for cell in queue:
            route, spent, crossed = found[cell]
            if spent >= profile.speed or (cell in stops and cell != start):
                continue
            for step in steps[cell]:
                slowed = crossed or step in forest
                if step in barred or (slowed and spent >= profile.forest_speed):
                    continue
                if (known := found.get(step)) is None:
                    queue.append(step)
                elif slowed or not known.crossed_forest or known.spent <= spent:
                    continue
                found[step] = Way((*route, step), spent + 1, slowed)
        return found

    def taken(self, but: Piece) -> set[Cell]:
        return self.occupants.keys() - {but.cell}

    def targets_from(self, piece: Piece, cell: Cell) -> Iterator[Piece]:
        """It keeps a truce (T28), though in its orders it need not."""
        units = self.battle.units
        for other in map(self.occupants.get, neighbours(cell)):
            if other and self.may_aim_at(other) and not self.battle.in_truce(units[piece.id], units[other.id]):
                yield other

    def may_aim_at(self, piece: Piece) -> bool:
        return not piece.ours and (not self.responding or piece.id in self.battle.current_turn.openers)  # T18, T23

    def meeting(self, piece: Piece, cell: Cell, target: Piece) -> Bout:
        """The fight that it would open from this cell."""
        flank, ground = bool(self.bouts_of(target)), self.terrain.ground[cell]
        charge = piece.profile.is_cavalry and not adjacent(piece.origin, target.origin)
        volley = 0 if flank else self._volley(target, piece, cell)
        return Bout(piece, target, ground, charge=charge, flank=flank, volley=volley)

    def intercepted(self, bout: Bout, target: Piece) -> bool:
        return self.responding and bout.attacker is target and bout.flank  # T19

    def advance(self, piece: Piece, cell: Cell, way: Way, target: Piece | None = None) -> None:
        if way.route or target:
            named = target.id if target else None
            self.commands.append(Advance(battle=self._id, unit=piece.id, path=way.route, target=named))
        self._move(piece, cell, way)
        if target:
            opened = self.meeting(piece, cell, target)
            self.bouts = [*(bout for bout in self.bouts if not self.intercepted(bout, target)), opened]

    def shoot(self, piece: Piece, target: Piece) -> None:
        self.commands.append(Shoot(battle=self._id, unit=piece.id, target=target.id))
        piece.has_shot, piece.spent = True, piece.spent + 1
        target.health -= piece.profile.shot_at(target.profile)
        if target.health <= 0:
            self.enemies.remove(target)
            del self.occupants[target.cell]
            self._call_off(target)

    def counter_charge(self, charge: Bout) -> None:
        self.commands.append(CounterCharge(battle=self._id, unit=charge.defender.id))
        self.bouts[self.bouts.index(charge)] = charge._replace(countered=True, volley=0)

    def evade(self, piece: Piece, cell: Cell, way: Way) -> None:
        self.commands.append(Evade(battle=self._id, unit=piece.id, to=cell))
        self._move(piece, cell, way)
        self._call_off(piece)

    def bring_up(self, unit: Unit, cell: Cell) -> None:
        self.commands.append(Deploy(battle=self._id, unit=unit.id, cell=cell))
        self.occupants[cell] = self._piece(unit.placed(cell))
        self.friends.append(self.occupants[cell])

    def _move(self, piece: Piece, cell: Cell, way: Way) -> None:
        self.occupants[cell] = self.occupants.pop(piece.cell)
        piece.cell, piece.ground = cell, self.terrain.ground[cell]
        piece.spent, piece.crossed_forest = way.spent, way.crossed_forest

    def _call_off(self, piece: Piece) -> None:
        self.bouts = [bout for bout in self.bouts if piece not in bout[:2]]

    def _piece(self, unit: Unit) -> Piece:
        return Piece(
            id=unit.id,
            profile=profile_of(self.rules.type_of(unit)),
            ours=unit.side == self.side,
            health=unit.health,
            cell=unit.position,
            ground=self.terrain.ground[unit.position],
            origin=unit.origin,
            spent=unit.spent,
            crossed_forest=unit.crossed_forest,
            has_shot=unit.has_shot,
            responded=bool(unit.responded_by),
        )

    def _bout(self, attacker: Piece, defender: Piece, fight: Fight) -> Bout:
        volley = self._volley(defender, attacker, attacker.cell) if fight.volley else 0
        return Bout(
            attacker, defender, attacker.ground, fight.is_new, fight.charge, fight.counter_charge, fight.flank, volley
        )

    def _volley(self, archers: Piece, attacker: Piece, cell: Cell) -> int:
        in_sight = cell in self.terrain.fire_from(archers.cell, archers.profile)
        return archers.profile.shot_at(attacker.profile) if in_sight else 0
