"""What can be asked of the map."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from app.kernel.inputs import Command, Count, Duration, Flag, HexId, Input, Seconds, Unfit, Words
from app.kernel.text import _
from app.strategic.scenario import Relation
from app.strategic.state import Side


class Route(Input):
    army: str
    to: HexId | None = None
    path: Annotated[tuple[HexId, ...], Field(max_length=1_000)] | None = None
    side: Side | None = None

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if (self.to is None) == (self.path is None):
            raise Unfit(_("Give either “to” or “path”."))
        return self

    @property
    def hexes(self) -> tuple[str, ...]:
        return (self.to,) if self.to else self.path or ()


class MapCommand(Command):
    pass


class StartRound(MapCommand):
    type: Literal["start_round"] = "start_round"


class EndTurn(MapCommand):
    type: Literal["end_turn"] = "end_turn"


class TimeUp(MapCommand):
    """The server's own: the clock of the turn, or of a question, has run out."""

    type: Literal["time_up"] = "time_up"


class MoveLater(MapCommand):
    type: Literal["move_later"] = "move_later"
    team: str


class ExtraTime(MapCommand):
    type: Literal["extra_time"] = "extra_time"
    seconds: Duration = 5


class SetOrder(MapCommand):
    type: Literal["set_order"] = "set_order"
    teams: tuple[str, ...]


class FinishGame(MapCommand):
    type: Literal["finish_game"] = "finish_game"
    finished: Flag = True


class Move(MapCommand, Route):
    type: Literal["move"] = "move"
    declare_war: Flag = False
    """On the team whose army stands where the route ends."""


class Answer(MapCommand):
    army: str


class Intercept(Answer):
    type: Literal["intercept"] = "intercept"


class LetPass(Answer):
    type: Literal["let_pass"] = "let_pass"


class Stand(Answer):
    type: Literal["stand"] = "stand"


class Retreat(Answer):
    type: Literal["retreat"] = "retreat"
    to: HexId


class Reorganising(MapCommand):
    army: str


class Transfer(Reorganising):
    type: Literal["transfer"] = "transfer"
    to: str
    units: tuple[str, ...] = ()
    back: tuple[str, ...] = ()
    """Units that go the other way at the same time, so that two full armies can swap."""


class Merge(Reorganising):
    type: Literal["merge"] = "merge"
    into: str


class Split(Reorganising):
    type: Literal["split"] = "split"
    to: HexId
    units: Annotated[tuple[str, ...], Field(min_length=1)]
    name: Words | None = None


class SetRelation(MapCommand):
    type: Literal["set_relation"] = "set_relation"
    teams: tuple[str, str]
    relation: Relation


class SetPassage(MapCommand):
    type: Literal["set_passage"] = "set_passage"
    province: str
    team: str
    allowed: Flag


class Capture(MapCommand):
    type: Literal["capture"] = "capture"
    province: str
    team: str


class Fine(MapCommand):
    type: Literal["fine"] = "fine"
    team: str
    reason: Words
    amount: Count = 0
    seconds: Seconds = 0
    skip: Flag = False


class CloseRoom(MapCommand):
    type: Literal["close_room"] = "close_room"
    closed: Flag


class RaiseArmy(MapCommand):
    type: Literal["raise_army"] = "raise_army"
    team: str
    hex: HexId
    units: Annotated[tuple[str, ...], Field(min_length=1, max_length=1_000)]
    """Unit types."""
    name: Words | None = None


class EditArmy(MapCommand):
    type: Literal["edit_army"] = "edit_army"
    army: str
    add: Annotated[tuple[str, ...], Field(max_length=1_000)] = ()
    """Unit types."""
    remove: tuple[str, ...] = ()
    health: dict[str, Count] = Field(default_factory=dict)
    name: Words | None = None


class DisbandArmy(MapCommand):
    type: Literal["disband_army"] = "disband_army"
    army: str


class RelocateArmy(MapCommand):
    type: Literal["relocate_army"] = "relocate_army"
    army: str
    to: HexId
    reason: Words | None = None
