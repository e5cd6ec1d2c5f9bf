"""The fate of losses, and their return (C14, C28)."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from app.campaign.figures import Fate, Figures, negated, plus
from app.campaign.play import Play
from app.campaign.state import Due, Force
from app.campaign.world import distance


def suffer(
    play: Play, force: Force, lost: Mapping[Fate, Figures], pursued: Figures, victor: Force | None, occasion: str
) -> None:
    """One die for each figure. A force that lost them all is destroyed, whatever the dice then give back."""
    if not (all_lost := plus(*lost.values())):
        return
    if force.militia:
        force = play.book(force, "militia_lost", "C34", figures=negated(all_lost))
    else:
        back: dict[int | None, Counter[str]] = {}
        for fate, figures in lost.items():
            for type, count in figures.items():
                ridden_down = pursued.get(f"{force.id}/{type}/{fate}", 0)
                for turns in _fates(play, force, type, fate, count, ridden_down, occasion):
                    back.setdefault(turns, Counter())[type] += 1
        for_good = dict(back.pop(None, {}))
        due = {play.state.round + turns: dict(figures) for turns, figures in back.items() if turns is not None}
        for round in sorted(due):
            expect(
                play,
                Due(team=force.team, force=force.id, name=force.name, hex=force.hex, round=round, figures=due[round]),
            )
        force = play.book(
            force,
            "casualties",
            "C28",
            figures=negated(all_lost),
            away=plus(*due.values()),
            for_good=for_good,
            due=[{"round": round, "figures": due[round]} for round in sorted(due)],
            destroyed=lost.get("destroyed", {}),
            fled=lost.get("fled", {}),
        )
    bury(play, force, victor)


def _fates(
    play: Play, force: Force, type: str, fate: Fate, count: int, ridden_down: int, occasion: str
) -> list[int | None]:
    settings = play.settings
    table = settings.destroyed_fates if fate == "destroyed" else settings.fled_fates
    faces = play.throw_many(count - ridden_down, 6, fate, "C28", force.id, type, occasion).faces
    chased = play.throw_many(ridden_down, 6, f"{fate}_pursued", "C29", force.id, type, occasion).faces
    turns = [table[face - 1] for face in (*faces, *(1 if face == 1 else 6 for face in chased))]
    if play.world.unit_types[type].rank in ("character", "general"):
        return [settings.character_turns if each is None else each for each in turns]
    return turns


def expect(play: Play, due: Due) -> None:
    """There is one entry for each force and turn."""
    same = [each for each in play.state.due if (each.force, each.round) == (due.force, due.round)]
    due = replace(due, figures=plus(due.figures, *(each.figures for each in same)))
    play.update(due=(*(each for each in play.state.due if each not in same), *([due] if due.figures else [])))


def bury(play: Play, force: Force, victor: Force | None = None) -> None:
    """If it has no figure left. Its trains pass to the victor (C14), or stay in a friendly settlement, or are lost.

    Militia carries nothing away, so what it wins goes to its settlement.
    """
    if (force := play.force(force.id)).figures:
        return
    play.book(force, "force_destroyed", "C14", trains=())
    settlement, trains = play.settlement_at(force.hex), force.trains
    if trains and victor and not victor.militia:
        play.book(victor, "trains_captured", "C14", trains=(*play.force(victor.id).trains, *trains))
    elif trains and settlement and play.friendly((victor or force).team, (holding := play.holding(settlement)).owner):
        play.book_stores(settlement, "trains_moved", "C36", stores=holding.stores, trains=(*holding.trains, *trains))
    play.remove(force)


def welcome_back(play: Play) -> None:
    """To their force, or to the nearest friendly settlement if it is gone. With none, they wait."""
    for due in play.state.due:
        if due.round <= play.state.round and (force := play.state.forces.get(due.force) or _shelter(play, due)):
            play.update(due=tuple(each for each in play.state.due if each is not due))
            play.book(force, "returned", "C28", figures=due.figures, away=negated(due.figures))


def _shelter(play: Play, due: Due) -> Force | None:
    hexes = [each.hex for each in play.world.settlements.values() if play.is_haven(each.id, due.team)]
    safe = (hex for hex in hexes if not play.enemies_at(hex, due.team))
    if not (hex := min(safe, key=lambda hex: distance(hex, due.hex), default=None)):
        return None
    there = (force for force in play.holders_of(hex) if force.team == due.team and not force.militia)
    return next(there, None) or play.form(due.team, hex, due.name)
