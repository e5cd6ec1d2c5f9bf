"""What the bot works out once for a board: steps, walking distances and fields of fire."""

from functools import lru_cache

from app.bots.tactical.profiles import Profile
from app.tactical.cell import CELLS, Cell, distance, line_of_fire, neighbours
from app.tactical.ground import OPEN_GROUND, ground_at

_NO_WAY = 30
"""Added to the distance between cells with no way between them, so that archers still come to the shore."""


class Terrain:
    def __init__(self, rows: tuple[str, ...]) -> None:
        self.ground = {cell: ground_at(rows, cell) for cell in CELLS}
        self.forest = {cell for cell in CELLS if self.ground[cell] == "forest"}
        self._steps = {climbs: self._steps_of(climbs) for climbs in (False, True)}
        self._walks: dict[tuple[Cell, bool], dict[Cell, int]] = {}
        self._fire: dict[tuple[Cell, int, bool], frozenset[Cell]] = {}

    def steps(self, profile: Profile) -> dict[Cell, tuple[Cell, ...]]:
        """From each cell, the neighbours that such a unit can enter (T2)."""
        return self._steps[profile.climbs]

    def walk_to(self, goal: Cell, profile: Profile) -> dict[Cell, int]:
        """The steps from each cell to the goal, if no unit were in the way."""
        key = goal, profile.climbs
        if key not in self._walks:
            steps, walk, queue = self.steps(profile), {goal: 0}, [goal]
            for cell in queue:
                for step in steps[cell]:
                    if step not in walk:
                        walk[step] = walk[cell] + 1
                        queue.append(step)
            self._walks[key] = {cell: walk[cell] if cell in walk else _NO_WAY + distance(cell, goal) for cell in CELLS}
        return self._walks[key]

    def fire_from(self, cell: Cell, profile: Profile) -> frozenset[Cell]:
        """The cells that such archers can hit (T20, T21)."""
        key = cell, profile.range, profile.sees_through_forest
        if key not in self._fire:
            self._fire[key] = frozenset(
                target
                for target in _within(cell, profile.range)
                if profile.sees_through_forest or self.forest.isdisjoint(line_of_fire(cell, target))
            )
        return self._fire[key]

    def _steps_of(self, climbs: bool) -> dict[Cell, tuple[Cell, ...]]:
        passable = {*OPEN_GROUND, "mountain"} if climbs else OPEN_GROUND
        return {cell: tuple(step for step in neighbours(cell) if self.ground[step] in passable) for cell in CELLS}


@lru_cache(maxsize=64)
def terrain_of(rows: tuple[str, ...]) -> Terrain:
    return Terrain(rows)


@lru_cache(maxsize=1024)
def _within(cell: Cell, reach: int) -> tuple[Cell, ...]:
    return tuple(other for other in CELLS if 0 < distance(cell, other) <= reach)
