"""The tables' half of a scenario, as an organiser writes it."""

from collections.abc import Iterator, Sequence
from typing import Literal

from app.kernel.inputs import Count, Duration, Fault, Id, Input, Named, Positive, repeated_ids
from app.kernel.text import _
from app.tactical.cell import FILES, RANKS
from app.tactical.ground import GROUNDS, OPEN_GROUND, Ground

Kind = Literal["infantry", "spearmen", "cavalry", "archers", "horse_archers"]
Trait = Literal["mountaineer", "forest_shooter"]

ARCHERS: tuple[Kind, ...] = ("archers", "horse_archers")  # T5


class TableSettings(Input):
    deploy_seconds: Duration = 60
    tactical_seconds: Duration = 10
    response_seconds: Duration = 10
    stalemate_rounds: Positive = 10


class Ranged(Input):
    light: Count
    heavy: Count
    range: Positive = 3


class UnitType(Input):
    id: Id
    name: Named
    kind: Kind
    weight: Literal["light", "heavy"]
    attack: Count
    defence: Count
    health: Positive
    speed: Positive
    vs_cavalry: Count = 0
    ranged: Ranged | None = None
    traits: tuple[Trait, ...] = ()

    @property
    def is_cavalry(self) -> bool:
        return self.kind in ("cavalry", "horse_archers")  # T5

    @property
    def is_archers(self) -> bool:
        return self.kind in ARCHERS

    @property
    def minds_forest(self) -> bool:
        return self.is_cavalry or self.kind == "spearmen"  # T4

    def can_enter(self, ground: Ground) -> bool:
        return ground in OPEN_GROUND or (ground == "mountain" and "mountaineer" in self.traits)  # T2


class Board(Input):
    id: Id
    name: Named
    rows: tuple[str, ...]
    """Ten strings of ten, row 10 first."""


def faults(unit_types: Sequence[UnitType], boards: Sequence[Board]) -> Iterator[Fault]:
    yield from repeated_ids("unit_types", (unit_type.id for unit_type in unit_types))
    for index, unit_type in enumerate(unit_types):
        yield from _unit_type_faults(f"unit_types[{index}]", unit_type)
    yield from repeated_ids("boards", (board.id for board in boards))
    for index, board in enumerate(boards):
        yield from _board_faults(f"boards[{index}]", board)


def _unit_type_faults(where: str, unit_type: UnitType) -> Iterator[Fault]:
    if unit_type.is_archers and not unit_type.ranged:
        yield Fault(f"{where}.ranged", _("is missing: archers need the damage of their shots"))
    if unit_type.ranged and not unit_type.is_archers:
        yield Fault(f"{where}.ranged", _("is only for archers and horse archers"))


def _board_faults(where: str, board: Board) -> Iterator[Fault]:
    if len(board.rows) != len(RANKS):
        yield Fault(f"{where}.rows", _("must have 10 rows, not {count}", count=len(board.rows)))
    for index, row in enumerate(board.rows):
        if len(row) != len(FILES):
            yield Fault(f"{where}.rows[{index}]", _("must have 10 cells, not {count}", count=len(row)))
        if unknown := tuple(sorted(set(row) - set(GROUNDS))):
            what = _("has unknown cells: {unknown} (use {known})", unknown=unknown, known=" ".join(GROUNDS))
            yield Fault(f"{where}.rows[{index}]", what)
