"""Boards made to suit a hex's terrain (T1)."""

from collections.abc import Mapping
from typing import NamedTuple

from app.kernel.dice import Dice
from app.tactical.cell import CELLS, FILES, RANKS, Cell, neighbours, rank_of
from app.tactical.ground import GROUNDS, OPEN_GROUND
from app.tactical.scenario import Board
from app.tactical.side import BACK_ROW, FRONT_ROW

_ROOM_IN_A_ROW = 7
"""Open cells that each of the four deployment rows keeps."""


class _Landscape(NamedTuple):
    name: dict[str, str]
    clumps: tuple[tuple[str, int], ...]
    """The sign of each clump's ground, and its largest size."""


_LANDSCAPES = {
    "plain": _Landscape(
        {"en": "Open field", "ru": "Чистое поле", "pl": "Szczere pole"},
        (("h", 5), ("f", 6), ("f", 4), ("h", 3), ("~", 2)),
    ),
    "forest": _Landscape(
        {"en": "Woodland", "ru": "Лес", "pl": "Las"},
        (("f", 12), ("f", 10), ("f", 9), ("f", 7), ("f", 5), ("h", 3), ("s", 3)),
    ),
    "hills": _Landscape(
        {"en": "Hills", "ru": "Холмы", "pl": "Wzgórza"},
        (("h", 10), ("h", 9), ("h", 7), ("h", 5), ("f", 5), ("f", 3), ("m", 2)),
    ),
    "mountains": _Landscape(
        {"en": "Mountain pass", "ru": "Горный перевал", "pl": "Przełęcz"},
        (("m", 9), ("m", 8), ("m", 6), ("m", 4), ("h", 7), ("h", 6), ("h", 4), ("f", 4)),
    ),
    "marsh": _Landscape(
        {"en": "Marshland", "ru": "Болота", "pl": "Bagna"},
        (("s", 8), ("s", 7), ("s", 6), ("s", 4), ("~", 5), ("f", 5), ("f", 3)),
    ),
}


def generate_board(terrain: str, dice: Dice) -> Board:
    """The terrain is plain, forest, hills, mountains or marsh."""
    landscape = _LANDSCAPES[terrain]
    signs = dict.fromkeys(CELLS, ".")
    for number, (sign, largest) in enumerate(landscape.clumps):
        signs = _with_clump(signs, sign, largest, dice.at("board", number))
    rows = tuple("".join(signs[f"{file}{rank}"] for file in FILES) for rank in reversed(RANKS))
    return Board(id=f"generated-{terrain}", name=landscape.name, rows=rows)


def _with_clump(signs: dict[Cell, str], sign: str, largest: int, dice: Dice) -> dict[Cell, str]:
    """Grow a clump from a seed between the armies, leaving out any cell that would spoil the board."""
    size = largest + 1 - dice.roll(largest // 3 + 1, "size")
    candidates = [cell for cell in CELLS if FRONT_ROW["attacker"] < rank_of(cell) < FRONT_ROW["defender"]]
    clump: list[Cell] = []
    for step in range(size):
        fields = dice.shuffled([cell for cell in candidates if signs[cell] == "."], step)
        grown = next((cell for cell in fields if _is_playable({**signs, cell: sign})), None)
        if grown is None:
            break
        signs = {**signs, grown: sign}
        clump.append(grown)
        # A cell comes once for each neighbour in the clump, which keeps clumps round.
        candidates = [cell for part in clump for cell in neighbours(part)]
    return signs


def _is_playable(signs: Mapping[Cell, str]) -> bool:
    """Both sides have room to deploy, and any open cell can be reached from any other."""
    open_cells = [cell for cell, sign in signs.items() if GROUNDS[sign] in OPEN_GROUND]
    ranks = [rank_of(cell) for cell in open_cells]
    has_room = all(ranks.count(row) >= _ROOM_IN_A_ROW for row in (*BACK_ROW.values(), *FRONT_ROW.values()))
    return has_room and _is_connected(set(open_cells))


def _is_connected(cells: set[Cell]) -> bool:
    frontier = {min(cells)}
    while frontier:
        cells = cells - frontier
        frontier = {step for cell in frontier for step in neighbours(cell)} & cells
    return not cells
