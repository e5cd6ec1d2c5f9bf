"""What a map's script is told: where to look, where each army can go, and what a click there would send.

It is all worked out here in advance, so that pointing at the map needs no request, and the script knows no rule.
"""

from collections.abc import Sequence

from app.kernel.hexes import parse_hex
from app.kernel.text import _
from app.strategic import options
from app.strategic.position import Position
from app.strategic.state import Army, Question
from app.web.page import Page
from app.web.reach import Json, in_words, reaches


def desk_scene(page: Page) -> Json:
    position, state = page.view.position, page.view.state.map
    if state.questions:
        return _question_scene(page, state.questions)
    movers = _movers(position)
    scene = _scene(page, "move", reaches(page, movers))
    return {**scene, "focus": _hexes_of_the_moment(position)}


def phone_scene(page: Page) -> Json:
    view, team = page.view, page.param("team")
    control = view.rulebook.settings.team_control
    if not view.sees_map:
        return _scene(page, "look", {})
    asked = [each for each in view.state.map.questions if view.position.army(each.army).team == team]
    if asked and control != "view":
        return _question_scene(page, asked)
    armies = view.position.armies_of(team)
    moving = control == "play" and view.state.map.turn is not None and view.state.map.turn.team == team
    free = _movers(view.position) if moving else [army for army in armies if not view.position.battle_of(army.id)]
    mode = "move" if moving else "look" if control == "view" else "plan"
    scene = _scene(page, mode, reaches(page, free))
    # The map stays where the player left it while other teams take their turns.
    return {**scene, "shot": mode, "focus": [army.hex for army in armies]}


def projector_scene(page: Page) -> Json:
    position = page.view.position
    focus = _hexes_of_the_moment(position)
    maps = sorted({parse_hex(hex).map for hex in focus})
    return {"mode": "look", "shot": f"{position.state.turns_begun} {position.state.phase} {maps}", "focus": focus}


def _scene(page: Page, mode: str, armies: Json) -> Json:
    state = page.view.state.map
    return {
        "mode": mode,
        "moment": page.view.status.moment,
        "shot": f"{state.turns_begun} {state.phase}",
        "armies": armies,
        "order": list(armies),
        "standing": page.once_for_the_map(("standing", page.language), lambda: _standing(page)),
        "focus": [],
    }


def _standing(page: Page) -> dict[str, list[str]]:
    """By hex, a line for each army."""
    position, say = page.view.position, page.say
    standing: dict[str, list[str]] = {}
    for army in position.state.armies.values():
        size = _("{units} of {limit} units", units=len(army.units), limit=position.world.army_limit(army.team))
        standing.setdefault(army.hex, []).append(f"{say.team(army.team)}: {say.army(army.id)}, {say(size)}")
    return standing


def _question_scene(page: Page, questions: Sequence[Question]) -> Json:
    position = page.view.position
    asked = [position.army(question.army) for question in questions]
    armies = {
        army.id: in_words(page, army, options.retreats(position, army))
        for army, question in zip(asked, questions, strict=True)
        if question.options
    }
    scene = _scene(page, "retreat" if armies else "look", armies)
    # An interception is next to the mover, so the map need not stir for it.
    shot = f"{scene['shot']} {list(armies)}" if armies else scene["shot"]
    return {**scene, "shot": shot, "focus": [army.hex for army in asked]}


def _movers(position: Position) -> list[Army]:
    turn = position.state.turn
    return [army for army in position.armies_of(turn.team) if options.may_act(position, army)] if turn else []


def _hexes_of_the_moment(position: Position) -> list[str]:
    state = position.state
    if state.turn:
        return [army.hex for army in position.armies_of(state.turn.team)]
    return [battle.hex for battle in position.battles()]
