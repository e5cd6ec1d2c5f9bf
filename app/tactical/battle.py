"""The state of one table. It is also the saved format, so it holds only plain values."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from app.kernel.clock import Clock
from app.kernel.errors import known
from app.kernel.text import Name, _
from app.tactical.cell import Cell, around, neighbours
from app.tactical.fight import Fight, Truce, Verdict
from app.tactical.ground import Ground, cells_of, ground_at
from app.tactical.reckoning import Resolution
from app.tactical.scenario import TableSettings, UnitType
from app.tactical.side import Contingent, Recruit, Side, enemy_of
from app.tactical.unit import Unit, UnitStatus

__all__ = ["Battle", "Contingent", "Ending", "Recruit", "Rules", "Side", "Turn"]

Ending = Literal[
    "nothing_placed", "wiped_out", "both_wiped_out", "empty_board", "withdrawal", "stalemate", "round_cap", "recorded"
]


@dataclass(frozen=True, slots=True)
class Rules:
    """What the scenario says of every table."""

    unit_types: Mapping[str, UnitType]
    settings: TableSettings

    def type_of(self, unit: Unit) -> UnitType:
        return self.unit_types[unit.type]

    def name_of(self, unit: Unit) -> Name:
        return self.type_of(unit).name


@dataclass(frozen=True, slots=True, kw_only=True)
class Turn:
    side: Side
    """The side that gives the orders, even while the other responds."""
    step: Literal["orders", "response"] = "orders"
    openers: tuple[str, ...] = ()
    """The units that opened a fight in these orders, whatever has become of it since (T18, T23)."""

    @property
    def acting(self) -> Side:
        return self.side if self.step == "orders" else enemy_of(self.side)


@dataclass(frozen=True, slots=True, kw_only=True)
class Battle:
    contingents: Mapping[Side, tuple[Contingent, ...]]
    units: Mapping[str, Unit]
    status: Literal["waiting", "deploying", "fighting", "over"] = "waiting"
    board_name: Name | None = None
    rows: tuple[str, ...] = ()
    """Row 10 first. Empty until the battle opens."""
    ambusher: Side | None = None
    ready: tuple[Side, ...] = ()
    round: int = 0
    round_cap: int | None = None
    """The last round, if the moderator has set one."""
    turn: Turn | None = None
    clock: Clock | None = None
    fights: tuple[Fight, ...] = ()
    """Oldest first (T17)."""
    truces: tuple[Truce, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    """On clashes of this turn that are still to come."""
    last_blood: int = 0
    """The latest round that cost anybody health (T27)."""
    resolution: Resolution | None = None
    """The latest one in which anything happened."""
    winner: Side | None = None
    ending: Ending | None = None

    @property
    def moment(self) -> Hashable:
        return self.status, self.round, self.turn and (self.turn.side, self.turn.step)

    @property
    def is_open(self) -> bool:
        return self.status in ("deploying", "fighting")

    @property
    def current_turn(self) -> Turn:
        """The turn of a battle known to be in its fighting."""
        assert self.turn is not None
        return self.turn

    def with_clock(self, clock: Clock) -> "Battle":
        return replace(self, clock=clock)

    def with_units(self, *units: Unit) -> "Battle":
        return replace(self, units={**self.units, **{unit.id: unit for unit in units}})

    def gives_orders(self, side: Side) -> bool:
        return self.turn is not None and (self.turn.side, self.turn.step) == (side, "orders")

    def armies(self, side: Side) -> tuple[str, ...]:
        return tuple(contingent.army for contingent in self.contingents[side])

    def teams(self, side: Side) -> tuple[str, ...]:
        return tuple(dict.fromkeys(contingent.team for contingent in self.contingents[side]))

    def limit(self, side: Side) -> int:
        return self.contingents[side][0].limit

    def unit(self, id: str) -> Unit:
        """The unit that a command names."""
        return known(self.units, id, _("There is no unit “{unit}” in this battle.", unit=id))

    def roster(self, side: Side, *statuses: UnitStatus) -> list[Unit]:
        """In roster order: the side's units with one of these statuses, or all of them."""
        units = (self.units[recruit.id] for contingent in self.contingents[side] for recruit in contingent.units)
        return [unit for unit in units if not statuses or unit.status in statuses]

    def status_of(self, unit: Unit) -> UnitStatus:
        """T28: in a battle that was fought elsewhere a unit that was never placed here may well have taken part."""
        fought_elsewhere = self.ending == "recorded" and not self.round
        return "unplaced" if fought_elsewhere and unit.status == "absent" else unit.status

    def ground(self, cell: Cell) -> Ground:
        return ground_at(self.rows, cell)

    @property
    def forests(self) -> frozenset[Cell]:
        return cells_of(self.rows, "forest")

    def occupant(self, cell: Cell) -> Unit | None:
        return next((unit for unit in self.units.values() if unit.cell == cell), None)

    def enemies_next_to(self, cell: Cell, side: Side) -> list[Unit]:
        near = neighbours(cell)
        return [unit for unit in self.units.values() if unit.side != side and unit.cell in near]

    def cells_next_to_enemies(self, side: Side) -> frozenset[Cell]:
        return around(*[unit.cell for unit in self.units.values() if unit.cell and unit.side != side])

    def in_truce(self, unit: Unit, enemy: Unit) -> bool:
        return any(set(truce.units) == {unit.id, enemy.id} and self.round <= truce.through for truce in self.truces)

    def fights_of(self, unit: Unit) -> list[Fight]:
        return [fight for fight in self.fights if fight.involves(unit.id)]
