"""The position as a command works on it. A refusal throws it away, so nothing is ever half done."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from app.campaign.battle import Battle
from app.campaign.figures import Figures, plus, within
from app.campaign.ledger import Line
from app.campaign.position import Position
from app.campaign.settings import Formula
from app.campaign.state import CampaignState, Force, Phase, Prompt
from app.campaign.world import World
from app.kernel.cup import Cup, Throw
from app.kernel.errors import Refusal
from app.kernel.events import Event, event
from app.kernel.text import Name, Text, _

_ONLY_IN: dict[Phase, Text] = {
    "preparation": _("That is done in the preparation phase."),
    "movement": _("That is done in the movement phase."),
}


class Play(Position):
    def __init__(self, world: World, state: CampaignState, cup: Cup) -> None:
        super().__init__(world, state)
        self.cup = cup
        self.events: list[Event] = []
        self.lines: list[tuple[int, Line]] = []
        """Each with its turn, since one command may end a turn and begin the next."""
        self._unwritten: list[dict[str, Any]] = []

    def update(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def require_phase(self, phase: Phase) -> None:
        if self.state.phase != phase:
            raise Refusal("C2", _ONLY_IN[phase])

    def put(self, force: Force, **changes: Any) -> Force:
        """For anything but its figures and trains, which change by `book`."""
        force = replace(self.state.forces.get(force.id, force), **changes)
        self.update(forces={**self.state.forces, force.id: force})
        return force

    def form(self, team: str, hex: str, name: Name | None = None, **traits: Any) -> Force:
        """A new force with nothing in it yet. Each team counts its own, so an id tells nothing of the others."""
        number, taken = self.state.formed.get(team, 0) + 1, {force.id for force in self.world.scenario.forces}
        while f"{team}-{number}" in taken:
            number += 1
        self.update(formed={**self.state.formed, team: number})
        traits = {"morale": self.settings.morale, **traits}
        return self.put(Force(id=f"{team}-{number}", team=team, name=name or f"№ {number}", hex=hex, **traits))

    def remove(self, force: Force, heir: Force | None = None) -> None:
        """It has been emptied by `book`. Its casualties will go to its heir, if it has one."""
        state, last = self.state, self.state.forces[force.id]
        assert not last.figures
        assert not last.trains
        to = heir or last
        due = (
            replace(each, force=to.id, name=to.name, hex=to.hex) if each.force == last.id else each
            for each in state.due
        )
        self.update(
            forces={id: each for id, each in state.forces.items() if id != last.id},
            orders={id: order for id, order in state.orders.items() if id != last.id},
            due=tuple(due),
        )

    def put_holding(self, settlement: str, **changes: Any) -> None:
        """For anything but its stores and trains, which change by `book_stores`."""
        holding = replace(self.state.settlements[settlement], **changes)
        self.update(settlements={**self.state.settlements, settlement: holding})

    def put_battle(self, battle: Battle, **changes: Any) -> Battle:
        battle = replace(battle, **changes)
        self.update(battles={**self.state.battles, battle.id: battle})
        return battle

    def throw(self, formula: str, purpose: str, rule: str, *about: str, **odds: Any) -> Throw:
        """The throw goes on the next line of the ledger."""
        number, sides, _times = Formula.of(formula)
        return self.throw_many(number, sides, purpose, rule, *about, **odds)

    def throw_many(self, number: int, sides: int, purpose: str, rule: str, *about: str, **odds: Any) -> Throw:
        throw = self.cup.throw(number, sides, purpose, rule, *about)
        if number:
            self._unwritten.append({**throw.to_json(), **odds})
        return throw

    def roll(self, formula: str, purpose: str, rule: str, *about: str, **odds: Any) -> int:
        times = Formula.of(formula).times
        return self.throw(formula, purpose, rule, *about, times=times, **odds).total * times

    def choice(self, prompt: Prompt) -> str | None:
        """The answer, if it has been given. Until then the prompt stands."""
        answer = prompt.options[0] if len(prompt.options) == 1 else self.state.answers.get(prompt.id)
        if isinstance(answer, str) and answer in prompt.options:
            return answer
        self.update(prompts={**self.state.prompts, prompt.id: prompt})
        return None

    def pick(self, prompt: Prompt) -> Figures | None:
        if not isinstance(answer := self.state.answers.get(prompt.id, ""), str):
            return answer
        self.update(prompts={**self.state.prompts, prompt.id: prompt})
        return None

    def tell(self, type: str, to: Iterable[str] | None, /, **facts: Any) -> None:
        """An event that the ledger has no use for. `to` is None if all may know."""
        self.events.append(event(type, secret_to=_each_once(to), **facts))

    def note(self, type: str, rule: str | None, to: Iterable[str] | None, /, **facts: Any) -> None:
        """A line of the ledger, which is also an event."""
        columns = {name: facts.pop(name) for name in _COLUMNS if name in facts}
        line = Line(type=type, rule=rule, secret_to=_each_once(to), dice=tuple(self._unwritten), facts=facts, **columns)
        self._unwritten.clear()
        if line.money and line.team:
            self.update(money={**self.state.money, line.team: self.state.money.get(line.team, 0) + line.money})
        self.lines.append((self.state.round, line))
        self.events.append(line.to_event())

    def book(
        self,
        force: Force,
        type: str,
        rule: str | None,
        /,
        *,
        figures: Figures | None = None,
        trains: Iterable[int] | None = None,
        **facts: Any,
    ) -> Force:
        """A line about a force, for its owner alone. `figures` are added to it, and `trains` replace its own."""
        was, change = self.state.forces[force.id], plus(figures or {})
        left, loads = plus(was.figures, change), was.trains if trains is None else _loads(trains)
        patrol = within(was.patrol, left)
        force = self.put(was, figures=left, trains=loads, patrol=patrol, patrolling=was.patrolling and bool(patrol))
        subject = {"team": force.team, "force": force.id, "name": force.name, "hex": force.hex}
        self.note(type, rule, [force.team], **subject, figures=change, supply=sum(loads) - sum(was.trains), **facts)
        return force

    def book_stores(
        self, settlement: str, type: str, rule: str | None, /, *, stores: int, trains: Iterable[int], **facts: Any
    ) -> None:
        """A line about a settlement, for its owner alone. `stores` and `trains` replace its own."""
        was, loads = self.state.settlements[settlement], _loads(trains)
        self.put_holding(settlement, stores=stores, trains=loads)
        supply, to = stores + sum(loads) - was.stores - sum(was.trains), [was.owner] if was.owner else []
        self.note(type, rule, to, team=was.owner, settlement=settlement, supply=supply, **facts)


_COLUMNS = ("team", "force", "name", "settlement", "money", "figures", "away", "supply")


def _loads(trains: Iterable[int]) -> tuple[int, ...]:
    """C14: a train vanishes when it is empty."""
    return tuple(sorted(filter(None, trains)))


def _each_once(teams: Iterable[str] | None) -> tuple[str, ...] | None:
    return None if teams is None else tuple(dict.fromkeys(teams))
