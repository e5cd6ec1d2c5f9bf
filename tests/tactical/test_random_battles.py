"""Seeded battles of random legal commands, and what must hold all through them."""

import json
from collections import Counter
from functools import cache
from random import Random

import pytest
from pydantic import TypeAdapter

from app.kernel.errors import Refusal
from app.kernel.roles import Role
from app.tactical.battle import Battle
from app.tactical.cell import CELLS, adjacent, distance, neighbours
from app.tactical.decide import decide
from app.tactical.generator import generate_board
from app.tactical.movement import March
from app.tactical.muster import Ambush, muster, open_battle
from app.tactical.options import side_options
from app.tactical.permission import allows
from app.tactical.side import SIDES, enemy_of
from app.tactical.view import battle_json, seen_by
from tests.tactical.kit import DICE, UNIT_TYPES, army, command, rules

RULES = rules(stalemate_rounds=6)
SEEDS = range(10)
TERRAINS = ("plain", "forest", "hills", "mountains", "marsh")
AMBUSHES = (None, Ambush("attacker", foraging=True), Ambush("defender", foraging=False))
KINDS = (*UNIT_TYPES, "nomads", "nomads", "horse")
SAVED = TypeAdapter(Battle)


def offers(battle, side):
    """Each command that the side is offered, as (type, fields, preview)."""
    seen = seen_by(battle, Role("team", battle.teams(side)[0]))
    options = side_options(seen, RULES, side)
    yield from (("fill", {"side": side, "team": team}, None) for team in options.fill)
    yield from ((type, {"side": side}, None) for type in ("ready", "withdraw") if getattr(options, type))
    yield from [("end_step", {}, None)] * options.end_step
    for id, unit in options.units.items():
        for type, fields, preview in unit_offers(unit):
            yield type, {"unit": id, **fields}, preview


def unit_offers(unit):
    yield from (("deploy", {"cell": cell}, None) for cell in unit.deploy)
    yield from [("undeploy", {}, None)] * unit.undeploy
    yield from (("advance", {"path": [], "target": attack.defender}, attack) for attack in unit.attacks)
    for cell, move in unit.moves.items():
        yield "advance", {"to": cell}, next(iter(move.attacks), None)
        yield from (("advance", {"path": move.route, "target": attack.defender}, attack) for attack in move.attacks)
    yield from (("shoot", {"target": shot.target}, None) for shot in unit.shots)
    yield from (("evade", {"to": cell}, None) for cell in unit.evasions)
    yield from [("counter_charge", {}, unit.counter_charge)] * bool(unit.counter_charge)


def choose(random, battle, offered):
    """Anything but giving up, and eager to fight."""

    def gap(unit, cell):
        enemies = battle.roster(enemy_of(unit.side), "on_board")
        return min((distance(cell, enemy.cell) for enemy in enemies), default=0)

    def appeal(type, fields, preview):
        if type in ("withdraw", "ready"):
            return type == "ready" and len(battle.roster(fields["side"], "on_board")) > 2
        if type == "advance" and not preview:
            unit = battle.units[fields["unit"]]
            return 0.3 if gap(unit, fields["to"]) < gap(unit, unit.cell) - 1 else 0.005
        if type == "deploy" and battle.status == "deploying":
            return 0.05
        return {"fill": 5, "counter_charge": 10, "shoot": 3}.get(type, 1)

    return random.choices(offered, [appeal(*offer) for offer in offered])[0]


@cache
def played(seed):
    """Each position of a battle, with what was offered in it and the events that led to it."""
    random = Random(seed)
    armies = ([army(id, id, random.choices(KINDS, k=random.randint(4, 7)), limit=5)] for id in "ad")
    board = generate_board(TERRAINS[seed % 5], DICE.at(seed))
    battle, events = open_battle(muster(*armies), RULES, board, DICE.at(seed), AMBUSHES[seed % 3])
    history = []
    for _ in range(2_000):
        offered = [offer for side in SIDES for offer in offers(battle, side)]
        history.append((battle, offered, events))
        if battle.status == "over":
            break
        type, fields, _ = choose(random, battle, offered)
        battle, events = decide(battle, RULES, command(type, **fields))
    return history


def resolved(battle):
    """The resolution that follows if nothing else is ordered."""
    turn = battle.round, battle.turn.side
    while battle.turn and (battle.round, battle.turn.side) == turn:
        battle, _ = decide(battle, RULES, command("end_step"))
    return battle


def accepted(battle, type, **fields):
    try:
        decide(battle, RULES, command(type, **fields))
    except Refusal:
        return False
    return True


@pytest.mark.rule("T27")
@pytest.mark.parametrize("seed", SEEDS)
def test_every_battle_ends(seed):
    battle, offered, _ = played(seed)[-1]
    assert (battle.status, offered) == ("over", [])


def test_the_battles_exercise_every_kind_of_action():
    rules_met = {event.facts.get("rule") for seed in SEEDS for _, _, events in played(seed) for event in events}
    assert rules_met >= {"T7", "T9", "T10", "T11", "T12", "T15", "T18", "T19", "T20", "T22", "T23", "T24", "T26"}


@pytest.mark.rule("T2", "T7", "T9", "T10")
@pytest.mark.parametrize("seed", SEEDS)
def test_every_position_is_a_legal_one(seed):
    for battle, _, _ in played(seed):
        placed = [unit for unit in battle.units.values() if unit.cell]
        assert len({unit.cell for unit in placed}) == len(placed)
        assert all(RULES.type_of(unit).can_enter(battle.ground(unit.cell)) for unit in placed)
        assert all(count <= 5 for count in Counter(unit.side for unit in placed).values())
        assert all((unit.health == 0) == (unit.status == "destroyed") for unit in battle.units.values())
        assert all(adjacent(battle.units[f.attacker].cell, battle.units[f.defender].cell) for f in battle.fights)
        assert len({fight.attacker for fight in battle.fights}) == len(battle.fights)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_option_offered_is_accepted(seed):
    for battle, offered, _ in played(seed)[::5]:
        assert [offer for offer in offered if not accepted(battle, offer[0], **offer[1])] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_is_accepted_that_was_not_offered(seed):
    random = Random(seed)
    for battle, offered, _ in played(seed)[::2]:
        id = random.choice(list(battle.units))
        cells = [cell for cell in random.sample(CELLS, 8) if cell != battle.units[id].cell]
        tried = [
            *((type, {"unit": id, "to": cell}) for type in ("advance", "evade") for cell in cells),
            *(("deploy", {"unit": id, "cell": cell}) for cell in cells),
            *(("shoot", {"unit": id, "target": target}) for target in battle.units),
            *((type, {"unit": id}) for type in ("counter_charge", "undeploy")),
        ]
        known = [offer[:2] for offer in offered]
        assert [each for each in tried if each not in known and accepted(battle, each[0], **each[1])] == []


@pytest.mark.rule("T25")
@pytest.mark.parametrize("seed", SEEDS)
def test_every_preview_equals_its_outcome(seed):
    previews = [(battle, offer) for battle, offered, _ in played(seed) for offer in offered if offer[2]]
    assert previews
    for battle, (type, fields, preview) in previews[::2]:
        ordered, _ = decide(battle, RULES, command(type, **fields))
        after = resolved(ordered)
        pair = preview.attacker, preview.defender
        clashes = [each for each in after.resolution.clashes if (each.attacker.unit, each.defender.unit) == pair]
        volleys = [each for each in after.resolution.volleys if (each.target, each.unit) == pair]
        assert (clashes or [None], volleys or [None]) == ([preview.clash], [preview.volley])
        if len(after.resolution.clashes) + len(after.resolution.volleys) == len(clashes) + len(volleys):
            lost = [battle.units[id].health - after.units[id].health for id in pair]
            assert lost == [preview.attacker_loss, preview.defender_loss]


@pytest.mark.parametrize("seed", SEEDS)
def test_states_and_events_survive_json_exactly(seed):
    for battle, _, events in played(seed):
        saved = json.dumps(SAVED.dump_python(battle, mode="json"), sort_keys=True)
        shown = [battle_json(battle), *(event.to_json() for event in events)]
        assert SAVED.validate_json(saved) == battle
        assert json.loads(json.dumps(shown)) == shown


@pytest.mark.rule("T2", "T4", "T9", "T10", "T24")
@pytest.mark.parametrize("evading", [False, True])
def test_the_search_finds_just_the_cells_that_some_checked_route_leads_to(evading):
    for battle in (battle for seed in SEEDS for battle, _, _ in played(seed)[::60] if battle.turn):
        for unit in battle.roster(battle.turn.acting, "on_board"):
            march, routes = March(battle, RULES, unit, evading=evading), [()]
            for route in routes:
                trodden = (unit.cell, *route)
                longer = [(*route, step) for step in neighbours(trodden[-1]) if step not in trodden]
                routes += [each for each in longer if allows(march.check, each)]
            assert set(march.routes()) == {route[-1] for route in routes[1:]}
