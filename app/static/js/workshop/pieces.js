// A list of things that each stand on a hex. One is placed by a click, and moved by a drag.

import { placeName } from "./lookups.js";
import { ChooserPanel } from "./panels.js";
import { say } from "./words.js";

export class PiecesPanel extends ChooserPanel {
  /** What the next click on the map does with its hex. */
  #placing = null;

  get hint() {
    return this.#placing ? say(`place-${this.name}`) : super.hint;
  }

  entry({ hex }) {
    return { note: placeName(this.draft, hex) };
  }

  hexOf({ hex }) {
    return hex;
  }

  /** The hexes on which an item is seen. */
  facesOf({ hex }) {
    return [hex];
  }

  askForHex(place) {
    this.#placing = place;
    this.workshop.render();
  }

  move() {
    this.askForHex((hex) => this.setField("hex", hex));
  }

  cancel() {
    this.#placing = null;
  }

  press({ hex }) {
    if (!hex) return undefined;
    const place = this.#placing;
    if (place) {
      this.cancel();
      place(hex);
      this.workshop.render();
    }
    const isHere = (item) => this.facesOf(item).includes(hex);
    const index = this.item && isHere(this.item) ? this.chosen : this.items.findIndex(isHere);
    if (index < 0) return undefined;
    if (!place) this.select(index);
    return ({ hex: onto, gesture }) => onto && this.setField("hex", onto, gesture);
  }

  mark(pen) {
    if (this.item) pen.outline(this.facesOf(this.item), "#ffc400", 5);
  }
}
