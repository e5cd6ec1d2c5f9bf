"""A whole game played by bots, with no server and no clocks."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from app.bots.autoplay import next_commands
from app.kernel.dice import Dice
from app.kernel.errors import Malformed, Refusal
from app.kernel.inputs import Command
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


@dataclass(frozen=True, slots=True)
class Simulation:
    rounds: int
    commands: int
    battles: int
    refused: int
    """Commands of the bots' that the rules refused."""
    captures: int
    teams: Mapping[str, Fortune]


def simulate(scenario: Mapping[str, Any], rounds: int, seed: int) -> Simulation:
    """The seed gives the dice: the boards, the ambushes and the armies' tempers."""
    game = _Game(scenario, Dice(f"simulation {seed}".encode()))
    rulebook = Editions(game.rules.scenario).original
    while commands := next_commands(rulebook, LiveState.of(game.parts), game.dice, rounds):
        if not all(map(game.give, commands)):
            game.pass_the_step(commands[0])
    position = Position(rulebook.world, LiveState.of(game.parts).map)
    return Simulation(
        rounds=position.state.round,
        commands=game.given,
        battles=game.events["battle_decided"],
        refused=game.refused,
        captures=game.events["captured"],
        teams={team: _fortune(position, team) for team in position.state.order},
    )


class _Game:
    def __init__(self, scenario: Mapping[str, Any], dice: Dice) -> None:
        self.rules, self.dice = LiveGame(scenario), dice
        self.rules.check()
        self.parts = self.rules.setup(None)
        self.given = self.refused = 0
        self.events = Counter[str]()

    def give(self, command: Command) -> bool:
        self.given += 1
        try:
            self._decide(command)
        except (Refusal, Malformed):
            self.refused += 1
            return False
        return True

    def pass_the_step(self, refused: Command) -> None:
        """A bot would only say the same again, so its time runs out, as a player's would."""
        part = self.rules.part_of(refused)
        assert part is not None
        self._decide(self.rules.expiry(part))

    def _decide(self, command: Command) -> None:
        outcome = self.rules.decide(self.parts, command, 0, self.dice)
        self.parts = outcome.parts
        self.events.update(event.type for event in outcome.events)


def _fortune(position: Position, team: str) -> Fortune:
    armies = position.armies_of(team)
    return Fortune(len(position.provinces_of(team)), len(armies), sum(len(army.units) for army in armies))
