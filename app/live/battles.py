"""Battles go from the map to the tables, and their results come back (S19, S20, S26, T1, T28)."""

from dataclasses import replace

from app.kernel.errors import Refusal, known
from app.kernel.text import _
from app.live import commands, orders
from app.live.play import Play
from app.live.state import LiveState
from app.strategic.aftermath import conclude
from app.strategic.ambush import result_of, roll_ambush
from app.strategic.decide import settle
from app.strategic.position import Position
from app.strategic.state import SIDES, Army, Engagement, MapState, other_side
from app.tactical import muster
from app.tactical.battle import Battle, Contingent, Recruit
from app.tactical.commands import CapRounds, TableCommand
from app.tactical.decide import decide
from app.tactical.generator import generate_board
from app.tactical.scenario import Board

_BOARD_TERRAIN = {"forest", "hills", "mountains", "marsh"}


def ambush(play: Play, command: commands.RollAmbush) -> None:
    if play.table(command.battle).status != "waiting":
        raise Refusal("S19", _("An ambush is rolled before the battle opens."))
    roll_ambush(play.map, play.map.engagement(command.battle), command.side, command.roll, play.dice.at(command.battle))


def open_battle(play: Play, command: commands.OpenBattle) -> None:
    table, engagement = play.table(command.battle), play.map.engagement(command.battle)
    seating, dice = play.state.seating(command.battle), play.dice.at(command.battle)
    chosen = seating.board if command.board is None else command.board
    if chosen is None:
        terrain = play.map.world.terrain(engagement.hex)
        board = generate_board(terrain if terrain in _BOARD_TERRAIN else "plain", dice.at("board"))
    else:
        board = board_named(play, chosen)
    require_battles_phase(play.map.state)
    if command.matchboxes:
        play.put_seating(command.battle, replace(seating, matchboxes=True))
    play.put_table(command.battle, *muster.open_battle(table, play.rulebook.tables, board, dice, _sprung(engagement)))


def board_named(play: Play, id: str) -> Board:
    return known(play.rulebook.boards, id, _("There is no board “{id}”.", id=id))


def record_result(play: Play, command: commands.RecordResult) -> None:
    health = {**play.state.seating(command.battle).health, **command.health}
    recorded = muster.record_result(play.table(command.battle), play.rulebook.tables, command.winner, health)
    require_battles_phase(play.map.state)
    play.put_table(command.battle, *recorded)


def at_table(play: Play, command: TableCommand) -> None:
    table = play.table(command.battle)
    if table.is_open and play.state.seating(command.battle).matchboxes and not isinstance(command, CapRounds):
        raise Refusal("T28", _("This battle is being fought with matchboxes, on a real table."))
    play.put_table(command.battle, *decide(table, play.rulebook.tables, command))
    orders.follow_the_step(play, command.battle, table)


def health_of(state: LiveState, army: Army) -> dict[str, int]:
    """Each unit's health now. The map learns of an open battle's wounds only when it ends."""
    health = {id: unit.health for id, unit in army.units.items()}
    for id, table in state.tables.items():
        if table.is_open and id in state.map.engagements and army.id in state.map.engagements[id].armies:
            noted = {**{unit.id: unit.health for unit in table.units.values()}, **state.seating(id).health}
            return {unit: noted.get(unit, left) for unit, left in health.items()}
    return health


def hand_over(play: Play, before: MapState) -> None:
    """Bring the tables into line with the map, and the map with the tables, until neither has news for the other."""
    while True:
        kept = {id: table for id, table in play.state.tables.items() if id in play.map.state.engagements}
        play.state = replace(play.state, tables=kept)
        for battle in play.map.battles():
            if not battle.winner:
                _follow_the_map(play, battle, before)
        before = play.map.state
        for id, table in play.state.tables.items():
            if table.winner and not play.map.engagement(id).winner:
                conclude(play.map, id, table.winner, {unit.id: unit.health for unit in table.units.values()})
                settle(play.map)
        if play.map.state is before:
            return


def _follow_the_map(play: Play, battle: Engagement, before: MapState) -> None:
    table = play.state.tables.get(battle.id)
    if table and table.is_open:
        if play.map.state is not before:
            _amend(play, battle, table, before)
        table = play.table(battle.id)
    elif battle.attacker and battle.defender and not (table and table.winner):
        attacker, defender = ([_contingent(play.map, army) for army in battle.side(side)] for side in SIDES)
        cap = table.round_cap if table else None
        play.put_table(battle.id, replace(muster.muster(attacker, defender), round_cap=cap), [])
    # A side whose last army was disbanded has lost.
    for side in SIDES:
        if table and not table.winner and not battle.side(side):
            play.put_table(battle.id, *muster.record_result(table, play.rulebook.tables, other_side(side), {}))
            return


def _amend(play: Play, battle: Engagement, table: Battle, before: MapState) -> None:
    """S5: the moderator may edit an army even while it fights. Only what the edit changed is passed on."""
    was = [id for army in before.armies.values() for id in army.units if id in table.units]
    armies = [play.map.army(id) for id in battle.armies]
    now = {id: unit.health for army in armies for id, unit in army.units.items()}
    named = {id for event in play.events if event.type == "army_edited" for id in event.facts["health"]}
    wanted = {id: now.get(id, 0) for id in was if id in named or id not in now}
    health = {id: left for id, left in wanted.items() if left != table.units[id].health}
    recruits = {
        army.id: new for army in armies if (new := [unit for unit in _recruits(army) if unit.id not in table.units])
    }
    if health or recruits:
        play.put_table(battle.id, *muster.amend(table, play.rulebook.tables, health=health, recruits=recruits))


def _contingent(position: Position, id: str) -> Contingent:
    army = position.army(id)
    return Contingent(army=army.id, team=army.team, limit=position.world.army_limit(army.team), units=_recruits(army))


def _recruits(army: Army) -> tuple[Recruit, ...]:
    return tuple(Recruit(id=id, type=unit.type, health=unit.health) for id, unit in army.units.items())


def _sprung(engagement: Engagement) -> muster.Ambush | None:
    if not engagement.ambush or (result := result_of(engagement.ambush.roll)) == "failed":
        return None
    return muster.Ambush(side=engagement.ambush.side, foraging=result == "foraging")


def require_battles_phase(state: MapState) -> None:
    if state.phase != "battles":
        raise Refusal("S20", _("Battles are fought after every team has moved."))
