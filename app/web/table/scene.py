"""What the table's script is told: for each unit, every choice that it has, in words and as the command to send.

It is all worked out here in advance, so that pointing at the board needs no request, and the script knows no rule.
"""

from collections.abc import Iterator
from typing import Any

from app.kernel.text import Text, _
from app.tactical.movement import Route
from app.tactical.options import Preview, UnitOptions
from app.tactical.reckoning import Volley
from app.tactical.shooting import field_of_fire
from app.tactical.unit import Unit
from app.web.table.board import Board
from app.web.table.commander import Commander, Post
from app.web.templating import environment

Json = dict[str, Any]


def table_scene(commander: Commander) -> Json:
    board = commander.board
    return {
        "battle": board.id,
        "moment": board.status.moment,
        "step": board.battle.turn.step if board.battle.turn else board.battle.status,
        "queues": any(post.queues for post in commander.posts),
        "cells": {unit.cell: unit.id for unit in board.battle.units.values() if unit.cell},
        "units": {
            id: _unit(board, post, post.battle.units[id], options)
            for post in commander.posts
            for id, options in post.units.items()
            if options
        },
        "queued": {
            order.unit: team for post in commander.posts for team in post.teams for order in commander.queued_by(team)
        },
        "plans": list(_plans(commander)),
    }


def _unit(board: Board, post: Post, unit: Unit, options: UnitOptions) -> Json:
    return {
        "side": unit.side,
        "cell": unit.cell,
        "moves": bool(options.moves),
        "undeploy": options.undeploy,
        "fire": field_of_fire(post.battle, board.page.view.rulebook.tables, unit),
        "choices": list(_choices(board, unit, options)),
    }


def _choices(board: Board, unit: Unit, options: UnitOptions) -> Iterator[Json]:
    """A choice is made by tapping its `cell`. The first `best` one for a `target` is also made by tapping that."""
    if attack := options.counter_charge:
        words = _("Counter-charge {unit}", unit=board.name(attack.attacker))
        cost = _cost(board, attack, attack.defender_loss, attack.attacker_loss)
        yield _aimed(board, {"type": "counter_charge"}, attack.attacker, words) | cost
    for shot in options.shots:
        yield _shot(board, shot)
    best = options.best_attacks()
    ways = [((), each) for each in options.attacks]
    for route, attack in [*ways, *((move.route, each) for move in options.moves.values() for each in move.attacks)]:
        yield _attack(board, unit, route, attack) | {"best": best[attack.defender] == (route, attack)}
    for cell, move in options.moves.items():
        if not move.attacks:
            yield {"order": {"type": "advance", "to": cell}, "cell": cell, "route": move.route}
    for cell, route in options.evasions.items():
        yield {"order": {"type": "evade", "to": cell}, "cell": cell, "route": route}
    for cell in options.deploy:
        if cell != unit.cell:
            yield {"order": {"type": "deploy", "cell": cell}, "cell": cell}


def _attack(board: Board, unit: Unit, route: Route, attack: Preview) -> Json:
    cell = route[-1] if route else unit.position
    words = _("Attack {unit} from {cell}", unit=board.name(attack.defender), cell=cell)
    choice = _aimed(board, {"type": "advance", "to": cell, "target": attack.defender}, attack.defender, words)
    return choice | _cost(board, attack, attack.attacker_loss, attack.defender_loss) | {"cell": cell, "route": route}


def _shot(board: Board, shot: Volley) -> Json:
    words = _("Shoot at {unit}", unit=board.name(shot.target))
    return _aimed(board, {"type": "shoot", "target": shot.target}, shot.target, words) | {"deals": shot.damage}


def _aimed(board: Board, order: Json, target: str, words: Text) -> Json:
    return {"order": order, "target": target, "best": True, "words": board.page.say(words)}


def _cost(board: Board, attack: Preview, own: int, enemy: int) -> Json:
    arithmetic: Any = environment(board.page.language).get_template("table/arithmetic.html").module
    sum = board.page.say.recall("preview", attack.volley, attack.clash, caller=lambda: arithmetic.preview(attack))
    return {"takes": own, "deals": enemy, "sum": sum.strip()}


def _plans(commander: Commander) -> Iterator[Json]:
    """The lines that queued orders would follow."""
    for rehearsal in commander.rehearsals.values():
        cells = {id: unit.cell for id, unit in commander.board.battle.units.items()}
        for event in rehearsal.events:
            facts = event.facts
            if event.type == "unit_moved":
                cells[facts["unit"]] = facts["path"][-1]
                yield {"kind": "route", "cells": [facts["start"], *facts["path"]]}
            elif event.type == "volley":
                yield {"kind": "shot", "cells": [facts["cell"], facts["target_cell"]]}
            elif event.type == "fight_opened":
                yield {"kind": "blow", "cells": [cells[facts["attacker"]], cells[facts["defender"]]]}
