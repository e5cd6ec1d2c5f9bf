"""The moderator's words to all phones, or to one team's."""

from dataclasses import replace

from app.kernel.errors import Malformed
from app.kernel.text import _
from app.live import commands
from app.live.play import Play
from app.live.state import Announcement, Noticeboard

_KEPT = 50


def announce(play: Play, command: commands.Announce) -> None:
    team = None if command.team is None else play.map.world.team(command.team).id
    board = play.state.noticeboard
    new = Announcement(number=board.made + 1, text=command.text, team=team)
    board = Noticeboard(announcements=(*board.announcements, new)[-_KEPT:], made=new.number)
    play.state = replace(play.state, noticeboard=board)
    play.tell("announced", secret_to=(team,) if team else None, text=new.text, team=team)


def take_down(play: Play, command: commands.TakeDown) -> None:
    board = play.state.noticeboard
    kept = tuple(each for each in board.announcements if each.number != command.announcement)
    if kept == board.announcements:
        raise Malformed(_("There is no announcement number {number}.", number=command.announcement))
    play.state = replace(play.state, noticeboard=replace(board, announcements=kept))
    play.tell("announcement_taken_down", announcement=command.announcement)
