"""Seeded games of legal and illegal commands, edits and expiries, held to what must always be true."""

import json
import random
from collections import Counter
from copy import copy

import pytest

from app.kernel.errors import Refusal, VoevodaError
from app.scenarios.library import bundled
from app.strategic.options import may_act, reach, retreats
from app.strategic.state import SIDES
from tests.kit import Game, army, hex_map, province, scenario, team, teams

pytestmark = pytest.mark.rule("S2", "S3", "S4", "S7", "S22", "S26")

DENSE = scenario(
    [
        army("a", "red", "south:0,0", ["foot", "horse", "bows"]),
        army("b", "red", "north:3,1", ["foot", "foot"], speed={"south": 7}),
        army("c", "blue", "south:0,2", ["foot", "spears"]),
        army("d", "blue", "north:1,1", ["horse", "horse"]),
        army("e", "green", "south:3,2", ["foot", "bows"]),
        army("f", "green", "crimea:1,1"),
        army("g", "white", "south:2,1", ["foot", "foot"]),
    ],
    settings={"army_limit": 4, "team_control": "play"},
    maps=[
        hex_map("south", 4, "....", ".~..", "..f."),
        hex_map("north", 6, "....", "..#."),
        hex_map("crimea", 3, "..", ".."),
    ],
    gates=[
        {"hexes": ["south:2,0", "north:0,0"]},
        {"hexes": ["south:3,0", "north:1,0"]},
        {"hexes": ["north:3,0", "crimea:0,0"], "guards": "crimea"},
    ],
    provinces=[
        province("p1", "red", "south:0,0", "south:1,0", "south:0,1", "north:3,1"),
        province("p2", "blue", "south:0,2", "south:0,1", "south:1,2", "north:1,1", "north:0,0"),
        province("p3", "green", "south:3,2", "south:1,2", "south:3,1", "crimea:1,1", "crimea:1,0"),
        province("p4", "white", "south:2,1", "south:1,0", "south:2,0", "south:3,1", "north:2,0"),
        province("or", "green", "north:3,0"),
    ],
    teams=[team("red", abilities=["ambush"]), *teams("blue", "green", "white")],
    wars=[["red", "blue"], ["green", "white"], ["red", "white"]],
    alliances=[["blue", "green"]],
)


def hexes_of(data):
    return [
        f"{map['id']}:{column},{row}"
        for map in data["maps"]
        for row, cells in enumerate(map["rows"])
        for column in range(len(cells))
    ]


def way_on(game, chance):
    """A command that the position itself offers, so that it must be accepted."""
    position, state = game.position, game.live.map
    if state.finished:
        return {"type": "finish_game", "finished": False}
    if state.questions:
        question = chance.choice(state.questions)
        if question.kind == "interception":
            return {"type": chance.choice(["intercept", "let_pass"]), "army": question.army}
        if question.kind == "retreat" or chance.random() < 0.4:
            return {"type": "retreat", "army": question.army, "to": chance.choice(question.options)}
        return {"type": "stand", "army": question.army}
    if state.turn:
        movers = [each for each in position.armies_of(state.turn.team) if may_act(position, each)]
        mover = chance.choice(movers) if movers and chance.random() < 0.65 else None
        if not (ends := [each for each in reach(position, mover) if each.action] if mover else []):
            return {"type": "end_turn"}
        crowded = [each for each in ends if position.others_at(each.hex) or position.world.is_split(each.hex)]
        end = chance.choice(crowded if crowded and chance.random() < 0.6 else ends)
        return {"type": "move", "army": mover.id, "to": end.hex, "side": chance.choice(end.sides or [None])}
    if state.phase != "battles":
        return {"type": "start_round"}
    id, table = chance.choice([(id, table) for id, table in game.live.tables.items() if not table.winner])
    if table.status == "waiting" and chance.random() < 0.4:
        return {"type": "open_battle", "battle": id}
    health = {unit: chance.choice([0, 1, 1]) for unit in table.units if chance.random() < 0.4}
    return {"type": "record_result", "battle": id, "winner": chance.choice(SIDES), "health": health}


def whim(game, chance, hexes):
    """Any command, whether or not it makes sense now."""
    state, world, pick = game.live.map, game.position.world, chance.choice
    one, other = (pick([*state.armies, "nobody"]) for _ in range(2))
    units = list(state.armies[one].units) if one in state.armies else ["none"]
    team, hex, side, flag = pick(list(world.teams)), pick(hexes), pick(SIDES), chance.random() < 0.5
    recruits, battle = [pick(list(world.full_health))] * pick([1, 2, 3]), pick([*state.engagements, "b0"])
    relation = {"teams": [team, pick(list(world.teams))], "relation": pick(["war", "war", "allied", "neutral"])}
    commands = [
        *[("set_relation", relation)] * 4,
        *[("raise_army", {"team": team, "hex": hex, "units": recruits})] * 3,
        ("move", {"army": one, "to": hex, "declare_war": flag, "side": side}),
        ("move", {"army": one, "path": chance.sample(hexes, pick([0, 1, 2])), "side": side}),
        ("plan", {"army": one, "to": hex, "side": side}),
        ("play_plans", {}),
        ("transfer", {"army": one, "to": other, "units": units[:1]}),
        ("merge", {"army": one, "into": other}),
        ("split", {"army": one, "to": hex, "units": units[:1]}),
        ("edit_army", {"army": one, "add": recruits, "remove": units[:1]}),
        ("edit_army", {"army": one, "health": {pick(units): pick([0, 1])}}),
        ("disband_army", {"army": one}),
        ("relocate_army", {"army": one, "to": hex}),
        ("capture", {"province": pick(list(world.provinces)), "team": team}),
        ("set_passage", {"province": "or", "team": team, "allowed": flag}),
        ("fine", {"team": team, "reason": "noise", "amount": 1, "seconds": pick([0, 9, 99]), "skip": flag}),
        ("close_room", {"closed": chance.random() < 0.3}),
        ("set_order", {"teams": chance.sample(list(world.teams), len(world.teams) - flag)}),
        ("move_later", {"team": team}),
        ("extra_time", {}),
        ("set_passing", {"team": team, "passing": flag}),
        (pick(["intercept", "let_pass", "stand", "drop_plan"]), {"army": one}),
        ("retreat", {"army": one, "to": hex}),
        (pick(["ambush", "open_battle", "end_step"]), {"battle": battle}),
        (pick(["fill", "ready", "withdraw"]), {"battle": battle, "side": side}),
        ("set_unit", {"battle": battle, "unit": pick(units), "health": pick([0, 1]), "reason": "dropped"}),
        ("request_recruits", {"army": one, "units": recruits}),
        (pick(["request_healing", "request_disbanding"]), {"army": one, "units": units[:1]}),
        (pick(["apply_requests", "start_round", "end_turn", "finish_game"]), {}),
        ("change_settings", {"settings": {"healing": pick(["round", "never"]), "question_seconds": pick([0, 20])}}),
        *[ruling(game, chance, hexes)] * 12,
    ]
    type, fields = pick(commands)
    return {"type": type, "by": team if chance.random() < 0.1 else "moderator", **fields}


def ruling(game, chance, hexes):
    """Any of the moderator's powers over the game itself."""
    state, world, pick = game.live.map, game.position.world, chance.choice
    one, battle, hex = pick([*state.armies, "nobody"]), pick([*state.engagements, "b0"]), pick(hexes)
    unit = pick(list(state.armies[one].units)) if one in state.armies else "none"
    team, heir, type = pick(list(world.teams)), pick(list(world.teams)), pick(list(world.full_health))
    fates = {"team": team, "heir": heir, **{each: pick(["stay", "vanish", "pass"]) for each in ("armies", "land")}}
    losses = {"battle": battle, "attacker": unit, "attacker_loss": pick([0, 9]), "defender_loss": pick([0, 9])}
    rulings = [
        ("set_movement", {"army": one, "hexes": pick([0, 1, 3, 9])}),
        ("change_unit", {"army": one, "unit": unit, "health": pick([None, 0, 2]), "unit_type": pick([None, type])}),
        ("break_off", {"battle": battle, "attacker": unit}),
        (pick(["amend_clash", "rule_clash"]), losses),
        ("end_battle", {"battle": battle, "winner": pick([None, *SIDES])}),
        ("correct_unit_type", {"unit_type": type, "health": pick([2, 9]), "kind": pick([None, "cavalry", "archers"])}),
        ("correct_hex", {"hex": hex, "terrain": pick(["plain", "forest", "water"])}),
        ("correct_border", {"hex": hex, "provinces": chance.sample(list(world.provinces), pick([0, 1, 2, 3]))}),
        (pick(["suspend_team"] * 5 + ["retire_team"]), fates),
    ]
    paper = {
        "round": state.round + pick([0, 0, 1]),
        "phase": pick(["moves", "battles", "follow_up", "round_end"]),
        "turn": team,
        "hexes": {one: hex},
        "health": {unit: pick([0, 1])},
        "battles": {id: pick(["keep", "drop", *SIDES]) for id in state.engagements},
    }
    levies = {"raised": [{"team": team, "hex": hex, "units": ["foot"]}], "recruits": {one: ["bows"]}}
    others = [
        ("add_team", {"name": pick(["Pink", "Grey"])}),
        *[("restore_team", {"team": team}), ("catch_up", paper)],
        *[("restore_team", {"team": team}), ("catch_up", {**paper, "hexes": {}, **levies})],
    ]
    return pick([*((type, {**fields, "reason": "a whim"}) for type, fields in rulings), *others])


def check_the_map(game):
    position, state = game.position, game.live.map
    contesting = {id for each in state.questions if each.kind == "stand_or_retreat" for id in (each.army, each.against)}
    fighting = [id for battle in position.battles() for id in battle.armies]
    assert len(fighting) == len(set(fighting))
    assert game.live.tables.keys() == state.engagements.keys()
    assert not state.march or state.questions
    for each in state.armies.values():
        assert 0 < len(each.units) <= position.world.army_limit(each.team)
        assert all(unit.health > 0 for unit in each.units.values())
        assert 0 <= each.movement <= 1
        assert position.world.is_land(each.hex)
        if battle := position.battle_of(each.id):
            assert battle.hex in position.world.faces(each.hex)
        elif not position.battle_at(each.hex):
            others = [other for other in position.others_at(each.hex, each.id) if other.id not in contesting]
            assert len(others) <= position.world.is_split(each.hex) or cramped(game, each)
            if state.phase == "moves" and not state.questions:
                assert not any(position.at_war(each.team, other.team) for other in others)


def cramped(game, army):
    """S17: an army with nowhere to step off to stays, and only then is a hex overfull."""
    return any(each.id in game.stayed for each in game.position.others_at(army.hex))


def note_who_stayed(game, before):
    """Of the armies that had to step off, those that did not."""
    position, state = game.position, game.live.map
    cleared = [each for id, each in state.engagements.items() if each.cleared and each != before.engagements.get(id)]
    due = [id for battle in cleared for id in battle.side(battle.winner)[1:]]
    due += [id for battle in before.engagements.values() if battle.id not in state.engagements for id in battle.armies]
    due += [each.against for each in before.questions if each.kind == "stand_or_retreat"]
    for each in (state.armies[id] for id in due if id in state.armies):
        steps = position.open_steps(each.hex, each.team)
        if not any(position.has_room(step.onto, each.team) for step in steps):
            game.stayed.add(each.id)


def check_saving_and_views(game, chance):
    for part in game.parts.values():
        assert game.rules.load_part(json.loads(json.dumps(game.rules.dump_part(part)))) == part
    for by in ("moderator", chance.choice(["projector", "economy", *game.live.map.order])):
        assert json.loads(json.dumps(game.state(by)))["round"] == game.live.map.round


def check_options(game, chance, hexes):
    """What is offered is accepted with the stated result, and all else is refused."""
    position, state = game.position, game.live.map
    if asked := [each.army for each in state.questions if each.options]:
        mover, type = position.army(chance.choice(asked)), "retreat"
        offered = retreats(position, mover)
    elif movers := [each for each in state.armies.values() if may_act(position, each)]:
        mover, type = chance.choice(movers), "move"
        offered = reach(position, mover)
    else:
        return
    ends = {each.way.step.place: each for each in offered if each.action}
    for hex in hexes:
        trial, end = copy(game), ends.get(position.world.place(hex))
        if type == "move" and hex in position.world.faces(mover.hex) and position.battle_at(hex):
            continue  # S3: a bystander joins where it stands, which is no destination.
        if not end:
            with pytest.raises(Refusal):
                trial.do(type, army=mover.id, to=hex)
            continue
        side = {"side": chance.choice(end.sides)} if end.sides else {}
        events = trial.do(type, army=mover.id, to=hex, **side)
        while trial.live.map.march:
            events += trial.do("let_pass", army=trial.live.map.questions[0].army)
        arrived = [each for each in events if each["type"] in ("moved", "retreated")][-1]
        assert (arrived["hex"], trial.live.map.armies[mover.id].movement) == (end.hex, end.left)
        assert (end.action == "join") == any(each["type"] == "joined" for each in events)


def play(data, seed, steps, whims):
    chance, game, hexes, seen = random.Random(seed), Game(data), hexes_of(data), Counter()
    game.stayed = set()
    for step in range(steps):
        before, luck = game.live.map, chance.random()
        due = [name for name, part in game.parts.items() if part.clock and part.clock.due_in is not None]
        if luck < whims:
            try:
                events = game.do(**whim(game, chance, hexes))
            except VoevodaError as error:
                seen[str(error.text)] += 1
                continue
        elif luck > 0.92 and due and not before.finished:
            events = game.expire(chance.choice(due))
        else:
            events = game.do(**way_on(game, chance))
        seen.update(event["type"] for event in json.loads(json.dumps(events)))
        note_who_stayed(game, before)
        check_the_map(game)
        if step % 10 == 0:
            check_saving_and_views(game, chance)
        if step % 16 == 0 and not game.live.map.finished:
            check_options(game, chance, hexes if len(hexes) < 50 else chance.sample(hexes, 1))
    return seen


@pytest.mark.parametrize("seed", range(10))
def test_a_crowded_game_always_has_a_way_on_and_keeps_its_shape(seed):
    seen = play(DENSE, seed, steps=500, whims=0.5)
    assert seen["round_began"] > 2
    assert seen["battle_decided"] > 0


def test_rounds_of_1462_are_played_through():
    assert play(bundled("1462"), 1462, steps=300, whims=0.1)["round_began"] > 2
