"""What can be asked of the live game, beyond the map's own commands and the tables'."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from app.kernel.inputs import Command, Count, Flag, HexId, Unfit, Words
from app.kernel.text import _
from app.strategic.commands import Route
from app.strategic.state import Side
from app.tactical.commands import Advance, AdvanceTogether, Deploy, Shoot
from app.tactical.standing import Answer


class RollAmbush(Command):
    type: Literal["ambush"] = "ambush"
    battle: str
    side: Side | None = None
    roll: Annotated[int, Field(strict=True, ge=1, le=6)] | None = None


class OpenBattle(Command):
    type: Literal["open_battle"] = "open_battle"
    battle: str
    board: str | None = None
    """Left out, it is the one chosen beforehand, or else one generated to suit the hex."""
    matchboxes: Flag = False


class RecordResult(Command):
    type: Literal["record_result"] = "record_result"
    battle: str
    winner: Side
    health: dict[str, Count] = Field(default_factory=dict)


class Staging(Command):
    """About one battle's table, though no move on its board."""

    battle: str


class AssignTable(Staging):
    type: Literal["assign_table"] = "assign_table"
    table: Annotated[Words, Field(max_length=40)] | None = None


class ChooseBoard(Staging):
    type: Literal["choose_board"] = "choose_board"
    board: str | None = None


class Here(Staging):
    type: Literal["here"] = "here"
    team: str


class SetBot(Staging):
    type: Literal["set_bot"] = "set_bot"
    team: str
    playing: Flag = True


class SettleBattle(Staging):
    type: Literal["settle_battle"] = "settle_battle"
    winner: Side
    health: dict[str, Count] = Field(default_factory=dict)


class NextTurn(Staging):
    type: Literal["next_turn"] = "next_turn"


class RestartClock(Staging):
    type: Literal["restart_clock"] = "restart_clock"


class NoteHealth(Staging):
    type: Literal["note_health"] = "note_health"
    unit: str
    health: Count


class SendOrders(Staging):
    """A team's queued orders are given, and those no longer legal are dropped."""

    type: Literal["send_orders"] = "send_orders"
    team: str


class Forethought(Command):
    """Kept in a battle's order book. It changes nothing at the table."""

    battle: str


class QueueOrder(Forethought):
    type: Literal["queue_order"] = "queue_order"
    order: Annotated[Advance | AdvanceTogether | Shoot | Deploy, Field(discriminator="type")]

    @model_validator(mode="before")
    @classmethod
    def _order_is_for_this_battle(cls, data: Any) -> Any:
        if isinstance(data, dict) and isinstance(data.get("order"), dict):
            return {**data, "order": {**data["order"], "battle": data.get("battle")}}
        return data


class CancelOrders(Forethought):
    type: Literal["cancel_orders"] = "cancel_orders"
    team: str
    unit: str | None = None


class SetAnswers(Forethought):
    type: Literal["set_answers"] = "set_answers"
    team: str
    answers: tuple[Answer, ...] = ()


class ShowTables(Command):
    type: Literal["show_tables"] = "show_tables"
    mode: Literal["follow", "cycle", "all"]
    battle: str | None = None


class ChangeSettings(Command):
    type: Literal["change_settings"] = "change_settings"
    settings: dict[str, Any]
    reason: Words | None = None


class DrawPlan(Command, Route):
    type: Literal["plan"] = "plan"


class DropPlan(Command):
    type: Literal["drop_plan"] = "drop_plan"
    army: str


class PlayPlans(Command):
    type: Literal["play_plans"] = "play_plans"


class SetPassing(Command):
    type: Literal["set_passing"] = "set_passing"
    team: str
    passing: Flag


class Acknowledge(Command):
    type: Literal["acknowledge"] = "acknowledge"
    team: str


class Announce(Command):
    type: Literal["announce"] = "announce"
    text: Words
    team: str | None = None


class TakeDown(Command):
    type: Literal["take_down"] = "take_down"
    announcement: Count


class EconomyCommand(Command):
    pass


class RequestRecruits(EconomyCommand):
    type: Literal["request_recruits"] = "request_recruits"
    units: Annotated[tuple[str, ...], Field(min_length=1, max_length=1_000)]
    army: str | None = None
    team: str | None = None
    hex: HexId | None = None

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        joins, forms = self.army is not None, self.hex is not None
        if joins == forms or (forms and self.team is None):
            raise Unfit(_("Name the army that the recruits join, or the team and hex of a new one."))
        return self


class RequestForUnits(EconomyCommand):
    army: str
    units: tuple[str, ...] = ()
    """Left out, it is all of them."""

    @model_validator(mode="after")
    def _none_is_not_all(self) -> Self:
        if "units" in self.model_fields_set and not self.units:
            raise Unfit(_("Choose at least one unit."))
        return self


class RequestHealing(RequestForUnits):
    type: Literal["request_healing"] = "request_healing"


class RequestDisbanding(RequestForUnits):
    type: Literal["request_disbanding"] = "request_disbanding"


class CancelRequest(EconomyCommand):
    type: Literal["cancel_request"] = "cancel_request"
    request: Count


class PayFine(EconomyCommand):
    type: Literal["pay_fine"] = "pay_fine"
    round: Count
    fine: Count
    """Its place among that round's fines, from 0."""
    paid: Flag = True


class ApplyRequests(Command):
    type: Literal["apply_requests"] = "apply_requests"


class AwardPoints(Command):
    type: Literal["award_points"] = "award_points"
    team: str
    points: Annotated[int, Field(strict=True, ge=-1_000_000, le=1_000_000)]
    reason: Words | None = None
