"""Plays the tabletop rules alone, with no server."""

import json

import pytest

from app.kernel.dice import Dice
from app.kernel.errors import Refusal
from app.kernel.inputs import read
from app.kernel.roles import MODERATOR, Role
from app.kernel.ruleset import MAIN_PART, Status
from app.tabletop.game import TabletopGame

RED, BLUE = Role("team", "red"), Role("team", "blue")

TABLES = {
    "weapons": [
        {"id": "sword", "name": "Sword", "kind": "melee", "cost": 2, "table": "plain"},
        {"id": "axe", "name": "Axe", "kind": "melee", "cost": 3, "bonus": 7, "table": "keen"},
        {"id": "pike", "name": "Pike", "kind": "polearm", "cost": 3, "table": "plain"},
        {"id": "bow", "name": "Bow", "kind": "missile", "cost": 4, "range": 24, "table": "plain"},
    ],
    "melee_results": [{"table": "plain", "total": 10 * n, "kills": n} for n in range(1, 31)]
    + [{"table": "keen", "total": 1, "kills": 15}],
    "missile_results": [{"total": 10 * n, "kills": n} for n in range(1, 31)],
    "armour": [{"id": "mail", "name": "Mail", "slot": "body", "cost": 3, "defence": 9}],
    "arcs": [{"arc": "flank", "bonus": 10}, {"arc": "rear", "bonus": 20}],
    "command_bonus": [{"level": 8, "bonus": 2}],
    "spell_lists": [{"id": "lore", "name": "Lore"}],
    "spells": [
        {
            "id": "hail",
            "name": "Hail",
            "list": "lore",
            "kind": "area",
            "range": 24,
            "radius": 2,
            "effect": "damage",
            "attack": 30,
        },
        *(
            {
                "id": id,
                "name": id,
                "list": "lore",
                "kind": "unit",
                "range": 24,
                "effect": id,
                "attack": attack,
                "riding": id == "curse",
            }
            for id, attack in (("damage", 10), ("fear", 0), ("heal", 2), ("bless", 2), ("curse", 9), ("ward", 6))
        ),
    ],
    "engines": [
        {
            "id": "onager",
            "name": "Onager",
            "cost": 40,
            "crew": 3,
            "move": 2,
            "min_range": 6,
            "range": 30,
            "radius": 2,
            "attack": 40,
        }
    ],
    "animals": [{"id": "horse", "name": "Horse", "cost": 4, "move": 6}],
    "traps": [{"id": "pit", "name": "Pit", "cost": 5, "radius": 1, "attack": 10}],
}
"""Round figures, so that tests do not depend on the tuning of the house tables: a kill for every full 10."""


def unit(id, at=None, hits=20, **card):
    """A card, and where it stands. Twenty men are 10 inches wide and 2 deep."""
    return {"id": id, "name": id, "hits": hits, "weapon": "sword", "proficiency": 4, "command": 5, **card, "at": at}


def hero(id, at=None, hits=3, **card):
    return unit(id, at, hits, **{"kind": "hero", "command": 0, **card})


def area(id, terrain, west, north, east, south):
    return {"id": id, "terrain": terrain, "points": [[west, north], [east, north], [east, south], [west, south]]}


def scenario(red, blue, **fields):
    def team(id, units):
        return {"id": id, "name": id, "units": [{k: v for k, v in each.items() if k != "at"} for each in units]}

    teams = [team("red", red), team("blue", blue)]
    return {"format": 1, "ruleset": "tabletop", "name": "Test", "tables": TABLES, "teams": teams, **fields}


def battle(red, blue, *, miniatures=False, time=None, place=None, **fields):
    """Round 1, with red to act. Red faces north from the south edge, and blue south."""
    game = Game(scenario(red, blue, **fields))
    game.do("open_battle", miniatures=miniatures, time=time, place=place)
    for each in (*red, *blue):
        if each["at"] and list(each["at"]) != game.unit(each["id"])["at"] and not miniatures:
            game.rule(each["id"], to=each["at"])
    game.do("start_round", dice={"initiative/1/red": 9, "initiative/1/blue": 2})
    return game


class Game:
    def __init__(self, scenario, seed=1):
        self.rules, self.dice = TabletopGame(scenario), Dice(str(seed).encode())
        self.rules.check()
        self.parts, self.events = self.rules.setup(None), []

    def command(self, type, **fields):
        return read(self.rules.commands[type], json.loads(json.dumps(fields)))

    def do(self, type, by=MODERATOR, **fields):
        return self.give(self.command(type, **fields), by)

    def give(self, command, by=MODERATOR):
        if not by.moderates:
            self.rules.authorise(self.parts, command, by)
        outcome = self.rules.decide(self.parts, command, 0, self.dice)
        self.parts, self.events = outcome.parts, [event.to_json() for event in outcome.events]
        return self.events

    def refused(self, type, **fields):
        """The rule that refuses it."""
        with pytest.raises(Refusal) as caught:
            self.do(type, **fields)
        return caught.value.rule

    def rule(self, unit, **fields):
        return self.do("set_unit", unit=unit, reason="test", **fields)

    def view(self, role=MODERATOR):
        return self.rules.view(self.parts, {MAIN_PART: Status(version=0, moment=0)}, role)

    def state(self, role=MODERATOR):
        return self.view(role).to_json()

    def unit(self, id):
        return self.state()["units"][id]

    def preview(self, type, by=MODERATOR, **fields):
        return self.view(by).preview(self.command(type, **fields))

    def told(self, type):
        """Of the latest command."""
        return [event for event in self.events if event["type"] == type]

    @property
    def blow(self):
        return self.told("attacked")[-1]["blows"][0]

    def turn_of(self, id):
        """The others hold until this unit may act."""
        while id not in (actors := self.view().actors):
            self.do("hold", unit=actors[0])
        return self

    def next_round(self):
        round = self.view().state.battle.round
        while (view := self.view()).actors and view.state.battle.round == round:
            self.do("hold", unit=view.actors[0])
        return self


def terms(blow, of="terms"):
    return [(term["name"], term["rule"], term["op"], term["value"]) for term in blow[of]]
