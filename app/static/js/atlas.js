// All the maps: which panes are shown, what they are framed on, and the taps and pointing on them.

import { address, all, base, on, one, onUpdate } from "./dom.js";
import { labelOf, mapOf } from "./hexes.js";
import { Pane } from "./pane.js";

const TAP_PIXELS = 7;

export class Atlas extends EventTarget {
  node = one("#atlas");
  panes = new Map(all(".pane", this.node).map((node) => [node.dataset.map, new Pane(node)]));
  #gates = {};
  #axes = {};
  #provinces = new Map();
  #shot = null;
  #survey = null;

  /** Panzoom sets its own start in a timer, and gates must be known before a route can be followed. */
  static async open() {
    const atlas = new this();
    await Promise.all([atlas.followTheSurvey(), new Promise((resolve) => setTimeout(resolve))]);
    onUpdate(() => atlas.followTheSurvey());
    return atlas;
  }

  constructor() {
    super();
    for (const pane of this.panes.values()) this.#listen(pane);
    on("click", "[data-show]", (button) => this.frame([], { map: button.dataset.show }));
    on("click", "[data-zoom]", (button) => this.shown.forEach((pane) => pane.zoom(Number(button.dataset.zoom))));
    addEventListener("resize", () => this.#shot && this.frame(...this.#shot));
  }

  get scene() {
    return JSON.parse(one("[data-scene]", this.node).dataset.scene);
  }

  get shown() {
    return [...this.panes.values()].filter((pane) => !pane.node.hidden);
  }

  get gates() {
    return Object.keys(this.#gates);
  }

  /** A gate is one place on two maps. */
  faces(hex) {
    return hex in this.#gates ? [hex, this.#gates[hex]] : [hex];
  }

  /** As people say it. */
  label(hex) {
    const map = mapOf(hex);
    const grid = `${this.panes.get(map).name} ${labelOf(hex, this.#axes[map])}`.trim();
    return this.#provinces.has(hex) ? `${this.#provinces.get(hex).join(", ")} (${grid})` : grid;
  }

  /** Show the maps that these hexes are on, side by side, each framed on its share. With none, show one whole map. */
  frame(hexes, options = {}) {
    this.#shot = [hexes, options];
    const { margin = 1, closest = 1.4, map = (this.shown[0] ?? [...this.panes.values()][0]).map } = options;
    const maps = new Set(hexes.length ? hexes.map(mapOf) : [map]);
    const upright = this.node.clientHeight > this.node.clientWidth;
    const boxes = new Map();
    this.node.classList.toggle("upright", upright);
    for (const pane of this.panes.values()) {
      pane.node.hidden = !maps.has(pane.map);
      one(`[data-show="${pane.map}"]`)?.setAttribute("aria-pressed", maps.has(pane.map));
      boxes.set(pane, pane.boxOf(hexes.filter((hex) => mapOf(hex) === pane.map), margin));
      pane.node.style.flexGrow = Math.max(300, boxes.get(pane)[upright ? "height" : "width"]);
    }
    for (const pane of this.shown) pane.frame(boxes.get(pane), closest);
    this.dispatchEvent(new Event("frame"));
  }

  /** `draw(onThisMap)` returns the shapes for one map's layer; `onThisMap` picks its hexes out of a list. */
  draw(layer, draw) {
    for (const pane of this.panes.values()) {
      const onThisMap = (hexes) => hexes.flatMap((hex) => this.faces(hex)).filter((hex) => mapOf(hex) === pane.map);
      pane.layer(layer).replaceChildren(...draw(onThisMap, pane.map));
    }
  }

  /** A ruling on a hex or a border, or its undo, changes the survey, and with it the drawn layers and the places. */
  async followTheSurvey() {
    const { survey, asOf } = one("[data-survey]", this.node).dataset;
    if (survey === this.#survey) return;
    this.#survey = survey;
    const edition = [["survey", survey], ...(asOf ? [["seq", asOf]] : [])];
    for (const image of all(".sheet > img", this.node)) {
      const source = new URL(image.src);
      for (const [name, value] of edition) source.searchParams.set(name, value);
      if (source.href !== image.src) image.src = source.href;
    }
    const places = await fetch(address(`${base}/maps/places.json`, edition))
      .then((response) => response.json())
      .catch(() => null);
    // After a failure, the next push tries again.
    if (!places) this.#survey = null;
    else if (survey === this.#survey) this.#learn(places);
  }

  #learn({ gates, axes, provinces }) {
    this.#axes = axes;
    this.#gates = gates;
    this.#provinces = new Map();
    for (const [name, hexes] of provinces) {
      for (const hex of new Set(hexes.flatMap((each) => this.faces(each)))) {
        this.#provinces.set(hex, [...(this.#provinces.get(hex) ?? []), name]);
      }
    }
    this.dispatchEvent(new Event("survey"));
  }

  #listen(pane) {
    const tell = (type, event) => this.dispatchEvent(Object.assign(new Event(type), { hex: pane.hexAt(event), pointer: event }));
    const near = (event) => Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) <= TAP_PIXELS;
    let down = null;
    pane.node.addEventListener("pointerdown", (event) => {
      down = event.isPrimary && event.button === 0 ? event : null;
      document.activeElement.blur();
    });
    pane.node.addEventListener("pointermove", (event) => {
      if (down && !near(event)) down = null;
      if (event.pointerType === "mouse") tell("point", event);
    });
    pane.node.addEventListener("pointerup", (event) => {
      if (down && near(event)) tell("tap", event);
      down = null;
    });
    pane.node.addEventListener("pointerleave", (event) => {
      if (event.pointerType === "mouse") this.dispatchEvent(Object.assign(new Event("point"), { hex: null, pointer: event }));
    });
    pane.node.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      tell("inspect", event);
    });
  }
}
