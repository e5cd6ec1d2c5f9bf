"""The game as one command works on it. A refusal throws it away, so nothing is ever half done."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any

from app.kernel.events import Event, event
from app.kernel.rulings import overruled
from app.tabletop.chance import Chance, Occasion
from app.tabletop.commands import TestName, Verdict
from app.tabletop.position import Position
from app.tabletop.reckoning import Term, worked_out
from app.tabletop.scenario import Scenario
from app.tabletop.state import State, Unit
from app.tabletop.tables import Tables


class Play(Position):
    def __init__(
        self, scenario: Scenario, tables: Tables, state: State, chance: Chance, verdict: Verdict | None = None
    ) -> None:
        super().__init__(tables, state)
        self.scenario = scenario
        self.chance = chance
        self.verdict = verdict
        self.events: list[Event] = []

    def tell(self, type: str, /, **facts: Any) -> None:
        self.events.append(event(type, **facts))

    def keep_secret(self, team: str, since: int = 0) -> None:
        self.events[since:] = [replace(each, secret_to=(team,)) for each in self.events[since:]]

    def overrule(
        self, kind: str, reason: str, computed: Mapping[str, Any], ruled: Mapping[str, Any], /, **subject: Any
    ) -> None:
        self.tell("ruling", **overruled(None, kind, reason, computed, ruled), **subject)

    def change(self, **fields: Any) -> None:
        self.state = replace(self.state, **fields)

    def change_battle(self, **fields: Any) -> None:
        self.change(battle=replace(self.battle, **fields))

    def change_field(self, **fields: Any) -> None:
        self.change(field=self.state.field.model_copy(update=fields))

    def put(self, unit: Unit) -> Unit:
        self.change(units={**self.state.units, unit.id: unit})
        return unit

    def change_unit(self, id: str, /, **fields: Any) -> Unit:
        return self.put(replace(self.state.units[id], **fields))

    def join(self, one: str, other: str) -> None:
        if other not in self.contacts(self.unit(one)):
            self.change_battle(contacts=(*self.battle.contacts, (one, other)))

    def part(self, id: str) -> None:
        """Ends all the unit's contacts."""
        if self.state.battle:
            self.change_battle(contacts=tuple(pair for pair in self.battle.contacts if id not in pair))

    def d10(self, purpose: str, rule: str, *about: str) -> int:
        return self.chance.d10(Occasion(purpose, rule, about))

    def test(
        self, name: TestName, rule: str, unit: Unit, terms: Sequence[Term], cause: str | None = None, modifier: int = 0
    ) -> bool:
        """M4. The `cause` tells apart the tests that one unit may take in a round."""
        stat = worked_out(terms)
        trial = self.chance.test(Occasion(name, rule, (unit.id, cause) if cause else (unit.id,)), stat, modifier)
        passed = self.verdict.tests.get(name, trial.passed) if self.verdict else trial.passed
        roll = {"faces": list(trial.faces), "modifier": modifier, "result": trial.result}
        working = {"stat": stat, "terms": [asdict(term) for term in terms]}
        self.tell("tested", test=name, rule=rule, unit=unit.id, cause=cause, **working, **roll, passed=passed)
        if self.verdict and passed != trial.passed:
            self.overrule("test", self.verdict.reason, {name: trial.passed}, {name: passed}, unit=unit.id)
        return passed
