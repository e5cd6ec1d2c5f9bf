"""The bot's seat: it stands in for a team at a table, or settles a whole battle. Its thinking is done elsewhere."""

from dataclasses import replace

from app.kernel.errors import Malformed, Refusal
from app.kernel.text import _
from app.live import battles, commands
from app.live.play import Play
from app.live.seating import fixture
from app.strategic.state import SIDES
from app.tactical import muster
from app.tactical.permission import check_not_over


def set_bot(play: Play, command: commands.SetBot) -> None:
    """A side that is all the bot's is here, so the battle opens if the other side is."""
    _require_playable(play, command.battle)
    fixed = fixture(play.map.world, play.state, command.battle)
    side = fixed.side_of(command.team)
    if side is None:
        raise Malformed(_("{team} is not in this battle.", team=play.map.world.team(command.team).name))
    others = tuple(team for team in fixed.seating.bots if team != command.team)
    seating = replace(fixed.seating, bots=(*others, command.team) if command.playing else others)
    people = set(seating.here) - set(fixed.seating.bot_sides(fixed.table))
    here = tuple(each for each in SIDES if each in people or each in seating.bot_sides(fixed.table))
    play.put_seating(command.battle, replace(seating, here=here))
    play.tell("bot_set", battle=command.battle, team=command.team, playing=command.playing)
    if command.playing and fixed.called and here == SIDES:
        battles.open_battle(play, commands.OpenBattle(battle=command.battle))


def settle_battle(play: Play, command: commands.SettleBattle) -> None:
    """T28: the result of a battle that the bot has fought out for both sides."""
    _require_playable(play, command.battle)
    battles.require_battles_phase(play.map.state)
    table, events = muster.record_result(
        play.table(command.battle), play.rulebook.tables, command.winner, command.health
    )
    play.put_seating(command.battle, replace(play.state.seating(command.battle), settled=True))
    play.tell("battle_settled", battle=command.battle, winner=command.winner, health=command.health)
    play.put_table(command.battle, table, [each for each in events if each.type != "result_recorded"])


def _require_playable(play: Play, battle: str) -> None:
    check_not_over(play.table(battle))
    if play.state.seating(battle).matchboxes:
        raise Refusal("T28", _("This battle is being fought with matchboxes, on a real table."))
