"""Where a unit can go, and by which route (T2, T4, T9, T10)."""

from collections.abc import Set
from dataclasses import replace

from app.kernel.errors import Refusal
from app.kernel.events import event
from app.kernel.text import _
from app.tactical.battle import Battle, Rules
from app.tactical.cell import Cell, adjacent, neighbours
from app.tactical.change import Change
from app.tactical.ground import GROUNDS, cells_of
from app.tactical.unit import Unit

Route = tuple[Cell, ...]
"""Each cell entered. An empty route stays in place."""


def speed_left(battle: Battle, rules: Rules, unit: Unit, route: Route = ()) -> int:
    """The points that the unit would have after this route: below 0 if it cannot go so far."""
    unit_type = rules.type_of(unit)
    slowed = unit_type.is_cavalry and _crosses_forest(battle, unit, route)
    speed = max(1, unit_type.speed - 1) if slowed else unit_type.speed  # T4
    return speed - unit.spent - len(route)


def move(battle: Battle, unit: Unit, route: Route, rule: str) -> Change:
    if not route:
        return battle, []
    forest = _crosses_forest(battle, unit, route)
    moved = replace(unit, cell=route[-1], spent=unit.spent + len(route), crossed_forest=forest)
    return battle.with_units(moved), [event("unit_moved", unit=unit.id, start=unit.cell, path=list(route), rule=rule)]


def impassable(battle: Battle, rules: Rules, unit: Unit, cell: Cell) -> Refusal | None:
    ground = battle.ground(cell)
    if rules.type_of(unit).can_enter(ground):
        return None
    if ground == "mountain":
        return Refusal("T2", _("{cell} is a mountain, which only mountaineers can enter.", cell=cell))
    return Refusal("T2", _("{cell} is swamp or water, which nobody can enter.", cell=cell))


class March:
    """The routes of one unit from where it stands. One that is evading never steps next to an enemy (T24)."""

    def __init__(self, battle: Battle, rules: Rules, unit: Unit, *, evading: bool = False) -> None:
        self._battle, self._rules, self._unit, self._evading = battle, rules, unit, evading
        self._type, self._name = rules.type_of(unit), rules.name_of(unit)
        self._taken = {other.cell for other in battle.units.values() if other.cell and other.id != unit.id}
        self._contact = battle.cells_next_to_enemies(unit.side)

    def routes(self) -> dict[Cell, Route]:
        """The best route to every other cell that it can reach. These are the ones that `check` lets through."""
        closed = self._obstacles() | self._contact if self._evading else self._obstacles()
        routes, points = self._search(closed, stops=self._contact), self._type.speed - self._unit.spent
        if not self._type.is_cavalry:
            return routes
        # T4: forest takes one point at most, so it can spoil only a route that needs them all.
        return {cell: way for cell, way in routes.items() if len(way) < points or self._has_speed_for(way)}

    def route_to(self, cell: Cell) -> Route:
        if cell == self._unit.cell:
            return ()
        if route := self.routes().get(cell):
            return route
        if obstacle := self._obstacle(cell):
            raise obstacle
        # If only an enemy or a forest spoils the way, walking it says which.
        self.check(self._search(self._obstacles()).get(cell, ()))
        raise self._too_far(cell)

    def check(self, route: Route) -> None:
        for steps in range(1, len(route) + 1):
            if bar := self._bar_to_last_step(route[:steps]):
                raise bar

    def _search(self, closed: Set[Cell], stops: Set[Cell] = frozenset()) -> dict[Cell, Route]:
        """Shortest first, then least forest. Forest costs 1 and a detour 2, so the shortest is also the cheapest."""
        start, forests = self._unit.position, self._battle.forests
        best: dict[Cell, Route] = {start: ()}
        frontier = [start]
        for _point in range(self._type.speed - self._unit.spent):
            if not frontier:
                break
            ways = ((cell, step) for cell in frontier for step in neighbours(cell))
            longer = [(*best[cell], step) for cell, step in ways if step not in best and step not in closed]
            frontier = []
            for route in sorted(longer, key=lambda route: len(forests.intersection(route))):
                if best.setdefault(route[-1], route) is route and route[-1] not in stops:
                    frontier.append(route[-1])
        del best[start]
        return best

    def _obstacles(self) -> set[Cell]:
        barred = (
            cells_of(self._battle.rows, ground) for ground in GROUNDS.values() if not self._type.can_enter(ground)
        )
        return self._taken.union(*barred)

    def _bar_to_last_step(self, route: Route) -> Refusal | None:
        here, there = (self._unit.position, *route)[-2:]
        if not adjacent(here, there):
            text = _("{there} is not next to {here}: units step along rows and files.", here=here, there=there)
            return Refusal("T9", text)
        if len(route) > 1 and here in self._contact:
            text = _("The unit “{unit}” must stop on {cell}, next to the enemy.", unit=self._name, cell=here)
            return Refusal("T10", text)
        if self._evading and there in self._contact:
            return Refusal("T24", _("An evading unit cannot step on {cell}, next to the enemy.", cell=there))
        return self._obstacle(there) or self._lack_of_speed(route)

    def _obstacle(self, cell: Cell) -> Refusal | None:
        if cell in self._taken:
            return Refusal("T9", _("Another unit stands on {cell}.", cell=cell))
        return impassable(self._battle, self._rules, self._unit, cell)

    def _has_speed_for(self, route: Route) -> bool:
        return speed_left(self._battle, self._rules, self._unit, route) >= 0

    def _lack_of_speed(self, route: Route) -> Refusal | None:
        if self._has_speed_for(route):
            return None
        if self._unit.spent + len(route) > self._type.speed:
            return self._too_far(route[-1])
        text = _("Forest slows cavalry, so the unit “{unit}” cannot reach {cell}.", unit=self._name, cell=route[-1])
        return Refusal("T4", text)

    def _too_far(self, cell: Cell) -> Refusal:
        left = max(0, speed_left(self._battle, self._rules, self._unit))
        text = _("The unit “{unit}” cannot reach {cell} (speed left: {left}).", unit=self._name, cell=cell, left=left)
        return Refusal("T9", text)


def _crosses_forest(battle: Battle, unit: Unit, route: Route) -> bool:
    return unit.crossed_forest or not battle.forests.isdisjoint((unit.position, *route))
