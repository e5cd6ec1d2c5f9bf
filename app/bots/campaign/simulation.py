"""A whole campaign played by bots, the moderator's part included."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from app.bots.campaign.table import made_up_result
from app.bots.campaign.warlord import Warlord
from app.bots.driver import Driver, Simulation
from app.campaign import commands
from app.campaign.game import CampaignGame
from app.campaign.position import Position
from app.campaign.sheet import sheet
from app.campaign.supply import tax_roll
from app.kernel.dice import Dice
from app.kernel.inputs import Command
from app.kernel.roles import Role
from app.kernel.ruleset import MAIN_PART, Parts, Status

_STATUSES = {MAIN_PART: Status(version=0, moment=0)}


@dataclass(frozen=True, slots=True)
class Realm:
    """What a player has at the end."""

    towns: int
    villages: int
    forces: int
    points: int
    money: int


@dataclass(frozen=True, slots=True, kw_only=True)
class CampaignSimulation(Simulation):
    table_results: str = "made up by the bots: no battle was played on a table"
    raids: int
    sieges: int
    captures: int
    teams: Mapping[str, Realm]


def simulate_campaign(scenario: Mapping[str, Any], rounds: int, seed: int) -> CampaignSimulation:
    rules = CampaignGame(scenario)
    game = Driver(rules, seed)
    game.play(
        lambda parts: next_commands(rules, parts, game.dice, rounds), instead=lambda parts: _instead(rules, parts)
    )
    position = rules.position(game.parts)
    return CampaignSimulation(
        rounds=min(rounds, position.state.round),
        commands=game.commands,
        refused=game.refused,
        battles=game.events["battle_decided"],
        raids=game.events["raided"],
        sieges=game.events["siege_laid"],
        captures=game.events["occupied"],
        teams={team: _realm(position, team) for team in position.state.order},
    )


def next_commands(rules: CampaignGame, parts: Parts, dice: Dice, rounds: int) -> Sequence[Command]:
    """To be given in order. None at all once the last turn is over."""
    position = rules.position(parts)
    state = position.state

    def warlord(team: str) -> Warlord:
        return Warlord(rules.view(parts, _STATUSES, Role("team", team)), dice)

    if state.finished or state.round > rounds:
        return []
    if state.phase == "setup":
        return [commands.StartRound()]
    if prompt := next(iter(state.prompts.values()), None):
        return [warlord(prompt.team).answer(prompt) if prompt.team else commands.Answer(prompt=prompt.id)]
    if battles := position.open_battles():
        return [made_up_result(sheet(position, battles[0]), dice)]
    if team := _next_to_plan(position):
        plans = warlord(team).purchases() if state.phase == "preparation" else warlord(team).orders()
        return [*plans, commands.Ready(team=team)]
    return [commands.EndPhase()]


def _next_to_plan(position: Position) -> str | None:
    state = position.state
    planning = state.order if state.phase in ("preparation", "movement") else ()
    return next((team for team in planning if team not in state.ready), None)


def _instead(rules: CampaignGame, parts: Parts) -> Command:
    """After a refusal, which the bot would only earn again."""
    position = rules.position(parts)
    if position.state.prompts:
        return commands.TakeProposals()
    return commands.Ready(team=team) if (team := _next_to_plan(position)) else commands.FinishGame()


def _realm(position: Position, team: str) -> Realm:
    forces, taxed = position.forces_of(team), tax_roll(position, team)
    return Realm(taxed["towns"], taxed["villages"], len(forces), position.points(*forces), position.state.money[team])
