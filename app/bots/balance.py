"""The balance report: who is to fight whom, the fighting, and what the results say."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from time import monotonic
from typing import Literal

from app.bots.duel import duel
from app.kernel.dice import Dice
from app.kernel.text import Name
from app.live.scenario import Scenario
from app.tactical.battle import Contingent, Recruit, Rules, Side
from app.tactical.generator import generate_board
from app.tactical.muster import muster, open_battle
from app.tactical.scenario import Board

Subject = Literal["wars", "armies", "units"]
Result = Side | Literal["draw"]

SUBJECTS: tuple[Subject, ...] = ("wars", "armies", "units")
DEPTHS = (1, 4, 14)
"""The numbers of boards on offer. A pair meets twice on each, changing sides."""

_LOPSIDED = 9
"""Wins to one loss."""
_ENOUGH_BATTLES = 8
"""To call a war foregone."""
_TERRAINS = ("plain", "forest", "hills", "marsh", "mountains")
_DICE = Dice(b"balance")

Force = tuple[str, ...]
"""Unit types, in roster order."""


@dataclass(frozen=True, slots=True)
class Entrant:
    id: str
    name: Name
    force: Force
    team: str | None = None


@dataclass(frozen=True, slots=True)
class Bout:
    attacker: Force
    defender: Force
    board: Board


@dataclass(frozen=True, slots=True)
class Score:
    won: int = 0
    drawn: int = 0
    lost: int = 0

    def __add__(self, other: "Score") -> "Score":
        return Score(self.won + other.won, self.drawn + other.drawn, self.lost + other.lost)

    @property
    def battles(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def share(self) -> float:
        """A draw counts as half a win."""
        return (self.won + self.drawn / 2) / self.battles if self.battles else 0.5

    @property
    def grade(self) -> int:
        """From 0, for a rout, through 2, for an even match, to 4."""
        lead = round(self.share - 0.5, 6)
        steps = (abs(lead) > 0.1) + (abs(lead) >= 0.4)
        return 2 + steps if lead > 0 else 2 - steps

    @property
    def is_foregone(self) -> bool:
        return self.grade in (0, 4) and self.battles >= _ENOUGH_BATTLES


@dataclass(frozen=True, slots=True)
class Grid:
    """One heat map: a war, or all against all."""

    rows: Sequence[Entrant]
    columns: Sequence[Entrant]


class Tournament:
    """Entrants with the same figures would fight the same battles, so they share them, and do not meet each other."""

    def __init__(self, scenario: Scenario, subject: Subject, depth: int) -> None:
        self.scenario, self.subject, self.depth = scenario, subject, depth
        self.rules = Rules({type.id: type for type in scenario.unit_types}, scenario.settings)
        entrants = _entrants(scenario, subject)
        self.grids = _wars(scenario, entrants) if subject == "wars" else [Grid(entrants, entrants)]
        self.entrants = list({each.id: each for grid in self.grids for each in (*grid.rows, *grid.columns)}.values())
        pairs = (pair for grid in self.grids for pair in product(grid.rows, grid.columns))
        # Shuffled, so that the first battles foretell the time of the rest, and a report cut short is a fair sample.
        self._pairs = _DICE.shuffled(sorted({_pair(a.force, b.force) for a, b in pairs if a.force != b.force}))
        self.size = len(self._pairs) * depth * 2
        self.fought = 0
        self._boards = dict(enumerate(scenario.boards))
        self._results = defaultdict[tuple[Force, Force], Counter[Result]](Counter)

    @property
    def all_have_met(self) -> bool:
        return self.fought >= 2 * len(self._pairs)

    def stands_for(self, scenario: Scenario) -> bool:
        """Whether the scenario still has what was fought with."""
        fields = ("unit_types", "boards", "settings", "armies", "wars")
        return all(getattr(scenario, field) == getattr(self.scenario, field) for field in fields)

    def next_bouts(self, count: int) -> list[Bout]:
        return [self._bout(number) for number in range(self.fought, min(self.size, self.fought + count))]

    def record(self, results: Sequence[Result]) -> None:
        """Of the next bouts, in their order."""
        for bout, result in zip(self.next_bouts(len(results)), results, strict=True):
            self._results[bout.attacker, bout.defender][result] += 1
        self.fought += len(results)

    def score(self, rows: Iterable[Entrant], columns: Iterable[Entrant]) -> Score:
        """How these did against those."""
        return sum((self._score(row.force, column.force) for row, column in product(rows, columns)), Score())

    def ranking(self) -> list[tuple[Entrant, Score]]:
        """Those that have fought, the strongest first."""
        scores = ((each, self.score([each], self.entrants)) for each in self.entrants)
        return sorted(((each, score) for each, score in scores if score.battles), key=lambda each: -each[1].share)

    def _score(self, force: Force, enemy: Force) -> Score:
        attacking, defending = self._results.get((force, enemy)), self._results.get((enemy, force))
        total = Score(attacking["attacker"], attacking["draw"], attacking["defender"]) if attacking else Score()
        return total + Score(defending["defender"], defending["draw"], defending["attacker"]) if defending else total

    def _bout(self, number: int) -> Bout:
        """Each pair starts on another board, so even a shallow report takes every entrant over all of them."""
        lap, place = divmod(number // 2, len(self._pairs))
        one, other = self._pairs[place]
        board = self._board((place + lap) % max(len(self.scenario.boards), DEPTHS[-1]))
        return Bout(other, one, board) if number % 2 else Bout(one, other, board)

    def _board(self, number: int) -> Board:
        if number not in self._boards:
            self._boards[number] = generate_board(_TERRAINS[number % len(_TERRAINS)], _DICE.at(number))
        return self._boards[number]


@dataclass(frozen=True, slots=True)
class Findings:
    """Draws are left out: a hopeless bot runs for a stalemate, which would hide a unit that nothing can beat."""

    always: Sequence[Entrant]
    nearly_always: Sequence[Entrant]
    hardly_ever: Sequence[Entrant]
    never: Sequence[Entrant]

    @classmethod
    def of(cls, ranking: Sequence[tuple[Entrant, Score]]) -> "Findings":
        return cls(
            always=[each for each, score in ranking if score.won and not score.lost],
            nearly_always=[each for each, score in ranking if 0 < score.lost * _LOPSIDED <= score.won],
            hardly_ever=[each for each, score in ranking if 0 < score.won * _LOPSIDED <= score.lost],
            never=[each for each, score in ranking if not score.won],
        )


def fight_for(seconds: float, rules: Rules, bouts: Sequence[Bout]) -> tuple[list[Result], float]:
    """As many of the bouts as there is time for, and at least one. Returns their results and the seconds taken."""
    began, results = monotonic(), []
    for bout in bouts:
        results.append(fight(rules, bout))
        if monotonic() - began >= seconds:
            break
    return results, monotonic() - began


def fight(rules: Rules, bout: Bout) -> Result:
    """T27 gives a stalemate and a mutual end to the defender. That says nothing of strength, so they are draws here."""
    waiting = muster([_contingent(rules, "attacker", bout.attacker)], [_contingent(rules, "defender", bout.defender)])
    opened, _events = open_battle(waiting, rules, bout.board, _DICE, None)
    fought = duel(opened, rules)
    return "draw" if fought.ending in ("stalemate", "both_wiped_out") or not fought.winner else fought.winner


def _contingent(rules: Rules, side: Side, force: Force) -> Contingent:
    units = (Recruit(id=f"{side}.{n}", type=id, health=rules.unit_types[id].health) for n, id in enumerate(force, 1))
    return Contingent(army=side, team=side, limit=len(force), units=tuple(units))


def _entrants(scenario: Scenario, subject: Subject) -> list[Entrant]:
    first: dict[str, str] = {}
    twin = {
        type.id: first.setdefault(type.model_dump_json(exclude={"id", "name"}), type.id) for type in scenario.unit_types
    }
    if subject == "units":
        return [Entrant(type.id, type.name, (twin[type.id],)) for type in scenario.unit_types]
    return [
        Entrant(army.id, army.name or army.id, tuple(twin[id] for id in army.units), army.team)
        for army in scenario.armies
    ]


def _wars(scenario: Scenario, armies: Sequence[Entrant]) -> list[Grid]:
    grids = (Grid(*([army for army in armies if army.team == team] for team in war)) for war in scenario.wars)
    return [grid for grid in grids if grid.rows and grid.columns]


def _pair(force: Force, other: Force) -> tuple[Force, Force]:
    return min(force, other), max(force, other)
