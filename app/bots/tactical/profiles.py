"""What a unit type is worth, and what a clash of two costs. The arithmetic is the rules' own, remembered."""

from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from app.tactical.battle import Battle, Rules
from app.tactical.clash import clash
from app.tactical.fight import Fight
from app.tactical.ground import GROUNDS, Ground
from app.tactical.scenario import TableSettings, UnitType
from app.tactical.unit import Unit

_FOR_BEING_ALIVE = 0.3
"""The share of its worth that a unit keeps to the last, since it strikes as hard when wounded."""

_SIGNS = {ground: sign for sign, ground in GROUNDS.items()}
_SETTINGS = TableSettings()
_FIGURES = attrgetter(*(name for name in UnitType.model_fields if name not in ("id", "name")))
_PROFILES: dict[object, "Profile"] = {}


class Profile:
    """A unit type that is quick to read and to hash."""

    def __init__(self, unit_type: UnitType) -> None:
        self.type = unit_type
        self.speed = unit_type.speed
        self.is_cavalry = unit_type.is_cavalry
        self.climbs = unit_type.can_enter("mountain")
        self.sees_through_forest = "forest_shooter" in unit_type.traits
        self.forest_speed = max(1, self.speed - 1) if self.is_cavalry else self.speed  # T4
        bow = unit_type.ranged
        self.range = bow.range if bow else 0
        self._damage = {"light": bow.light if bow else 0, "heavy": bow.heavy if bow else 0}
        melee = unit_type.attack + unit_type.defence + unit_type.vs_cavalry
        self._point = 0.3 + 0.4 * (melee + sum(self._damage.values())) + 0.1 * self.speed
        self._life = _FOR_BEING_ALIVE * unit_type.health

    def worth(self, health: int) -> float:
        return self._point * (self._life + (1 - _FOR_BEING_ALIVE) * health) if health > 0 else 0

    def cost_of(self, health: int, loss: int) -> float:
        return self.worth(health) - self.worth(health - loss)

    def shot_at(self, target: "Profile") -> int:
        return self._damage[target.type.weight]


def profile_of(unit_type: UnitType) -> Profile:
    """Types with the same figures share one, and so share all that is remembered of it."""
    figures = _FIGURES(unit_type)
    return _PROFILES.get(figures) or _PROFILES.setdefault(figures, Profile(unit_type))


class Stance(NamedTuple):
    """All that a clash asks of one unit."""

    profile: Profile
    ground: Ground


@lru_cache(maxsize=1 << 16)
def clash_losses(attacker: Stance, defender: Stance, charge: bool, countered: bool, flank: bool) -> tuple[int, int]:
    """The attacker's and the defender's, found by staging the clash on a board of two cells."""
    units = {
        "a": Unit(id="a", type="a", army="", team="", side="attacker", health=1, cell="a1"),
        "d": Unit(id="d", type="d", army="", team="", side="defender", health=1, cell="b1"),
    }
    fight = Fight(attacker="a", defender="d", charge=charge, counter_charge=countered)
    fights = (Fight(attacker="another", defender="d"), fight) if flank else (fight,)
    staged = Battle(
        contingents={}, units=units, rows=(_SIGNS[attacker.ground] + _SIGNS[defender.ground],), fights=fights
    )
    met = clash(staged, Rules({"a": attacker.profile.type, "d": defender.profile.type}, _SETTINGS), fight)
    return met.attacker.loss, met.defender.loss
