"""The game as one role may see it. This is the one place where a hero is hidden (M20)."""

from dataclasses import asdict, replace
from typing import Any

from pydantic_core import to_jsonable_python

from app.kernel.inputs import Command
from app.kernel.roles import Role
from app.kernel.ruleset import Status
from app.kernel.text import Name
from app.tabletop import experience, muster, sequence, stats
from app.tabletop.card import bill
from app.tabletop.commands import Action
from app.tabletop.deployment import zone
from app.tabletop.options import options, ranges
from app.tabletop.position import Position
from app.tabletop.preview import preview
from app.tabletop.reckoning import worked_out
from app.tabletop.recruiting import room_in
from app.tabletop.scenario import Scenario
from app.tabletop.state import Question, Unit
from app.tabletop.tables import KEYS, Tables

_HOUSE = Tables()
_AS_STORED = ("team", "hits", "began", "ranks", "status", "at", "facing", "formation", "acted", "fleeing", "unsteady")


class View:
    def __init__(self, scenario: Scenario, whole: Position, status: Status, role: Role) -> None:
        units = whole.state.units
        seen = {id: unit for id, unit in units.items() if unit.status != "hidden" or role.may_know([unit.team])}
        for unit in [unit for unit in seen.values() if unit.card.leader and unit.card.leader not in seen]:
            seen[unit.id] = replace(unit, card=unit.card.model_copy(update={"leader": None}))
        self.scenario = scenario
        self.status = status
        self.role = role
        self.position = Position(whole.tables, replace(whole.state, units=seen))
        self.state, self.tables = self.position.state, whole.tables
        self.unseen = frozenset(units.keys() - seen.keys())
        """The heroes who are hidden from this role. It is for keeping their names out of the log."""
        self._names = {**whole.state.former, **{id: unit.name for id, unit in units.items()}}

    def name_of(self, unit: str) -> Name:
        """For the log, whose earlier lines may name one who is hidden or gone."""
        return self._names.get(unit, unit)

    @property
    def actors(self) -> list[str]:
        """Those whom this role may give an order now."""
        return [unit.id for unit in sequence.actors(self.position) if self.role.may_know([unit.team])]

    def options(self, unit: str) -> list[Action]:
        return options(self.scenario, self.position, self.position.unit(unit))

    def preview(self, command: Command) -> dict[str, Any]:
        return preview(self.scenario, self.position, command)

    def bill(self, unit: str) -> list[dict[str, Any]]:
        return [asdict(line) | {"points": line.points} for line in bill(self.position.unit(unit).card, self.tables)]

    def to_json(self) -> dict[str, Any]:
        state, battle = self.state, self.state.battle
        question = battle.question if battle else None
        teams = {team.id: team for team in self.scenario.teams}
        places = {place.id: place for place in self.scenario.places}
        described = {"name", "code", "colour", "home"}
        json: dict[str, Any] = to_jsonable_python(
            {
                "version": self.status.version,
                "moment": self.status.moment,
                "paused": self.status.pause is not None,
                "finished": state.finished,
                "phase": state.phase,
                "season": state.season,
                "round": battle.round if battle else 0,
                "turn": battle and battle.turn,
                "actors": self.actors,
                "prompts": [_prompt(question)] if question else [],
                "teams": {
                    id: teams[id].model_dump(include=described) | {"points": muster.points(self.position, id)}
                    for id in state.teams
                },
                "units": {id: self._unit(unit) for id, unit in state.units.items()},
                "battle": self._battle(),
                "field": state.field,
                "places": {
                    id: {"name": places[id].name, "kind": places[id].kind, **asdict(holding), "left": holding.left}
                    for id, holding in state.places.items()
                },
                "settings": state.settings,
                "tables": self.tables,
                "own_tables": [name for name in KEYS if getattr(self.tables, name) != getattr(_HOUSE, name)],
            }
        )
        return json

    def _battle(self) -> dict[str, Any] | None:
        if not (battle := self.state.battle):
            return None
        names = ("number", "teams", "miniatures", "place", "round", "time", "ready", "contacts", "winner", "ending")
        return {name: getattr(battle, name) for name in names} | {
            "shooting": next((term.value for term in stats.light(self.position)), 1),
            "zones": {team: zone(self.position, team) for team in battle.teams},
        }

    def _unit(self, unit: Unit) -> dict[str, Any]:
        position, place = self.position, unit.footprint if unit.at else None
        level = experience.level(position, unit)
        return {name: getattr(unit, name) for name in (*_AS_STORED, "name", "card", "charms", "traps", "returns")} | {
            "kind": unit.card.kind,
            "frontage": unit.frontage if unit.hits else 0,
            "outline": place and place.outline,
            "corners": place and place.corners,
            "contacts": position.contacts(unit),
            "stats": {
                "move": stats.move(position, unit),
                "proficiency": worked_out(stats.proficiency(position, unit)),
                "general": worked_out(stats.stat(position, unit, "general")),
                "magic": worked_out(stats.stat(position, unit, "magic")),
                "command": worked_out(stats.command(position, unit)),
                "command_bonus": stats.command_bonus(position, unit),
                "defence": worked_out(stats.defence(position, unit, melee=True)),
                "missile_defence": worked_out(stats.defence(position, unit, melee=False)),
            },
            "ranges": ranges(position, unit),
            "experience": position.leader(unit).card.experience,
            "level": level,
            "next_level_at": next(iter(experience.LEVELS[level:]), None),
            "points": sum(line.points for line in bill(unit.card, self.tables)),
            "room": room_in(unit),
        }


def _prompt(question: Question) -> dict[str, Any]:
    strike = question.strike
    asked = {"kind": question.kind, "team": question.team, "unit": strike.unit}
    if question.kind == "share_losses":
        return asked | {"dead": strike.dead, "most": {blow.unit: blow.kills for blow in strike.blows}}
    return asked | {"spell": strike.spell, "direction": question.direction, "inches": question.inches}
