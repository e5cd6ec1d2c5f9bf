"""What a command would do, as plain values for a screen. Chances are `Fraction`s. No die is rolled."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import asdict, fields, replace
from fractions import Fraction
from typing import Any

from app.kernel.cup import Rolling
from app.kernel.errors import Refusal
from app.kernel.inputs import Command
from app.tabletop import attacks, deployment, movement, muster, sequence, stats, traps
from app.tabletop import commands as c
from app.tabletop.card import bill, unlisted_on
from app.tabletop.chance import Branching
from app.tabletop.decide import RULES
from app.tabletop.odds import Odds, odds
from app.tabletop.play import Play
from app.tabletop.position import Position
from app.tabletop.reckoning import worked_out
from app.tabletop.scenario import Scenario
from app.tabletop.state import State, Unit

Facts = dict[str, Any]


def preview(scenario: Scenario, position: Position, command: Command) -> Facts:
    """A refusal is part of the answer, beside whatever could be worked out. Whose turn it is makes no difference."""
    dice = Branching(command.dice if isinstance(command, Rolling) else None)
    facts: Facts = {}

    def start(state: State) -> Play:
        return Play(scenario, position.tables, state, dice)

    refusal = None
    try:
        match command:
            case c.PutUnit():
                facts = _card(position, command)
            case c.Deploy():
                facts = _stance(deployment.deployed(position, command))
                deployment.deploy(start(position.state), command)
            case c.Action():
                _action(facts, start, position, dice, command)
                stays = isinstance(command, c.Move) and command.half
                if sequence.is_last_to_act(position, command.unit) and not stays and facts.get("shared") != 1:
                    sequence.initiative(start(position.state))
            case c.Answer() | c.SpringTrap():
                list(dice.outcomes(lambda: RULES[type(command)](start(position.state), command)))
                if (question := position.battle.question) and sequence.is_last_to_act(position, question.strike.unit):
                    sequence.initiative(start(position.state))
            case c.StartRound():
                position.require("M7", "deploying")
                sequence.initiative(start(position.state))
    except Refusal as error:
        refusal = error
    throws = [{"key": "/".join((each.purpose, *each.about)), **asdict(each), **odds} for each, odds in dice.met.items()]
    return {**facts, "throws": throws, "refusal": refusal}


def _action(
    facts: Facts, start: Callable[[State], Play], position: Position, dice: Branching, command: c.Action
) -> None:
    unit = sequence.able(position, command)
    if isinstance(command, c.Move):
        march = movement.plot(position, unit, command)
        trodden = traps.on_the_way(position, march.unit, march.points) if march.points else []
        facts |= _stance(march.unit) | {
            "stretches": [asdict(stretch) for stretch in march.route.stretches],
            "cost": march.cost,
            "fits_half": march.cost <= stats.move(position, unit, half=True),
            "traps": [trap.id for trap in trodden],
        }
        movement.check(position, march, command)
    elif isinstance(command, attacks.Attack):
        aim = attacks.aim(position, unit, command)
        facts |= {each.name: getattr(aim, each.name) for each in fields(aim) if each.name != "unit"}
        facts["friends"] = [id for id in facts.get("struck", ()) if position.unit(id).team == unit.team]
        facts |= _stance(aim.unit) | _chances(odds(start, position.state, dice, aim))
    else:

        def done() -> Unit:
            play = start(position.state)
            sequence.ACTIONS[type(command)](play, unit, command)
            return play.unit(unit.id)

        outcomes = [after for after, _chance in dice.outcomes(done)]
        if isinstance(command, c.Reform | c.Reappear):
            facts |= _stance(outcomes[0])


def _stance(unit: Unit) -> Facts:
    return {"at": unit.at, "facing": unit.facing, "outline": unit.at and unit.footprint.outline}


def _chances(odds: Odds) -> Facts:
    units = {}
    for id, each in odds.units.items():
        terms = [term for term in each.blow.terms if term.name != "d10"]
        units[id] = {
            "effect": each.blow.effect,
            "terms": [asdict(term) for term in terms],
            "defence": [asdict(term) for term in each.blow.defence],
            "value": worked_out(terms),
            **_spread("kills", each.kills),
            **{name: getattr(each, name) for name in ("struck", "flees", "destroyed")},
        }
    places: dict[tuple[Any, ...], Fraction] = defaultdict(Fraction)
    for landing, chance in odds.landings:
        facts = landing.facts
        places[facts["direction"], facts["inches"], facts["centre"] and tuple(facts["centre"])] += chance
    scatter = [
        {"direction": direction, "inches": inches, "centre": centre, "chance": chance}
        for (direction, inches, centre), chance in places.items()
    ]
    return {**_spread("dead", odds.dead), "units": units, "shared": odds.shared, "scatter": scatter}


def _spread(name: str, chances: Mapping[int, Fraction]) -> Facts:
    return {name: dict(sorted(chances.items())), "mean": sum(count * chance for count, chance in chances.items())}


def _card(position: Position, command: c.PutUnit) -> Facts:
    """A card with a fault is still priced, unless it names something that no table has."""
    team, card = position.team(command.team), command.card
    priced = not any(unlisted_on(card, position.tables))
    lines = bill(card, position.tables) if priced else []
    others = {id: unit for id, unit in position.state.units.items() if id != card.id}
    points = sum(line.points for line in lines)
    army = points + muster.points(Position(position.tables, replace(position.state, units=others)), team)
    limit = position.state.settings.points_limit
    return {
        "bill": [asdict(line) | {"points": line.points} for line in lines],
        "points": points,
        "army_points": army,
        "points_left": None if limit is None else limit - army,
        "faults": muster.faults_of(position, team, card),
    }
