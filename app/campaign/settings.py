"""Every figure in the C rules. A scenario may change any of them."""

import re
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, Field

from app.kernel.inputs import Count, Id, Input, Positive, Unfit
from app.kernel.text import _

_FORMULA = re.compile(r"([1-9][0-9]?)?[dk]([1-9][0-9]?)(?:[x×*]([1-9][0-9]{0,3}))?")


class Formula(NamedTuple):
    """Such as 3d6×100, which in Polish is 3k6×100."""

    number: int
    sides: int
    times: int = 1

    @classmethod
    def of(cls, written: str) -> "Formula":
        if not (match := _FORMULA.fullmatch(written)):
            raise Unfit(_("must be dice, such as d6 or 3d6x100"))
        return cls(*(int(figure or 1) for figure in match.groups()))


def _readable(written: str) -> str:
    Formula.of(written)
    return written


Roll = Annotated[str, AfterValidator(_readable), Field(json_schema_extra={"pattern": f"^{_FORMULA.pattern}$"})]
Small = Annotated[int, Field(strict=True, ge=0, le=100)]
Fates = Annotated[tuple[Small | None, ...], Field(min_length=6, max_length=6)]
"""For each face of a d6: in how many turns the figure is back, or null if it is lost for good."""
RaidResult = Literal["loss", "report", "ambush"]


class Settings(Input):
    host: Id | None = None
    """The player who also moderates. His own key moves the game on, and shows him nothing more."""

    morale: Small = 2
    forced_march_infantry: Small = 2
    forced_march_cavalry: Small = 4
    forced_march_morale: Small = 1
    rest_morale: Small = 1
    plain_percent: Small = 50
    forest_percent: Small = 25
    mountain_percent: Small = 25
    pass_percent: Small = 50
    pass_cavalry_speed: Small = 3
    scout_speed: Positive = 6

    forage_plain: Count = 50
    forage_forest: Count = 25
    forage_mountains: Count = 10
    town_supply: Count = 200
    village_supply: Count = 150
    train_cost: Count = 50
    train_load: Annotated[Count, Field(ge=1)] = 1_000
    train_speed: Positive = 5
    shortage_loss: Roll = "d6x10"
    tax_turns: Positive = 4
    town_tax: Count = 50
    village_tax: Count = 10
    town_plunder: Roll = "d6x5"
    village_plunder: Roll = "d3x5"

    patrol_points: Positive = 40
    patrol_fight_distance: Annotated[int, Field(strict=True, ge=1, le=2)] = 2
    sighting_turns: Positive = 8
    raid_results: Annotated[tuple[RaidResult, ...], Field(min_length=6, max_length=6)] = (
        "loss",
        "report",
        "report",
        "report",
        "report",
        "ambush",
    )

    features: Roll = "d6"
    forest_woods: Small = 3
    mountain_hills: Small = 3
    plain_houses: Roll = "d6"
    barricaded_houses: Roll = "d3"
    houses_to_a_square: Positive = 4
    village_feature_roll: Positive = 4
    reserve_turns: Annotated[tuple[Positive, ...], Field(min_length=1, max_length=6)] = (3, 5)
    hasty_barricade_inches: Annotated[float, Field(strict=True, ge=0, le=100)] = 0.5
    camp_barricade_inches: Small = 3
    camp_wall_inches: Small = 1
    camp_turns: Positive = 4
    unattacked_turns: Positive = 5
    capture_turns: Positive = 4
    destroyed_fates: Fates = (0, 0, 4, 4, None, None)
    fled_fates: Fates = (0, 2, 2, 2, 2, None)
    character_turns: Small = 4
    no_general_spirit: Small = 2

    town_militia: Roll = "d20x10"
    village_militia: Roll = "d6x10"
    town_stores: Count = 2_000
    village_stores: Count = 1_000
    town_scraps: Roll = "3d6x100"
    village_scraps: Roll = "d6x100"
    hunger_loss: Roll = "d6x20"
    mutiny_roll: Positive = 6
    mutiny_loss: Roll = "d6x10"
    besieger_hands: Positive = 30
    besieged_hands: Positive = 20
    tower_hands: Positive = 50
    barrier_sections: Positive = 4
    train_engines: Positive = 2
    rebuild_turns: Positive = 4
