import pytest

from app.bots.balance import Bout, Findings, Score, Tournament, fight, fight_for
from app.live.scenario import Scenario
from app.tactical.scenario import Board
from tests.kit import army, scenario, unit

TYPES = [
    unit("giant", "infantry", 9, 9, 9, 2),
    unit("twin", "infantry", 9, 9, 9, 2),
    unit("man", "infantry", 4, 4, 5, 2),
    unit("child", "infantry", 0, 0, 1, 2),
]
ARMIES = [
    army("giants", "red", "south:0,0", ("giant", "twin")),
    army("men", "blue", "south:2,0", ("man", "man")),
    army("children", "blue", "south:4,0", ("child",)),
    army("neutrals", "green", "south:6,0", ("man",)),
]
UNEVEN = scenario(ARMIES, unit_types=TYPES)


def tournament(subject, depth=1):
    return Tournament(Scenario.model_validate(UNEVEN), subject, depth)


def fought(subject, depth=1):
    whole = tournament(subject, depth)
    whole.record([fight(whole.rules, bout) for bout in whole.next_bouts(whole.size)])
    return whole


def test_it_names_the_units_that_always_win_and_never_do_even_if_they_have_twins():
    findings = Findings.of(fought("units").ranking())
    assert [each.id for each in findings.always] == ["giant", "twin"]
    assert [each.id for each in findings.never] == ["child"]


def test_only_armies_at_war_meet_in_the_report_of_the_wars():
    wars = fought("wars", 4)
    (war,) = wars.grids
    assert [[each.id for each in side] for side in (war.rows, war.columns)] == [["giants"], ["men", "children"]]
    score = wars.score(war.rows, war.columns)
    assert (score.battles, score.lost) == (16, 0)
    assert wars.score(war.columns, war.rows).is_foregone


def test_each_pair_meets_from_both_sides_on_each_of_as_many_boards_as_asked():
    bouts = tournament("armies", 4).next_bouts(1000)
    assert len(set(map(repr, bouts))) == len(bouts) == 6 * 4 * 2
    assert all(Bout(bout.defender, bout.attacker, bout.board) in bouts for bout in bouts)


@pytest.mark.rule("T27")
def test_a_stalemate_is_a_draw():
    river = Board(id="river", name="River", rows=("." * 10,) * 4 + ("~" * 10,) + ("." * 10,) * 5)
    assert fight(tournament("units").rules, Bout(("giant",), ("child",), river)) == "draw"


def test_a_slice_with_no_time_still_fights_one_bout():
    units = tournament("units")
    results, _seconds = fight_for(0, units.rules, units.next_bouts(5))
    assert len(results) == 1


@pytest.mark.parametrize(("won", "grade"), [(0, 0), (1, 0), (3, 1), (4, 2), (6, 2), (7, 3), (9, 4)])
def test_grades_mirror_each_other(won, grade):
    assert (Score(won=won, lost=10 - won).grade, Score(won=10 - won, lost=won).grade) == (grade, 4 - grade)


def test_a_report_cut_short_knows_whether_all_have_met():
    tournament, met = Tournament(Scenario.model_validate(UNEVEN), "units", 2), []
    for count in (tournament.size // 2 - 1, 1):
        tournament.record(["draw"] * count)
        met.append(tournament.all_have_met)
    assert met == [False, True]
