"""What can be said at a table."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from app.kernel.inputs import Command, Count, Positive, Unfit, Words
from app.kernel.text import _
from app.tactical.cell import CELLS, COORDINATES
from app.tactical.side import Side


def _on_the_board(cell: str) -> str:
    if cell not in COORDINATES:
        raise Unfit(_("must be a cell from a1 to j10"))
    return cell


CellId = Annotated[str, AfterValidator(_on_the_board)]
Offset = Annotated[int, Field(strict=True, ge=-9, le=9)]


class TableCommand(Command):
    battle: str


class UnitCommand(TableCommand):
    unit: str

    @property
    def units(self) -> tuple[str, ...]:
        return (self.unit,)


class SideCommand(TableCommand):
    side: Side


class Deploy(UnitCommand):
    type: Literal["deploy"] = "deploy"
    cell: CellId


class Undeploy(UnitCommand):
    type: Literal["undeploy"] = "undeploy"


class Fill(SideCommand):
    type: Literal["fill"] = "fill"
    team: str | None = None


class Ready(SideCommand):
    type: Literal["ready"] = "ready"


class Withdraw(SideCommand):
    type: Literal["withdraw"] = "withdraw"


class Advance(UnitCommand):
    type: Literal["advance"] = "advance"
    to: CellId | None = None
    path: Annotated[tuple[CellId, ...], Field(max_length=len(CELLS))] | None = None
    target: str | None = None

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if (self.to is None) == (self.path is None):
            raise Unfit(_("Give either “to” or “path”."))
        return self


class AdvanceTogether(TableCommand):
    type: Literal["advance_together"] = "advance_together"
    units: Annotated[tuple[str, ...], Field(min_length=1, max_length=len(CELLS))]
    by: tuple[Offset, Offset] | None = None
    """Files towards j and rows towards 10. Left out, each unit goes forward as far as it can."""


class Shoot(UnitCommand):
    type: Literal["shoot"] = "shoot"
    target: str


class CounterCharge(UnitCommand):
    type: Literal["counter_charge"] = "counter_charge"


class Evade(UnitCommand):
    type: Literal["evade"] = "evade"
    to: CellId


class EndStep(TableCommand):
    type: Literal["end_step"] = "end_step"


class SetUnit(UnitCommand):
    type: Literal["set_unit"] = "set_unit"
    reason: Words
    cell: CellId | None = None
    health: Count | None = None


class CapRounds(TableCommand):
    type: Literal["cap_rounds"] = "cap_rounds"
    rounds: Positive | None = None


class StepExpired(TableCommand):
    """The server's alone: the table's clock has run out."""

    type: Literal["step_expired"] = "step_expired"


COMMANDS: Mapping[str, type[TableCommand]] = {
    command.model_fields["type"].default: command
    for command in (
        *(Deploy, Undeploy, Fill, Ready),
        *(Advance, AdvanceTogether, Shoot, CounterCharge, Evade, EndStep, Withdraw),
        *(SetUnit, CapRounds),
    )
}
"""Those that a key may send, by type."""
