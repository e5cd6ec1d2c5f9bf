// Giving orders on the map, for a player or for the desk. The server works out the reach, the route and the forecast.

import "./answer-dice.js";
import "./steppers.js";
import { send, withFields } from "../commands.js";
import { address, base, on, one, onUpdate, shape } from "../dom.js";
import { centre, rim, tiles } from "../hexes.js";
import { toast } from "../toast.js";
import { redraw } from "./redraw.js";

/** The map raises "reach" when there is more of it to show. The first of its `hexes` is the force's. */
export function giveOrders(map) {
  const orders = new Orders(map);
  map.addEventListener("choose", () => orders.open());
  map.addEventListener("tap", ({ hex }) => hex && orders.tap(hex));
  map.addEventListener("point", ({ hex }) => orders.drawRoutes(hex));
  onUpdate(() => orders.keepUp());
  on("input", "#order-form", () => orders.change());
  on("click", "#order-form [data-stand]", () => orders.change({ via: [], to: null }));
  on("click", "#order-form [data-via]", () => orders.change({ via: orders.plan.routes[orders.plan.to] }));
  on("click", "#order-form [data-dismiss]", () => map.choose(null));
  on("submit", "#order-form", (_form, event) => {
    event.preventDefault();
    orders.give();
  });
  document.addEventListener("keydown", ({ code }) => {
    if (code === "Escape" && map.chosen && !one("dialog[open]")) map.choose(null);
  });
}

class Orders {
  #panel = one("#order-panel");
  /** The steps that are fixed, and the hex to go to. They run ahead of the server's answer. */
  #way = null;
  #drawn = Promise.resolve();
  plan = null;

  constructor(map) {
    this.map = map;
  }

  get #force() {
    const { phase, forces } = this.map.scene;
    return phase === "movement" ? forces.find(({ id, commanded }) => commanded && id === this.map.chosen) : undefined;
  }

  async open() {
    this.#way = this.plan = null;
    this.#panel.replaceChildren();
    this.#draw();
    if (!this.#force || !(await (this.#drawn = this.#ask([])))) return;
    // Panzoom moves the sheet in the next frame, and only then is it known which side the panel should keep off.
    requestAnimationFrame(() => {
      const { pane } = this.map;
      if (this.#force) this.#panel.classList.toggle("left", pane.spot(this.#force.hex).clientX > pane.middle.clientX + 1);
    });
  }

  /** A push may have moved the force, changed its order, or ended the phase. */
  keepUp() {
    if (this.#force) this.change();
    else if (this.map.chosen) this.map.choose(null);
  }

  change(way = {}) {
    if (!this.#way) return;
    Object.assign(this.#way, way);
    const draft = withFields({ ...this.#way }, one("form", this.#panel));
    this.#drawn = this.#ask([["draft", JSON.stringify(draft)]]);
  }

  /** A force's own hex goes round those that stand in it. A second tap on the destination gives the order. */
  tap(hex) {
    if (this.map.scene.phase !== "movement") return;
    const [force, here] = [this.#force, this.map.forcesAt(hex).filter(({ commanded }) => commanded)];
    if (this.#way?.to === hex) this.give();
    else if (this.#way?.to && hex === force.hex) this.change({ via: [], to: null });
    else if (this.plan && (hex in this.plan.routes || !here.length)) this.change({ to: hex });
    else if (here.length) this.map.choose(here[(here.findIndex(({ id }) => id === force?.id) + 1) % here.length].id);
  }

  /** What is sent is the very order that was forecast. */
  async give() {
    const force = this.map.chosen;
    for (let drawn; drawn !== this.#drawn; ) await (drawn = this.#drawn);
    const command = this.plan?.command;
    if (command?.force === force && (await send(command)) && this.map.chosen === force) this.map.choose(null);
  }

  async #ask(parameters) {
    const force = this.map.chosen;
    const answer = await redraw(this.#panel, address(`${base}/orders`, [["force", force], ...parameters]));
    if (!answer || force !== this.map.chosen) return false;
    if (!answer.html) {
      toast(answer.message, answer.rule);
      if (this.plan) this.plan.command = null;
      return false;
    }
    const before = this.plan?.routes;
    this.plan = JSON.parse(one("form", this.#panel).dataset.plan);
    this.#way = { via: this.plan.via, to: this.plan.to };
    this.#draw();
    const hexes = Object.keys(this.plan.routes);
    if (this.#force && (!before || hexes.some((hex) => !(hex in before)))) {
      this.map.dispatchEvent(Object.assign(new Event("reach"), { hexes: [this.#force.hex, ...hexes] }));
    }
    return true;
  }

  #draw() {
    const hexes = Object.keys(this.plan?.routes ?? {});
    if (hexes.length && this.#force && !this.plan.via.length) hexes.push(this.#force.hex);
    this.#panel.hidden = !this.plan;
    this.map.draw("reach", () => [shape("path", { d: tiles(hexes), class: "area" }), shape("path", { d: rim(hexes), class: "rim" })]);
    this.drawRoutes(null);
  }

  /** The drafted route, and more faintly the one to the hex under the pointer. */
  drawRoutes(pointed) {
    const marks = (hex, style) => {
      if (!hex) return [];
      const path = this.plan?.routes[hex];
      const d = path && this.#force ? `M${[this.#force.hex, ...path].map(centre).map(({ x, y }) => `${x} ${y}`).join("L")}` : "";
      return [["casing", d], ["route", d], ["target", tiles([hex])]].map(([part, d]) => shape("path", { d, class: `${part} ${style}` }));
    };
    this.map.draw("pointer", () => [...marks(pointed, "pointed"), ...marks(this.plan?.to, "drafted")]);
  }
}
