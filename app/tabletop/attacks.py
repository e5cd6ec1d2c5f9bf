"""Every attack is aimed, which checks it and rolls nothing, and then rolled. Previews share both steps."""

from app.tabletop import commands as c
from app.tabletop import melee, shooting, spells
from app.tabletop.blows import deliver
from app.tabletop.play import Play
from app.tabletop.position import Position
from app.tabletop.state import Unit

Attack = c.Fight | c.Shoot | c.Fire | c.Cast
Aim = melee.Assault | shooting.Volley | spells.Bombardment | spells.Enchantment


def aim(position: Position, unit: Unit, command: Attack) -> Aim:
    match command:
        case c.Fight():
            return melee.aim(position, unit, command)
        case c.Shoot():
            return shooting.aim(position, unit, command)
        case c.Fire():
            return spells.aim_engine(position, unit, command)
    return spells.aim_spell(position, unit, command)


def attack(play: Play, unit: Unit, command: Attack) -> None:
    strike = aim(play, unit, command).roll(play)
    if not play.battle.question:
        deliver(play, strike)
