"""What teams tell the desk while they wait: their plans, that they will pass, and that they have seen their call."""

from dataclasses import replace

from app.kernel.errors import Refusal
from app.kernel.roles import Role
from app.kernel.text import _
from app.live import commands
from app.live.play import Play
from app.live.state import LiveState
from app.strategic import plans
from app.strategic.calls import coming_turn
from app.strategic.decide import decide
from app.strategic.turns import current_turn
from app.strategic.view import may_see_map


def draw_plan(play: Play, command: commands.DrawPlan) -> None:
    """An army has one plan. A new one replaces it, and is played after the team's others."""
    team = play.map.army(command.army).team
    for hex in command.hexes:
        play.map.world.hex(hex)
    # A refusal would tell a team that is shut out where the other armies stand.
    if not may_see_map(play.map.state, Role("team", team)):
        raise Refusal("S15", _("The room is closed, so nobody may study the map in advance."))
    notebook = play.state.notebook(team)
    others = [plan for plan in plans.due(play.map, team, notebook.plans) if plan.army != command.army]
    plan = plans.draw(play.map, command, others)
    # A plan for the follow-up leaves those for the next round alone.
    later = (each for each in notebook.plans if each.round > plan.round)
    passing = None if notebook.passing == plan.round else notebook.passing
    play.put_notebook(team, replace(notebook, plans=(*others, plan, *later), passing=passing))
    play.tell("plan_drawn", secret_to=(team,), army=plan.army, team=team, path=list(plan.path))


def drop_plan(play: Play, command: commands.DropPlan) -> None:
    team = play.map.army(command.army).team
    _forget(play, team, command.army)
    play.tell("plan_dropped", secret_to=(team,), army=command.army, team=team)


def play_plans(play: Play, command: commands.PlayPlans) -> None:
    """Play the moving team's sound plans in order, until a question halts one. The flagged ones stay as they are."""
    team = current_turn(play.map).team
    flag = Refusal("S11", _("{team} has no plan for this turn.", team=play.map.team_name(team)))
    played = False
    for plan in plans.due(play.map, team, play.state.notebook(team).plans):
        try:
            plans.steps_of(play.map, plan)
        except Refusal as refusal:
            flag = refusal
            continue
        decide(play.map, plan.move)
        _forget(play, team, plan.army)
        played = True
        if play.map.state.questions:
            break
    if not played:
        raise flag


def forget_overtaken_plans(play: Play) -> None:
    """An army that the desk has moved some other way has no more use for its plan."""
    for event in list(play.events):
        if event.type == "moved":
            _forget(play, event.facts["team"], event.facts["army"])


def set_passing(play: Play, command: commands.SetPassing) -> None:
    team = play.map.world.team(command.team).id
    round = coming_turn(play.map.state, team)[0] if command.passing else None
    play.put_notebook(team, replace(play.state.notebook(team), passing=round))
    play.tell("passing_set", team=team, passing=command.passing)


def acknowledge(play: Play, command: commands.Acknowledge) -> None:
    team = play.map.world.team(command.team).id
    play.put_notebook(team, replace(play.state.notebook(team), acknowledged=coming_turn(play.map.state, team)))
    play.tell("call_acknowledged", team=team)


def passing_teams(state: LiveState) -> set[str]:
    return {team for team, notebook in state.notebooks.items() if notebook.passing == coming_turn(state.map, team)[0]}


def acknowledged_teams(state: LiveState) -> set[str]:
    return {team for team, notebook in state.notebooks.items() if notebook.acknowledged == coming_turn(state.map, team)}


def _forget(play: Play, team: str, army: str) -> None:
    notebook = play.state.notebook(team)
    kept = tuple(plan for plan in notebook.plans if plan.army != army)
    if kept != notebook.plans:
        play.put_notebook(team, replace(notebook, plans=kept))
