"""Tables for tests, on boards drawn as text.

A drawing shows a part of the board, with its files above and its ranks on the left; the rest is field. A capital
letter is a unit, and may be followed by the ground it stands on. A to M attack and N to Z defend, in roster order.
Each is `foot` unless a keyword names its type; one that is named but not drawn is never placed.
"""

import pytest

from app.kernel.dice import Dice
from app.kernel.errors import Refusal
from app.kernel.inputs import read
from app.tactical.battle import Contingent, Recruit, Rules
from app.tactical.cell import FILES, RANKS
from app.tactical.commands import COMMANDS, StepExpired
from app.tactical.decide import decide
from app.tactical.muster import muster, open_battle
from app.tactical.options import unit_options
from app.tactical.scenario import Board, TableSettings, UnitType

DICE = Dice(b"tests")
BOW = {"light": 2, "heavy": 1, "range": 3}


def unit_type(id, kind, attack, defence, health, speed, weight="light", **more):
    stats = {"attack": attack, "defence": defence, "health": health, "speed": speed}
    return UnitType(id=id, name=id.title(), kind=kind, weight=weight, **stats, **more)


UNIT_TYPES = {
    each.id: each
    for each in (
        unit_type("mishars", "infantry", 2, 2, 5, 2),
        unit_type("khevsurs", "infantry", 3, 3, 5, 2, "heavy"),
        unit_type("kasimov", "cavalry", 5, 4, 3, 4, "heavy"),
        unit_type("voguls", "infantry", 2, 1, 5, 2),
        unit_type("foot", "infantry", 3, 3, 9, 2),
        unit_type("horse", "cavalry", 4, 2, 9, 4),
        unit_type("nags", "cavalry", 0, 0, 9, 1),
        unit_type("spears", "spearmen", 2, 3, 9, 2, vs_cavalry=2),
        unit_type("bows", "archers", 1, 1, 9, 2, ranged=BOW),
        unit_type("crossbows", "archers", 1, 1, 9, 2, ranged={"light": 2, "heavy": 3, "range": 4}),
        unit_type("perm", "archers", 1, 1, 9, 2, ranged=BOW, traits=["forest_shooter"]),
        unit_type("nomads", "horse_archers", 2, 2, 9, 4, ranged=BOW),
        unit_type("goths", "infantry", 3, 3, 9, 2, traits=["mountaineer"]),
    )
}


def rules(**settings):
    return Rules(UNIT_TYPES, TableSettings(**settings))


def board(ground=None):
    rows = ["".join((ground or {}).get(f"{file}{rank}", ".") for file in FILES) for rank in reversed(RANKS)]
    return Board(id="board", name="Board", rows=rows)


def army(id, team, units, limit=8):
    """The units are types by id, or a list of types that get the ids `a1`, `a2` and so on."""
    types = units if isinstance(units, dict) else {f"{id}{number}": type for number, type in enumerate(units, 1)}
    recruits = tuple(Recruit(id=unit, type=type, health=UNIT_TYPES[type].health) for unit, type in types.items())
    return Contingent(army=id, team=team, limit=limit, units=recruits)


def command(type, **fields):
    return read({**COMMANDS, "step_expired": StepExpired}[type], {"type": type, "battle": "b", **fields})


class Table:
    """A battle in play. `events` are those of the latest command."""

    def __init__(self, attackers, defenders, **settings):
        self.battle, self.rules, self.events = muster(attackers, defenders), rules(**settings), []

    def apply(self, rule, *args, **kwargs):
        self.battle, self.events = rule(self.battle, self.rules, *args, **kwargs)
        return self

    def open(self, ground=None, ambush=None, dice=DICE):
        return self.apply(open_battle, board(ground), dice, ambush)

    def do(self, type, **fields):
        return self.apply(decide, command(type, **fields))

    def refusal(self, type, **fields):
        """The rule under which the command is refused."""
        with pytest.raises(Refusal) as refused:
            self.do(type, **fields)
        assert str(refused.value.text).endswith(".")
        return refused.value.rule

    def advance(self, unit, to, **fields):
        return self.do("advance", unit=unit, to=to, **fields)

    def set(self, unit, **fields):
        return self.do("set_unit", unit=unit, reason="a test", **fields)

    def end_step(self):
        return self.do("end_step")

    def finish_turn(self, count=1):
        for _ in range(count):
            self.end_step()
            if self.step and self.step[1] == "response":
                self.end_step()
        return self

    def start(self):
        return self.do("ready", side="attacker").do("ready", side="defender")

    def options(self, unit):
        return unit_options(self.battle, self.rules, unit)

    def health(self, units):
        return tuple(self.battle.units[unit].health for unit in units)

    def cell(self, unit):
        return self.battle.units[unit].cell

    def statuses(self, side):
        return [unit.status for unit in self.battle.roster(side)]

    def terms(self, attacker):
        """Both halves of this attacker's clash in the latest resolution, as values by name."""
        (clash,) = (clash for clash in self.battle.resolution.clashes if clash.attacker.unit == attacker)
        return tuple({term.name: term.value for term in score.terms} for score in (clash.attacker, clash.defender))

    def facts(self, type):
        return [event.facts for event in self.events if event.type == type]

    @property
    def step(self):
        return self.battle.turn and (self.battle.turn.acting, self.battle.turn.step)

    @property
    def fights(self):
        return [fight.attacker + fight.defender for fight in self.battle.fights]

    @property
    def result(self):
        return self.battle.winner, self.battle.ending


def mustered(attackers=("foot",), defenders=("foot",), limit=8, **settings):
    """Red's army `a` against blue's `d`."""
    return Table([army("a", "red", attackers, limit)], [army("d", "blue", defenders, limit)], **settings)


def drawn(drawing, limit=8, settings=None, **types):
    """A battle at the attacker's first orders."""
    files, *rows = (line.split() for line in drawing.strip().splitlines())
    marks = {f"{file}{rank}": mark for rank, *row in rows for file, mark in zip(files, row, strict=True)}
    cells = {mark[0]: cell for cell, mark in marks.items() if mark[0].isupper()}
    roster = sorted((dict.fromkeys(cells, "foot") | types).items())
    attackers = army("a", "red", {id: type for id, type in roster if id < "N"}, limit)
    defenders = army("d", "blue", {id: type for id, type in roster if id >= "N"}, limit)
    table = Table([attackers], [defenders], **(settings or {}))
    table.open({cell: mark[-1] for cell, mark in marks.items() if not mark[-1].isupper()})
    for unit, cell in cells.items():
        table.set(unit, cell=cell)
    return table.start()


def duel(attacker, defender, e5=".", e6=""):
    """A has stepped from e4 to e5 and attacked X on e6. Its orders go on."""
    drawing = f"""
           e
        6  X{e6}
        5  {e5}
        4  A
    """
    return drawn(drawing, A=attacker, X=defender).advance("A", "e5")
