"""What a command will do, found by the same code on what a role can see. At a die it gives odds, never the roll."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from app.campaign.ledger import Line
from app.campaign.play import Play
from app.campaign.position import Position
from app.campaign.state import Prompt
from app.kernel.cup import Cup
from app.kernel.roles import Role


@dataclass(frozen=True, slots=True, kw_only=True)
class Odds:
    """A throw that is to come. Its `key` takes a real die's result."""

    key: str
    purpose: str
    rule: str
    about: tuple[str, ...]
    number: int
    """The most dice that it can have."""
    sides: int
    times: int
    chance: Fraction | None
    """That it comes up to what is needed: a mutiny, or enough scraps."""
    certain: bool
    """False if an earlier die decides whether it is thrown, or with how many dice."""
    team: str | None
    force: str | None
    settlement: str | None
    hex: str | None

    @property
    def least(self) -> int:
        return self.number * self.times

    @property
    def most(self) -> int:
        return self.number * self.sides * self.times


@dataclass(frozen=True, slots=True)
class Preview:
    lines: list[Line]
    """What happens however the dice fall."""
    throws: list[Odds]
    prompts: list[Prompt]
    """What will be asked, however the dice fall."""


def preview(
    position: Position, role: Role, act: Callable[[Play], None], typed: Mapping[str, Sequence[int | None]]
) -> Preview:
    """It is played twice, with every die at its lowest and at its highest. What both agree on is certain."""
    low, high = (Play(position.world, position.state, Cup(None, typed, high=high)) for high in (False, True))
    act(low)
    act(high)
    lows, highs = ([line for _round, line in play.lines if role.may_know(line.secret_to)] for play in (low, high))
    at_lowest, at_highest = (
        {die["key"]: (die, line) for line in lines for die in line.dice} for lines in (lows, highs)
    )
    throws = []
    for key in {**at_lowest, **at_highest}:
        found = [each[key] for each in (at_lowest, at_highest) if key in each]
        certain = len(found) == 2 and len(found[0][0]["faces"]) == len(found[1][0]["faces"])
        throws.append(_odds(*max(found, key=lambda each: len(each[0]["faces"])), certain))
    asked = (prompt for id, prompt in low.state.prompts.items() if high.state.prompts.get(id) == prompt)
    prompts = [prompt for prompt in asked if role.moderates or (role.team and prompt.team == role.team)]
    return Preview([line for line in lows if line in highs], throws, prompts)


def _odds(die: Mapping[str, Any], line: Line, certain: bool) -> Odds:
    number, sides, times = len(die["faces"]), die["sides"], die.get("times", 1)
    return Odds(
        key=die["key"],
        purpose=die["purpose"],
        rule=die["rule"],
        about=tuple(die["about"]),
        number=number,
        sides=sides,
        times=times,
        chance=_chance(number, sides, Fraction(die["needs"], times)) if "needs" in die else None,
        certain=certain,
        team=line.team,
        force=line.force,
        settlement=line.settlement,
        hex=line.facts.get("hex"),
    )


def _chance(number: int, sides: int, needs: Fraction) -> Fraction:
    ways = Counter([0])
    for _die in range(number):
        ways, before = Counter(), ways
        for total, count in before.items():
            ways.update(dict.fromkeys(range(total + 1, total + sides + 1), count))
    return Fraction(sum(count for total, count in ways.items() if total >= needs), sides**number)
