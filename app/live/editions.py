"""The rulebook in force: the scenario with the moderator's corrections, added teams and settings."""

from collections import deque
from dataclasses import dataclass, replace
from hashlib import sha256

from app.kernel.hexes import parse_hex
from app.kernel.inputs import read
from app.live.play import Rulebook
from app.live.scenario import Scenario
from app.live.state import Corrections, LiveState, Newcomers
from app.strategic.scenario import TERRAIN, Map, Province, Team
from app.strategic.world import World
from app.tactical.battle import Rules
from app.tactical.scenario import UnitType

_SIGNS = {terrain: sign for sign, terrain in TERRAIN.items()}
_KEPT = 8
"""Enough for a replay or an undo to step to and fro without drawing up the world again."""


@dataclass(frozen=True, slots=True)
class _Edition:
    corrections: Corrections
    newcomers: Newcomers
    rulebook: Rulebook


class Editions:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._editions = deque[_Edition](maxlen=_KEPT)
        self._latest: tuple[object, Rulebook] | None = None
        self.original = _rulebook(scenario, Corrections(), Newcomers())

    def rulebook(self, state: LiveState) -> Rulebook:
        """It is the same object until something in it changes."""
        latest, wanted = self._latest, (state.corrections, state.newcomers, state.settings)
        if not latest or latest[0] != wanted:
            latest = self._latest = wanted, self._with_settings(state)
        return latest[1]

    def _with_settings(self, state: LiveState) -> Rulebook:
        book = self._corrected(state.corrections, state.newcomers)
        settings = self._scenario.settings.model_copy(update=state.settings.values)
        world, tables = book.world.with_settings(settings), replace(book.tables, settings=settings)
        return replace(book, world=world, tables=tables, settings=settings)

    def _corrected(self, corrections: Corrections, newcomers: Newcomers) -> Rulebook:
        if corrections == Corrections() and not newcomers.teams:
            return self.original
        for edition in tuple(self._editions):
            if (edition.corrections, edition.newcomers) == (corrections, newcomers):
                return edition.rulebook
        rulebook = _rulebook(self._scenario, corrections, newcomers)
        self._editions.appendleft(_Edition(corrections, newcomers, rulebook))
        return rulebook


def _rulebook(scenario: Scenario, corrections: Corrections, newcomers: Newcomers) -> Rulebook:
    types = {type.id: type for type in scenario.unit_types}
    types.update({id: read(UnitType, figures) for id, figures in corrections.unit_types.items()})
    added = tuple(Team(id=each.id, name=each.name, colour=each.colour, code=each.code) for each in newcomers.teams)
    gates = {hex: gate.hexes[0] for gate in scenario.gates for hex in gate.hexes}
    corrected = scenario.model_copy(
        update={
            "maps": tuple(_redrawn(map, corrections) for map in scenario.maps),
            "provinces": tuple(_bounded(province, corrections, gates) for province in scenario.provinces),
            "teams": scenario.teams + added,
            "unit_types": tuple(types.values()),
        }
    )
    world = World(corrected, {id: type.health for id, type in types.items()}, {team.id for team in added})
    boards = {board.id: board for board in scenario.boards}
    tables = Rules(types, scenario.settings)
    return Rulebook(world, tables, boards, scenario.settings, scenario.skirmish, _survey(corrections))


def _redrawn(map: Map, corrections: Corrections) -> Map:
    rows = list(map.rows)
    for hex, terrain in corrections.terrain.items():
        if (at := parse_hex(hex)).map == map.id:
            rows[at.row] = rows[at.row][: at.column] + _SIGNS[terrain] + rows[at.row][at.column + 1 :]
    return map.model_copy(update={"rows": tuple(rows)})


def _bounded(province: Province, corrections: Corrections, gates: dict[str, str]) -> Province:
    kept = (hex for hex in province.hexes if gates.get(hex, hex) not in corrections.borders)
    given = (hex for hex, provinces in corrections.borders.items() if province.id in provinces)
    return province.model_copy(update={"hexes": (*kept, *given)})


def _survey(corrections: Corrections) -> str:
    ground = sorted(corrections.terrain.items()), sorted(corrections.borders.items())
    return sha256(repr(ground).encode()).hexdigest()[:12]
