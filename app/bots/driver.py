"""Any game played by bots alone, with no server and no clocks."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from app.kernel.dice import Dice
from app.kernel.errors import Malformed, Refusal
from app.kernel.inputs import Command
from app.kernel.ruleset import MAIN_PART, Parts, Ruleset


@dataclass(frozen=True, slots=True, kw_only=True)
class Simulation:
    """What every game reports. Each adds fields of its own: figures, or a table of dataclasses by id."""

    rounds: int
    commands: int
    battles: int
    refused: int
    """Commands of the bots' that the rules refused."""


class Driver:
    def __init__(self, rules: Ruleset, seed: int) -> None:
        rules.check()
        self.dice = Dice(f"simulation {seed}".encode())
        self.parts = rules.setup(None)
        self.commands = self.refused = 0
        self._rules = rules
        self._events = Counter[str]()

    @property
    def events(self) -> Mapping[str, int]:
        """How many there have been of each type."""
        return self._events

    def play(
        self, bots: Callable[[Parts], Sequence[Command]], instead: Callable[[Parts], Command] | None = None
    ) -> None:
        """Until the bots have nothing more to say.

        After a refusal they would only say the same again. So the rest of their plan is dropped, and their time runs
        out as a player's would, unless `instead` has another way to pass.
        """
        while plan := bots(self.parts):
            if refused := next((command for command in plan if not self._give(command)), None):
                part = self._rules.part_of(refused) or MAIN_PART
                self._decide(instead(self.parts) if instead else self._rules.expiry(part))

    def _give(self, command: Command) -> bool:
        self.commands += 1
        try:
            self._decide(command)
        except (Refusal, Malformed):
            self.refused += 1
            return False
        return True

    def _decide(self, command: Command) -> None:
        outcome = self._rules.decide(self.parts, command, 0, self.dice)
        self.parts = outcome.parts
        self._events.update(event.type for event in outcome.events)
