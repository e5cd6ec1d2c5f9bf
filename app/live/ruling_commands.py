"""The moderator's powers over the game itself: rulings, the roll of teams, and catching up with paper."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from app.kernel.inputs import Colour, Command, Count, HexId, Input, Positive, Unfit, Words
from app.kernel.limits import ARMIES
from app.kernel.rulings import Ruling
from app.kernel.text import _
from app.strategic.roll import Fate
from app.strategic.state import Side
from app.tactical.scenario import Kind

Typed = Annotated[str, Field(max_length=600)]
"""As a person typed it. The rules read it, so that they can name every fault at once."""


class SetMovement(Ruling):
    type: Literal["set_movement"] = "set_movement"
    army: str
    movement: Typed | None = None
    hexes: Count | None = None
    """On the map that the army is on."""

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if (self.movement is None) == (self.hexes is None):
            raise Unfit(_("Give the movement either as a fraction or in hexes."))
        return self


class ChangeUnit(Ruling):
    type: Literal["change_unit"] = "change_unit"
    army: str
    unit: str
    health: Count | None = None
    unit_type: str | None = None


class CorrectUnitType(Ruling):
    type: Literal["correct_unit_type"] = "correct_unit_type"
    unit_type: str
    kind: Kind | None = None
    weight: Literal["light", "heavy"] | None = None
    attack: Count | None = None
    defence: Count | None = None
    health: Positive | None = None
    speed: Positive | None = None
    vs_cavalry: Count | None = None
    ranged: dict[Literal["light", "heavy", "range"], Count] = Field(default_factory=dict)


class CorrectHex(Ruling):
    type: Literal["correct_hex"] = "correct_hex"
    hex: HexId
    terrain: Literal["plain", "forest", "hills", "mountains", "marsh", "water", "impassable"]


class CorrectBorder(Ruling):
    type: Literal["correct_border"] = "correct_border"
    hex: HexId
    provinces: Annotated[tuple[str, ...], Field(max_length=10)] = ()


class BattleRuling(Ruling):
    battle: str


class EndBattle(BattleRuling):
    type: Literal["end_battle"] = "end_battle"
    winner: Side | None = None
    """With none, the battle is called off."""


class FightRuling(BattleRuling):
    attacker: str
    """A unit attacks one enemy at a time (T10), so it names its fight."""


class BreakOff(FightRuling):
    type: Literal["break_off"] = "break_off"


class LossesRuling(FightRuling):
    attacker_loss: Count
    defender_loss: Count


class AmendClash(LossesRuling):
    type: Literal["amend_clash"] = "amend_clash"


class RuleClash(LossesRuling):
    type: Literal["rule_clash"] = "rule_clash"


class AddTeam(Command):
    type: Literal["add_team"] = "add_team"
    name: Annotated[Words, Field(max_length=60)]
    colour: Colour | None = None
    code: Annotated[Words, Field(max_length=4)] | None = None


class Leave(Command):
    team: str
    armies: Fate = "stay"
    land: Fate = "stay"
    heir: str | None = None
    reason: Words | None = None


class SuspendTeam(Leave):
    type: Literal["suspend_team"] = "suspend_team"


class RetireTeam(Leave):
    type: Literal["retire_team"] = "retire_team"


class RestoreTeam(Command):
    type: Literal["restore_team"] = "restore_team"
    team: str


UnitTypes = Annotated[tuple[str, ...], Field(max_length=1_000)]


class PaperArmy(Input):
    """One that was raised, or split off, while the game was on paper."""

    team: str
    hex: Typed
    units: UnitTypes = ()
    movement: Typed = "1"
    name: Words | None = None


class CatchUp(Command):
    """Whatever is not named stays as it is."""

    type: Literal["catch_up"] = "catch_up"
    round: Annotated[Count, Field(le=1_000)]
    phase: Literal["moves", "battles", "follow_up", "round_end"]
    turn: str | None = None
    hexes: dict[str, Typed] = Field(default_factory=dict)
    movement: dict[str, Typed] = Field(default_factory=dict)
    health: dict[str, Count] = Field(default_factory=dict)
    recruits: dict[str, UnitTypes] = Field(default_factory=dict)
    raised: Annotated[tuple[PaperArmy, ...], Field(max_length=ARMIES)] = ()
    owners: dict[str, str | None] = Field(default_factory=dict)
    battles: dict[str, Literal["attacker", "defender", "drop", "keep"]] = Field(default_factory=dict)
