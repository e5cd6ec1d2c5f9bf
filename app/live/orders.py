"""What commanders settle ahead of their step at a table: queued orders and standing answers."""

from dataclasses import replace

from app.kernel.errors import Malformed, Refusal
from app.kernel.text import _
from app.live import commands
from app.live.play import Play
from app.tactical.battle import Battle
from app.tactical.permission import check_fighting, check_not_over, check_open
from app.tactical.queued import give, one_by_one, rehearse
from app.tactical.side import SIDES, Side
from app.tactical.standing import give_standing_answers


def queue_order(play: Play, command: commands.QueueOrder) -> None:
    table, book, rules = play.table(command.battle), play.state.order_book(command.battle), play.rulebook.tables
    side = table.unit(command.order.units[0]).side
    check_open(table)
    check_fighting(table)
    rehearsal = rehearse(table, rules, side, book.queued)
    if rehearsal.battle.status == "over":
        raise Refusal("T27", _("As things stand, the battle will be over before that order."))
    orders = one_by_one(rehearsal.battle, rules, command.order)
    # A new order replaces those of the same unit that the enemy's moves have spoilt.
    spoilt = [each.order for each in rehearsal.dropped if each.order.unit in command.order.units]
    kept = (order for order in book.queued if not any(order is each for each in spoilt))
    play.put_order_book(command.battle, replace(book, queued=(*kept, *orders)))
    units = [order.unit for order in orders]
    play.tell("orders_queued", secret_to=table.teams(side), battle=command.battle, units=units)


def cancel_orders(play: Play, command: commands.CancelOrders) -> None:
    table, book = play.table(command.battle), play.state.order_book(command.battle)
    side = _side_of(table, command.team)
    units = [table.unit(command.unit)] if command.unit else table.roster(side)
    cancelled = {unit.id for unit in units if unit.team == command.team}
    kept = tuple(order for order in book.queued if order.unit not in cancelled)
    play.put_order_book(command.battle, replace(book, queued=kept))
    play.tell(
        "orders_cancelled", secret_to=table.teams(side), battle=command.battle, team=command.team, unit=command.unit
    )


def send_orders(play: Play, command: commands.SendOrders) -> None:
    table, book = play.table(command.battle), play.state.order_book(command.battle)
    side = _side_of(table, command.team)
    if not table.gives_orders(side):
        raise Refusal("T8", _("Queued orders are sent in the side’s own orders."))
    own = [order for order in book.queued if table.units[order.unit].team == command.team]
    if not own:
        raise Refusal("T8", _("No orders are queued."))
    given = give(table, play.rulebook.tables, own)
    others = tuple(order for order in book.queued if order not in own)
    play.put_order_book(command.battle, replace(book, queued=others, dropped=(*book.dropped, *given.dropped)))
    play.put_table(command.battle, given.battle, given.events)
    for each in given.dropped:
        play.tell(
            "order_dropped", secret_to=table.teams(side), battle=command.battle, unit=each.order.unit, rule=each.rule
        )


def set_answers(play: Play, command: commands.SetAnswers) -> None:
    """They hold from the next response on."""
    table, book = play.table(command.battle), play.state.order_book(command.battle)
    side, answers = _side_of(table, command.team), tuple(dict.fromkeys(command.answers))
    check_not_over(table)
    play.put_order_book(command.battle, replace(book, answers={**book.answers, command.team: answers}))
    play.tell(
        "answers_set", secret_to=table.teams(side), battle=command.battle, team=command.team, answers=list(answers)
    )


def follow_the_step(play: Play, battle: str, before: Battle) -> None:
    """When a side's orders end, those that it did not send lapse, and the enemy's standing answers are given."""
    table, book = play.table(battle), play.state.order_book(battle)
    if not before.turn or before.turn.step != "orders" or table.moment == before.moment:
        return
    kept = tuple(order for order in book.queued if table.units[order.unit].side != before.turn.side)
    if kept != book.queued or book.dropped:
        play.put_order_book(battle, replace(book, queued=kept, dropped=()))
    if table.turn and table.turn.step == "response":
        play.put_table(battle, *give_standing_answers(table, play.rulebook.tables, book.answers))


def _side_of(table: Battle, team: str) -> Side:
    for side in SIDES:
        if team in table.teams(side):
            return side
    raise Malformed(_("The team “{team}” has no army in this battle.", team=team))
