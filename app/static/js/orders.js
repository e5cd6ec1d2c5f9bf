// Giving an army a route. The server has worked out the reach and every word; this only looks them up and draws them.

import { ask, send } from "./commands.js";
import { address, all, base, element, on, onUpdate, one, shape } from "./dom.js";
import { centre, mapOf, rim, tiles } from "./hexes.js";
import { toast } from "./toast.js";

const mapsOf = (reach) => new Set(reach ? [reach.hex, ...Object.keys(reach.cells)].map(mapOf) : []);
const isFight = (note) => ["attack", "join"].includes(note.action);

export class Orders extends EventTarget {
  /** The id of the chosen army. */
  army = null;
  /** The command that waits for a hex to be picked, and the field to put it in. */
  picking = null;
  /** The steps up to the last waypoint, and the reach from there. */
  #via = null;
  #sent = null;
  #lastMover = null;

  /** `margin` is how many hexes to leave around a reach when framing it. */
  constructor(atlas, margin) {
    super();
    this.atlas = atlas;
    this.margin = margin;
    onUpdate(() => this.#update());
    on("click", "[data-select]", (button) => this.choose(button.dataset.select));
    on("click", "[data-refocus]", () => this.refocus());
    on("click", "[data-cancel]", () => this.cancel());
    on("click", "[data-look]", (button) => atlas.frame([button.dataset.look], { margin: 6 }));
    document.addEventListener("voevoda:pick", (event) => this.#pick(event.detail));
  }

  get reach() {
    return this.#via?.reach ?? this.scene.armies[this.army];
  }

  /** The hexes in reach that matter most: where it could fight, or in a retreat, where it could flee. */
  get sights() {
    const matters = (hex) => this.scene.mode === "retreat" || isFight(this.noteAt(hex));
    return Object.keys(this.reach?.cells ?? {}).filter(matters);
  }

  choose(army) {
    if (!(army in this.scene.armies)) return;
    this.army = army;
    this.cancel();
    this.refocus();
  }

  chooseNext() {
    const { order } = this.scene;
    this.choose(order[(order.indexOf(this.army) + 1) % order.length]);
  }

  /** Another army that could be chosen, on this hex. */
  otherArmyAt(hex) {
    return this.scene.order.find((id) => id !== this.army && this.atlas.faces(hex).includes(this.scene.armies[id].hex));
  }

  cancel() {
    this.#via = null;
    this.#pick(null);
    this.#changed();
  }

  refocus() {
    const reach = this.scene.armies[this.army];
    if (reach) this.atlas.frame([reach.hex, ...Object.keys(reach.cells)], { margin: this.margin });
    else this.atlas.frame(this.scene.focus, { margin: 6 });
  }

  /** What the server said of this hex, if it is in reach. */
  noteAt(hex) {
    const onto = this.#cellAt(hex);
    return onto && this.reach.notes[this.reach.cells[onto][1]];
  }

  /** Each step from the army to this hex, as [from, onto]. */
  stepsTo(hex) {
    const steps = [];
    for (let onto = hex && this.#cellAt(hex); onto; onto = this.#cellAt(steps[0][0])) {
      steps.unshift([this.reach.cells[onto][0], onto]);
    }
    return [...(this.#via?.steps ?? []), ...steps];
  }

  /** The words for a hex: its name, who stands there, and what going there would mean. */
  describe(hex) {
    const standing = this.atlas.faces(hex).flatMap((face) => this.scene.standing[face] ?? []);
    const note = this.picking ? null : this.noteAt(hex);
    const [left, ...more] = note?.choices.length ? note.lines : [];
    return [
      element("p", { className: "place" }, this.atlas.label(hex)),
      ...standing.map((line) => element("p", {}, line)),
      ...(left ? [element("p", { className: "left" }, left)] : []),
      ...more.map((line) => element("p", { className: "warning" }, line)),
    ];
  }

  /** Draw the route to this hex, and mark the hex. */
  point(hex) {
    const steps = this.picking ? [] : this.stepsTo(hex);
    const point = (each) => `${centre(each).x} ${centre(each).y}`;
    this.atlas.draw("pointer", (onThisMap, map) => {
      const d = steps.filter(([, onto]) => mapOf(onto) === map).map(([from, onto]) => `M${point(from)}L${point(onto)}`).join("");
      return [
        shape("path", { class: "casing", d }),
        shape("path", { class: "route", d }),
        ...onThisMap(this.#via?.waypoints ?? []).map((each) => shape("circle", { cx: centre(each).x, cy: centre(each).y, r: 6 })),
        shape("path", { class: "target", d: tiles(onThisMap(hex ? [hex] : [])) }),
      ];
    });
  }

  async addWaypoint(hex) {
    if (!this.noteAt(hex) || this.scene.mode === "retreat") return;
    const [steps, waypoints, sent] = [this.stepsTo(hex), [...(this.#via?.waypoints ?? []), hex], this.#sent];
    const army = this.army;
    const reach = await ask(address(`${base}/maps/reach`, [["army", army], ...steps.map(([, onto]) => ["via", onto])]));
    if (reach && this.#sent === sent && this.army === army) this.#via = { steps, waypoints, reach };
    this.#changed();
  }

  /** Send the army there. To a hex out of reach it is sent all the same, for the server to say why not. */
  async go(hex, fields = {}) {
    const { mode, moment } = this.scene;
    const atWaypoint = this.#via && this.atlas.faces(hex).includes(this.#via.waypoints.at(-1));
    const inReach = this.noteAt(hex) || atWaypoint;
    if (this.#via && !inReach) return toast(this.atlas.node.dataset.tooFar, "S7");
    const route = inReach && mode !== "retreat" ? { path: this.stepsTo(hex).map(([, onto]) => onto) } : { to: hex };
    const done = await send({ type: mode, army: this.army, ...route, ...fields, ...(mode === "plan" ? {} : { moment }) });
    if (done) this.cancel();
    return done;
  }

  async finishPicking(hex) {
    const { command, field } = this.picking;
    if (await send({ ...command, [field]: hex })) this.cancel();
  }

  #pick(request) {
    this.picking = request;
    one("#picking").hidden = !request;
    if (request) this.#changed();
  }

  #cellAt(hex) {
    return this.reach && this.atlas.faces(hex).find((face) => face in this.reach.cells);
  }

  #update() {
    const before = this.scene;
    this.scene = this.atlas.scene;
    const { armies, order, shot } = this.scene;
    const sent = JSON.stringify([this.scene.mode, this.army, armies[this.army]]);
    if (sent !== this.#sent) this.#via = null;
    const isNew = shot !== before?.shot;
    // A question takes the armies away for a while; after it, the same army is chosen again.
    const lost = order.length > 0 && !(this.army in armies);
    if (lost || (isNew && order.length > 0)) {
      const fresh = order.find((id) => Object.keys(armies[id].cells).length);
      this.army = (before?.mode === "retreat" && order.includes(this.#lastMover) ? this.#lastMover : fresh) ?? order[0];
    }
    if (this.scene.mode === "move") this.#lastMover = this.army;
    const had = mapsOf(before?.armies[this.army]);
    const unseen = [...mapsOf(armies[this.army])].some((map) => !had.has(map) && this.atlas.panes.get(map).node.hidden);
    if (isNew || lost || unseen) this.refocus();
    this.#sent = JSON.stringify([this.scene.mode, this.army, armies[this.army]]);
    this.#changed();
  }

  #changed() {
    const reach = this.picking ? null : this.reach;
    const where = (test) => Object.keys(reach?.cells ?? {}).filter((hex) => test(reach.notes[reach.cells[hex][1]]));
    const open = [...where((note) => note.action), ...(reach && this.scene.mode !== "retreat" ? [reach.hex] : [])];
    this.atlas.draw("reach", (onThisMap) => [
      shape("path", { class: `area ${this.scene.mode}`, d: tiles(onThisMap(open)) }),
      shape("path", { class: "watched", d: tiles(onThisMap(where((note) => note.action && note.watched))) }),
      shape("path", { class: `rim ${this.scene.mode}`, d: rim(onThisMap(open)) }),
      shape("path", { class: "fight", d: tiles(onThisMap(where(isFight))) }),
    ]);
    for (const each of all("[data-army]")) each.classList.toggle("chosen", each.dataset.army === this.army);
    this.point(null);
    this.dispatchEvent(new Event("change"));
  }
}
