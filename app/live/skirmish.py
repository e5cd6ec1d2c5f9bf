"""A skirmish: one battle, to teach the rules. It is an ordinary game on a map of two hexes."""

from collections.abc import Callable, Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from app.kernel.errors import known
from app.kernel.inputs import Flag, Input
from app.kernel.text import Name, _, name_in
from app.live.scenario import Scenario
from app.live.state import LiveState
from app.strategic.scenario import BARRED_TERRAIN, TERRAIN, StartingArmy

Json = dict[str, Any]

TERRAINS = {terrain: sign for sign, terrain in TERRAIN.items() if terrain not in BARRED_TERRAIN}
PACES = (1, 3, 6, 12)
"""How many times slower than a real battle's the form offers to make the clocks."""

_TEAMS = ("first", "second")
_HEXES = ("field:0,0", "field:1,0")
_CLOCKS = ("deploy_seconds", "tactical_seconds", "response_seconds")
_TWINS = {"I": "#ad2f2a", "II": "#2a6f97"}
"""The numerals and colours that tell two armies of one team apart."""
_SKIRMISH = {"en": "Skirmish", "ru": "Стычка", "pl": "Potyczka"}


class Skirmish(Input):
    """What the moderator picks from a scenario."""

    attacker: str
    defender: str
    board: str | None = None
    """Without one, a board is generated to suit `terrain`."""
    terrain: Literal["plain", "forest", "hills", "mountains", "marsh"] = "plain"
    pace: Annotated[int, Field(strict=True, ge=1, le=60)] = 1
    ambush: Flag = False
    """An army that may roll for one does (S19)."""


def scenario_of(source: Scenario, skirmish: Skirmish) -> Json:
    """Each side is a team of its own, so that an army can meet itself. Neither has land to retreat to (S24)."""
    in_source = {army.id: army for army in source.armies}
    armies = [
        known(in_source, id, _("There is no army “{id}”.", id=id)) for id in (skirmish.attacker, skirmish.defender)
    ]
    teams = _teams(source, armies, skirmish.ambush)
    boards = {board.id: board for board in source.boards}
    chosen = skirmish.board and known(boards, skirmish.board, _("There is no board “{id}”.", id=skirmish.board))
    settings = source.settings.model_dump(mode="json")
    return {
        "format": 1,
        "ruleset": "live",
        "skirmish": True,
        "name": _title(*(team["name"] for team in teams)),
        "settings": {
            **settings,
            **{clock: settings[clock] * skirmish.pace for clock in _CLOCKS},
            "team_control": "plan",
            "closing_time": None,
        },
        "maps": [{"id": "field", "name": _SKIRMISH, "speed": 1, "rows": [TERRAINS[skirmish.terrain] * 2]}],
        "teams": teams,
        "wars": [list(_TEAMS)],
        "armies": [
            {"id": team, "name": army.name, "team": team, "hex": hex, "units": list(army.units)}
            for army, team, hex in zip(armies, _TEAMS, _HEXES, strict=True)
        ],
        "unit_types": [type.model_dump(mode="json") for type in source.unit_types],
        "boards": [chosen.model_dump(mode="json")] if chosen else [],
    }


def opening(scenario: Scenario, state: Callable[[], LiveState], *, change_sides: bool = False) -> Iterator[Json]:
    """The commands that lead to an open battle whose clock waits. Carry out each before asking for the next."""
    attacker, defender = sorted(scenario.armies, key=lambda army: army.team != state().map.order[0])
    if change_sides:
        attacker, defender = defender, attacker
    if state().map.round:
        yield from _fresh_armies(scenario, state)
    armies = {army.team: army.id for army in state().map.armies.values()}
    # Only the attacker has turns, so nobody is called to the map when the battle is over.
    yield {"type": "set_order", "teams": [attacker.team]}
    yield {"type": "start_round"}
    yield {"type": "move", "army": armies[attacker.team], "to": defender.hex}
    yield from _end_turns(state)
    (battle,) = state().tables
    if any("ambush" in team.abilities for team in scenario.teams):
        yield {"type": "ambush", "battle": battle}
    yield {"type": "change_settings", "settings": {"table_clock_start": "key"}}
    yield {"type": "open_battle", "battle": battle, "board": next((board.id for board in scenario.boards), None)}
    yield {"type": "change_settings", "settings": {"table_clock_start": "auto"}}


def _fresh_armies(scenario: Scenario, state: Callable[[], LiveState]) -> Iterator[Json]:
    """Playing again keeps the game, and so the keys that the phones have scanned."""
    while armies := state().map.armies:
        yield {"type": "disband_army", "army": next(iter(armies))}
    yield from _end_turns(state)
    for army in scenario.armies:
        yield {"type": "raise_army", "team": army.team, "hex": army.hex, "units": list(army.units)}


def _end_turns(state: Callable[[], LiveState]) -> Iterator[Json]:
    while state().map.turn:
        yield {"type": "end_turn"}


def _teams(source: Scenario, armies: list[StartingArmy], may_ambush: bool) -> list[Json]:
    owners = {team.id: team.model_dump(mode="json") for team in source.teams}
    teams = [{**owners[army.team], "id": id} for army, id in zip(armies, _TEAMS, strict=True)]
    if armies[0].team == armies[1].team:
        teams = [
            {**team, "name": _numbered(team["name"], numeral), "code": numeral, "colour": colour}
            for team, (numeral, colour) in zip(teams, _TWINS.items(), strict=True)
        ]
    return teams if may_ambush else [{**team, "abilities": []} for team in teams]


def _numbered(name: Name, numeral: str) -> Name:
    if isinstance(name, str):
        return f"{name} {numeral}"
    return {language: f"{text} {numeral}" for language, text in name.items()}


def _title(first: Name, second: Name) -> Name:
    return {
        language: f"{word}: {name_in(first, language)} — {name_in(second, language)}"
        for language, word in _SKIRMISH.items()
    }
