"""The end of a battle (M7), and what it leaves to the armies (M23, M26)."""

from dataclasses import replace

from app.tabletop import experience
from app.tabletop.commands import Concede
from app.tabletop.play import Play
from app.tabletop.recruiting import begin_season
from app.tabletop.state import Ending


def concede(play: Play, command: Concede) -> None:
    play.require("M7", "deploying", "fighting")
    end_battle(play, play.battle.enemy_of(play.side(command.team)), "conceded")


def end_battle(play: Play, winner: str | None, ending: Ending) -> None:
    play.change_battle(winner=winner, ending=ending, turn=None, question=None, contacts=())
    battle = play.battle
    play.change(phase="between")
    play.tell("battle_decided", number=battle.number, teams=list(battle.teams), winner=winner, ending=ending)
    for unit in list(play.state.units.values()):
        if unit.status == "hidden":
            play.change_unit(unit.id, status="on_table", returns=None)
        # A hero who leads gains through his unit. A battle that nobody began teaches nothing.
        if not battle.round or unit.status in ("reserve", "leading", "destroyed") or _fled_with_a_unit(play, unit.id):
            continue
        if unit.status == "fled" or unit.fleeing or (ending == "conceded" and unit.team != winner):
            experience.gain(play, unit, experience.FOR_FLIGHT, "flight")
        elif unit.team == winner:
            experience.gain(play, unit, experience.FOR_VICTORY, "victory")
    for unit in list(play.state.units.values()):
        hits = unit.card.hits if unit.card.is_hero and unit.hits else unit.hits
        play.change_unit(unit.id, hits=hits, charms=(), unsteady=False)
    play.change_field(traps=tuple(trap for trap in play.state.field.traps if trap.team is None))
    if battle.place and winner and (holding := play.state.places[battle.place]).holder != winner:
        play.change(places={**play.state.places, battle.place: replace(holding, holder=winner)})
        play.tell("captured", place=battle.place, team=winner, rule="M26")
    begin_season(play)


def _fled_with_a_unit(play: Play, id: str) -> bool:
    return any(unit.card.leader == id and unit.status == "fled" for unit in play.state.units.values())
