"""Small scenarios, and a driver that plays them by JSON-like commands and reads the JSON view."""

import pytest

from app.kernel.dice import Dice
from app.kernel.errors import Refusal
from app.kernel.inputs import read
from app.kernel.roles import Role
from app.kernel.ruleset import MAIN_PART, Status
from app.live.game import LiveGame
from app.live.state import LiveState

STAFF = ("admin", "moderator", "projector", "corridor", "economy", "assistant")


def unit(id, kind, attack, defence, health, speed, weight="light", **more):
    figures = {"attack": attack, "defence": defence, "health": health, "speed": speed}
    return {"id": id, "name": id, "kind": kind, "weight": weight, **figures, **more}


UNIT_TYPES = [
    unit("foot", "infantry", 3, 3, 9, 2),
    unit("horse", "cavalry", 4, 2, 9, 4),
    unit("spears", "spearmen", 2, 3, 9, 2, vs_cavalry=2),
    unit("bows", "archers", 1, 1, 9, 2, ranged={"light": 2, "heavy": 1, "range": 3}),
]


def team(id, **more):
    return {"id": id, "name": id, **more}


def teams(*ids):
    return [team(id) for id in ids]


def army(id, team, hex, units=("foot",), **more):
    return {"id": id, "team": team, "hex": hex, "units": list(units), **more}


def province(id, owner, *hexes):
    """Its seat is its first hex."""
    return {"id": id, "name": id, "owner": owner, "seat": hexes[0], "hexes": list(hexes)}


def hex_map(id, speed, *rows):
    return {"id": id, "name": id, "speed": speed, "rows": list(rows)}


def split_hex(hex, owner, other):
    """Two provinces that share this hex and have no other."""
    return [province("west", owner, hex), province("east", other, hex)]


NITRA = {"gates": [{"hexes": ["south:6,0", "north:0,0"]}], "provinces": [province("nitra", "green", "south:6,0")]}
OR = {
    "gates": [{"hexes": ["north:3,0", "crimea:0,0"], "guards": "crimea"}],
    "provinces": [province("or", "green", "north:3,0")],
}


def scenario(armies, **more):
    """South and North are 16 by 3 plains and Crimea 6 by 3. Red and blue are at war; green is neutral."""
    sizes = (("south", 8, 16), ("north", 12, 16), ("crimea", 8, 6))
    return {
        "format": 1,
        "ruleset": "live",
        "name": "Test",
        "maps": [hex_map(id, speed, *["." * width] * 3) for id, speed, width in sizes],
        "teams": teams("red", "blue", "green"),
        "wars": [["red", "blue"]],
        "unit_types": UNIT_TYPES,
        "boards": [{"id": "field", "name": "Field", "rows": ["." * 10] * 10}],
        "armies": armies,
        **more,
    }


def role(name):
    return Role(name) if name in STAFF else Role("team", name)


class Game:
    """The rules with no referee around them: nothing is saved or paused, and time passes only when told to."""

    def __init__(self, scenario, present=None, secret=b"test"):
        self.rules = LiveGame(scenario)
        self.rules.check()
        self.parts = self.rules.setup(present)
        self.dice = Dice(secret)
        self.now = 0.0

    def do(self, type, by="moderator", **fields):
        """Returns the events, as JSON."""
        command = read(self.rules.commands[type], {"type": type, **fields})
        if not role(by).moderates:
            self.rules.authorise(self.parts, command, role(by))
        return self._decide(command)

    def refuses(self, rule, type, **fields):
        """Returns the refusal's message."""
        with pytest.raises(Refusal) as caught:
            self.do(type, **fields)
        assert caught.value.rule == rule, f"refused under {caught.value.rule}, not {rule}: {caught.value.text}"
        return str(caught.value.text)

    def expire(self, part=MAIN_PART):
        """Let the part's clock run out."""
        assert self.clock(part).due_in is not None, "this clock never runs out"
        self.wait(self.clock(part).due_in)
        return self._decide(self.rules.expiry(part))

    def wait(self, seconds):
        self.now += seconds
        self.parts = {
            name: part.with_clock(part.clock.after(seconds)) if part.clock else part
            for name, part in self.parts.items()
        }

    def clock(self, part=MAIN_PART):
        return self.parts[part].clock

    def view(self, by="moderator"):
        return self.rules.view(self.parts, dict.fromkeys(self.parts, Status(version=0, moment=0)), role(by))

    def state(self, by="moderator"):
        return self.view(by).to_json()

    @property
    def live(self):
        return LiveState.of(self.parts)

    @property
    def position(self):
        return self.view().position

    @property
    def phase(self):
        return self.live.map.phase

    @property
    def mover(self):
        """The team whose turn it is."""
        turn = self.live.map.turn
        return turn and turn.team

    def army(self, id):
        """Its hex and its movement."""
        army = self.state()["armies"][id]
        return army["hex"], army["movement"]

    def health(self, army):
        return {id: unit["health"] for id, unit in self.state()["armies"][army]["units"].items()}

    def prompts(self):
        return [(prompt["kind"], prompt["army"]) for prompt in self.state()["prompts"]]

    def prompt(self):
        (prompt,) = self.prompts() or [None]
        return prompt

    def options(self):
        """The refuges that the one open question offers."""
        (prompt,) = self.state()["prompts"]
        return prompt["options"]

    def battle_of(self, army):
        return self.position.battle_of(army).id

    def sides(self, battle="b1"):
        battle = self.state()["battles"][battle]
        return battle["attacker"], battle["defender"]

    def turn_of(self, team):
        """End turns until it is this team's."""
        while self.mover != team:
            self.do("end_turn")

    def finish_turns(self):
        while self.mover:
            self.do("end_turn")

    def next_round(self):
        self.finish_turns()
        self.do("start_round")

    def win(self, winner, battle="b1", health=None):
        """End the turns that are left, and enter the battle's result."""
        self.finish_turns()
        return self.do("record_result", battle=battle, winner=winner, health=health or {})

    def _decide(self, command):
        outcome = self.rules.decide(self.parts, command, self.now, self.dice)
        self.parts = outcome.parts
        return [event.to_json() for event in outcome.events]


def started(armies, **more):
    """A game at the first turn of round 1."""
    game = Game(scenario(armies, **more))
    game.do("start_round")
    return game


def types(events):
    return [event["type"] for event in events]
