// The commander's hand: which units it holds, and what putting them on a cell sends. All choices come from the server.

import { send } from "../commands.js";
import { one } from "../dom.js";
import { cellAt, coordinates } from "./field.js";

export class Hand extends EventTarget {
  scene = null;
  /** Units' ids. One that has no choices is only being looked at. */
  held = [];
  /** The attacks from one cell, while the commander is asked which. */
  dilemma = [];

  /** What is held survives a push, and a change of step too if it can still be ordered. */
  refresh() {
    const before = this.scene;
    this.scene = JSON.parse(one("#table-scene").dataset.scene);
    const { moment, step, queues, units } = this.scene;
    if (before?.moment === moment) return;
    const afresh = before?.step === "deploying" || (step === "response" && !queues);
    this.hold(afresh ? [] : this.held.filter((id) => id in units));
  }

  hold(units) {
    this.held = units;
    this.dilemma = [];
    this.dispatchEvent(new Event("change"));
  }

  toggle(id) {
    this.hold(this.held.includes(id) ? this.held.filter((each) => each !== id) : [...this.movers(this.held), id]);
  }

  get isGroup() {
    return this.held.length > 1;
  }

  get givesOrders() {
    return this.scene.step === "orders" || this.scene.queues;
  }

  /** The one unit that is held, if it can be ordered. */
  get unit() {
    return this.isGroup ? undefined : this.scene.units[this.held[0]];
  }

  movers(units = Object.keys(this.scene.units)) {
    return this.givesOrders ? units.filter((id) => this.scene.units[id]?.moves) : [];
  }

  /** A unit with queued orders answers both on its ghost and where it stands. */
  unitOn(cell) {
    const { units, cells } = this.scene;
    return Object.keys(units).find((id) => units[id].cell === cell) ?? cells[cell];
  }

  /** What putting the held unit on this cell could mean: going there, or the best blow at whoever stands there. */
  choicesAt(cell) {
    const target = this.scene.cells[cell];
    const asked = this.dilemma.filter((each) => each.target === target);
    if (asked.length || !this.unit || cell === this.unit.cell) return asked;
    const going = this.unit.choices.filter((each) => each.cell === cell);
    return going.length ? going : this.unit.choices.filter((each) => target && each.best && each.target === target).slice(0, 1);
  }

  /** Whether that meant anything. */
  putOn(cell) {
    const choices = this.choicesAt(cell);
    if (choices.length === 1) this.choose(this.held[0], choices[0]);
    if (choices.length > 1) {
      this.dilemma = choices;
      this.dispatchEvent(new Event("change"));
    }
    return choices.length > 0;
  }

  choose(unit, { order }) {
    // Archers may move off after a shot, and in deployment the next unit is offered.
    this.hold(order.type === "shoot" && this.givesOrders ? [unit] : order.type === "deploy" ? this.#nextToPlace(unit) : []);
    this.#give({ ...order, unit });
  }

  /** Try a cell that was not offered: the server's refusal says why, by rule. */
  insist(cell) {
    const [unit, target] = [this.held[0], this.scene.cells[cell]];
    const shoots = target && Object.keys(this.unit.fire).length;
    if (!this.unit.cell || this.scene.step === "deploying") this.#give({ type: "deploy", unit, cell });
    else if (shoots) this.#give({ type: "shoot", unit, target });
    else if (this.unit.choices.some((each) => each.order.type === "evade")) this.#give({ type: "evade", unit, to: cell });
    else if (!target) this.#give({ type: "advance", unit, to: cell });
  }

  /** The files and rows from one cell to another. Without a start, it is the nearest unit of the group. */
  shift(to, from) {
    const by = (start) => coordinates(to).map((at, axis) => at - coordinates(start)[axis]);
    const starts = from ? [from] : this.movers(this.held).map((id) => this.scene.units[id].cell);
    return starts.map(by).sort((a, b) => Math.hypot(...a) - Math.hypot(...b))[0];
  }

  /** Where the group would be heading. */
  goals(by) {
    const shifted = (id) => cellAt(...coordinates(this.scene.units[id].cell).map((at, axis) => at + by[axis]));
    return this.movers(this.held).map(shifted).filter(Boolean);
  }

  /** The held units, or else all. Without `by` they go forward. */
  advanceTogether(by) {
    const held = this.movers(this.held);
    const units = held.length ? held : this.movers();
    this.hold([]);
    if (units.length) this.#give({ type: "advance_together", units, by });
  }

  takeBack(unit) {
    this.hold([]);
    this.#give({ type: "undeploy", unit });
  }

  cancelOrders(unit) {
    this.hold([]);
    send({ type: "cancel_orders", battle: this.scene.battle, team: this.scene.queued[unit], unit });
  }

  #nextToPlace(placed) {
    const { units, step } = this.scene;
    if (step !== "deploying" || units[placed].cell) return [];
    return Object.keys(units).filter((id) => id !== placed && !units[id].cell && units[id].side === units[placed].side).slice(0, 1);
  }

  #give(order) {
    const { battle, moment, queues } = this.scene;
    send(queues ? { type: "queue_order", battle, order } : { ...order, battle, moment });
  }
}
