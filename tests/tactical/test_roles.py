import pytest

from app.kernel.errors import Malformed
from app.kernel.roles import MODERATOR, PROJECTOR, Role
from app.tactical.authority import may_command
from app.tactical.commands import COMMANDS
from app.tactical.deployment import deployment_cells
from app.tactical.muster import Ambush
from app.tactical.view import battle_json, seen_by
from tests.tactical.kit import Table, army, command, duel, mustered

TEAMS = ("red", "pink", "blue", "green")
ROLES = {"moderator": MODERATOR, "projector": PROJECTOR, **{team: Role("team", team) for team in TEAMS}}


def allies(ambush=None):
    """Red and pink attack blue. Green looks on."""
    table = Table([army("a", "red", ["foot"]), army("b", "pink", ["foot"])], [army("d", "blue", ["foot"])])
    return table.open(ambush=ambush)


def deployed():
    return allies().do("fill", side="attacker").do("fill", side="defender")


def who_sees(table, unit):
    return [name for name, role in ROLES.items() if seen_by(table.battle, role).units[unit].cell]


def who_may(table, type, **fields):
    return [team for team in TEAMS if may_command(table.battle, command(type, **fields), team)]


@pytest.mark.rule("T6")
def test_neither_side_sees_the_others_units_until_deployment_ends():
    table = deployed()
    assert (who_sees(table, "a1"), who_sees(table, "d1")) == (["moderator", "red", "pink"], ["moderator", "blue"])
    assert who_sees(table.start(), "a1") == list(ROLES)


@pytest.mark.rule("T6")
def test_a_hidden_deployment_looks_exactly_like_none():
    assert seen_by(deployed().battle, PROJECTOR) == allies().battle


@pytest.mark.rule("T6")
def test_deployment_events_are_secret_to_the_sides_teams():
    table = allies()
    told = [
        table.do("deploy", unit="a1", cell="a1").events,
        table.do("undeploy", unit="a1").events,
        table.set("a1", cell="e5").events,
        table.do("fill", side="attacker").events,
    ]
    assert {event.secret_to for events in told for event in events} == {("red", "pink")}


@pytest.mark.rule("T26")
def test_the_ambusher_sees_the_column_and_is_not_seen():
    table = allies(Ambush("defender", foraging=False))
    assert table.events[-1].secret_to == ("red", "pink", "blue")
    table.do("fill", side="defender")
    assert who_sees(table, "a1") == ["moderator", "red", "pink", "blue"]
    assert who_sees(table, "d1") == ["moderator", "blue"]


def test_a_team_commands_only_its_own_units_whatever_the_step():
    assert who_may(allies(), "deploy", unit="b1", cell="a1") == ["pink"]
    assert who_may(deployed().start(), "advance", unit="d1", to="e8") == ["blue"]
    with pytest.raises(Malformed):
        who_may(allies(), "undeploy", unit="nobody")


@pytest.mark.parametrize("type", ["ready", "withdraw"])
def test_a_team_speaks_only_for_its_own_side(type):
    assert who_may(allies(), type, side="attacker") == ["red", "pink"]


def test_a_team_fills_only_for_itself():
    assert who_may(allies(), "fill", side="attacker") == who_may(allies(), "fill", side="attacker", team="blue") == []
    assert who_may(allies(), "fill", side="attacker", team="pink") == ["pink"]
    assert who_may(allies(), "fill", side="defender") == ["blue"]


def test_a_team_ends_only_its_own_sides_step():
    assert who_may(deployed().start(), "end_step") == ["red", "pink"]
    assert who_may(duel("horse", "horse").end_step(), "end_step") == ["blue"]


@pytest.mark.rule("T28")
def test_no_team_gives_a_ruling_or_an_expiry():
    assert who_may(allies(), "set_unit", unit="a1", reason="because") == who_may(allies(), "step_expired") == []
    assert "step_expired" not in COMMANDS


def test_a_waiting_battle_shows_its_armies_and_no_units():
    shown = battle_json(mustered().battle)
    assert [shown[field] for field in ("status", "attacker", "defender", "turn", "units")] == [
        "waiting",
        ["a"],
        ["d"],
        None,
        {},
    ]


def test_the_turn_shown_is_that_of_the_side_that_acts():
    shown = battle_json(duel("horse", "horse").end_step().battle)
    assert shown["turn"] == {"side": "defender", "step": "response"}
    assert shown["units"]["A"].items() >= {"side": "attacker", "health": 9, "cell": "e5", "status": "on_board"}.items()


@pytest.mark.rule("T6", "T28")
def test_a_unit_ruled_onto_the_enemys_rows_is_shown_to_the_enemy_whose_cell_it_takes():
    table = allies()

    def offered(battle):
        return deployment_cells(battle, table.rules, battle.units["d1"])

    for cell, seers in (("e8", []), ("e9", ["blue"]), ("e10", ["blue"]), ("e1", [])):
        assert table.set("a1", cell=cell).events[0].secret_to == ("red", "pink", *seers)
        assert who_sees(table, "a1") == ["moderator", "red", "pink", *seers]
        assert offered(seen_by(table.battle, ROLES["blue"])) == offered(table.battle)


@pytest.mark.rule("T26")
def test_an_ambusher_on_its_victims_rows_stays_hidden():
    table = allies(Ambush("defender", foraging=False)).do("deploy", unit="d1", cell="a1")
    assert who_sees(table, "d1") == ["moderator", "blue"]
