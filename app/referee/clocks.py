"""The commands that every game has for its clocks: pause, resume, start, and add or take off seconds."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from app.kernel.clock import Clock
from app.kernel.errors import Refusal
from app.kernel.events import Event, event
from app.kernel.inputs import Seconds, TimeOfDay, Words, by_type
from app.kernel.ruleset import MAIN_PART
from app.kernel.text import _
from app.referee.commands import RefereeCommand
from app.referee.situation import Situation


class ClockCommand(RefereeCommand):
    pass


class Pause(ClockCommand):
    type: Literal["pause"] = "pause"
    message: Words | None = None
    back_at: TimeOfDay | None = None


class Resume(ClockCommand):
    type: Literal["resume"] = "resume"
    countdown: Annotated[float, Field(strict=True, ge=0, le=60)] = 0


class StartClock(ClockCommand):
    type: Literal["start_clock"] = "start_clock"


class AddSeconds(ClockCommand):
    type: Literal["add_seconds"] = "add_seconds"
    seconds: Seconds


class TakeSeconds(ClockCommand):
    type: Literal["take_seconds"] = "take_seconds"
    seconds: Seconds


class Interruption(ClockCommand):
    """The server's own pause: it has been restarted, the game was imported, or the laptop has slept."""

    type: Literal["restart", "import", "sleep"]


COMMANDS = by_type(Pause, Resume, StartClock, AddSeconds, TakeSeconds)


def decide(situation: Situation, command: ClockCommand) -> tuple[Situation, Event]:
    match command:
        case Pause(message=message, back_at=back_at):
            return _pause(situation, command), event("paused", battle=command.battle, message=message, back_at=back_at)
        case Resume():
            return _resume(situation, command), event("resumed", battle=command.battle)
        case StartClock():
            clock = replace(_clock(situation, command), started=True, delay=0)
            return situation.with_clock(command.part, clock), event("clock_started", battle=command.battle)
        case AddSeconds() | TakeSeconds():
            seconds = command.seconds if isinstance(command, AddSeconds) else -command.seconds
            clock = _clock(situation, command).extended(seconds)
            return situation.with_clock(command.part, clock), event("clock_set", battle=command.battle, seconds=seconds)
    return situation.all_paused(), event("interrupted", cause=command.type)


def _pause(situation: Situation, command: Pause) -> Situation:
    status = replace(situation.statuses[command.part], message=command.message, back_at=command.back_at)
    if command.battle is None:
        return situation.with_status(MAIN_PART, status).all_paused()
    return situation.with_status(command.part, replace(status, pause="table"))


def _resume(situation: Situation, command: Resume) -> Situation:
    """A table is resumed whatever paused it. Without one, everything is but the tables paused by name."""
    for name, status in situation.statuses.items():
        if status.pause and (name == command.part or (command.battle is None and status.pause == "game")):
            situation = situation.with_status(name, replace(status, pause=None, message=None, back_at=None))
            if clock := situation.parts[name].clock:
                situation = situation.with_clock(name, replace(clock, delay=max(clock.delay, command.countdown)))
    return situation


def _clock(situation: Situation, command: ClockCommand) -> Clock:
    clock = situation.parts[command.part].clock
    if not clock or not clock.total:
        raise Refusal(None, _("No clock is counting down there."))
    return clock
