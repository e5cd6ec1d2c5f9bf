"""Points of troops that are lost off the table. The owner picks the figures (C16)."""

from app.campaign.casualties import bury
from app.campaign.figures import Lot, cheapest, negated
from app.campaign.play import Play
from app.campaign.state import Force, Prompt, Toll

_RULES = {"shortage": "C16", "raid": "C21", "hunger": "C38", "mutiny": "C39"}


def levy(play: Play, toll: Toll) -> None:
    play.update(tolls=(*play.state.tolls, toll))


def collect_tolls(play: Play) -> None:
    """A force's tolls are picked one after another, so that no figure is picked twice."""
    waiting: set[str] = set()
    for toll in play.state.tolls:
        forces = [play.state.forces[id] for id in toll.forces if id in play.state.forces]
        if waiting.intersection(toll.forces) or not _collected(play, toll, forces):
            waiting.update(toll.forces)
        else:
            play.update(tolls=tuple(each for each in play.state.tolls if each is not toll))


def _collected(play: Play, toll: Toll, forces: list[Force]) -> bool:
    if not forces or not toll.points:
        return True
    lots, rule = _lots(play, forces), _RULES[toll.cause]
    proposed = cheapest(lots, toll.points)
    prompt = Prompt(
        id=toll.id,
        kind="losses",
        rule=rule,
        team=forces[0].team,
        hex=forces[0].hex,
        lots=lots,
        proposed=proposed,
        facts={"points": toll.points, "cause": toll.cause, "force": forces[0].id, "name": forces[0].name},
    )
    no_choice = len(lots) == 1 or play.points(*forces) <= toll.points
    if (picked := proposed if no_choice else play.pick(prompt)) is None:
        return False
    for force in forces:
        if lost := {lot.unit_type: picked[lot.key] for lot in lots if lot.force == force.id and lot.key in picked}:
            bury(
                play, play.book(force, "troops_lost", rule, figures=negated(lost), cause=toll.cause, points=toll.points)
            )
    return True


def _lots(play: Play, forces: list[Force]) -> tuple[Lot, ...]:
    """Militia first and special characters last, which is the order in which the proposal gives them up."""
    types, ranks = play.world.unit_types, ("militia", "trooper", "character", "general")
    lots = (
        Lot(force=force.id, unit_type=type, count=count, cost=types[type].cost)
        for force in forces
        for type, count in force.figures.items()
    )
    return tuple(sorted(lots, key=lambda lot: (ranks.index(types[lot.unit_type].rank), lot.cost)))
