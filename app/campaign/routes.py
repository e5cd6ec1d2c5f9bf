"""Where a force can get to, and by which way. Only the ground counts, so a route gives no enemy away (C21)."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from heapq import heappop, heappush
from itertools import pairwise

from app.campaign.speed import Pace
from app.campaign.state import Force
from app.campaign.world import World
from app.kernel.errors import Refusal
from app.kernel.text import _

_BARRED_BY = {"forest": "C7", "mountains": "C8"}


@dataclass(frozen=True, slots=True)
class Route:
    path: tuple[str, ...]
    """Each hex entered."""
    cost: Fraction
    """In turns."""


def reach(
    world: World, force: Force, forced_march: bool = False, turns: int = 1, via: tuple[str, ...] = ()
) -> dict[str, Route]:
    """The cheapest route to each hex that begins with `via`, the nearest first. Among equals, that with fewer steps."""
    pace, found = Pace(world, force, forced_march), dict[str, Route]()
    begun = int(timetable(world, force, via, forced_march)[-1] * pace.turn) if via else 0
    frontier = [(begun, len(via), via[-1] if via else force.hex, via)]
    while frontier:
        spent, steps, hex, path = heappop(frontier)
        if hex in found:
            continue
        found[hex] = Route(path, Fraction(spent, pace.turn))
        for onto in world.neighbours(hex):
            if onto not in found and (cost := pace.cost(hex, onto)) and (total := spent + cost) <= turns * pace.turn:
                heappush(frontier, (total, steps + 1, onto, (*path, onto)))
    found.pop(force.hex, None)
    return found


def route_to(world: World, force: Force, hex: str, forced_march: bool) -> tuple[str, ...]:
    if route := reach(world, force, forced_march).get(world.hex(hex)):
        return route.path
    if hex == force.hex:
        return ()
    if hex in world.neighbours(force.hex):
        timetable(world, force, [hex], forced_march)
    raise Refusal("C5", _("{force} cannot reach {hex} in one turn.", force=force.name, hex=world.label(hex)))


def timetable(world: World, force: Force, path: Sequence[str], forced_march: bool) -> list[Fraction]:
    """When each step completes, as a share of the turn. A path that cannot be walked in full is refused whole."""
    pace, times = Pace(world, force, forced_march), [Fraction(0)]
    for start, onto in pairwise((force.hex, *map(world.hex, path))):
        label = world.label(onto)
        if onto not in world.neighbours(start):
            raise Refusal("C5", _("{hex} is not next to {start}.", hex=label, start=world.label(start)))
        if not (cost := pace.cost(start, onto)):
            rule = _BARRED_BY.get(world.terrain[onto], "C5")
            raise Refusal(rule, _("{force} cannot enter {hex} that way.", force=force.name, hex=label))
        if world.needs_fording(start, onto) and len(path) > 1:
            raise Refusal("C9", _("Crossing the river to {hex} with no bridge takes the whole turn.", hex=label))
        times.append(times[-1] + Fraction(cost, pace.turn))
        if times[-1] > 1:
            raise Refusal("C5", _("{force} cannot reach {hex} in one turn.", force=force.name, hex=label))
    return times[1:]


def uses_highway(world: World, start: str, path: Sequence[str]) -> bool:
    return any(world.road(*step) == "highway" for step in pairwise((start, *path)))
