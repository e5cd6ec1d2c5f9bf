"""Which table each battle is fought at, and when: many run at once, but a team fights one at a time (S20)."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from app.kernel.errors import Malformed, Refusal
from app.kernel.text import _
from app.live import battles, commands
from app.live.play import Play
from app.live.state import LiveState, Seating, Show
from app.strategic.ambush import Result, result_of
from app.strategic.state import SIDES, Engagement, Side, other_side
from app.strategic.world import World
from app.tactical.battle import Battle


@dataclass(frozen=True, slots=True, kw_only=True)
class Fixture:
    """One battle as the hall is told of it: where, between whom, and what it waits for."""

    id: str
    table: Battle
    seating: Seating
    engagement: Engagement | None
    """None for those whom a closed room keeps from knowing it (S15)."""
    behind: tuple[str, ...]
    """The battles that must end first."""
    ambushers: Mapping[Side, str]
    """The teams that may still roll for an ambush (S19)."""
    called: bool
    """Its teams should be on their way: nothing else keeps it from opening."""

    @property
    def is_over(self) -> bool:
        return self.table.status == "over"

    @property
    def ambush(self) -> Result | None:
        rolled = self.engagement and self.engagement.ambush
        return result_of(rolled.roll) if rolled else None

    def side_of(self, team: str) -> Side | None:
        return next((side for side in SIDES if team in self.table.teams(side)), None)

    def enemies_of(self, side: Side) -> tuple[str, ...]:
        return self.table.teams(other_side(side))

    def speaks_for_its_side(self, team: str) -> bool:
        """An ally's "here" could open the battle before the lead has had its roll."""
        side = self.side_of(team)
        return side is not None and self.ambushers.get(side, team) == team


def fixtures(world: World, state: LiveState) -> dict[str, Fixture]:
    return {id: fixture(world, state, id) for id in state.tables}


def fixture(world: World, state: LiveState, battle: str) -> Fixture:
    table, engagement = state.tables[battle], state.map.engagements.get(battle)
    waiting, behind = table.status == "waiting", tuple(queued_behind(state, battle))
    unrolled = waiting and engagement is not None and engagement.ambush is None
    leads = {side: table.teams(side)[0] for side in SIDES if unrolled}
    return Fixture(
        id=battle,
        table=table,
        seating=state.seating(battle),
        engagement=engagement,
        behind=behind,
        ambushers={side: team for side, team in leads.items() if "ambush" in world.teams[team].abilities},
        called=waiting and not behind and state.map.phase == "battles",
    )


def assign_table(play: Play, command: commands.AssignTable) -> None:
    """Whoever stands at the old table is not at the new one."""
    table, seating = play.table(command.battle), play.state.seating(command.battle)
    moved = seating.table and command.table and not _same_table(seating.table, command.table)
    present = seating.bot_sides(table) if moved else seating.here
    play.put_seating(command.battle, replace(seating, table=command.table, here=present))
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
    _require_waiting(play, command.battle)
    world = play.map.world
    fixed = fixture(world, play.state, command.battle)
    side = fixed.side_of(command.team)
    if side is None:
        raise Malformed(_("{team} is not in this battle.", team=world.team(command.team).name))
    battles.require_battles_phase(play.map.state)
    if fixed.behind:
        raise Refusal("S20", _("This battle waits until another is over: a team or its table is busy."))
    if not fixed.speaks_for_its_side(command.team):
        lead = world.team(fixed.ambushers[side]).name
        raise Refusal("S19", _("{team} may roll for an ambush first, so it speaks for this side.", team=lead))
    present = tuple(each for each in SIDES if each == side or each in fixed.seating.here)
    play.put_seating(command.battle, replace(fixed.seating, here=present))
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
    waiting = [id for id, table in state.tables.items() if table.status == "waiting"]
    # A side that already stands at its table is not sent away for an earlier battle that has come free.
    for id in sorted(waiting, key=lambda id: not _people_wait(state.seating(id), state.tables[id])):
        ahead = [other for other in going if _collide(state, id, other)]
        if id == battle:
            return ahead
        if not ahead:
            going.append(id)
    return []


def _people_wait(seating: Seating, table: Battle) -> bool:
    return any(side not in seating.bot_sides(table) for side in seating.here)


def _collide(state: LiveState, battle: str, other: str) -> bool:
    shares_table = _same_table(state.seating(battle).table, state.seating(other).table)
    return shares_table or bool(teams_in(state, battle) & teams_in(state, other))


def _same_table(name: str | None, other: str | None) -> bool:
    return name is not None and other is not None and name.casefold() == other.casefold()


def _require_waiting(play: Play, battle: str) -> None:
    if play.table(battle).status != "waiting":
        raise Refusal("T6", _("This battle is already open."))
