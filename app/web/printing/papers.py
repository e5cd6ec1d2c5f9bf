"""Each thing that can be printed, as the figures for its template."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar
from urllib.parse import quote, urlencode

from app.kernel.text import Name
from app.live.view import View
from app.store.tables import Key
from app.strategic.scenario import Map
from app.strategic.state import Army
from app.tactical.scenario import UnitType
from app.web.addresses import Address
from app.web.printing.choices import Choices, chosen
from app.web.printing.tiling import Tiling, check_pages
from app.web.printing.wall_map import hex_for_one_page, size_of
from app.web.qr import qr_svg

Context = dict[str, Any]
T = TypeVar("T")

_LABELS_ON_A_PAGE, _TURNS_ON_A_PAGE = 28, 32
_LINES_ON_HALF_A_PAGE = 19
_PLAN_CELLS = 10.8
"""A board's plan is this many cells wide, with its letters."""
_PLAN_CAPTION, _PLAN_GAP, _LEGEND = 6, 6, 7


@dataclass(frozen=True)
class Source:
    """A scenario as it starts, or a game as it stands."""

    title: Name
    view: View
    base: str
    address: Address | None = None
    keys: Mapping[str, Key] | None = None
    """By team. A scenario has none."""
    editor: str | None = None
    """The way back to the workshop, for a draft."""

    @property
    def teams(self) -> list[str]:
        position = self.view.position
        return [team for team in position.roll() if position.standing(team) != "retired"]

    def playing(self, team: str | None) -> list[str]:
        """An absent team's papers are printed only when it is asked for."""
        return chosen(team, self.teams) if team else list(self.view.state.map.order)

    def map(self, id: str | None) -> Map:
        maps = self.view.position.world.maps
        return maps[chosen(id, list(maps))[0]]


@dataclass(frozen=True, slots=True)
class Label:
    type: UnitType
    army: Army | None = None
    number: int | None = None
    """The unit's place in its army, by which a battle's roster knows it."""


def labels(source: Source, choices: Choices, language: str) -> Context:
    position, types = source.view.position, source.view.rulebook.tables.unit_types
    found = [
        Label(types[unit.type], army, number)
        for team in source.playing(choices.team)
        for army in position.armies_of(team)
        for number, unit in enumerate(army.units.values(), 1)
    ]
    if choices.labels == "types":
        fielded = {label.type.id for label in found}
        found = [Label(type) for type in types.values() if not choices.team or type.id in fielded]
    return {"leaves": _leaves(found, _LABELS_ON_A_PAGE)}


def cards(source: Source, choices: Choices, language: str) -> Context:
    """Two to a page, but a team with many armies has a page to itself."""
    leaves: list[list[str]] = []
    has_room = False
    for team in source.playing(choices.team):
        is_short = sum(map(_lines, source.view.position.armies_of(team))) <= _LINES_ON_HALF_A_PAGE
        if has_room and is_short:
            leaves[-1].append(team)
        else:
            leaves.append([team])
        has_room = is_short and len(leaves[-1]) == 1
    check_pages(len(leaves))
    wifi = choices.wifi()
    return {"leaves": leaves, "wifi": wifi and qr_svg(wifi), "qr": qr_svg}


def order(source: Source, choices: Choices, language: str) -> Context:
    return {"leaves": _leaves(list(enumerate(source.playing(None), 1)), _TURNS_ON_A_PAGE)}


def boards(source: Source, choices: Choices, language: str) -> Context:
    """Small ones share a page. Others have a page each, or several."""
    known, side = source.view.rulebook.boards, choices.cell * _PLAN_CELLS
    wanted, tiling = [known[id] for id in chosen(choices.board, list(known))], Tiling.of((side, side))
    width, height = tiling.window
    on_a_page = int((width + _PLAN_GAP) // (side + _PLAN_GAP) * ((height - _LEGEND) // (side + _PLAN_CAPTION)))
    if tiling.pages == 1 and on_a_page:
        return {"leaves": _leaves(wanted, on_a_page), "side": side, "tiling": None}
    check_pages(len(wanted) * tiling.pages)
    return {"leaves": [(board, tile) for board in wanted for tile in tiling.tiles()], "side": side, "tiling": tiling}


def maps(source: Source, choices: Choices, language: str) -> Context:
    map = source.map(choices.map)
    hex = choices.hex or hex_for_one_page(map)
    tiling = Tiling.of(size_of(map, hex))
    check_pages(tiling.pages)
    query = urlencode({"hex": choices.hex or "", "colours": choices.colours, "lang": language})
    files = {id: f"{source.base}/maps/{quote(id)}.svg?{query}" for id in source.view.position.world.maps}
    return {"leaves": tiling.tiles(), "tiling": tiling, "map": map, "hex": hex, "files": files}


PAPERS: Mapping[str, Callable[[Source, Choices, str], Context]] = {
    paper.__name__: paper for paper in (labels, cards, order, boards, maps)
}


def _lines(army: Army) -> int:
    """On a card: a heading, and its units in two columns."""
    return 2 + -(-len(army.units) // 2)


def _leaves(items: Sequence[T], size: int) -> list[Sequence[T]]:
    leaves = [items[start : start + size] for start in range(0, len(items), size)]
    check_pages(len(leaves))
    return leaves
