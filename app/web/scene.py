"""What a map's script is told: where to look, where each army can go, and what a click there would send.

It is all worked out here in advance, so that pointing at the map needs no request, and the script knows no rule.
"""

from collections.abc import Sequence
from typing import Any

from app.kernel.hexes import parse_hex
from app.kernel.text import Text, _
from app.strategic import options
from app.strategic.options import Destination
from app.strategic.plans import rehearse
from app.strategic.position import Position
from app.strategic.state import Army, Question, Side
from app.web.page import Page

Json = dict[str, Any]


def desk_scene(page: Page) -> Json:
    position, state = page.view.position, page.view.state.map
    if state.questions:
        return _question_scene(page, state.questions)
    movers = _movers(position)
    scene = _scene(page, "move", {army.id: reach_json(page, army) for army in movers})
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
    scene = _scene(page, mode, {army.id: reach_json(page, army) for army in free})
    # The map stays where the player left it while other teams take their turns.
    return {**scene, "shot": mode, "focus": [army.hex for army in armies]}


def projector_scene(page: Page) -> Json:
    position = page.view.position
    focus = _hexes_of_the_moment(position)
    maps = sorted({parse_hex(hex).map for hex in focus})
    return {"mode": "look", "shot": f"{position.state.turns_begun} {position.state.phase} {maps}", "focus": focus}


def reach_json(page: Page, army: Army, via: Sequence[str] = ()) -> Json:
    position = page.view.position
    if page.role.team and not (page.view.rulebook.settings.team_control == "play" and options.may_act(position, army)):
        others = [plan for plan in page.view.state.notebook(army.team).plans if plan.army != army.id]
        position = rehearse(position, army.team, others)[0]
        army = position.army(army.id)
    return _reach(page, army, options.reach(position, army, via))


def _scene(page: Page, mode: str, armies: Json) -> Json:
    position, state, say = page.view.position, page.view.state.map, page.say
    standing: dict[str, list[str]] = {}
    for army in state.armies.values():
        size = _("{units} of {limit} units", units=len(army.units), limit=position.world.army_limit(army.team))
        standing.setdefault(army.hex, []).append(f"{say.team(army.team)}: {say.army(army.id)}, {say(size)}")
    return {
        "mode": mode,
        "moment": page.view.status.moment,
        "shot": f"{state.turns_begun} {state.phase}",
        "armies": armies,
        "order": list(armies),
        "standing": standing,
        "focus": [],
    }


def _question_scene(page: Page, questions: Sequence[Question]) -> Json:
    position = page.view.position
    asked = [position.army(question.army) for question in questions]
    armies = {
        army.id: _reach(page, army, options.retreats(position, army))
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


def _reach(page: Page, army: Army, destinations: Sequence[Destination]) -> Json:
    """Each cell is `[the hex stepped from, the index of its note]`, under the hex stepped onto. Many share a note."""
    notes: dict[object, tuple[int, Json]] = {}
    cells = {}
    for there in destinations:
        plain = not (there.enemy or there.stranger or there.sides or there.watchers)
        key = (there.action, there.left.as_integer_ratio(), parse_hex(there.hex).map) if plain else there.hex
        if key not in notes:
            notes[key] = len(notes), _note(page, there)
        cells[there.way.step.onto] = there.way.step.start, notes[key][0]
    return {"hex": army.hex, "cells": cells, "notes": [note for _index, note in notes.values()]}


def _note(page: Page, there: Destination) -> Json:
    say, position = page.say, page.view.position
    lines = [say.left(there.left, there.hexes_left, there.hex)]
    choices: list[Json] = [{"fields": {}}] if there.action else []
    if there.enemy:
        lines.append(say(_("Attack {army}", army=position.army_name(there.enemy.id))))
    if there.sides:
        choices = [
            {"label": say(_joining(position, there.hex, side)), "fields": {"side": side}} for side in there.sides
        ]
        lines += [choice["label"] for choice in choices]
    if there.stranger and page.role.moderates:
        label = say(_("Declare war on {team} and attack", team=position.team_name(there.stranger.team)))
        stay = [{"label": say(_("Share the hex in peace")), "fields": {}}] if there.action else []
        choices = [*stay, {"label": label, "fields": {"declare_war": True}, "ask": True}]
    if there.watchers:
        lines.append(
            say(_("May be intercepted by {army}", army=tuple(position.army_name(a.id) for a in there.watchers)))
        )
    return {"action": there.action, "lines": lines, "choices": choices, "watched": bool(there.watchers)}


def _joining(position: Position, hex: str, side: Side) -> Text:
    battle = position.battle_at(hex)
    teams = dict.fromkeys(position.army(id).team for id in (battle.side(side) if battle else ()))
    return _("Join the battle beside {team}", team=tuple(position.team_name(team) for team in teams))
