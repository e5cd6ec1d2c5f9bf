"""The political layer: each realm washed in its colour, more strongly along its border."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from app.kernel.hexes import Hex
from app.strategic.scenario import MapScenario
from app.web.atlas import svg
from app.web.atlas.chart import Chart
from app.web.atlas.geometry import corners, outlines
from app.web.atlas.teams import team_colour

WASH = 0.17
BANDS = ((15, 0.14), (6, 0.42))
"""Stroke widths and opacities. Only the half inside the realm shows."""
HATCH = 8


def territory_svg(scenario: MapScenario, owners: Mapping[str, str | None], map_id: str) -> str:
    """Markup for the inside of an <svg> with the map's view box. `owners` gives each province's team."""
    chart = Chart(scenario, map_id)
    holders = {hex: list(dict.fromkeys(map(owners.get, ids))) for hex, ids in chart.provinces.items()}
    realms: dict[str, set[Hex]] = defaultdict(set)
    for hex, teams in (holders | _shores(chart, holders)).items():
        if len(teams) == 1 and teams[0]:
            realms[teams[0]].add(hex)

    # Ids hold no ".", so these cannot meet another map's on the same page.
    prefix = f"territory.{map_id}"
    coast = svg.path(svg.trace(chart.theatre, closed=True), clip_rule="evenodd") if chart.art.theatre else ""
    return (svg.element("clipPath", coast, id=prefix) if coast else "") + svg.element(
        "g",
        *(realm(f"{prefix}.{team}", team, team_colour(scenario, team), hexes) for team, hexes in realms.items()),
        *_split_hexes(prefix, scenario, holders),
        clip_path=f"url(#{prefix})" if coast else None,
        stroke_linejoin="round",
    )


def _shores(chart: Chart, holders: Mapping[Hex, list[str | None]]) -> dict[Hex, list[str | None]]:
    """Water hexes take their neighbours' colour, so that the wash reaches the real coast."""
    if not chart.art.theatre:
        return {}
    claims: dict[Hex, Counter[str | None]] = defaultdict(Counter)
    for hex, terrain in chart.terrain.items():
        if terrain == "water" and hex not in holders:
            for neighbour in hex.neighbours():
                if neighbour in holders:
                    claims[hex].update(holders[neighbour])
    return {hex: [teams.most_common(1)[0][0]] for hex, teams in claims.items()}


def realm(id: str, team: str, colour: str, hexes: set[Hex]) -> str:
    shape = f"#{id}.shape"
    return svg.element(
        "g",
        svg.element("defs", svg.path(svg.trace(outlines(hexes), closed=True), id=shape[1:])),
        svg.element("clipPath", svg.element("use", href=shape), id=id),
        svg.element("use", href=shape, fill=colour, fill_opacity=WASH),
        *(svg.element("use", href=shape, stroke=colour, stroke_width=w, stroke_opacity=alpha) for w, alpha in BANDS),
        fill="none",
        clip_path=f"url(#{id})",
        data_team=team,
    )


def _split_hexes(prefix: str, scenario: MapScenario, holders: Mapping[Hex, list[str | None]]) -> Iterator[str]:
    """S3: a hex of several owners is striped in their colours."""
    shared: dict[tuple[str | None, ...], list[Hex]] = defaultdict(list)
    for hex, teams in holders.items():
        if len(teams) > 1:
            shared[tuple(teams)].append(hex)
    for number, (owners, hexes) in enumerate(shared.items()):
        id, width = f"{prefix}.split.{number}", HATCH / len(owners)
        stripes = (
            svg.element("rect", x=place * width, width=width, height=HATCH, fill=team_colour(scenario, team))
            for place, team in enumerate(owners)
            if team
        )
        yield svg.element(
            "pattern",
            *stripes,
            id=id,
            width=HATCH,
            height=HATCH,
            patternUnits="userSpaceOnUse",
            patternTransform="rotate(45)",
        )
        yield svg.path(svg.trace(map(corners, hexes), closed=True), fill=f"url(#{id})", fill_opacity=0.45)
