"""Hexes with a point at the top, written `map:column,row`. Odd rows sit half a hex to the right."""

import re
from functools import lru_cache
from typing import NamedTuple

HEX_PATTERN = r"^([\w-]+):(0|[1-9][0-9]{0,3}),(0|[1-9][0-9]{0,3})$"
# Pydantic, which checks that pattern, counts more signs as letters than `re` does.
_HEX = HEX_PATTERN.replace(r"[\w-]", "[^:]")

# Clockwise from the east, for even rows and for odd ones.
_STEPS = (
    ((1, 0), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1)),
    ((1, 0), (1, 1), (0, 1), (-1, 0), (0, -1), (1, -1)),
)


class Hex(NamedTuple):
    """Hexes sort by map, row, then column, which is how the rules break ties."""

    map: str
    row: int
    column: int

    def __str__(self) -> str:
        return f"{self.map}:{self.column},{self.row}"

    @property
    def label(self) -> str:
        """As people say it: column and row, counted from 1."""
        return f"{self.column + 1}-{self.row + 1}"

    def neighbours(self) -> list["Hex"]:
        """All six, clockwise from the east, whether or not the map reaches that far."""
        return [Hex(self.map, self.row + down, self.column + right) for right, down in _STEPS[self.row % 2]]


@lru_cache(maxsize=1 << 16)
def parse_hex(id: str) -> Hex:
    match = re.fullmatch(_HEX, id)
    if not match:
        raise ValueError(f"{id!r} is not a hex")
    return Hex(map=match[1], column=int(match[2]), row=int(match[3]))
