"""The live game, simulated."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from app.bots.autoplay import next_commands
from app.bots.driver import Driver, Simulation
from app.live.editions import Editions
from app.live.game import LiveGame
from app.live.state import LiveState
from app.strategic.position import Position


@dataclass(frozen=True, slots=True)
class Fortune:
    """What a team has at the end."""

    provinces: int
    armies: int
    units: int


@dataclass(frozen=True, slots=True, kw_only=True)
class LiveSimulation(Simulation):
    captures: int
    teams: Mapping[str, Fortune]


def simulate_live(scenario: Mapping[str, Any], rounds: int, seed: int) -> LiveSimulation:
    """The seed gives the dice: the boards, the ambushes and the armies' tempers."""
    rules = LiveGame(scenario)
    game = Driver(rules, seed)
    rulebook = Editions(rules.scenario).original
    game.play(lambda parts: next_commands(rulebook, LiveState.of(parts), game.dice, rounds))
    position = Position(rulebook.world, LiveState.of(game.parts).map)
    return LiveSimulation(
        rounds=position.state.round,
        commands=game.commands,
        battles=game.events["battle_decided"],
        refused=game.refused,
        captures=game.events["captured"],
        teams={team: _fortune(position, team) for team in position.state.order},
    )


def _fortune(position: Position, team: str) -> Fortune:
    armies = position.armies_of(team)
    return Fortune(len(position.provinces_of(team)), len(armies), sum(len(army.units) for army in armies))
