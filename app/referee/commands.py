"""The base of the commands that the referee carries out itself, for any game."""

from app.kernel.inputs import Command
from app.kernel.ruleset import MAIN_PART, battle_part


class RefereeCommand(Command):
    battle: str | None = None

    @property
    def part(self) -> str:
        return MAIN_PART if self.battle is None else battle_part(self.battle)
