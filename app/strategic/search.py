"""The cheapest way from an army to every place it can get to (S4, S6 to S10)."""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import count
from math import lcm

from app.strategic.position import Position
from app.strategic.state import Army
from app.strategic.world import Step

_fraction = lru_cache(maxsize=1024)(Fraction)


@dataclass(frozen=True, slots=True)
class Way:
    """A route, held by its last step."""

    step: Step
    cost: Fraction
    before: "Way | None"

    @property
    def steps(self) -> list[Step]:
        steps, way = [self.step], self.before
        while way:
            steps.append(way.step)
            way = way.before
        return steps[::-1]


def dead_ends(position: Position, army: Army) -> set[str]:
    """S16: the places where a route must end, because an enemy or a battle is there."""
    enemies = (other.hex for other in position.state.armies.values() if position.at_war(army.team, other.team))
    return {position.world.place(hex) for hex in (*enemies, *(battle.hex for battle in position.battles()))}


def ways(
    position: Position,
    army: Army,
    budget: Fraction | None,
    *,
    past_guards: bool = False,
    past_enemies: bool = False,
) -> Iterator[Way]:
    """One way to each place, cheapest first. The two flags waive a rule, to learn whether it is what bars a way."""
    world = position.world
    # Costs are kept as whole multiples of 1/scale, which is exact, and ten times quicker than fractions.
    scale = lcm(*(position.speed(army, map) for map in world.maps))
    costs = {map: scale // position.speed(army, map) for map in world.maps}
    limit = None if budget is None else int(budget * scale)
    stops = set() if past_enemies else dead_ends(position, army)
    best = {world.place(army.hex): 0}
    frontier: list[tuple[int, int, Step, Way | None]] = []
    order = count()

    def go_on(hex: str, spent: int, way: Way | None) -> None:
        for step in world.steps_from(hex) if past_guards else position.open_steps(hex, army.team):
            total = spent + costs[step.map]
            if (limit is None or total <= limit) and total < best.get(step.place, total + 1):
                best[step.place] = total
                heapq.heappush(frontier, (total, next(order), step, way))

    go_on(army.hex, 0, None)
    while frontier:
        spent, _order, step, before = heapq.heappop(frontier)
        if spent == best[step.place]:
            way = Way(step, _fraction(spent, scale), before)
            yield way
            if step.place not in stops:
                go_on(step.place, spent, way)


def way_to(
    position: Position,
    army: Army,
    hex: str,
    budget: Fraction | None,
    *,
    past_guards: bool = False,
    past_enemies: bool = False,
) -> Way | None:
    place = position.world.place(hex)
    found = ways(position, army, budget, past_guards=past_guards, past_enemies=past_enemies)
    return next((way for way in found if way.step.place == place), None)
