"""The moderator's powers over the campaign. A field that is left out stays as it is."""

from typing import Annotated, Any, Literal

from pydantic import Field

from app.campaign.battle import Side, Terrain, Walls
from app.campaign.commands import Counts, Engines, Title
from app.campaign.scenario import Number
from app.kernel.cup import Rolling
from app.kernel.inputs import Count, Flag, HexId, Words
from app.kernel.rulings import Ruling


class RollingRuling(Ruling, Rolling):
    """A ruling may bring forces together, and so set dice rolling."""


class AddForce(RollingRuling):
    type: Literal["add_force"] = "add_force"
    team: str
    hex: HexId
    name: Title | None = None
    figures: Counts = Field(default_factory=dict)
    supply: Count = 0


class SetForce(RollingRuling):
    type: Literal["set_force"] = "set_force"
    force: str
    hex: HexId | None = None
    name: Title | None = None
    figures: Counts = Field(default_factory=dict)
    """The new number of each type that is named. A force that is left with none is gone."""
    supply: Count | None = None
    """In its trains, which are filled one by one."""
    morale: Annotated[int, Field(strict=True, ge=-100, le=100)] | None = None
    promoted: Flag | None = None
    leaving: Flag | None = None
    patrolling: Flag | None = None
    engines: Engines = Field(default_factory=dict)


class SetSettlement(RollingRuling):
    type: Literal["set_settlement"] = "set_settlement"
    settlement: str
    owner: str | None = None
    """Given as null, the settlement has no owner."""
    stores: Count | None = None
    supply: Count | None = None
    """In the trains that it keeps."""
    walls: Walls | None = None
    plundered: Flag | None = None
    hungry_turns: Number | None = None


class SetMoney(Ruling):
    type: Literal["set_money"] = "set_money"
    team: str
    money: Count


class SetDue(RollingRuling):
    """Who comes back to a force in one turn. The force may be gone."""

    type: Literal["set_due"] = "set_due"
    force: str
    round: Count
    figures: Counts = Field(default_factory=dict)


class SetLoss(RollingRuling):
    """The points that a player is being asked to lose."""

    type: Literal["set_loss"] = "set_loss"
    prompt: str
    points: Count


class SetRoles(Ruling):
    type: Literal["set_roles"] = "set_roles"
    battle: str
    attacker: Side
    """The side, as it is now called, that is to attack."""


class SetSquare(Ruling):
    type: Literal["set_square"] = "set_square"
    battle: str
    square: Annotated[int, Field(strict=True, ge=1, le=20)]
    terrain: Terrain | None = None
    houses: Annotated[int, Field(strict=True, ge=1, le=20)] = 1


class CallOffBattle(RollingRuling):
    type: Literal["call_off_battle"] = "call_off_battle"
    battle: str


class SetRelation(Rolling):
    type: Literal["set_relation"] = "set_relation"
    teams: tuple[str, str]
    relation: Literal["allied", "war"]


class ChangeSettings(Rolling):
    type: Literal["change_settings"] = "change_settings"
    settings: dict[str, Any]
    reason: Words | None = None
