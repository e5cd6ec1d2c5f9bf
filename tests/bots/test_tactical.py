"""The tactical bot, on the rules alone."""

from functools import partial
from random import Random

import pytest

from app.bots.duel import duel
from app.bots.tactical import orders
from app.bots.tactical.baselines import random_play, walk_at_the_nearest
from app.kernel.dice import Dice
from app.tactical.cell import distance
from app.tactical.decide import decide
from app.tactical.generator import generate_board
from app.tactical.muster import Ambush, muster, open_battle
from tests.tactical.kit import UNIT_TYPES, Table, army, drawn, mustered, rules

LINE = ["kasimov", "khevsurs", "khevsurs", "mishars", "bows", "nomads"]


def play(table, side, teams=None):
    """The events of the bot's step."""
    happened = []
    for command in orders(table.battle, table.rules, "b", side, teams):
        table.battle, events = decide(table.battle, table.rules, command)
        happened += events
    return happened


def facts(events, type):
    return [event.facts for event in events if event.type == type]


def motley_battle(seed):
    chance, dice = Random(seed), Dice(bytes([seed]))
    sides = [[army(id, id, chance.choices(list(UNIT_TYPES), k=chance.randint(1, 8)), limit=6)] for id in "ad"]
    board = generate_board(chance.choice(["plain", "forest", "hills", "mountains", "marsh"]), dice)
    ambush = chance.choice([None, None, Ambush("attacker", False), Ambush("defender", True)])
    return open_battle(muster(*sides), rules(), board, dice, ambush)[0]


@pytest.mark.parametrize("seed", range(12))
def test_the_rules_accept_every_command_and_the_battle_goes_the_same_way_twice(seed):
    battle = motley_battle(seed)
    assert duel(battle, rules()) == duel(battle, rules())
    assert duel(battle, rules(), defender=partial(random_play, seed=seed)).status == "over"


@pytest.mark.parametrize("rival", [random_play, walk_at_the_nearest])
@pytest.mark.parametrize("side", ["attacker", "defender"])
def test_it_beats_the_simple_players_with_an_equal_army(rival, side):
    table = mustered(LINE, LINE)
    table.open()
    players = (orders, rival) if side == "attacker" else (rival, orders)
    assert duel(table.battle, table.rules, *players).winner == side


def test_it_has_nothing_to_say_out_of_its_step():
    table = mustered()
    assert orders(table.battle, table.rules, "b", "attacker") == []
    table.open()
    play(table, "attacker")
    assert orders(table.battle, table.rules, "b", "attacker") == []
    play(table, "defender")
    assert orders(table.battle, table.rules, "b", "defender") == []


@pytest.mark.rule("T6")
def test_it_deploys_without_seeing_the_enemy():
    table = mustered(LINE, LINE)
    table.open()
    blind = orders(table.battle, table.rules, "b", "defender")
    table.do("deploy", unit="a1", cell="a2")
    assert orders(table.battle, table.rules, "b", "defender") == blind


def test_it_leaves_an_ally_its_units_and_their_room():
    table = Table([army("a", "red", ["voguls"] * 2, limit=2), army("c", "green", ["foot"])], [army("d", "blue", LINE)])
    table.open()
    assert [each["unit"] for each in facts(play(table, "attacker", ["red"]), "unit_deployed")] == ["a1"]


@pytest.mark.rule("T14", "T16")
def test_cavalry_charges_the_infantry_and_not_the_spears():
    table = drawn(
        """
          c d e f g
        5 N . . . O
        3 . . A . .
        """,
        A="kasimov",
        N="spears",
        O="voguls",
    )
    (fight,) = facts(play(table, "attacker"), "fight_opened")
    assert (fight["defender"], fight["charge"]) == ("O", True)


@pytest.mark.rule("T17")
def test_two_fall_on_one_and_the_second_takes_the_flank():
    table = drawn(
        """
          d e f
        6 . N .
        4 A . B
        """
    )
    assert [fight["flank"] for fight in facts(play(table, "attacker"), "fight_opened")] == [False, True]


@pytest.mark.rule("T20")
def test_horse_archers_shoot_and_ride_out_of_reach():
    table = drawn(
        """
          e
        7 N
        4 A
        """,
        A="nomads",
    )
    assert facts(play(table, "attacker"), "volley")
    assert distance(table.cell("A"), "e7") > 3


@pytest.mark.rule("T21")
def test_foot_closes_on_archers_under_cover():
    table = drawn(
        """
          d e
        8 . N
        4 f .
        2 A .
        """,
        N="crossbows",
    )
    play(table, "attacker")
    assert table.cell("A") == "d4"


@pytest.mark.rule("T15")
def test_it_answers_a_charge_when_its_attack_is_the_better_figure():
    table = drawn(
        """
          e
        6 N
        3 A
        """,
        A="horse",
        N="horse",
    )
    table.advance("A", "e5")
    table.end_step()
    assert facts(play(table, "defender"), "counter_charged")


@pytest.mark.rule("T24")
def test_horse_archers_evade_stronger_foot():
    table = drawn(
        """
          e
        6 N
        4 A
        """,
        N="nomads",
    )
    table.set("N", health=2)
    table.advance("A", "e5")
    table.end_step()
    assert [each["rule"] for each in facts(play(table, "defender"), "fight_called_off")] == ["T24"]


@pytest.mark.rule("T19", "T23")
def test_it_intercepts_a_flank_attack_and_supports_with_a_volley():
    table = drawn(
        """
          c d e f
        7 . P . O
        6 . N . .
        5 . . . B
        4 . A . .
        """,
        B="horse",
        O="horse",
        P="bows",
    )
    table.advance("A", "d5")
    table.advance("B", "e6")
    table.end_step()
    events = play(table, "defender")
    assert [each["rule"] for each in facts(events, "fight_called_off")] == ["T19"]
    assert [each["rule"] for each in facts(events, "volley")] == ["T23"]


@pytest.mark.rule("T7")
def test_reserves_come_up_as_room_is_made():
    table = mustered(["foot"] * 3, limit=2)
    table.open()
    play(table, "attacker")
    play(table, "defender")
    table.set("a1", health=0)
    assert [each["unit"] for each in facts(play(table, "attacker"), "reserve_arrived")] == ["a3"]


@pytest.mark.rule("T27")
def test_a_weaker_attacker_fights_rather_than_lose_by_stalemate():
    def stand_still(battle, rules, id, side):
        commands = orders(battle, rules, id, side)
        return commands if battle.status == "deploying" else commands[-1:]

    table = mustered(["voguls"], ["kasimov"])
    table.open()
    assert duel(table.battle, table.rules, defender=stand_still).ending == "wiped_out"
