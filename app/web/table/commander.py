"""What one viewer may do at a table: whose units it commands, and their options now or in their next orders."""

from dataclasses import dataclass
from functools import cached_property

from app.tactical.battle import Battle
from app.tactical.options import SideOptions, UnitOptions, side_options
from app.tactical.queued import Dropped, Given, Order, rehearse
from app.tactical.side import SIDES, Side
from app.web.table.board import Board


@dataclass(frozen=True)
class Post:
    """A side, as far as the viewer commands it."""

    side: Side
    teams: tuple[str, ...]
    queues: bool
    """It is not the side's step, so what it orders is queued."""
    battle: Battle
    """While it queues, a rehearsal of its next orders."""
    options: SideOptions

    @property
    def units(self) -> dict[str, UnitOptions]:
        return {id: each for id, each in self.options.units.items() if self.battle.units[id].team in self.teams}


@dataclass(frozen=True)
class Commander:
    board: Board
    sides: tuple[Side, ...]

    def teams(self, side: Side) -> tuple[str, ...]:
        role = self.board.page.role
        return tuple(team for team in self.board.battle.teams(side) if role.moderates or team == role.team)

    @cached_property
    def posts(self) -> list[Post]:
        """One who plays both sides has no use for a queue, and commands only the side that acts."""
        battle = self.board.battle
        if not battle.is_open or self.board.is_real:
            return []
        sides = (battle.turn.acting,) if battle.turn and self.sides == SIDES else self.sides
        return [self._post(side) for side in sides]

    @property
    def queued(self) -> tuple[Order, ...]:
        return self.board.page.view.state.order_book(self.board.id).queued if self.board.battle.turn else ()

    @property
    def dropped(self) -> tuple[Dropped, ...]:
        return self.board.page.view.state.order_book(self.board.id).dropped

    def queued_by(self, team: str) -> list[Order]:
        return [order for order in self.queued if self.board.battle.units[order.unit].team == team]

    @cached_property
    def rehearsals(self) -> dict[Side, Given]:
        """For each side whose queued orders the viewer may see."""
        sides = {self.board.battle.units[order.unit].side for order in self.queued}
        return {side: self._rehearse(side) for side in SIDES if side in sides}

    def _rehearse(self, side: Side) -> Given:
        return rehearse(self.board.battle, self.board.page.view.rulebook.tables, side, self.queued)

    def _post(self, side: Side) -> Post:
        queues = self.board.acting not in (None, side)
        battle = (self.rehearsals.get(side) or self._rehearse(side)).battle if queues else self.board.battle
        options = side_options(battle, self.board.page.view.rulebook.tables, side)
        return Post(side, self.teams(side), queues, battle, options)
