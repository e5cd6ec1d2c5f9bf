// Moves, charges, volleys and wounds, shown briefly. The pieces are already where they belong, so nothing waits for this.

import { element, one } from "../dom.js";

const STEP_MS = 90;
const FLIGHT_MS = 380;
const BLOW_MS = 320;
const WOUND_MS = 1900;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const seen = new Map();

/** Show what has happened on this field since it was last asked. */
export function animate(field) {
  const { battle, happenings } = one(".units", field.node).dataset;
  const { seq, events } = JSON.parse(happenings);
  const since = seen.get(battle) ?? seq;
  seen.set(battle, seq);
  if (stillness.matches || document.hidden) return;
  const stage = new Stage(field);
  for (const event of events) if (event.seq > since) stage[event.type](event);
}

/** Has a method for each type of event. A unit strikes only when its march is over. */
class Stage {
  #field;
  #arrival = new Map();
  #wounds = new Map();

  constructor(field) {
    this.#field = field;
  }

  unit_moved({ unit, start, path }) {
    const duration = STEP_MS * (path.length + 1);
    const frames = [start, ...path].map((cell) => ({ translate: this.#offset(path.at(-1), cell) }));
    this.#field.piece(unit)?.animate(frames, { duration, easing: "ease-out" });
    this.#arrival.set(unit, duration);
  }

  fight_opened({ attacker, defender, charge }) {
    this.#lunge(attacker, this.#field.piece(defender)?.dataset.cell, charge ? 0.55 : 0.25);
  }

  counter_charged({ unit, target }) {
    this.#lunge(unit, this.#field.piece(target)?.dataset.cell, 0.55);
  }

  volley({ cell, target_cell, damage }) {
    const [from, to] = [cell, target_cell].map((each) => this.#field.spot(each));
    const rotate = `${Math.atan2(to[1] - from[1], to[0] - from[0])}rad`;
    const flight = [{ translate: "0 0", rotate }, { translate: this.#offset(cell, target_cell), rotate }];
    this.#show(this.#field.mark(cell, "arrows"), flight, { duration: FLIGHT_MS, easing: "ease-in" });
    this.#wound(target_cell, damage, FLIGHT_MS);
  }

  clash({ attacker, defender }) {
    this.#lunge(attacker.unit, defender.cell, 0.3);
    for (const { cell, loss } of [attacker, defender]) this.#wound(cell, loss, BLOW_MS / 2);
  }

  #lunge(unit, cell, depth) {
    const piece = this.#field.piece(unit);
    if (!piece || !cell) return;
    const frames = ["0 0", this.#offset(piece.dataset.cell, cell, depth), "0 0"].map((translate) => ({ translate }));
    piece.animate(frames, { duration: BLOW_MS, delay: this.#arrival.get(unit) ?? 0 });
  }

  /** Several wounds on one cell are shown as their sum. */
  #wound(cell, loss, delay) {
    if (!loss) return;
    if (!this.#wounds.has(cell)) {
      const figure = element("b");
      this.#wounds.set(cell, { figure, total: 0 });
      const frames = { opacity: [0, 1, 1, 1, 1, 0], scale: [0.4, 1.15, 1, 1, 1, 1], translate: ["0 0", "0 -45%"] };
      this.#show(this.#field.mark(cell, "wound", figure), frames, { duration: WOUND_MS, delay, fill: "backwards" });
    }
    const wound = this.#wounds.get(cell);
    wound.total += loss;
    wound.figure.textContent = `−${wound.total}`;
  }

  #show(node, frames, timing) {
    one(".effects", this.#field.node).append(node);
    node.animate(frames, timing).onfinish = () => node.remove();
  }

  #offset(from, to, share = 1) {
    const [start, end] = [from, to].map((cell) => this.#field.spot(cell));
    return end.map((at, axis) => `${(at - start[axis]) * share * 100}%`).join(" ");
  }
}
