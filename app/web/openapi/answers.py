"""The shapes of the API's answers. They describe, and never build: a later release may add fields to any of them."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from app.kernel.inputs import HexId
from app.kernel.text import Name
from app.strategic.state import Side


class Answer(BaseModel):
    model_config = ConfigDict(extra="allow", use_attribute_docstrings=True)


class FaultFound(Answer):
    where: str
    message: str


class Error(Answer):
    message: str
    """In the language of `?lang=` or `Accept-Language`."""
    rule: str | None = None
    """With 409: the rule that forbids it, or null if the command is stale or the game is paused."""
    faults: list[FaultFound] = Field(default_factory=list)
    """With 422: each fault of shape."""


class ScenarioListed(Answer):
    id: str
    ruleset: str
    name: Name


class Keys(Answer):
    """A key for each role of the staff, and for each team."""

    moderator: str
    teams: dict[str, str]


class GameCreated(Answer):
    id: str
    keys: Keys


class Event(Answer):
    """What happened. Its other fields depend on its type."""

    type: str


class Accepted(Answer):
    events: list[Event]


class JournalEntry(Answer):
    seq: int
    at: float
    actor: str
    command: dict[str, Any]
    events: list[Event]
    undone_by: int | None


class Counted(Answer):
    """What the state of every game has, and of every battle."""

    version: int
    moment: int
    paused: bool


class Running(Answer):
    seconds_left: float
    running: bool


class Turn(Running):
    team: str
    starts_in: float | None


class Prompt(Answer):
    kind: Literal["interception", "stand_or_retreat", "retreat"]
    army: str
    against: str | None
    battle: str | None
    options: list[HexId]
    seconds_left: float | None


class Holding(Answer):
    owner: str | None


class UnitOnMap(Answer):
    type: str
    health: int


class ArmyOnMap(Answer):
    name: Name
    team: str
    hex: HexId
    movement: str
    """What is left of its move, such as `1`, `1/4` or `0`."""
    units: dict[str, UnitOnMap]


class UnitAtTable(UnitOnMap):
    side: Side
    cell: str | None
    status: Literal["unplaced", "on_board", "reserve", "absent", "destroyed"]


class TableTurn(Answer):
    side: Side
    step: Literal["orders", "response"]


class BattleAtTable(Counted):
    hex: HexId | None
    status: Literal["waiting", "deploying", "fighting", "over"]
    winner: Side | None
    round: int
    attacker: list[str]
    defender: list[str]
    turn: TableTurn | None
    clock: Running | None
    units: dict[str, UnitAtTable]


class LiveState(Counted):
    """A game of the ruleset `live`, as far as the key may see it."""

    round: int
    phase: Literal["setup", "moves", "battles", "follow_up", "round_end"]
    finished: bool
    room_closed: bool
    order: list[str]
    queue: list[str]
    turn: Turn | None
    prompts: list[Prompt]
    provinces: dict[str, Holding]
    armies: dict[str, ArmyOnMap]
    battles: dict[str, BattleAtTable]
