"""A battle fought with matchboxes on a real table: the product keeps only its clock and its wounds (T8, T28)."""

from dataclasses import replace

from app.kernel.clock import Clock
from app.kernel.errors import Refusal
from app.kernel.text import _
from app.live import commands
from app.live.play import Play
from app.live.state import Seating
from app.strategic.state import other_side
from app.tactical.ruling import check_health


def next_turn(play: Play, command: commands.NextTurn) -> None:
    """Its clock only sounds the horn, because the clashes are worked out by hand between turns."""
    table, seating = play.table(command.battle), _real(play, command.battle)
    first = table.ambusher or "attacker"
    side = other_side(seating.side) if seating.side else first
    seating = replace(seating, side=side, round=seating.round + (side == first))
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
