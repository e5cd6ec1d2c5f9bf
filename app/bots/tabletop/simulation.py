"""One tabletop battle between the first two teams, played by bots."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from app.bots.driver import Driver, Simulation
from app.bots.tabletop.player import order
from app.kernel.inputs import Command
from app.kernel.roles import Role
from app.kernel.ruleset import MAIN_PART, Parts, Status
from app.tabletop import commands as c
from app.tabletop.game import TabletopGame
from app.tabletop.muster import points

_STATUSES = {MAIN_PART: Status(version=0, moment=0)}


@dataclass(frozen=True, slots=True)
class Survivors:
    units: int
    men: int
    points: float


@dataclass(frozen=True, slots=True, kw_only=True)
class TabletopSimulation(Simulation):
    winner: str | None
    ending: str | None
    teams: Mapping[str, Survivors]


def simulate_tabletop(scenario: Mapping[str, Any], rounds: int, seed: int) -> TabletopSimulation:
    rules = TabletopGame(scenario)
    game = Driver(rules, seed)

    def give_up(parts: Parts) -> Command:
        """The game has no clock to run out."""
        battle = rules.position(parts).state.battle
        return c.Concede(team=battle.turn.team) if battle and battle.turn else c.OpenBattle(miniatures=False)

    game.play(lambda parts: next_commands(rules, parts, rounds), instead=give_up)
    position = rules.position(game.parts)
    living = {team: [unit for unit in position.army(team) if unit.hits] for team in position.battle.teams}
    return TabletopSimulation(
        rounds=min(rounds, position.battle.round),
        commands=game.commands,
        battles=game.events["battle_decided"],
        refused=game.refused,
        winner=position.battle.winner,
        ending=position.battle.ending,
        teams={
            team: Survivors(len(units), sum(unit.men for unit in units), points(position, team))
            for team, units in living.items()
        },
    )


def next_commands(rules: TabletopGame, parts: Parts, rounds: int) -> list[Command]:
    """To be given in order. None at all once the battle, or its last round, is over."""
    if not (battle := rules.position(parts).state.battle):
        return [c.OpenBattle(miniatures=False), c.StartRound()]
    if not battle.turn or battle.round > rounds:
        return []
    return [order(rules.view(parts, _STATUSES, Role("team", (battle.question or battle.turn).team)))]
