from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.campaign.commands import GiveOrder
from app.campaign.figures import Lot, cheapest
from tests.campaign.kit import at, force, refused, table, town, village

rule = pytest.mark.rule
PATROLS = {"patrols": True}


def ration(game, id):
    return game.last("fed", force=id)["ration"]


@rule("C11")
def test_a_settlement_controls_7_hexes_and_a_force_1_or_with_patrols_7():
    game = table(force("a", "red", at(3), riders=4), settlements=[village("home", "blue", at(12))])
    assert [len(game.view().zones[team]) for team in ("red", "blue")] == [1, 7]
    assert len(game.march(a=PATROLS).view().zones["red"]) == 7


@rule("C12")
@pytest.mark.parametrize(("ground", "forage"), [(".", 350), ("f", 175), ("m", 70)])
def test_350_points_with_patrols_live_off_a_plain(ground, forage):
    game = table(force("a", "red", at(3), riders=35), rows=[ground * 16] * 9).march(a=PATROLS).reckon()
    assert (ration(game, "a")["forage"], ration(game, "a")["short"]) == (forage, 350 - forage)


@rule("C12")
def test_a_hex_feeds_the_force_on_it_or_is_split_evenly():
    game = table(*(force(id, "red", at(column), riders=40) for id, column in (("a", 3), ("b", 4))))
    game.march(a=PATROLS, b=PATROLS).reckon()
    assert ration(game, "a")["forage"] == ration(game, "b")["forage"] == 4 * 50 + 2 * 25


@rule("C13")
@pytest.mark.parametrize(("place", "gives"), [(town, 200), (village, 150)])
def test_a_settlement_gives_one_total_to_friends_whose_zones_overlap_its_own(place, gives):
    columns = {"a": ("red", 4), "b": ("red", 6), "far": ("red", 7)}
    forces = [force(id, team, at(column), spears=36) for id, (team, column) in columns.items()]
    game = table(force("foe", "blue", at(5, 3), spears=36), *forces, settlements=[place("home", "red", at(5))]).reckon()
    drawn = [ration(game, id)["settlements"] for id in ("a", "b", "far", "foe")]
    assert drawn == [{"home": 130}, {"home": gives - 130}, {}, {}]


@rule("C14", "C15")
def test_a_force_eats_its_points_from_forage_settlements_stores_and_trains_in_turn():
    game = table(force("a", "red", at(5), 1, knights=50), settlements=[town("home", "red", at(5), stores=300)]).reckon()
    sources = {"need": 1000, "forage": 50, "settlements": {"home": 200}, "stores": 300, "trains": 450, "short": 0}
    assert sources.items() <= ration(game, "a").items()
    assert game["a"].trains == (550,)
    assert game.reckon()["a"].trains == ()


@rule("C16")
def test_a_short_force_loses_d6_times_10_and_its_owner_picks_the_figures():
    game = table(force("a", "red", at(5), spears=3, guards=5, knights=2)).until("supply")
    (odds,) = game.view("red").preview.throws
    assert (odds.key, odds.least, odds.most) == ("shortage/a", 10, 60)
    game.reckon(shortage_a=3)
    assert game.prompt("losses").proposed == {"a/spears": 2, "a/knights": 1}
    with refused("C16"):
        game.answer("losses", figures={"a/guards": 4})
    game.answer("losses", by="red", figures={"a/guards": 5})
    assert (game["a"].figures, game.state.round) == ({"spears": 3, "knights": 2}, 2)


@rule("C16")
@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.integers(1, 4), st.integers(1, 30)), min_size=1, max_size=4), st.integers(1, 120))
def test_the_proposal_is_the_cheapest_way(pool, points):
    lots = [Lot(force="a", unit_type=str(index), count=count, cost=cost) for index, (count, cost) in enumerate(pool)]
    sums = [sum(each) for each in product(*(range(0, lot.count * lot.cost + 1, lot.cost) for lot in lots))]
    picked = cheapest(lots, points)
    assert all(picked.get(lot.key, 0) <= lot.count for lot in lots)
    best = min((total for total in sums if total >= points), default=max(sums))
    assert sum(picked.get(lot.key, 0) * lot.cost for lot in lots) == best


@rule("C17")
def test_every_fourth_turn_a_town_pays_50_and_a_village_10():
    game = table(settlements=[town("a", "red", at(0)), village("b", "red", at(3)), village("c", "red", at(6))])
    assert [game.reckon().state.money["red"] for _turn in range(8)] == [300, 300, 300, 370, 370, 370, 370, 440]


@rule("C18")
@pytest.mark.parametrize(("place", "sides", "gives"), [(town, 6, 200), (village, 3, 150)])
def test_plunder_gives_a_die_times_5_and_stops_supply_until_the_tax_turn(place, sides, gives):
    game = table(force("a", "red", at(4)), settlements=[place("prey", "blue", at(5))]).march(a=at(5))
    game.answer("militia", "decline")
    game.answer("taking", "plunder", dice={"plunder/prey": sides})
    assert game.last("loot")["dice"][0]["sides"] == sides
    assert (game.state.money["red"], game.state.settlements["prey"].owner) == (300 + 5 * sides, "blue")
    game.reckon().march().answer("militia", "decline")
    assert game.prompt("taking").options == ("occupy", "leave")
    game.answer("taking", "leave")
    assert game.reckon().march(a=at(3)).reckon().state.settlements["prey"].stores == 0
    assert game.reckon().state.settlements["prey"].stores == gives


@rule("C36")
@pytest.mark.parametrize(("place", "limit"), [(town, 2000), (village, 1000)])
def test_unused_supply_is_stored_up_to_a_limit_and_trains_are_kept_besides(place, limit):
    game = table(force("a", "red", at(5), 2), settlements=[place("home", "red", at(5), stores=limit - 100)])
    game.do("leave_trains", force="a", trains=2)
    game.do("buy_trains", team="red", settlement="home")
    game.do("take_trains", force="a")
    holding = game.reckon().state.settlements["home"]
    assert (holding.stores, holding.trains, game["a"].trains) == (limit, (1000, 1000), (1000,))


def test_the_forecast_is_what_the_force_then_eats():
    forces = force("a", "red", at(2), riders=40), force("b", "red", at(7), spears=40)
    game = table(*forces, settlements=[village("home", "red", at(9))]).until("movement")
    forecast = game.view("red").forecast(GiveOrder(force="a", to=at(7), patrols=True))
    assert (forecast.joins, forecast.ration.short) == ("b", 100)
    assert ration(game.march(a={"to": at(7), **PATROLS}).reckon(), "b")["short"] == 100
