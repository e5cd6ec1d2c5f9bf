"""How a battle ends (C26), worked out from one mark for each table turn."""

from dataclasses import dataclass, replace
from typing import Literal

from app.campaign import commands
from app.campaign.battle import Battle, Mark, Side
from app.campaign.play import Play
from app.campaign.settings import Settings
from app.kernel.errors import Refusal
from app.kernel.text import _


@dataclass(frozen=True, slots=True, kw_only=True)
class Counters:
    turn: int = 1
    """The table turn that is being played."""
    unattacked: int | None = 0
    """Turns in which the defender has not been attacked. None once it has been."""
    cleared_by: Side | None = None
    camp: int = 0
    """Turns with no melee in the camp, since the field was cleared or a storm of the camp beaten off."""
    inside: int = 0
    """Turns running that the attackers have been inside the settlement with no melee."""
    winner: Side | None = None
    """Set when the counters end the battle."""
    ending: Literal["unattacked", "cleared", "withdrawn", "captured"] | None = None


def counters(settings: Settings, battle: Battle) -> Counters:
    now = Counters()
    for mark in battle.marks:
        now = _after(settings, battle, now, mark)
    return now


def marks_allowed(battle: Battle, now: Counters) -> tuple[Mark, ...]:
    if battle.status != "fighting" or now.winner:
        return ()
    if battle.kind == "storm":
        return "quiet", "attack", "inside", "melee"
    return ("quiet", "melee") if now.cleared_by else ("quiet", "attack", "attacker_cleared", "defender_cleared")


def _after(settings: Settings, battle: Battle, was: Counters, mark: Mark) -> Counters:
    unattacked = was.unattacked + 1 if was.unattacked is not None and mark == "quiet" else None
    now = replace(was, turn=was.turn + 1, unattacked=unattacked, inside=was.inside + 1 if mark == "inside" else 0)
    if was.cleared_by:
        now = replace(now, camp=0 if mark == "melee" else was.camp + 1)
        return replace(now, winner=was.cleared_by, ending="withdrawn") if now.camp >= settings.camp_turns else now
    if mark in ("attacker_cleared", "defender_cleared"):
        side: Side = "attacker" if mark == "attacker_cleared" else "defender"
        beaten = battle.defender if side == "attacker" else battle.attacker
        if all(each.patrol for each in beaten):
            return replace(now, winner=side, ending="cleared")  # C20: patrols have no camp.
        return replace(now, cleared_by=side)
    if now.inside >= settings.capture_turns:
        return replace(now, winner="attacker", ending="captured")
    if unattacked and unattacked >= settings.unattacked_turns:
        return replace(now, winner="defender", ending="unattacked")
    return now


def table_turn(play: Play, command: commands.TableTurn) -> None:
    battle = on_the_table(play, command.battle)
    now = counters(play.settings, battle)
    _require_turn(command.turn, now.turn)
    if now.winner:
        raise Refusal("C26", _("The battle has ended. Enter its result."))
    if command.mark not in marks_allowed(battle, now):
        raise Refusal("C26", _("That cannot happen at this stage of the battle."))
    play.put_battle(battle, marks=(*battle.marks, command.mark))
    play.tell("table_turn", battle.teams, battle=battle.id, hex=battle.hex, turn=now.turn, mark=command.mark)


def take_back(play: Play, command: commands.TakeBackTableTurn) -> None:
    battle = on_the_table(play, command.battle)
    if not battle.marks:
        raise Refusal("C26", _("No table turn has been marked yet."))
    _require_turn(command.turn, len(battle.marks))
    play.put_battle(battle, marks=battle.marks[:-1])
    play.tell("table_turn_taken_back", battle.teams, battle=battle.id, hex=battle.hex, turn=len(battle.marks))


def _require_turn(believed: int | None, turn: int) -> None:
    if believed not in (None, turn):
        raise Refusal(None, _("The game has moved on since that was sent, so nothing was done. Look again."))


def on_the_table(play: Play, id: str) -> Battle:
    battle = play.battle(id)
    if battle.status == "roles":
        raise Refusal("C23", _("The weaker side has yet to choose who attacks."))
    if battle.status != "fighting":
        raise Refusal("C26", _("That battle is over."))
    return battle
