"""Do different tabletop armies of equal points make a fair fight? Bots play every pairing, from both edges.

uv run python -m benchmarks.fairness [BATTLES PER PAIRING] [FIRST SEED]
"""

import sys
import time
from collections import Counter
from itertools import combinations
from typing import Any

from app.bots.tabletop.simulation import simulate_tabletop
from app.scenarios.library import bundled
from app.tabletop.card import Card, cost
from app.tabletop.tables import Tables

POINTS = 600
_ROUNDS = 60
_DRILL = {"proficiency": 6, "general": 6, "command": 6}
_TROOPS: dict[str, dict[str, Any]] = {
    "mob": {"weapon": "spear", "ranks": 3},
    "foot": {"weapon": "sword", "armour": ["leather", "shield"]},
    "axes": {"weapon": "great_axe", "armour": ["hardened_leather"]},
    "plate": {"weapon": "halberd", "armour": ["plate", "helmet"]},
    "riders": {"weapon": "sword", "armour": ["leather"], "mount": "horse"},
    "knights": {"weapon": "lance", "armour": ["mail", "helmet", "shield"], "mount": "warhorse"},
    "bows": {"weapon": "bow"},
    "crossbows": {"weapon": "crossbow", "armour": ["leather"]},
    "catapult": {"weapon": "club", "engine": "catapult", "hits": 4},
    "mage": {"weapon": "club", "kind": "hero", "hits": 3, "magic": 6, "spell_lists": ["storm"]},
}
ARMIES = {
    "horde": ("mob", "mob", "mob", "mob"),
    "line": ("foot", "foot", "axes", "axes"),
    "armoured": ("plate", "plate", "plate"),
    "cavalry": ("knights", "knights", "riders"),
    "archers": ("foot", "bows", "bows", "crossbows"),
    "siege": ("foot", "foot", "axes", "catapult", "mage"),
}


def army(name: str, points: int = POINTS) -> dict[str, Any]:
    """Men are added to the cheapest unit, one by one, until the points are spent."""
    tables, troops = Tables(), ARMIES[name]
    cards = [{"id": f"{name}-{n}", "name": kind, "hits": 1, **_DRILL, **_TROOPS[kind]} for n, kind in enumerate(troops)]
    growing = [card for card, kind in zip(cards, troops, strict=True) if "hits" not in _TROOPS[kind]]
    while growing:
        card = min(growing, key=lambda each: cost(Card(**each), tables))
        card["hits"] += 1
        if sum(cost(Card(**each), tables) for each in cards) > points:
            card["hits"] -= 1
            growing.remove(card)
    return {"id": name, "name": name, "units": cards}


def score(scenario: dict[str, Any], seeds: range, tally: Counter[str]) -> float:
    """The first team's share of the wins. A draw is half of one."""
    teams, won = scenario["teams"], 0.0
    for seed in seeds:
        battle = simulate_tabletop({**scenario, "teams": teams[:: 1 if seed % 2 else -1]}, _ROUNDS, seed)
        won += 0.5 if battle.winner is None else battle.winner == teams[0]["id"]
        tally.update(battles=1, rounds=battle.rounds, draws=battle.winner is None, refused=battle.refused)
    return won / len(seeds)


def main(battles: int = 20, first_seed: int = 0) -> None:
    seeds, tally = range(first_seed, first_seed + battles), Counter[str]()
    armies, shares = {name: army(name) for name in ARMIES}, {}

    def duel(one: dict[str, Any], other: dict[str, Any]) -> float:
        return score({"format": 1, "ruleset": "tabletop", "name": "Fairness", "teams": [one, other]}, seeds, tally)

    for one, other in combinations(armies, 2):
        shares[one, other] = duel(armies[one], armies[other])
        shares[other, one] = 1 - shares[one, other]
    print(f"{'':10}", *(f"{name:>9}" for name in (*armies, "mean")))
    for one in armies:
        mean = sum(shares.get((one, other), 0) for other in armies) / (len(armies) - 1)
        cells = (f"{shares[one, other]:9.0%}" if other != one else " " * 9 for other in armies)
        print(f"{one:10}", *cells, f"{mean:9.0%}")
    richer = army("line", POINTS * 5 // 4)
    richer = {**richer, "id": "richer", "units": [{**card, "id": f"r{card['id']}"} for card in richer["units"]]}
    print(f"Control: a line army with a quarter more points wins {duel(richer, armies['line']):.0%}")
    print(f"The first army of tabletop-demo wins {score(bundled('tabletop-demo'), seeds, tally):.0%}")
    print(", ".join(f"{count} {name}" for name, count in tally.items()), f"in {time.process_time():.0f} CPU seconds")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
