"""The live layers of each map, as figures for its template: territory, armies, battles, trails and plans."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from markupsafe import Markup

from app.kernel.hexes import parse_hex
from app.live.view import View
from app.strategic.plans import CheckedPlan
from app.strategic.scenario import Map
from app.strategic.state import Army
from app.strategic.world import World
from app.web.atlas import svg
from app.web.atlas.geometry import Point, centre, corners, view_box
from app.web.atlas.territory import territory_svg
from app.web.page import Page

_CROWD_STEP = 13
"""How far apart the tokens of armies in one hex are fanned."""


@dataclass(frozen=True, slots=True)
class Token:
    army: Army
    x: float
    y: float
    crowded: bool
    echo: bool
    """An army on a gate is drawn on both maps, and faintly on the one it does not count as being on."""


@dataclass(frozen=True, slots=True)
class Line:
    team: str
    path: str
    kind: str


@dataclass(frozen=True, slots=True)
class Sheet:
    map: Map
    box: tuple[int, int, int, int]
    territory: Markup
    tokens: Sequence[Token]
    battles: Sequence[Point]
    lines: Sequence[Line]


def sheets(page: Page, plans: Sequence[CheckedPlan]) -> list[Sheet]:
    position = page.view.position
    world, shown = position.world, page.view.sees_map
    routes = [*_trails(page), *_planned(page, plans)] if shown else []
    tokens = page.once_for_the_map("tokens", lambda: _tokens_by_map(page)) if shown else {}
    return [
        Sheet(
            map=map,
            box=view_box(map),
            territory=_territory(page, map) if shown else Markup(),
            tokens=tokens.get(map.id, ()),
            battles=[at for battle in position.battles() if shown and (at := _point(world, battle.hex, map))],
            lines=[Line(team, path, kind) for team, kind, hexes in routes if (path := _path(world, hexes, map))],
        )
        for map in world.maps.values()
    ]


def _territory(page: Page, map: Map) -> Markup:
    """Drawn again only when a province has changed hands, a border has moved or a team has been added."""
    scenario, owners, kept = page.view.position.world.scenario, page.view.state.map.owners, page.stage.kept
    drawn_for, drawing = kept.get(("territory", map.id), (None, ""))
    if drawn_for != (wanted := (owners, page.view.rulebook.survey, scenario.teams)):
        drawing = territory_svg(scenario, owners, map.id) + floods(page.view, map)
        kept["territory", map.id] = wanted, drawing
    return Markup(drawing)


def floods(view: View, map: Map) -> str:
    """A map's art has its real coast, so land that a ruling has made water is painted over."""
    flooded = (parse_hex(hex) for hex, terrain in view.state.corrections.terrain.items() if terrain == "water")
    shapes = [corners(hex) for hex in flooded if hex.map == map.id]
    return svg.path(svg.trace(shapes, closed=True), fill=svg.SEA) if shapes else ""


def _point(world: World, hex: str, map: Map) -> Point | None:
    return next((centre(face) for face in (parse_hex(each) for each in world.faces(hex)) if face.map == map.id), None)


def _tokens_by_map(page: Page) -> dict[str, list[Token]]:
    """The armies on one hex are fanned out in order of arrival."""
    crowds: dict[str, dict[Point, list[Army]]] = {}
    for army in sorted(page.view.state.map.armies.values(), key=lambda army: army.arrival):
        for face in map(parse_hex, page.view.position.world.faces(army.hex)):
            crowds.setdefault(face.map, {}).setdefault(centre(face), []).append(army)
    return {id: list(_tokens(on_map, id)) for id, on_map in crowds.items()}


def _tokens(crowds: dict[Point, list[Army]], map: str) -> Iterator[Token]:
    for (x, y), crowd in crowds.items():
        for index, army in enumerate(crowd):
            shift = (index - (len(crowd) - 1) / 2) * _CROWD_STEP
            echo = parse_hex(army.hex).map != map
            yield Token(army, round(x + shift * 0.6, 1), round(y + shift * 1.2, 1), len(crowd) > 1, echo)


def _trails(page: Page) -> Iterator[tuple[str, str, list[str]]]:
    """The routes walked in this turn and the one before it."""
    turns = 0
    standing = (entry for entry in reversed(page.stage.game.recent_off_tables) if not entry.undone_by)
    for event in (event for entry in standing for event in reversed(entry.events)):
        turns += event["type"] in ("turn_began", "phase_began")
        if turns == 2 or event["type"] == "round_began":
            return
        if event["type"] in ("moved", "retreated") and page.role.may_know(event.get("secret_to")):
            yield event["team"], "trail", [event["start"], *event["path"]]


def _planned(page: Page, plans: Sequence[CheckedPlan]) -> Iterator[tuple[str, str, list[str]]]:
    for each in plans:
        team = page.view.position.army(each.plan.army).team
        yield team, "plan flagged" if each.flag else "plan", [each.plan.start, *each.plan.path]


def _path(world: World, hexes: Sequence[str], map: Map) -> str:
    """The steps that are made on this map, as an SVG path."""
    path, pen = [], None
    for start, onto in pairwise(hexes):
        if parse_hex(onto).map == map.id and (here := _point(world, start, map)):
            there = centre(parse_hex(onto))
            path += [] if here == pen else [f"M{here[0]:.0f} {here[1]:.0f}"]
            path.append(f"L{there[0]:.0f} {there[1]:.0f}")
            pen = there
    return "".join(path)
