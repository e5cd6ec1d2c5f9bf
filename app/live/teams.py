"""A team is added, suspended, restored or retired in mid-game, at the map and at the tables."""

from dataclasses import replace
from itertools import count

from app.kernel import limits
from app.kernel.errors import Malformed, Refusal
from app.kernel.text import Name, _
from app.live import ruling_commands as commands
from app.live.battle_rulings import call_off
from app.live.battles import hand_over, health_of
from app.live.play import Play
from app.live.state import Newcomer, Newcomers
from app.strategic import roll
from app.strategic.decide import settle
from app.strategic.scenario import Team
from app.strategic.state import SIDES
from app.tactical.overruling import pass_command


def add_team(play: Play, command: commands.AddTeam) -> None:
    teams, on_the_roll = play.map.world.teams, play.map.roll()
    namesakes = [team for team in teams.values() if _is_called(team, command)]
    if rival := next((team for team in namesakes if team.id in on_the_roll), None):
        raise Malformed(_("That name or code is taken: {team} has it.", team=rival.name))
    if not namesakes and len(teams) >= limits.TEAMS:
        raise Refusal(None, _("The game is at its limit of {limit} teams.", limit=limits.TEAMS))
    # A team whose adding was undone gets its id again, and so its key.
    id = namesakes[0].id if namesakes else next(id for n in count(len(teams) + 1) if (id := f"team{n}") not in teams)
    newcomers = {each.id: each for each in play.state.newcomers.teams}
    newcomers[id] = Newcomer(id=id, name=command.name, colour=command.colour, code=command.code)
    admitted = replace(play.map.state, admitted=(*play.map.state.admitted, id))
    play.revise(replace(play.state, map=admitted, newcomers=Newcomers(teams=tuple(newcomers.values()))))
    roll.seat(play.map, id)
    play.tell("team_added", team=id)


def restore_team(play: Play, command: commands.RestoreTeam) -> None:
    team = play.map.world.team(command.team)
    roll.require_not_retired(play.map, team.id)
    if play.map.standing(team.id) == "playing":
        raise Refusal("S11", _("{team} is already in play.", team=team.name))
    play.tell("team_restored", team=team.id)
    roll.seat(play.map, team.id)
    roll.bring_back(play.map, team.id)
    settle(play.map)


def leave(play: Play, command: commands.Leave) -> None:
    """A team that is already suspended may be suspended again, to give its armies and land another fate."""
    draft, retires = play.map, isinstance(command, commands.RetireTeam)
    team, heir = draft.world.team(command.team).id, _heir(play, command)
    roll.require_not_retired(draft, team)
    type = "team_retired" if retires else "team_suspended"
    play.tell(type, team=team, armies=command.armies, land=command.land, heir=heir, reason=command.reason)
    roll.unseat(draft, team)
    # Ending its turn may have set a battle, which needs its table before any army leaves it.
    hand_over(play, draft.state)
    if heir and command.armies == "pass":
        roll.unstow_armies(draft, team)
        _pass_the_battles(play, team, heir)
        roll.pass_armies(draft, team, heir)
    elif command.armies == "vanish":
        _note_wounds(play, team)
        roll.stow_armies(draft, team)
    if command.land == "pass":
        roll.unstow_land(draft, team)
        roll.hand_over_land(draft, draft.provinces_of(team), heir)
    elif command.land == "vanish":
        roll.stow_land(draft, team)
    if retires:
        roll.retire(draft, team)
    roll.let_all_pass(draft, team)
    settle(draft)


def _heir(play: Play, command: commands.Leave) -> str | None:
    if "pass" not in (command.armies, command.land):
        return None
    if command.heir in (None, command.team):
        raise Malformed(_("Name another team for them to pass to."))
    heir = play.map.world.team(command.heir or "").id
    roll.require_not_retired(play.map, heir)
    return heir


def _pass_the_battles(play: Play, team: str, heir: str) -> None:
    """The heir takes command. S17: nobody fights against itself, so such a battle is called off."""
    for battle in (each for each in play.map.battles() if not each.winner):
        sides = [{play.map.army(id).team for id in battle.side(side)} for side in SIDES]
        if any(team in one and heir in other for one, other in (sides, sides[::-1])):
            call_off(play, battle.id)
        elif any(team in side for side in sides):
            play.put_table(battle.id, pass_command(play.table(battle.id), team, heir), [])


def _note_wounds(play: Play, team: str) -> None:
    """An army that vanishes from a battle must not come back with the units that it lost there."""
    for army in play.map.armies_of(team):
        health = health_of(play.state, army)
        units = {id: replace(unit, health=health[id]) for id, unit in army.units.items() if health[id]}
        if units:
            play.map.put(replace(army, units=units))
        else:
            play.map.remove(army)


def _is_called(team: Team, command: commands.AddTeam) -> bool:
    return _says(team.name, command.name) or bool(team.code and command.code and _says(team.code, command.code))


def _says(name: Name, words: str) -> bool:
    return words.casefold() in map(str.casefold, [name] if isinstance(name, str) else name.values())
