import pytest

from app.bots.strategic import Strategist
from app.live.editions import Editions
from app.live.state import LiveState
from app.strategic.position import Position
from tests.kit import OR, Game, army, province, scenario

STRONG, WEAK = ("foot",) * 4, ("foot",)


def started(armies, **more):
    game = Game(scenario(armies, **more))
    game.do("start_round")
    return game


def step(game):
    """Carry out the bot's next command, and return it as JSON."""
    state, rulebook = LiveState.of(game.parts), Editions(game.rules.scenario).original
    command = Strategist(Position(rulebook.world, state.map), rulebook.tables, game.dice).command()
    fields = command.model_dump(mode="json", exclude_defaults=True)
    game.do(command.type, **fields)
    return {"type": command.type, **fields}


@pytest.mark.rule("S16")
def test_it_attacks_a_weaker_enemy_and_leaves_a_stronger_alone():
    game = started([army("r", "red", "south:0,0", STRONG), army("b", "blue", "south:1,0", WEAK)])
    assert step(game) == {"type": "move", "army": "r", "to": "south:1,0"}
    game = started([army("r", "red", "south:0,0", WEAK), army("b", "blue", "south:1,0", STRONG)])
    assert step(game) == {"type": "end_turn"}


def test_it_marches_towards_a_prize_that_is_out_of_reach():
    game = started([army("r", "red", "south:0,0")], provinces=[province("p", "blue", "south:12,0")])
    assert step(game)["to"] == "south:8,0"
    assert step(game) == {"type": "end_turn"}


@pytest.mark.rule("S25")
def test_it_takes_one_enemy_seat_after_another_and_spares_a_neutral_one():
    seats = [
        province("n", "green", "south:1,0"),
        province("a", "blue", "south:3,0"),
        province("b", "blue", "south:6,0"),
    ]
    game = started([army("r", "red", "south:0,0")], provinces=seats)
    given = [step(game) for _ in range(5)]
    assert [each.get("province", each["type"]) for each in given] == ["move", "a", "move", "b", "end_turn"]


@pytest.mark.rule("S10")
def test_it_does_not_march_on_what_lies_behind_a_guarded_gate():
    provinces = [*OR["provinces"], province("p", "blue", "crimea:3,0")]
    game = started([army("r", "red", "north:0,0")], gates=OR["gates"], provinces=provinces)
    assert step(game) == {"type": "end_turn"}


@pytest.mark.rule("S18")
@pytest.mark.parametrize(("units", "answer"), [(STRONG, "intercept"), (WEAK, "let_pass")])
def test_it_intercepts_only_whom_it_can_beat(units, answer):
    game = started([army("r", "red", "south:0,0", ("foot",) * 2), army("b", "blue", "south:3,1", units)])
    game.do("move", army="r", path=[f"south:{column},0" for column in range(1, 7)])
    assert step(game)["type"] == answer


@pytest.mark.rule("S22")
@pytest.mark.parametrize(("units", "answer"), [(STRONG, "stand"), (WEAK, "retreat")])
def test_it_retreats_only_from_bad_odds(units, answer):
    armies = [army("r", "red", "south:0,0", STRONG), army("b", "blue", "south:1,0", units)]
    game = started(armies, provinces=[province("p", "blue", "south:5,0")])
    game.do("move", army="r", to="south:1,0")
    assert step(game)["type"] == answer


@pytest.mark.rule("S17")
@pytest.mark.parametrize(("units", "goes"), [(WEAK, "move"), (STRONG * 2, "end_turn")])
def test_it_reinforces_a_battle_that_may_be_lost(units, goes):
    armies = [
        army("r", "red", "south:0,0", units),
        army("r2", "red", "south:4,0"),
        army("b", "blue", "south:1,0", STRONG),
    ]
    game = started(armies)
    game.do("move", army="r", to="south:1,0")
    assert step(game)["type"] == goes


@pytest.mark.rule("S21")
def test_a_winner_goes_on_to_the_next_seat():
    armies = [army("r", "red", "south:0,0", STRONG), army("b", "blue", "south:1,0")]
    game = started(armies, provinces=[province("p", "blue", "south:3,0")])
    while LiveState.of(game.parts).map.phase == "moves":
        step(game)
        if questions := LiveState.of(game.parts).map.questions:
            game.do("stand", army=questions[0].army)
    (battle,) = LiveState.of(game.parts).tables
    game.do("record_result", battle=battle, winner="attacker", health={"b.1": 0})
    assert step(game) == {"type": "move", "army": "r", "to": "south:3,0"}
