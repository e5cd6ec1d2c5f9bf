"""The tactical bot's strength and speed: `uv run python -m benchmarks.bot [battles a row] [seed]`.

Each battle is one of 1462's armies against a copy of itself, on the scenario's boards and generated ones in turn.
"""

import sys
import time
from collections.abc import Iterator
from functools import partial
from itertools import islice
from random import Random
from statistics import mean

from app.bots.duel import Player, duel
from app.bots.tactical import orders
from app.bots.tactical.baselines import random_play, walk_at_the_nearest
from app.kernel.dice import Dice
from app.kernel.inputs import read
from app.live.editions import Editions
from app.live.scenario import Scenario
from app.scenarios.library import bundled
from app.tactical.battle import Battle, Contingent, Recruit, Rules
from app.tactical.commands import TableCommand
from app.tactical.generator import generate_board
from app.tactical.muster import muster, open_battle
from app.tactical.side import SIDES, Side

TERRAINS = ("plain", "forest", "hills", "mountains", "marsh")

SCENARIO = read(Scenario, bundled("1462"))
RULEBOOK = Editions(SCENARIO).original
RULES = RULEBOOK.tables


def even_battles(seed: int) -> Iterator[Battle]:
    chance = Random(seed)
    while True:
        dice = Dice(chance.randbytes(32))
        for board in (chance.choice(SCENARIO.boards), generate_board(chance.choice(TERRAINS), dice)):
            army = chance.choice(SCENARIO.armies)
            sides = ([_contingent(side, army.units, RULEBOOK.world.army_limit(army.team))] for side in SIDES)
            yield open_battle(muster(*sides), RULES, board, dice, None)[0]


def _contingent(side: Side, types: tuple[str, ...], limit: int) -> Contingent:
    units = (Recruit(id=f"{side}{n}", type=id, health=RULES.unit_types[id].health) for n, id in enumerate(types))
    return Contingent(army=side, team=side, limit=limit, units=tuple(units))


def main(count: int = 200, seed: int = 1) -> None:
    turns: list[float] = []

    def bot(battle: Battle, rules: Rules, id: str, side: Side) -> list[TableCommand]:
        began = time.process_time()
        commands = orders(battle, rules, id, side)
        if battle.gives_orders(side):
            turns.append(1000 * (time.process_time() - began))
        return commands

    battles = list(islice(even_battles(seed), count))
    rivals: dict[str, list[Player]] = {
        "random legal play": [partial(random_play, seed=number) for number in range(count)],
        "walk at the nearest enemy": [walk_at_the_nearest] * count,
    }
    for name, players in rivals.items():
        for side in SIDES:
            ended = [
                duel(battle, RULES, *((bot, rival) if side == "attacker" else (rival, bot)))
                for battle, rival in zip(battles, players, strict=True)
            ]
            won = [battle.ending for battle in ended if battle.winner == side]
            share, stalemates = len(won) / count, won.count("stalemate")
            print(f"As {side} against {name}: won {len(won)} of {count} ({share:.1%}), {stalemates} by stalemate")
    print(f"A turn's orders, CPU: mean {mean(turns):.1f} ms, longest {max(turns):.0f} ms, of {len(turns)}")
    began = time.process_time()
    ended = [duel(battle, RULES) for battle in battles]
    each, attackers = 1000 * (time.process_time() - began) / count, sum(end.winner == "attacker" for end in ended)
    print(f"Against itself: {each:.0f} ms of CPU a battle, the attacker won {attackers} of {count}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
