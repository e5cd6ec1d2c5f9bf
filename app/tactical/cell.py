"""Cells are `a1` to `j10`, as in chess. Adjacency and distance count horizontal and vertical steps."""

from functools import cache, lru_cache

Cell = str

FILES = "abcdefghij"
RANKS = range(1, 11)

COORDINATES: dict[Cell, tuple[int, int]] = {
    f"{letter}{rank}": (file, rank) for file, letter in enumerate(FILES, 1) for rank in RANKS
}
CELLS = tuple(COORDINATES)
"""In the order that breaks ties: a1, a2 … j10."""


def rank_of(cell: Cell) -> int:
    return COORDINATES[cell][1]


def distance(one: Cell, other: Cell) -> int:
    (x0, y0), (x1, y1) = COORDINATES[one], COORDINATES[other]
    return abs(x1 - x0) + abs(y1 - y0)


def adjacent(one: Cell | None, other: Cell | None) -> bool:
    return one is not None and other in neighbours(one)


@cache
def within(steps: int, cell: Cell) -> tuple[Cell, ...]:
    """The other cells that are no further away."""
    return tuple(other for other in CELLS if 0 < distance(cell, other) <= steps)


@cache
def neighbours(cell: Cell) -> tuple[Cell, ...]:
    return within(1, cell)


@lru_cache(maxsize=64)
def around(*cells: Cell) -> frozenset[Cell]:
    return frozenset(near for cell in cells for near in neighbours(cell))


@cache
def line_of_fire(shooter: Cell, target: Cell) -> tuple[Cell, ...]:
    """The cells whose inside the line between two centres crosses, less the shooter's. A corner is not inside."""
    (x0, y0), (x1, y1) = COORDINATES[shooter], COORDINATES[target]
    length = distance(shooter, target)

    def is_crossed(cell: Cell) -> bool:
        x, y = COORDINATES[cell]
        return 2 * abs((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) < length

    files, ranks = FILES[min(x0, x1) - 1 : max(x0, x1)], range(min(y0, y1), max(y0, y1) + 1)
    between = (f"{file}{rank}" for file in files for rank in ranks)
    return tuple(cell for cell in between if cell != shooter and is_crossed(cell))
