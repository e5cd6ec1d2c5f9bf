"""One moment of the replay of the map, or of a battle."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from app.kernel.hexes import parse_hex
from app.store.store import Json
from app.strategic.state import Army
from app.web.atlas.geometry import centre
from app.web.page import Page
from app.web.past.frame import Frame
from app.web.sheets import Line as Trail
from app.web.sheets import Sheet, sheets
from app.web.table.board import Board


@dataclass(frozen=True)
class MapFrame(Frame[Page]):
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
class BattleFrame(Frame[Page]):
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
