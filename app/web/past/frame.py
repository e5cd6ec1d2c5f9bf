"""One moment of a replay: the stored state that an entry left, and what that entry did."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any

from app.kernel.hexes import parse_hex
from app.store.tables import Entry
from app.strategic.state import Army
from app.web.atlas.geometry import centre
from app.web.page import Page
from app.web.past.lines import Line, worded
from app.web.sheets import Line as Trail
from app.web.sheets import Sheet, sheets
from app.web.table.board import Board

Json = dict[str, Any]


@dataclass(frozen=True)
class Frame:
    page: Page
    entry: Entry | None
    """None for the game as it was set up."""

    @property
    def seq(self) -> int:
        return self.entry.seq if self.entry else 0

    @property
    def events(self) -> Sequence[Json]:
        return self.entry.events if self.entry else ()

    @cached_property
    def line(self) -> Line | None:
        return worded(self.page, self.entry, at_tables=True) if self.entry else None


@dataclass(frozen=True)
class MapFrame(Frame):
    hex: str | None
    """The one that the reader has asked about."""

    def sheets(self) -> list[Sheet]:
        return [replace(sheet, lines=list(self._trails(sheet.map.id))) for sheet in sheets(self.page, [])]

    def scene(self) -> Json:
        routes = [hex for _team, route in self._routes() for hex in route]
        battles = [battle.hex for battle in self.page.view.position.battles()]
        return {"focus": [*routes, *(army.hex for army in self.actors)] or battles}

    @cached_property
    def actors(self) -> list[Army]:
        """The armies that the entry speaks of, or else those of the team whose turn it is."""
        position = self.page.view.position
        named = [event.get(field) for event in self.events for field in ("army", "mover", "attacker", "defender")]
        armies, turn = [army for id, army in position.state.armies.items() if id in named], position.state.turn
        return armies or (position.armies_of(turn.team) if turn else [])

    def _routes(self) -> list[tuple[str, list[str]]]:
        walks = (event for event in self.events if event["type"] in ("moved", "retreated"))
        return [(event["team"], [event["start"], *event["path"]]) for event in walks]

    def _trails(self, map: str) -> Iterator[Trail]:
        """A step out of a gate starts from the gate's face on the map where the step is made."""
        faces = self.page.view.position.world.faces
        for team, route in self._routes():
            steps = [
                (centre(parse_hex(face)), centre(parse_hex(onto)))
                for start, onto in pairwise(route)
                for face in faces(start)
                if parse_hex(face).map == parse_hex(onto).map == map
            ]
            if steps:
                yield Trail(team, "".join(f"M{x:.0f} {y:.0f}L{u:.0f} {v:.0f}" for (x, y), (u, v) in steps), "trail")


@dataclass(frozen=True)
class BattleFrame(Frame):
    battle: str

    @cached_property
    def board(self) -> Board:
        return Board(self.page, self.battle)

    def animations(self) -> Json:
        """What a board's pieces ask of a chronicle. A replay shows still traces instead."""
        return {"seq": self.seq, "events": []}

    def traces(self) -> Iterator[tuple[str, list[tuple[int, int]]]]:
        """The marches and volleys of this entry, as lines between spots on the screen."""
        for event in (event for event in self.events if event.get("battle") == self.battle):
            if event["type"] == "unit_moved":
                yield "route", [self.board.spot(cell) for cell in (event["start"], *event["path"])]
            elif event["type"] == "volley":
                yield "shot", [self.board.spot(cell) for cell in (event["cell"], event["target_cell"])]
