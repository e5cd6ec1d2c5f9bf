"""The position as a command works on it. A refusal throws the draft away, so nothing is ever half done."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from app.kernel.clock import Clock
from app.kernel.events import Event, event
from app.kernel.rulings import overruled
from app.strategic.position import Position
from app.strategic.state import Army, Engagement, MapState, Question
from app.strategic.world import Step, World


class Draft(Position):
    def __init__(self, world: World, state: MapState) -> None:
        super().__init__(world, state)
        self.events: list[Event] = []

    def tell(self, type: str, /, **facts: Any) -> None:
        secret_to = self._witnesses(facts) if self.state.room_closed and "hex" in facts else None
        self.events.append(event(type, secret_to=secret_to, **facts))

    def _witnesses(self, facts: Mapping[str, Any]) -> tuple[str, ...]:
        """S15: in a closed room, what happens at a hex is known to the moving team and to those it happens to."""
        turn, present = self.state.turn, (army.team for army in self.others_at(facts["hex"]))
        return tuple(dict.fromkeys(team for team in (turn and turn.team, facts.get("team"), *present) if team))

    def tell_of(self, army: Army, type: str, /, **facts: Any) -> None:
        self.tell(type, army=army.id, team=army.team, **facts)

    def overrule(
        self, kind: str, reason: str, computed: Mapping[str, Any], ruled: Mapping[str, Any], /, **subject: Any
    ) -> None:
        """T28: tell of a ruling, with what the rules had made of each thing that it changes."""
        self.tell("ruling", **overruled("T28", kind, reason, computed, ruled), **subject)

    def put(self, army: Army) -> Army:
        self.state = replace(self.state, armies={**self.state.armies, army.id: army})
        return army

    def put_at(self, army: Army, hex: str, came_from: str | None = None) -> Army:
        latest = max((other.arrival for other in self.state.armies.values()), default=0)
        return self.put(replace(army, hex=hex, came_from=came_from, arrival=latest + 1, declared_on=None))

    def take_step(self, army: Army, step: Step, *, free: bool = False) -> Army:
        movement = army.movement if free else max(Fraction(0), army.movement - self.cost(army, step))
        return self.put_at(replace(army, movement=movement), self.landing(step, army.team), came_from=army.hex)

    def remove(self, army: Army) -> None:
        self.state = replace(
            self.state,
            armies={id: other for id, other in self.state.armies.items() if id != army.id},
            engagements={id: battle.without(army.id) for id, battle in self.state.engagements.items()},
        )

    def put_engagement(self, engagement: Engagement) -> None:
        self.state = replace(self.state, engagements={**self.state.engagements, engagement.id: engagement})

    def drop_engagement(self, id: str) -> None:
        engagements = {other: battle for other, battle in self.state.engagements.items() if other != id}
        self.state = replace(self.state, engagements=engagements)

    def ask(self, question: Question) -> None:
        """S11: a question has its own time limit, except in the battles phase."""
        if self.state.turn:
            seconds = self.world.settings.question_seconds
            question = replace(question, clock=Clock.of(seconds) if seconds else Clock.unlimited())
        self.state = replace(self.state, questions=(*self.state.questions, question))

    def reword(self, question: Question, options: tuple[str, ...]) -> None:
        questions = (replace(each, options=options) if each is question else each for each in self.state.questions)
        self.state = replace(self.state, questions=tuple(questions))

    def close(self, question: Question) -> None:
        turn = self.state.turn
        if turn and question.clock:
            turn = replace(turn, clock=replace(turn.clock, spent=turn.clock.spent + question.clock.spent))
        questions = tuple(each for each in self.state.questions if each.army != question.army)
        self.state = replace(self.state, questions=questions, turn=turn)
