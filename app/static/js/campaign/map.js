// The campaign's map: an atlas of one sheet, with a tip under the pointer and one force that may be chosen.

import { Atlas } from "../atlas.js";
import { all, element, on, one, onUpdate } from "../dom.js";
import { HexCursor } from "../hex-cursor.js";
import { parse } from "../hexes.js";

const TIP_GAP = 18;

export class CampaignMap extends Atlas {
  pane = [...this.panes.values()][0];
  chosen = null;
  /** More lines for the tip. */
  tipFor = () => [];

  static async open() {
    const map = await super.open();
    const start = () => map.#hexOf(map.chosen) ?? map.scene.home[0];
    new HexCursor(map, start, () => [...new Set(map.scene.forces.map(({ hex }) => hex))]);
    map.addEventListener("point", (event) => map.#showTip(event));
    map.addEventListener("tap", () => map.#showTip({}));
    onUpdate(() => map.#ringTheChosen());
    map.goHome();
    return map;
  }

  constructor() {
    super();
    on("click", "[data-refocus]", () => this.goHome());
  }

  goHome() {
    this.frame(this.scene.home, { margin: 3, closest: this.scene.home.length ? 1.4 : 4 });
  }

  forcesAt(hex) {
    return this.scene.forces.filter((force) => force.hex === hex);
  }

  choose(id) {
    this.chosen = id;
    this.#ringTheChosen();
    this.dispatchEvent(new Event("choose"));
  }

  #hexOf(id) {
    return this.scene.forces.find((force) => force.id === id)?.hex;
  }

  #ringTheChosen() {
    for (const token of all(".token[data-force]", this.node)) token.classList.toggle("chosen", token.dataset.force === this.chosen);
  }

  #showTip({ hex, pointer }) {
    const tip = one("#map-tip");
    if (!tip || (tip.hidden = !hex)) return;
    const { column, row } = parse(hex);
    const ground = JSON.parse(tip.dataset.grounds)[JSON.parse(tip.dataset.rows)[row][column]];
    const notes = all(`#map-notes [data-hex="${hex}"]`).map((note) => note.cloneNode(true));
    tip.replaceChildren(element("p", { className: "place" }, element("b", {}, this.label(hex)), ` · ${ground}`), ...notes, ...this.tipFor(hex));
    const beside = (at, size, room) => (at + TIP_GAP + size < room ? at + TIP_GAP : Math.max(0, at - TIP_GAP - size));
    tip.style.translate = `${beside(pointer.clientX, tip.offsetWidth, innerWidth)}px ${beside(pointer.clientY, tip.offsetHeight, innerHeight)}px`;
  }
}
