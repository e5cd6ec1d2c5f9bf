"""A battle fought with matchboxes on a real table: the product keeps only its clock and its wounds (T8, T28)."""

from dataclasses import dataclass, replace

from app.kernel.clock import Clock
from app.kernel.dice import Dice
from app.kernel.errors import Refusal
from app.kernel.text import _
from app.live import commands
from app.live.play import Play
from app.live.state import Seating
from app.strategic.state import Side, other_side
from app.tactical.ambush import Ambush, spring
from app.tactical.battle import Battle, Rules
from app.tactical.ruling import check_health
from app.tactical.unit import Unit


@dataclass(frozen=True, slots=True, kw_only=True)
class Matchbox:
    number: int
    """Its place in its side's roster, from 1."""
    unit: Unit
    health: int
    over_limit: bool
    """T7: it waits in reserve, unless its side leaves another off the board instead."""


def roster(table: Battle, rules: Rules, seating: Seating, side: Side) -> list[Matchbox]:
    """A side as the assistant has it on the table."""
    units = _with_column(table, rules).roster(side)
    present = [unit.id for unit in units if unit.status not in ("absent", "destroyed")]
    over_limit = () if table.winner else present[table.limit(side) :]
    noted = {} if table.winner else seating.health
    return [
        Matchbox(number=number, unit=unit, health=noted.get(unit.id, unit.health), over_limit=unit.id in over_limit)
        for number, unit in enumerate(units, 1)
    ]


def side_to_come(table: Battle, seating: Seating) -> Side:
    """T8, T26: whose turn the next is."""
    return other_side(seating.side) if seating.side else table.ambusher or "attacker"


def next_turn(play: Play, command: commands.NextTurn) -> None:
    """Its clock only sounds the horn, because the clashes are worked out by hand between turns."""
    table, seating = play.table(command.battle), _real(play, command.battle)
    side = side_to_come(table, seating)
    begins_round = side == side_to_come(table, Seating())
    seating = replace(seating, side=side, round=seating.round + begins_round)
    play.put_seating(command.battle, seating)
    clock = Clock.of(play.rulebook.settings.tactical_seconds).run_by("auto", "horn")
    play.put_table(command.battle, table.with_clock(clock), [])
    play.tell("matchbox_turn", battle=command.battle, side=side, round=seating.round)


def restart_clock(play: Play, command: commands.RestartClock) -> None:
    table, seating, settings = play.table(command.battle), _real(play, command.battle), play.rulebook.settings
    seconds = settings.tactical_seconds if seating.side else settings.deploy_seconds
    play.put_table(command.battle, table.with_clock(Clock.of(seconds).run_by("auto", "horn")), [])
    play.tell("matchbox_clock_restarted", battle=command.battle)


def note_health(play: Play, command: commands.NoteHealth) -> None:
    """Only a note, until the result is recorded: a slip of the thumb ends no battle."""
    check_health(play.rulebook.tables, play.table(command.battle).unit(command.unit), command.health)
    seating = _real(play, command.battle)
    play.put_seating(command.battle, replace(seating, health={**seating.health, command.unit: command.health}))
    play.tell("health_noted", battle=command.battle, unit=command.unit, health=command.health)


def _real(play: Play, battle: str) -> Seating:
    seating = play.state.seating(battle)
    if not (seating.matchboxes and play.table(battle).is_open):
        raise Refusal("T28", _("This battle is not being fought with matchboxes."))
    return seating


def _with_column(table: Battle, rules: Rules) -> Battle:
    """A screen's deployment is secret, but on a real table the assistant lays the column out. It takes no dice."""
    if not (table.ambusher and table.is_open):
        return table
    placed = table.roster(other_side(table.ambusher), "on_board")
    cleared = table.with_units(*(unit.off_board("unplaced") for unit in placed))
    return spring(cleared, rules, Dice(b""), Ambush(side=table.ambusher, foraging=False))[0]
