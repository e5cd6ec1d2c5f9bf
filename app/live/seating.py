"""Which table each battle is fought at, and when: many run at once, but a team fights one at a time (S20)."""

from dataclasses import replace

from app.kernel.errors import Malformed, Refusal
from app.kernel.text import _
from app.live import battles, commands
from app.live.play import Play
from app.live.state import LiveState, Show
from app.strategic.state import SIDES


def assign_table(play: Play, command: commands.AssignTable) -> None:
    play.table(command.battle)
    play.put_seating(command.battle, replace(play.state.seating(command.battle), table=command.table))
    play.tell("table_assigned", battle=command.battle, table=command.table)


def choose_board(play: Play, command: commands.ChooseBoard) -> None:
    """T1: for a battle that the two sides will open themselves."""
    if command.board is not None:
        battles.board_named(play, command.board)
    _require_waiting(play, command.battle)
    play.put_seating(command.battle, replace(play.state.seating(command.battle), board=command.board))
    play.tell("board_chosen", battle=command.battle, board=command.board)


def here(play: Play, command: commands.Here) -> None:
    """The battle opens when a team of each side has said so."""
    table, seating = play.table(command.battle), play.state.seating(command.battle)
    side = next((side for side in SIDES if command.team in table.teams(side)), None)
    if side is None:
        raise Malformed(_("{team} is not in this battle.", team=play.map.world.team(command.team).name))
    battles.require_battles_phase(play.map.state)
    _require_waiting(play, command.battle)
    if queued_behind(play.state, command.battle):
        raise Refusal("S20", _("This battle waits until another is over: a team or its table is busy."))
    present = tuple(each for each in SIDES if each == side or each in seating.here)
    play.put_seating(command.battle, replace(seating, here=present))
    play.tell("side_here", battle=command.battle, side=side, team=command.team)
    if present == SIDES:
        battles.open_battle(play, commands.OpenBattle(battle=command.battle))


def show_tables(play: Play, command: commands.ShowTables) -> None:
    if command.battle is not None:
        play.table(command.battle)
    play.state = replace(play.state, show=Show(mode=command.mode, battle=command.battle))
    play.tell("show_set", mode=command.mode, battle=command.battle)


def teams_in(state: LiveState, battle: str) -> set[str]:
    return {team for side in SIDES for team in state.tables[battle].teams(side)}


def busy_teams(state: LiveState) -> dict[str, list[str]]:
    """The teams that have more than one battle still to finish, with those battles."""
    battles_of: dict[str, list[str]] = {}
    for id, table in state.tables.items():
        for team in sorted(teams_in(state, id)) if not table.winner else ():
            battles_of.setdefault(team, []).append(id)
    return {team: ids for team, ids in battles_of.items() if len(ids) > 1}


def queued_behind(state: LiveState, battle: str) -> list[str]:
    """The battles that this one waits for: those under way, or free to begin first, that share a team or its table."""
    going = [id for id, table in state.tables.items() if table.is_open]
    for id, table in state.tables.items():
        if table.status == "waiting":
            ahead = [other for other in going if _clash(state, id, other)]
            if id == battle:
                return ahead
            if not ahead:
                going.append(id)
    return []


def _clash(state: LiveState, battle: str, other: str) -> bool:
    table, its_table = state.seating(battle).table, state.seating(other).table
    same_table = table is not None and its_table is not None and table.casefold() == its_table.casefold()
    return same_table or bool(teams_in(state, battle) & teams_in(state, other))


def _require_waiting(play: Play, battle: str) -> None:
    if play.table(battle).status != "waiting":
        raise Refusal("T6", _("This battle is already open."))
