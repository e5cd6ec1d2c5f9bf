"""One battle as a screen lays it out: which way up it lies, and what its units are called."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property, partial

from markupsafe import Markup

from app.kernel.ruleset import Status
from app.live.state import Seating
from app.tactical.battle import Battle
from app.tactical.cell import COORDINATES, FILES, RANKS, Cell
from app.tactical.ground import Ground
from app.tactical.losses import Losses, losses
from app.tactical.scenario import UnitType
from app.tactical.side import SIDES, Side
from app.tactical.unit import Unit
from app.web.page import Page


@dataclass(frozen=True)
class Board:
    page: Page
    id: str
    near: Side = "attacker"
    """The side whose rows are at the bottom."""

    @cached_property
    def battle(self) -> Battle:
        return self.page.view.state.tables[self.id]

    @cached_property
    def seating(self) -> Seating:
        return self.page.view.state.seating(self.id)

    @property
    def status(self) -> Status:
        return self.page.view.table_status(self.id)

    @property
    def flipped(self) -> bool:
        return self.near == "defender"

    @cached_property
    def is_real(self) -> bool:
        """It is being fought with matchboxes, so nobody here knows where the units stand."""
        return self.seating.matchboxes and self.battle.is_open

    @property
    def acting(self) -> Side | None:
        if self.is_real:
            return self.seating.side
        return self.battle.turn.acting if self.battle.turn else None

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Each unit's place in its side's roster."""
        return {unit.id: number for side in SIDES for number, unit in enumerate(self.battle.roster(side), 1)}

    @cached_property
    def cast(self) -> str:
        """All that the words for an event at this table rest on, beside the event. Armies are named by the map."""
        units = [f"{id} {self.battle.units[id].type} {self.battle.units[id].team}" for id in self.numbers]
        return repr((units, *map(self.battle.teams, SIDES), self.seating.settled, self.page.view.status.version))

    @cached_property
    def likenesses(self) -> dict[str, Hashable]:
        """All that each unit's face and card are drawn from."""
        return {id: self._likeness(self.battle.units[id]) for id in self.numbers}

    def _likeness(self, unit: Unit) -> Hashable:
        figures = self.numbers[unit.id], self.health(unit), self.ground_under(unit)
        return unit.id, unit.type, unit.team, unit.side, self.battle.status_of(unit), figures

    def likeness_of(self, side: Side) -> Hashable:
        return *self.battle.teams(side), *(self.likenesses[unit.id] for unit in self.battle.roster(side))

    def pieces(self, draw: Callable[["Board", Unit], str]) -> Markup:
        """Those on the board, each drawn only if it has changed."""
        recall, looks = self.page.say.memo.recall, self.likenesses
        pieces = (
            recall(("piece", self.id, self.near, unit.cell, looks[id]), partial(draw, self, unit))
            for id, unit in self.battle.units.items()
            if unit.cell
        )
        return Markup("\n".join(pieces))

    def ground_under(self, unit: Unit) -> Ground | None:
        return self.battle.ground(unit.cell) if unit.cell and not self.is_real else None

    def spot(self, cell: Cell) -> tuple[int, int]:
        """Column and row on the screen, from 0 at the top left."""
        file, rank = COORDINATES[cell]
        return (len(FILES) - file, rank - 1) if self.flipped else (file - 1, len(RANKS) - rank)

    def type_of(self, unit: Unit) -> UnitType:
        return self.page.view.rulebook.tables.type_of(unit)

    def health(self, unit: Unit) -> int:
        return self.seating.health.get(unit.id, unit.health) if self.is_real else unit.health

    def losses(self, side: Side) -> Losses:
        return losses(self.battle, side)

    def teams(self, side: Side) -> list[str]:
        return [self.page.say.team(team) for team in self.battle.teams(side)]

    def name(self, id: str) -> str:
        return f"{self.page.say.unit(self.battle.units[id].type)} {self.numbers[id]}"

    def label(self, id: str) -> Markup:
        """The unit's name, after the team code and number that its piece carries."""
        unit, say = self.battle.units[id], self.page.say
        return Markup('<b class="badge" style="--team:{}">{}&nbsp;{}</b>&nbsp;{}').format(
            say.colour(unit.team), say.code(unit.team), self.numbers[id], say.unit(unit.type)
        )
