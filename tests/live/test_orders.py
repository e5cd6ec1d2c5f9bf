import json

import pytest

from app.kernel.errors import Forbidden, Malformed
from app.kernel.inputs import read
from tests.kit import UNIT_TYPES, army, started, types, unit

NOMADS = unit("nomads", "horse_archers", 2, 2, 9, 4, ranged={"light": 2, "heavy": 1, "range": 3})


def waiting(red=("foot",), blue=("foot",), green=()):
    """Red attacks blue, and green joins blue if it has units."""
    armies = [army("r", "red", "south:0,0", red), army("b", "blue", "south:1,0", blue)]
    game = started(
        [*armies, *([army("g", "green", "south:2,0", green)] if green else [])],
        unit_types=[*UNIT_TYPES, NOMADS],
        alliances=[["blue", "green"]],
        wars=[["red", "blue"], ["red", "green"]],
    )
    game.do("move", army="r", to="south:1,0")
    while game.prompt():
        kind, asked = game.prompt()
        game.do("let_pass" if kind == "interception" else "stand", army=asked)
    return game


def fighting(red, blue, green=None):
    """Each army is its units' types by their cells. It is red's orders."""
    game = waiting(red.values(), blue.values(), green and green.values())
    if green:
        game.turn_of("green")
        game.do("move", army="g", to="south:1,0", side="defender")
    game.finish_turns()
    game.do("open_battle", battle="b1", board="field")
    for id, cells in (("r", red), ("b", blue), ("g", green or {})):
        for number, cell in enumerate(cells, 1):
            game.do("set_unit", battle="b1", unit=f"{id}.{number}", cell=cell, reason="a test")
    for side in ("attacker", "defender"):
        game.do("ready", battle="b1", side=side)
    return game


def at_table(game, type, by="moderator", **fields):
    return game.do(type, by=by, battle="b1", **fields)


def queue(game, by, type, **fields):
    return at_table(game, "queue_order", by, order={"type": type, **fields})


def battle(game, by="moderator"):
    return game.state(by)["battles"]["b1"]


def step(game):
    return battle(game)["turn"]["side"], battle(game)["turn"]["step"]


def queued(game, by="moderator"):
    return [order["unit"] for order in battle(game, by)["orders"]["queued"]]


def cell(game, unit):
    return battle(game)["units"][unit]["cell"]


@pytest.mark.rule("T8")
def test_queued_orders_leave_the_table_alone_until_they_are_sent():
    game = fighting({"a1": "foot"}, {"e9": "horse"})
    table = game.parts["battle:b1"]
    queue(game, "blue", "advance", unit="b.1", to="e7")
    queue(game, "blue", "advance", unit="b.1", to="e5")
    assert game.parts["battle:b1"] == table
    assert "orders:b1" in game.parts
    game.refuses("T8", "send_orders", by="blue", battle="b1", team="blue")
    at_table(game, "end_step")
    at_table(game, "send_orders", "blue", team="blue")
    assert (cell(game, "b.1"), queued(game), step(game)) == ("e5", [], ("defender", "orders"))


@pytest.mark.parametrize(
    "command",
    [
        {"type": "queue_order", "order": {"type": "advance", "unit": "b.1", "to": "e7"}},
        {"type": "cancel_orders", "team": "blue"},
        {"type": "set_answers", "team": "blue"},
    ],
)
def test_the_order_book_is_an_aside(command):
    rules = waiting().rules
    assert rules.part_of(read(rules.commands[command["type"]], {**command, "battle": "b1"})) is None


@pytest.mark.rule("T9")
def test_an_order_is_checked_against_those_queued_before_it():
    game = fighting({"a1": "foot"}, {"e9": "foot", "f9": "foot"})
    queue(game, "blue", "advance", unit="b.1", to="e8")
    for unit_id, to in (("b.2", "e8"), ("b.1", "e6")):
        game.refuses("T9", "queue_order", battle="b1", order={"type": "advance", "unit": unit_id, "to": to})
    queue(game, "blue", "advance", unit="b.2", to="e9")
    assert queued(game) == ["b.1", "b.2"]


@pytest.mark.rule("T9")
def test_an_order_that_the_enemy_has_spoilt_is_dropped_with_its_reason_and_the_rest_are_given():
    game = fighting({"e3": "horse"}, {"e9": "foot", "h9": "foot"})
    queue(game, "blue", "advance_together", units=["b.1", "b.2"])
    at_table(game, "advance", unit="r.1", to="e7")
    at_table(game, "end_step")
    events = at_table(game, "send_orders", "blue", team="blue")
    assert (cell(game, "b.1"), cell(game, "b.2")) == ("e9", "h7")
    assert events[-1] == {"type": "order_dropped", "battle": "b1", "unit": "b.1", "rule": "T9", "secret_to": ["blue"]}
    book = game.parts["orders:b1"]
    assert str(book.dropped[0].reason) == "Another unit stands on e7."
    assert game.rules.load_part(json.loads(json.dumps(game.rules.dump_part(book)))) == book
    assert battle(game, "red")["orders"]["dropped"] == []


def test_a_new_order_replaces_the_units_spoilt_one():
    game = fighting({"e3": "horse"}, {"e9": "foot"})
    queue(game, "blue", "advance", unit="b.1", to="e7")
    at_table(game, "advance", unit="r.1", to="e7")
    queue(game, "blue", "advance", unit="b.1", to="e8")
    assert battle(game)["orders"]["queued"] == [{"type": "advance", "unit": "b.1", "to": "e8"}]


def test_orders_that_were_not_sent_lapse_with_the_sides_turn():
    game = fighting({"a1": "foot"}, {"e9": "foot"})
    queue(game, "blue", "advance", unit="b.1", to="e7")
    game.expire("battle:b1")
    assert queued(game) == ["b.1"]
    queue(game, "red", "advance", unit="r.1", to="a2")
    game.expire("battle:b1")
    assert (queued(game), cell(game, "b.1")) == (["r.1"], "e9")


def test_allies_see_each_others_orders_but_queue_send_and_cancel_only_their_own():
    game = fighting({"a1": "foot"}, {"e9": "foot"}, {"h9": "foot"})
    events = queue(game, "blue", "advance", unit="b.1", to="e7") + queue(game, "green", "advance", unit="g.1", to="h7")
    events += at_table(game, "set_answers", "blue", team="blue", answers=["evade"])
    assert all(event["secret_to"] == ["blue", "green"] for event in events)
    assert queued(game, "green") == ["b.1", "g.1"]
    for outsider in ("red", "projector"):
        assert battle(game, outsider)["orders"] == {"queued": [], "dropped": [], "answers": {}}
    with pytest.raises(Forbidden):
        queue(game, "green", "advance", unit="b.1", to="e8")
    for type in ("send_orders", "cancel_orders", "set_answers"):
        with pytest.raises(Forbidden):
            at_table(game, type, "green", team="blue")
    at_table(game, "cancel_orders", "green", team="green", unit="b.1")
    at_table(game, "end_step")
    at_table(game, "send_orders", "green", team="green")
    assert (queued(game), cell(game, "g.1")) == (["b.1"], "h7")
    at_table(game, "cancel_orders", "blue", team="blue")
    assert queued(game) == []


@pytest.mark.parametrize("order", [{"type": "withdraw"}, {"type": "advance", "unit": "nobody", "to": "a2"}, {}, 5])
def test_a_malformed_order_is_not_queued(order):
    with pytest.raises(Malformed):
        at_table(fighting({"a1": "foot"}, {"e9": "foot"}), "queue_order", order=order)


@pytest.mark.rule("T15", "T23", "T24")
@pytest.mark.parametrize(
    ("attacker", "defenders", "answer", "response"),
    [
        ("horse", {"e6": "horse"}, "counter_charge", "counter_charged"),
        ("foot", {"e6": "nomads"}, "evade", "fight_called_off"),
        ("foot", {"e6": "foot", "e8": "bows"}, "volley", "volley"),
    ],
)
def test_a_response_that_standing_answers_settle_ends_by_itself(attacker, defenders, answer, response):
    game = fighting({"e4": attacker}, defenders)
    at_table(game, "set_answers", "blue", team="blue", answers=[answer])
    at_table(game, "advance", unit="r.1", to="e5")
    assert response in types(game.expire("battle:b1"))
    assert step(game) == ("defender", "orders")
    assert game.clock("battle:b1").due_in == 10.5


@pytest.mark.rule("T18")
def test_a_response_goes_on_while_an_ally_has_a_unit_to_ask():
    game = fighting({"e4": "horse"}, {"e6": "horse", "c5": "foot"}, {"g5": "foot"})
    at_table(game, "set_answers", team="blue", answers=["counter_charge", "never_ask"])
    at_table(game, "advance", unit="r.1", to="e5")
    assert "counter_charged" in types(at_table(game, "end_step"))
    at_table(game, "advance", "green", unit="g.1", to="f5")
    assert step(game) == ("defender", "response")


@pytest.mark.rule("T18")
def test_never_ask_passes_up_every_response():
    game = fighting({"e4": "horse"}, {"e6": "horse", "c5": "foot"})
    at_table(game, "set_answers", team="blue", answers=["never_ask"])
    at_table(game, "advance", unit="r.1", to="e5")
    assert types(at_table(game, "end_step")) == ["response_began", "clash", "orders_began"]


@pytest.mark.rule("T23", "T27")
def test_a_standing_volley_can_end_the_battle():
    game = fighting({"e4": "foot"}, {"e6": "foot", "e8": "bows", "g6": "bows"})
    at_table(game, "set_unit", unit="r.1", health=1, reason="a test")
    at_table(game, "set_answers", team="blue", answers=["volley"])
    at_table(game, "advance", unit="r.1", to="e5")
    at_table(game, "end_step")
    assert battle(game)["winner"] == "defender"


@pytest.mark.rule("T27")
def test_a_cap_on_rounds_survives_the_arrival_of_another_army():
    game = waiting(green=["foot"])
    at_table(game, "cap_rounds", rounds=4)
    game.turn_of("green")
    game.do("move", army="g", to="south:1,0", side="defender")
    assert (battle(game)["defender"], battle(game)["round_cap"]) == (["b", "g"], 4)
