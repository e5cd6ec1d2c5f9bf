"""What can be asked of the campaign game."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from app.campaign.battle import Mark, Side
from app.campaign.scenario import Number
from app.campaign.state import Engine
from app.kernel.cup import Rolling
from app.kernel.inputs import Command, Count, Flag, HexId, Unfit, Words
from app.kernel.text import _

Counts = Annotated[dict[str, Number], Field(max_length=500)]
Picks = Annotated[dict[str, Count], Field(max_length=500)]
"""Figures by lot, such as `{"host/spears": 3}`."""
Engines = dict[Engine, Number]
Title = Annotated[Words, Field(max_length=60)]


class StartRound(Command):
    type: Literal["start_round"] = "start_round"


class EndPhase(Rolling):
    type: Literal["end_phase"] = "end_phase"


class FinishGame(Command):
    type: Literal["finish_game"] = "finish_game"


class TeamCommand(Command):
    team: str


class Ready(TeamCommand):
    type: Literal["ready"] = "ready"
    ready: Flag = True


class RaiseForce(TeamCommand):
    type: Literal["raise_force"] = "raise_force"
    settlement: str
    name: Title | None = None
    figures: Counts = Field(default_factory=dict)
    trains: Number = 0


class BuyTrains(TeamCommand):
    """For a settlement to keep (C36)."""

    type: Literal["buy_trains"] = "buy_trains"
    settlement: str
    trains: Number = 1


class ForceCommand(Command):
    force: str


class Buy(ForceCommand):
    type: Literal["buy"] = "buy"
    figures: Counts = Field(default_factory=dict)
    trains: Number = 0


class Split(ForceCommand):
    type: Literal["split"] = "split"
    name: Title | None = None
    figures: Counts = Field(default_factory=dict)
    trains: Number = 0
    engines: Engines = Field(default_factory=dict)


class Merge(ForceCommand):
    type: Literal["merge"] = "merge"
    into: str


class LeaveTrains(ForceCommand):
    type: Literal["leave_trains"] = "leave_trains"
    trains: Number = 1


class TakeTrains(ForceCommand):
    type: Literal["take_trains"] = "take_trains"
    trains: Number = 1


class ConvertTrain(ForceCommand):
    type: Literal["convert_train"] = "convert_train"
    into: Literal["engine", "cannon", "tower"]


class GiveOrder(ForceCommand):
    """With neither `to` nor `path`, the force stands still."""

    type: Literal["order"] = "order"
    to: HexId | None = None
    path: Annotated[tuple[HexId, ...], Field(max_length=200)] = ()
    forced_march: Flag = False
    patrols: Flag = False
    """Send the cheapest patrols that C19 allows, unless `patrol` names the figures."""
    patrol: Counts = Field(default_factory=dict)
    camp: Literal["barricade", "wall"] | None = None
    build: Engines = Field(default_factory=dict)

    @model_validator(mode="after")
    def _has_one_route(self) -> Self:
        if self.to and self.path:
            raise Unfit(_("Give either “to” or “path”, not both."))
        return self


class CancelOrder(ForceCommand):
    type: Literal["cancel_order"] = "cancel_order"


class Answer(Rolling):
    """With neither `choice` nor `figures`, the proposed answer is given."""

    type: Literal["answer"] = "answer"
    prompt: str
    choice: str | None = None
    figures: Annotated[dict[str, Count], Field(max_length=500)] | None = None


class TakeProposals(Rolling):
    """Give the proposed answer to every prompt that stands now, or to one team's."""

    type: Literal["take_proposals"] = "take_proposals"
    team: str | None = None


class BattleCommand(Command):
    battle: str


class ShowBattle(BattleCommand):
    type: Literal["show_battle"] = "show_battle"
    shown: Flag = True


class TableTurn(BattleCommand):
    type: Literal["table_turn"] = "table_turn"
    mark: Mark
    turn: Count | None = None
    """The table turn that the sender believes it is marking, so that two players' taps do not count twice."""


class TakeBackTableTurn(BattleCommand):
    type: Literal["take_back_table_turn"] = "take_back_table_turn"
    turn: Count | None = None


class RecordResult(BattleCommand, Rolling):
    type: Literal["record_result"] = "record_result"
    winner: Side
    destroyed: Picks = Field(default_factory=dict)
    fled: Picks = Field(default_factory=dict)
    """Only regiments that left the table with morale below 0 (C27)."""
    engines_lost: Picks = Field(default_factory=dict)
    commanders_lost: Annotated[tuple[str, ...], Field(max_length=50)] = ()
    """The forces whose general, a former acting commander with no figure of his own, has fallen (C32)."""
    walls_destroyed: Flag = False
