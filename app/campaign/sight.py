"""What each role may know (C21). This is the one place where the state's secrets are hidden."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

from app.campaign.play import Play
from app.campaign.position import Position
from app.campaign.state import CampaignState, Force, Holding, Siege, Sighting
from app.kernel.roles import Role

OUTLINE = ("id", "team", "name", "hex", "patrolling", "leaving", "outside", "militia")
"""What can be seen of an enemy force."""


def controlled(position: Position, team: str) -> set[str]:
    """C11: the zones of a team's own forces and settlements."""
    settlements = (id for id, holding in position.state.settlements.items() if holding.owner == team)
    zones = (*map(position.zone, position.forces_of(team)), *map(position.settlement_zone, settlements))
    return {hex for zone in zones for hex in zone}


def in_sight(position: Position, team: str | None) -> set[str]:
    """In or next to a player's own and his allies' zones."""
    zones = (controlled(position, friend) for friend in position.state.order if position.friendly(team, friend))
    return {near for zone in zones for hex in zone for near in position.world.around(hex)}


def seen_by(position: Position, role: Role) -> CampaignState:
    state, team = position.state, role.team
    if role.moderates:
        return state
    sight = in_sight(position, team)
    forces = {
        id: force if position.friendly(team, force.team) else _outline(force)
        for id, force in state.forces.items()
        if force.hex in sight
    }
    own = {id for id, force in forces.items() if force.team == team}
    settlements = {
        id: holding
        if position.friendly(team, holding.owner)
        else _facade(holding, position.world.settlements[id].hex in sight)
        for id, holding in state.settlements.items()
    }
    # Built up from nothing, so that a field added to the state later is a secret until it is listed here.
    return CampaignState(
        order=state.order,
        round=state.round,
        phase=state.phase,
        reckoned=state.reckoned,
        finished=state.finished,
        settings=state.settings,
        alliances=state.alliances,
        ready=state.ready,
        forces=forces,
        settlements=settlements,
        money={id: money for id, money in state.money.items() if id == team},
        formed={id: number for id, number in state.formed.items() if id == team},
        sightings={id: known for id, known in state.sightings.items() if id == team},
        due=tuple(due for due in state.due if due.team == team),
        orders={id: order for id, order in state.orders.items() if id in own},
        battles={id: battle for id, battle in state.battles.items() if battle.shown or team in battle.teams},
        prompts={id: prompt for id, prompt in state.prompts.items() if team and prompt.team == team},
    )


def _outline(force: Force) -> Force:
    return Force(**{trait: getattr(force, trait) for trait in OUTLINE}, hidden=True)


def _facade(holding: Holding, visible: bool) -> Holding:
    """Who owns a settlement is common knowledge."""
    known = Holding(owner=holding.owner, hidden=True)
    if not visible:
        return known
    return replace(known, walls=holding.walls, plundered_until=holding.plundered_until, siege=holding.siege and Siege())


def learn(play: Play, teams: Iterable[str], forces: Sequence[Force], source: Literal["raid", "battle"]) -> None:
    """A raid's report is of all that enemy's forces, so it replaces whatever was known of them."""
    round, enemy = play.state.round, forces[0].team
    news = {
        each.id: Sighting(team=enemy, name=each.name, hex=each.hex, round=round, figures=each.figures, source=source)
        for each in forces
    }
    for team in sorted(teams):
        known = play.state.sightings.get(team, {})
        kept = {id: each for id, each in known.items() if source == "battle" or each.team != enemy}
        play.update(sightings={**play.state.sightings, team: {**kept, **news}})
        if source == "raid":
            told = [{"name": each.name, "hex": each.hex, "figures": each.figures} for each in news.values()]
            play.note("reported", "C21", [team, enemy], team=team, enemy=enemy, forces=told)


def forget(play: Play) -> None:
    """By age alone: dropping the sighting of a force that is gone would give that away."""
    oldest, sightings = play.state.round - play.settings.sighting_turns, play.state.sightings.items()
    play.update(
        sightings={team: {id: each for id, each in known.items() if each.round >= oldest} for team, known in sightings}
    )
