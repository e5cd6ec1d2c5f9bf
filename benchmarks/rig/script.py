"""1462 played on the rules alone, for a server to be sent: every army marches, and six battles are fought at once.

Boards are named and nobody rolls for an ambush, so no die is cast and the server's game goes the same way.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf
from random import Random
from typing import Any

from app.bots.tactical.baselines import walk_at_the_nearest
from app.kernel.dice import Dice
from app.kernel.inputs import read
from app.kernel.roles import MODERATOR
from app.kernel.ruleset import Parts, Status
from app.live.editions import Editions
from app.live.game import LiveGame
from app.live.state import LiveState
from app.scenarios.library import bundled
from app.strategic.options import may_act, reach
from app.strategic.position import Position
from app.tactical.side import SIDES

Json = dict[str, Any]

BATTLES = 6
_HOUR = 3600
_CLOCKS = ("turn_seconds", "question_seconds", "deploy_seconds", "tactical_seconds", "response_seconds")


@dataclass(frozen=True, slots=True)
class Line:
    command: Json
    team: str | None
    """Whose phone sends it, if not the desk."""
    parts: Parts
    """The game after it."""


class Script:
    def __init__(self) -> None:
        self.rules = LiveGame(bundled("1462"))
        self.parts = self.rules.setup(None)
        self.given = 0
        self._rulebook = Editions(self.rules.scenario).original
        self._chance = Random(1462)
        teams = self.state.map.order[: 4 * BATTLES : 2]
        self._pairs = list(zip(teams[::2], teams[1::2], strict=True))
        self._champions: list[str] = []

    @property
    def state(self) -> LiveState:
        return LiveState.of(self.parts)

    @property
    def position(self) -> Position:
        return Position(self._rulebook.world, self.state.map)

    def as_json(self, parts: Parts) -> Json:
        return self.rules.view(parts, dict.fromkeys(parts, Status(version=0, moment=0)), MODERATOR).to_json()

    def game(self, commands: float = inf) -> Iterator[Line]:
        """Round after round. Once so many commands are given, the battles are cut short and the round is ended."""
        yield from self.setup()
        while self.given < commands:
            yield from self.muster()
            yield from self.moves()
            yield from self.deployment()
            for line in self.battles():
                yield line
                if self.given >= commands:
                    break
            yield from self.aftermath()

    def setup(self) -> Iterator[Line]:
        """Clocks run, but for so long that a slow machine does not fall out of step with the script."""
        yield self.give("change_settings", settings={"team_control": "play", **dict.fromkeys(_CLOCKS, _HOUR)})
        for pair in self._pairs:
            if not self.position.at_war(*pair):
                yield self.give("set_relation", teams=pair, relation="war")

    def muster(self) -> Iterator[Line]:
        """Each pair of enemies raises two armies face to face, like their first of the scenario."""
        self._champions = []
        for pair in self._pairs:
            for team, hex in zip(pair, self._empty_field(), strict=True):
                units = next(army.units for army in self.rules.scenario.armies if army.team == team)
                yield self.give("raise_army", team=team, hex=hex, units=units)
                self._champions.append(list(self.state.map.armies)[-1])
        yield self.give("start_round")

    def moves(self) -> Iterator[Line]:
        foes = dict(zip(self._champions[::2], self._champions[1::2], strict=True))
        while self.state.map.turn:
            for army in self.position.armies_of(self.state.map.turn.team):
                position = self.position
                if army.id in foes:
                    yield self.give("move", army=army.id, to=position.army(foes[army.id]).hex)
                elif army.id not in self._champions and may_act(position, army):
                    stops = [each for each in reach(position, army) if each.action == "stop" and not each.watchers]
                    if stops:
                        yield self.give("move", army=army.id, to=self._chance.choice(stops).way.step.onto)
                yield from self._answers()
            yield self.give("end_turn")

    def deployment(self) -> Iterator[Line]:
        for battle, board in zip(self.state.tables, self.rules.scenario.boards, strict=False):
            yield self.give("open_battle", battle=battle, board=board.id)
            for type in ("fill", "ready"):
                for side in SIDES:
                    yield self.give(type, battle=battle, side=side)

    def battles(self, only: Sequence[str] = ()) -> Iterator[Line]:
        """The tables take turns, a command each."""
        tables = deque(map(self.battle, only or self.state.tables))
        while tables:
            table = tables.popleft()
            if line := next(table, None):
                yield line
                tables.append(table)

    def battle(self, id: str) -> Iterator[Line]:
        while (table := self.state.tables[id]).turn:
            side = table.turn.acting
            for command in walk_at_the_nearest(table, self._rulebook.tables, id, side):
                fields = command.model_dump(mode="json", exclude_unset=True)
                yield self.give(command.type, by=table.teams(side)[0], **fields)

    def aftermath(self) -> Iterator[Line]:
        for id, table in self.state.tables.items():
            if not table.winner:
                yield self.give("record_result", battle=id, winner="attacker")
        yield from self._answers()
        while self.state.map.turn:
            yield self.give("end_turn")
        for army in self._champions:
            if army in self.state.map.armies:
                yield self.give("disband_army", army=army)

    def give(self, type: str, by: str | None = None, **fields: Any) -> Line:
        self.given += 1
        command = {"type": type, "request_id": f"line-{self.given}", **fields}
        self.parts = self.rules.decide(self.parts, read(self.rules.commands[type], command), 0, Dice(b"")).parts
        return Line(command, by, self.parts)

    def _answers(self) -> Iterator[Line]:
        while questions := self.state.map.questions:
            asked = questions[0]
            if asked.kind == "retreat":
                yield self.give("retreat", army=asked.army, to=asked.options[0])
            else:
                yield self.give("let_pass" if asked.kind == "interception" else "stand", army=asked.army)

    def _empty_field(self) -> tuple[str, str]:
        """Two neighbouring hexes that are no gates, with no army in or beside either."""
        world = self._rulebook.world
        taken = {world.place(army.hex) for army in self.state.map.armies.values()}
        inland = [hex for province in world.provinces.values() for hex in province.hexes]
        while True:
            steps = world.steps_from(hex := self._chance.choice(inland))
            field = (hex, steps[0].onto) if steps else ()
            around = {step.place for each in field for step in world.steps_from(each)}
            if len(around) == 10 and not around & taken and all(len(world.faces(each)) == 1 for each in around):
                return hex, steps[0].onto
