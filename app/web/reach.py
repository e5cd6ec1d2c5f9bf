"""Where an army can go and what a click there would send, in words. It is worked out again only if it may differ."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from app.kernel.hexes import parse_hex
from app.kernel.text import Text, _
from app.strategic import options
from app.strategic.options import Destination
from app.strategic.plans import rehearse
from app.strategic.position import Position
from app.strategic.state import Army, Side
from app.web.page import Page

Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class _Known:
    json: Json
    area: Collection[str]
    grounds: object

    def holds(self, position: Position, army: Army) -> bool:
        return self.grounds == options.grounds_of_reach(position, army, self.area)


def reaches(page: Page, armies: Sequence[Army]) -> Json:
    """By army. Most moves are far from any one army, and every phone with the map open asks after each."""
    key = ("reaches", page.role, page.language)
    before: dict[str, _Known] = page.stage.kept.get(key, {})
    now = page.stage.kept[key] = {army.id: _known(page, army, before.get(army.id)) for army in armies}
    return {id: known.json for id, known in now.items()}


def reach_json(page: Page, army: Army, via: Sequence[str]) -> Json:
    position, army = _at_its_turn(page, army)
    return in_words(page, army, options.reach(position, army, via))


def _known(page: Page, army: Army, before: _Known | None) -> _Known:
    position, army = _at_its_turn(page, army)
    if before and before.holds(position, army):
        return before
    found = options.reach(position, army)
    area = options.area_of_reach(position, army, found)
    return _Known(in_words(page, army, found), area, options.grounds_of_reach(position, army, area))


def _at_its_turn(page: Page, army: Army) -> tuple[Position, Army]:
    """A team that is only planning sees the map as its other plans would leave it."""
    position = page.view.position
    if page.role.team and not (page.view.rulebook.settings.team_control == "play" and options.may_act(position, army)):
        others = [plan for plan in page.view.state.notebook(army.team).plans if plan.army != army.id]
        position = rehearse(position, army.team, others)[0]
    return position, position.army(army.id)


def in_words(page: Page, army: Army, destinations: Sequence[Destination]) -> Json:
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
