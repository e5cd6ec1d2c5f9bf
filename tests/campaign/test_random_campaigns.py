"""Crowded campaigns of random commands, sensible and not. What must always hold is checked after each."""

import json
import os
from collections import Counter
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from app.campaign.figures import plus
from app.campaign.ledger import Ledger
from app.campaign.sight import in_sight
from app.campaign.state import Holding, Order
from app.kernel.cup import Rolling
from app.kernel.errors import Malformed, Refusal
from app.kernel.roles import PROJECTOR, Role
from app.kernel.ruleset import MAIN_PART
from tests.campaign.kit import Table, at, force, scenario, town, village

EXAMPLES = int(os.environ.get("CAMPAIGN_EXAMPLES", "8"))
CROWDED = scenario(
    [
        force(f"{team}{number}", team, at(*hex), number, general=1, spears=20 + 12 * number, bows=6, riders=5)
        for team, hexes in {"red": [(0, 1), (2, 2)], "blue": [(6, 1), (4, 2)], "green": [(3, 4), (3, 0)]}.items()
        for number, hex in enumerate(hexes)
    ],
    rows=["..f...m.", "........", "........", ".f...~..", "........"],
    roads=[{"kind": "highway", "hexes": [at(column, 2) for column in range(8)]}],
    settlements=[
        town("a", "red", at(2, 2), stores=200),
        village("b", "blue", at(4, 2)),
        village("c", "green", at(3, 1)),
        town("d", None, at(3, 3)),
    ],
    morale=1,
    town_scraps="d3x10",
    village_scraps="d3x10",
    mutiny_roll=4,
)
SOURCES = {"opening", "raised", "bought", "militia_raised", "ruling"}
SINKS = {"troops_lost", "militia_lost", "militia_disbanded", "ruling"}


def some(chance, figures):
    return {key: chance.randint(0, count) for key, count in figures.items()}


def any_command(game, chance):
    state, view = game.state, game.view()
    forces, teams = list(state.forces.values()), list(state.order)
    one = chance.choice(forces) if forces else None
    if one and chance.random() < 0.06:
        settlement, hex = chance.choice(list(state.settlements)), at(chance.randrange(8), chance.randrange(5))
        return chance.choice(
            [
                ("set_relation", {"teams": chance.sample(teams, 2), "relation": chance.choice(["allied", "war"])}),
                ("set_force", {"force": one.id, "hex": hex, "reason": "Test"}),
                ("set_force", {"force": one.id, "figures": some(chance, one.figures), "supply": 700, "reason": "Test"}),
                ("set_force", {"force": one.id, "morale": -1, "reason": "Test"}),
                ("set_settlement", {"settlement": settlement, "owner": one.team, "reason": "Test"}),
                ("set_due", {"force": one.id, "round": state.round + 1, "figures": {"riders": 9}, "reason": "Test"}),
                ("call_off_battle", {"battle": next(iter(state.battles), ""), "reason": "Test"}),
            ]
        )
    if state.prompts:
        prompt = chance.choice(list(state.prompts.values()))
        return "answer", {"prompt": prompt.id, "choice": chance.choice(prompt.options or [None])}
    if battles := view.position.open_battles():
        sides = view.sheet(battles[0].id).sides
        lost = some(chance, {lot.key: lot.count for roster in sides.values() for lot in roster.lots})
        destroyed = some(chance, lost)
        fled = {key: count - destroyed[key] for key, count in lost.items()}
        return "record_result", {
            "battle": battles[0].id,
            "winner": chance.choice(list(sides)),
            "destroyed": destroyed,
            "fled": fled,
        }
    if one and state.phase == "preparation" and chance.random() < 0.7:
        goods = {"figures": {"spears": chance.randint(0, 9)}, "trains": chance.randint(0, 1)}
        return chance.choice(
            [
                ("buy", {"force": one.id, **goods}),
                ("raise_force", {"team": one.team, "settlement": chance.choice(list(state.settlements)), **goods}),
                ("split", {"force": one.id, "figures": some(chance, one.figures), "trains": len(one.trains) // 2}),
                ("merge", {"force": one.id, "into": chance.choice(forces).id}),
                (chance.choice(["leave_trains", "take_trains"]), {"force": one.id}),
                ("convert_train", {"force": one.id, "into": "cannon"}),
            ]
        )
    if one and state.phase == "movement" and chance.random() < 0.85:
        forced = chance.random() < 0.2
        to = chance.choice([None, *view.reach(one.id, forced)])
        return "order", {
            "force": one.id,
            "to": to,
            "forced_march": forced,
            "patrols": not forced and chance.random() < 0.5,
        }
    return "end_phase", {}


def campaign(chance, commands):
    """Yields the game after each command that is accepted, with the state before it and its events."""
    game = Table(CROWDED, str(chance.random()))
    for _command in range(commands):
        (type, fields), before = any_command(game, chance), game.view()
        try:
            events = game.do(type, **fields)
        except (Refusal, Malformed):
            assert type not in ("answer", "end_phase"), "the game is stuck"
        else:
            assert issubclass(game.rules.commands[type], Rolling) or not any(event.get("dice") for event in events)
            yield game, before, events


def holdings(state):
    held = Counter({("money", team): money for team, money in state.money.items()})
    for each in state.forces.values():
        held.update({("figures", each.id, type): count for type, count in each.figures.items()})
        held["supply", each.id] += sum(each.trains)
    for id, each in state.settlements.items():
        held["supply", id] += each.stores + sum(each.trains)
    for due in state.due:
        held.update({("away", due.team, type): count for type, count in due.figures.items()})
    return held


def booked(lines):
    held = Counter()
    for line in lines:
        held["money", line.team] += line.money
        held["supply", line.force or line.settlement] += line.supply
        held.update({("figures", line.force, type): count for type, count in line.figures.items()})
        held.update({("away", line.team, type): count for type, count in line.away.items()})
    return held


@settings(max_examples=EXAMPLES, deadline=None, derandomize=True)
@given(st.randoms(use_true_random=True))
def test_figures_money_and_supply_change_only_by_the_ledger(chance):
    for game, _before, events in campaign(chance, 150):
        state = game.state
        lines = [line for part in game.parts.values() if isinstance(part, Ledger) for line in part.lines]
        assert holdings(state) == booked(lines)
        assert min(holdings(state).values()) >= 0
        assert all(each.figures for each in state.forces.values())
        moved = [event for event in events if event["type"] not in SOURCES | SINKS]
        assert not plus(*(event.get(column, {}) for event in moved for column in ("figures", "away", "for_good")))
        if not any(
            event["type"] in SOURCES | {"fed", "trains_bought", "train_converted", "force_destroyed"}
            for event in events
        ):
            assert sum(event.get("supply", 0) for event in events) == 0
        if rations := [event["ration"] for event in events if event["type"] == "fed"]:
            eaten = sum(each["stores"] + each["trains"] + each["scraps"] for each in rations)
            gained = sum(event.get("stored", 0) + event.get("gathered", 0) for event in events)
            kept = (event for event in events if event["type"] in ("fed", "stores_kept", "scraps"))
            assert sum(event.get("supply", 0) for event in kept) == gained - eaten
    for part in game.parts.values():
        assert game.rules.load_part(json.loads(json.dumps(game.rules.dump_part(part)))) == part


def with_other_secrets(position, team):
    """The same game as far as `team` may know, and different in everything else."""
    state, sight = position.state, in_sight(position, team)
    foreign = {id for id, each in state.forces.items() if not position.friendly(team, each.team)}
    disguise = {"figures": {"hero": 77}, "trains": (77,), "morale": 77, "patrol": {}, "camp": None, "came_from": None}

    def secret(holding, id):
        if position.world.settlements[id].hex not in sight:
            return Holding(owner=holding.owner, stores=77)
        return replace(holding, stores=77, trains=(77,), siege=holding.siege and replace(holding.siege, hungry_turns=7))

    return replace(
        state,
        forces={
            id: replace(each, **disguise) if id in foreign else each
            for id, each in state.forces.items()
            if each.hex in sight
        },
        settlements={
            id: each if position.friendly(team, each.owner) else secret(each, id)
            for id, each in state.settlements.items()
        },
        money={id: money if id == team else 77 for id, money in state.money.items()},
        orders={
            id: order if state.forces[id].team == team else Order(camp="wall") for id, order in state.orders.items()
        },
        due=tuple(due for due in state.due if due.team == team),
        sightings={id: known for id, known in state.sightings.items() if id == team},
        answers={},
    )


def all_that_is_shown(view):
    own = [id for id, each in view.state.forces.items() if each.team == view.role.team]
    shown = view.to_json()
    del shown["awaited"], shown["may_end_phase"]
    return shown, view.preview, view.zones, [view.reach(id) for id in own], [repr(view.options(id)) for id in own]


@settings(max_examples=EXAMPLES, deadline=None, derandomize=True)
@given(st.randoms(use_true_random=True))
def test_nothing_that_a_role_is_shown_depends_on_what_it_may_not_know(chance):
    for game, before, events in campaign(chance, 100):
        role = chance.choice([PROJECTOR, *(Role("team", id) for id in game.state.order)])
        team, position, parts = role.team, game.rules.position(game.parts), game.parts
        if chance.random() < 0.3:
            shown = all_that_is_shown(game.view(role))
            game.parts = {**parts, MAIN_PART: with_other_secrets(position, team)}
            assert all_that_is_shown(game.view(role)) == shown
            game.parts = parts
        sight = in_sight(position, team) | in_sight(before.position, team)
        for event in (each for each in events if role.may_know(each.get("secret_to"))):
            if not position.friendly(team, event.get("team", team)):
                assert not event.keys() & {"money", "figures", "away", "supply", "ration", "path", "answer", "patrol"}
                assert "force" not in event or event["hex"] in sight
            if "secret_to" not in event:
                assert not event.keys() & {"force", "hex", "battle", "dice"}


@settings(max_examples=EXAMPLES // 2, deadline=None, derandomize=True)
@given(st.randoms(use_true_random=True))
def test_the_moderators_preview_of_a_phase_comes_true(chance):
    for game, before, events in campaign(chance, 100):
        keys = [die["key"] for event in events for die in event.get("dice", ())]
        assert len(set(keys)) == len(keys)
        if not before.hindrance and game.state.moment != before.state.moment:
            assert {each.key for each in before.preview.throws if each.certain} <= set(keys)
            rationed = (line for line in before.preview.lines if line.type in ("fed", "taxes", "stores_kept"))
            assert all(line.to_event().to_json() in events for line in rationed)
