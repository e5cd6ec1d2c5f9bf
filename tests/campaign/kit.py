"""Small campaigns, played by the rules alone."""

from contextlib import contextmanager

import pytest

from app.campaign.game import CampaignGame
from app.kernel.dice import Dice
from app.kernel.errors import Refusal
from app.kernel.inputs import read
from app.kernel.roles import MODERATOR, Role
from app.kernel.ruleset import MAIN_PART, Status

PLAIN = ["." * 16] * 9
UNIT_TYPES = [
    {"id": id, "name": id.capitalize(), "kind": kind, "weight": weight, "speed": speed, "cost": cost, "rank": rank}
    for id, kind, weight, speed, cost, rank in [
        ("spears", "infantry", "heavy", 4, 5, "trooper"),
        ("guards", "infantry", "heavy", 3, 7, "trooper"),
        ("bows", "infantry", "light", 5, 6, "trooper"),
        ("rangers", "infantry", "light", 6, 8, "trooper"),
        ("knights", "cavalry", "heavy", 7, 20, "trooper"),
        ("riders", "cavalry", "light", 10, 10, "trooper"),
        ("hero", "infantry", "heavy", 4, 30, "character"),
        ("general", "infantry", "heavy", 4, 40, "general"),
        ("militia", "infantry", "light", 4, 5, "militia"),
    ]
]


def at(column, row=4):
    return f"land:{column},{row}"


def force(id, team, hex, trains=0, **figures):
    return {"id": id, "team": team, "hex": hex, "figures": figures or {"spears": 10}, "trains": trains}


def town(id, owner, hex, **more):
    return {"id": id, "name": id.capitalize(), "kind": "town", "owner": owner, "hex": hex, **more}


def village(id, owner, hex, **more):
    return {**town(id, owner, hex, **more), "kind": "village"}


def road(kind="road", row=4):
    return {"kind": kind, "hexes": [at(column, row) for column in range(16)]}


def scenario(forces=(), *, rows=PLAIN, settlements=(), roads=(), rivers=(), bridges=(), alliances=(), **settings):
    return {
        "format": 1,
        "ruleset": "campaign",
        "name": "A small campaign",
        "settings": settings,
        "maps": [{"id": "land", "name": "Land", "rows": rows}],
        "teams": [{"id": id, "name": id.capitalize(), "money": 300} for id in ("red", "blue", "green")],
        "unit_types": UNIT_TYPES,
        "forces": list(forces),
        "settlements": list(settlements),
        "roads": list(roads),
        "rivers": [{"edges": list(rivers)}] if rivers else [],
        "bridges": list(bridges),
        "alliances": list(alliances),
    }


class Table:
    """A campaign in the preparation phase of its first turn."""

    def __init__(self, scenario, seed="dice"):
        self.rules, self.dice, self.events = CampaignGame(scenario), Dice(seed.encode()), []
        self.rules.check()
        self.parts = self.rules.setup(None)
        self.do("start_round")

    @property
    def state(self):
        return self.parts[MAIN_PART]

    @property
    def battle(self):
        return list(self.state.battles.values())[-1]

    def __getitem__(self, force):
        return self.state.forces[force]

    def do(self, type, by=None, **fields):
        command = read(self.rules.commands[type], fields)
        if by:
            self.rules.authorise(self.parts, command, Role("team", by))
        return self.give(command)

    def give(self, command):
        outcome = self.rules.decide(self.parts, command, 0, self.dice)
        self.parts, events = outcome.parts, [event.to_json() for event in outcome.events]
        self.events += events
        return events

    def view(self, role=MODERATOR):
        role = Role("team", role) if isinstance(role, str) else role
        return self.rules.view(self.parts, {MAIN_PART: Status(version=0, moment=0)}, role)

    def until(self, phase):
        """Prompts on the way get their proposed answers."""
        while self.state.phase != phase or self.state.reckoned:
            self.do("take_proposals" if self.state.prompts else "end_phase")
        return self

    def march(self, dice=None, **orders):
        """Each order is a hex, or the command's fields."""
        self.until("movement")
        for id, order in orders.items():
            self.do("order", force=id, **({"to": order} if isinstance(order, str) else order))
        self.do("end_phase", dice=dice or {})
        return self

    def reckon(self, **dice):
        """A throw's key is written with `_` for its `/`."""
        self.until("supply").do("end_phase", dice={"/".join(key.rsplit("_", 1)): face for key, face in dice.items()})
        return self

    def prompt(self, kind, team=None):
        return next(each for each in self.state.prompts.values() if each.kind == kind and team in (None, each.team))

    def answer(self, kind, choice=None, team=None, **fields):
        return self.do("answer", prompt=self.prompt(kind, team).id, choice=choice, **fields)

    def result(self, winner, **fields):
        """The winner is a team."""
        side = "attacker" if self.battle.attacker[0].team == winner else "defender"
        return self.do("record_result", battle=self.battle.id, winner=side, **fields)

    def last(self, type, **facts):
        return next(each for each in reversed(self.events) if each["type"] == type and facts.items() <= each.items())

    def told(self, type):
        return [each for each in self.events if each["type"] == type]


def table(*forces, **more):
    return Table(scenario(forces, **more))


@contextmanager
def refused(rule):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.rule == rule
