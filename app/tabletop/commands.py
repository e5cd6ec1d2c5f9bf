"""What can be asked of a tabletop game. Fields marked "typed" stand in for positions on a real table."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from app.kernel.cup import Rolling
from app.kernel.inputs import Command, Count, Flag, Id, Input, Named, TimeOfDay, Unfit, Words
from app.kernel.rulings import Ruling
from app.kernel.text import _
from app.tabletop.card import Card, Experience, Men
from app.tabletop.field import Area, Inches, Length, Lock, Spot, Trap
from app.tabletop.formation import Formation
from app.tabletop.ground import Going
from app.tabletop.tables import Arc

Facing = Annotated[float, Field(strict=True, ge=0, le=360)]
Units = Annotated[tuple[str, ...], Field(max_length=100)]
Losses = Annotated[dict[str, Count], Field(max_length=100)]
Cover = Literal["open", "some", "large_object"]
OffTable = Literal["reserve", "fled"]
TestName = Literal["morale", "nerve", "rally", "riding", "magic", "stealth", "locks", "traps"]


class TeamCommand(Command):
    team: str


class PutUnit(TeamCommand):
    """Adds a card, or replaces the one with its id."""

    type: Literal["put_unit"] = "put_unit"
    card: Card


class RemoveUnit(Command):
    type: Literal["remove_unit"] = "remove_unit"
    unit: str


class Recruit(TeamCommand):
    type: Literal["recruit"] = "recruit"
    place: str
    unit: str
    men: Men


class RaiseLevies(TeamCommand):
    type: Literal["raise_levies"] = "raise_levies"
    place: str
    men: Men
    name: Named | None = None


class NextSeason(Command):
    type: Literal["next_season"] = "next_season"


class SetTables(Command):
    type: Literal["set_tables"] = "set_tables"
    tables: Annotated[dict[str, list[Any] | None], Field(min_length=1)]
    """All the rows of each table named, or None for the scenario's."""


class ChangeSettings(Command):
    type: Literal["change_settings"] = "change_settings"
    settings: dict[str, Any]


class SetField(Command):
    type: Literal["set_field"] = "set_field"
    width: Length
    depth: Length


class Draw(Command):
    """Adds to the field, or replaces what has the same id."""

    type: Literal["draw"] = "draw"
    area: Area | None = None
    lock: Lock | None = None
    trap: Trap | None = None


class Erase(Command):
    type: Literal["erase"] = "erase"
    area: str | None = None
    lock: str | None = None
    trap: str | None = None


class OpenBattle(Command):
    type: Literal["open_battle"] = "open_battle"
    teams: tuple[str, str] | None = None
    place: str | None = None
    miniatures: Flag | None = None
    time: TimeOfDay | None = None


class Deploy(Command):
    type: Literal["deploy"] = "deploy"
    unit: str
    to: Spot | None = None
    facing: Facing | None = None
    formation: Formation | None = None
    ranks: Men | None = None


class Ready(TeamCommand):
    type: Literal["ready"] = "ready"


class StartRound(Rolling):
    """The first. Later rounds follow by themselves."""

    type: Literal["start_round"] = "start_round"


class Concede(TeamCommand):
    type: Literal["concede"] = "concede"


class FinishGame(Command):
    type: Literal["finish_game"] = "finish_game"
    finished: Flag = True


class Verdict(Input):
    """A moderator's word on the results of the command that carries it."""

    reason: Words
    losses: Losses = Field(default_factory=dict)
    tests: dict[TestName, Flag] = Field(default_factory=dict)


class Chancy(Rolling):
    ruling: Verdict | None = None


class Action(Chancy):
    """A unit's or a hero's turn."""

    unit: str


class Hold(Action):
    type: Literal["hold"] = "hold"


class Move(Action):
    type: Literal["move"] = "move"
    to: Spot | None = None
    path: Annotated[tuple[Spot, ...], Field(max_length=100)] = ()
    facing: Facing | None = None
    half: Flag = False
    ground: dict[Going, Inches] = Field(default_factory=dict)
    """Typed: the inches over each kind."""

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if self.to and self.path:
            raise Unfit(_("Give either “to” or “path”, not both."))
        return self


class Reform(Action):
    type: Literal["reform"] = "reform"
    formation: Formation
    ranks: Men | None = None


class Fight(Action):
    target: str
    men: Men | None = None
    distance: Inches | None = None
    """Typed."""
    arc: Arc | None = None
    """Typed."""


class Melee(Fight):
    type: Literal["melee"] = "melee"


class Charge(Fight):
    type: Literal["charge"] = "charge"
    slope: Flag | None = None
    """Typed: uphill or downhill."""


class Ranged(Action):
    target: str | None = None
    distance: Inches | None = None
    """Typed."""
    struck: Units = ()
    """Typed: the other units in the circle."""


class Shoot(Ranged):
    type: Literal["shoot"] = "shoot"
    target: str
    radius: Inches | None = None
    men: Men | None = None


class Fire(Ranged):
    type: Literal["fire"] = "fire"
    at: Spot | None = None


class Cast(Ranged):
    type: Literal["cast"] = "cast"
    spell: str
    at: Spot | None = None


class Rally(Action):
    """A fleeing unit's own turn, or a hero's attempt on `target`."""

    type: Literal["rally"] = "rally"
    target: str | None = None
    distance: Inches | None = None
    """Typed: from the hero to the target, or from the fleeing unit to its edge."""


class Hide(Action):
    type: Literal["hide"] = "hide"
    cover: Cover | None = None
    """Typed."""


class Reappear(Action):
    type: Literal["reappear"] = "reappear"
    to: Spot | None = None


class PickLock(Action):
    type: Literal["pick_lock"] = "pick_lock"
    lock: str


class SetTrap(Action):
    type: Literal["set_trap"] = "set_trap"
    kind: Id


class DisarmTrap(Action):
    type: Literal["disarm_trap"] = "disarm_trap"
    trap: str


class SpringTrap(Chancy):
    """On a real table the product cannot see who treads on one."""

    type: Literal["spring_trap"] = "spring_trap"
    trap: str
    unit: str


class Answer(Chancy):
    pass


class ShareLosses(Answer):
    type: Literal["share_losses"] = "share_losses"
    losses: Losses


class NameStruck(Answer):
    type: Literal["name_struck"] = "name_struck"
    struck: Units = ()


class SetUnit(Ruling):
    type: Literal["set_unit"] = "set_unit"
    unit: str
    hits: Count | None = None
    status: OffTable | Literal["on_table", "hidden"] | None = None
    to: Spot | None = None
    facing: Facing | None = None
    formation: Formation | None = None
    fleeing: Flag | None = None
    unsteady: Flag | None = None
    acted: Flag | None = None
    experience: Experience | None = None
    contacts: Units | None = None


class SetBattle(Ruling):
    type: Literal["set_battle"] = "set_battle"
    turn: str | None = None
    time: TimeOfDay | None = None


class EndBattle(Ruling):
    type: Literal["end_battle"] = "end_battle"
    winner: str | None


class SetPlace(Ruling):
    """A `holder` of null makes it independent. One that is left out stays."""

    type: Literal["set_place"] = "set_place"
    place: str
    holder: str | None = None
    recruits: Count | None = None
