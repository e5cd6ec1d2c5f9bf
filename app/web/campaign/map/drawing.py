"""The layers that never change, as standalone SVG documents."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from app.campaign.scenario import Scenario
from app.campaign.world import World
from app.kernel.hexes import parse_hex
from app.web.atlas import svg
from app.web.atlas.teams import team_colour
from app.web.atlas.terrain import framed_ground
from app.web.atlas.territory import realm
from app.web.campaign.map import places
from app.web.campaign.map.country import Country
from app.web.campaign.map.ways import ways


def terrain_svg(scenario: Scenario, language: str) -> str:
    country = Country(scenario)
    return svg.document(country.map, _ground(country, language))


def names_svg(scenario: Scenario, language: str) -> str:
    country = Country(scenario)
    return svg.document(country.map, places.settlements(country), places.names(country, language))


def cover_svg(scenario: Scenario, language: str) -> str:
    """The whole map, with each player's lands as they start."""
    country, world = Country(scenario), World(scenario)
    lands: dict[str, set[str]] = defaultdict(set)
    for settlement in scenario.settlements:
        if settlement.owner:
            lands[settlement.owner].update(world.around(settlement.hex))
    above = washes(world, lands), places.settlements(country), places.names(country, language)
    return svg.document(country.map, _ground(country, language), *above)


def outline(scenario: Scenario, language: str) -> str:
    """For the inside of the paper page's <svg>. It is saved many times a game, so it leaves a scan out."""
    country = Country(scenario)
    layers = framed_ground(country, (), language, ways(country)), places.settlements(country)
    style = {"font_family": svg.FONTS, "text_anchor": "middle", "stroke_linejoin": "round", "stroke_linecap": "round"}
    return svg.element("g", *layers, places.names(country, language), **style)


def washes(world: World, zones: Mapping[str, Iterable[str]]) -> str:
    """Each team's land in its colour."""
    lands = {team: {parse_hex(hex) for hex in hexes if world.is_land(hex)} for team, hexes in zones.items()}
    return "".join(
        realm(f"zone.{team}", team, team_colour(world.scenario, team), hexes) for team, hexes in lands.items() if hexes
    )


def _ground(country: Country, language: str) -> str:
    return framed_ground(country, country.scenario.scans, language, ways(country))
