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
    above = washes(scenario, lands), places.settlements(country), places.names(country, language)
    return svg.document(country.map, _ground(country, language), *above)


def washes(scenario: Scenario, zones: Mapping[str, Iterable[str]]) -> str:
    """Each team's hexes in its colour."""
    return "".join(
        realm(f"zone.{team}", team, team_colour(scenario, team), set(map(parse_hex, hexes)))
        for team, hexes in zones.items()
        if hexes
    )


def _ground(country: Country, language: str) -> str:
    return framed_ground(country, country.scenario.scans, language, ways(country))
