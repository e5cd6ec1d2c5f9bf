"""A unit at the table."""

from dataclasses import dataclass, replace
from typing import Literal

from app.tactical.cell import Cell
from app.tactical.side import Side

UnitStatus = Literal["unplaced", "on_board", "reserve", "absent", "destroyed"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Unit:
    id: str
    type: str
    army: str
    team: str
    side: Side
    health: int
    status: UnitStatus = "unplaced"
    cell: Cell | None = None

    origin: Cell | None = None
    """Where it stood when this turn began (T14)."""
    spent: int = 0
    """Points of speed used in this turn (T9, T20)."""
    crossed_forest: bool = False
    """It has been in forest in this turn (T4)."""
    has_shot: bool = False
    just_arrived: bool = False
    """It came from the reserve in this turn (T7)."""
    responded_by: str | None = None
    """The rule of the response that it made. This lasts through its side's next turn."""

    @property
    def position(self) -> Cell:
        """The cell of a unit known to be on the board."""
        assert self.cell is not None
        return self.cell

    def placed(self, cell: Cell) -> "Unit":
        return replace(self, status="on_board", cell=cell)

    def off_board(self, status: UnitStatus) -> "Unit":
        return replace(self, status=status, cell=None)

    def at_start_of_turn(self, side: Side) -> "Unit":
        if self.origin == self.cell and not (self.spent or self.just_arrived or self.responded_by):
            return self  # a move and a shot both spend speed
        return replace(
            self,
            origin=self.cell,
            spent=0,
            crossed_forest=False,
            has_shot=False,
            just_arrived=False,
            responded_by=self.responded_by if self.side == side else None,
        )
