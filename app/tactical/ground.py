"""What a cell is made of (T1)."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from app.tactical.cell import CELLS, COORDINATES, Cell

Ground = Literal["field", "hill", "forest", "swamp", "water", "mountain"]

GROUNDS: dict[str, Ground] = {".": "field", "h": "hill", "f": "forest", "s": "swamp", "~": "water", "m": "mountain"}
"""By the sign that a board's rows use."""

OPEN_GROUND: frozenset[Ground] = frozenset({"field", "hill", "forest"})
"""What every unit can enter (T2)."""


def ground_at(rows: Sequence[str], cell: Cell) -> Ground:
    file, rank = COORDINATES[cell]
    return GROUNDS[rows[-rank][file - 1]]


@lru_cache(maxsize=256)
def cells_of(rows: tuple[str, ...], ground: Ground) -> frozenset[Cell]:
    return frozenset(cell for cell in CELLS if ground_at(rows, cell) == ground)
