"""The map as each role may see it (S15), and as the API gives it."""

from dataclasses import replace
from typing import Any

from app.kernel.roles import Role
from app.strategic.position import Position
from app.strategic.state import Army, MapState, Question


def may_see_map(state: MapState, role: Role) -> bool:
    """S15: in a closed room only the moving team is let in."""
    staff = role.moderates or role.kind in ("economy", "assistant")
    return not state.room_closed or staff or bool(state.turn and state.turn.team == role.team)


def seen_by(state: MapState, role: Role) -> MapState:
    """A team that is shut out still knows its own armies, their battles and the questions put to them."""
    if may_see_map(state, role):
        return state
    armies = {id: army for id, army in state.armies.items() if army.team == role.team}
    return replace(
        state,
        armies=armies,
        march=None,
        questions=tuple(each if each.army in armies else replace(each, options=()) for each in state.questions),
        engagements={id: battle for id, battle in state.engagements.items() if armies.keys() & set(battle.armies)},
    )


def map_json(position: Position) -> dict[str, Any]:
    state = position.state
    return {
        "round": state.round,
        "phase": state.phase,
        "finished": state.finished,
        "room_closed": state.room_closed,
        "order": list(state.order),
        "teams": {id: {"name": position.team_name(id), "standing": position.standing(id)} for id in position.roll()},
        "queue": list(state.queue),
        "prompts": [_question_json(question) for question in state.questions],
        "provinces": {id: {"owner": owner} for id, owner in state.owners.items()},
        "relations": [{"teams": teams.split(), "relation": relation} for teams, relation in state.relations.items()],
        "passage": [{"province": province, "team": team} for province, team in state.passage],
        "armies": {id: _army_json(position, army) for id, army in state.armies.items()},
    }


def _question_json(question: Question) -> dict[str, Any]:
    limited = question.clock and question.clock.total
    return {
        "kind": question.kind,
        "army": question.army,
        "against": question.against,
        "battle": question.battle,
        "options": list(question.options),
        "seconds_left": round(question.clock.left, 3) if question.clock and limited else None,
    }


def _army_json(position: Position, army: Army) -> dict[str, Any]:
    return {
        "name": position.army_name(army.id),
        "team": army.team,
        "hex": army.hex,
        "movement": str(army.movement),
        "units": {id: {"type": unit.type, "health": unit.health} for id, unit in army.units.items()},
    }
