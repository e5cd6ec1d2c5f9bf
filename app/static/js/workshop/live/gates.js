// Gates: a click on one map, and then a click on another.

import { mapOf } from "../../hexes.js";
import { toast } from "../../toast.js";
import { ChooserPanel } from "../panels.js";
import { say } from "../words.js";
import { placeName } from "../lookups.js";

export class GatesPanel extends ChooserPanel {
  /** The hexes of the gate that is being added. */
  #faces = null;

  constructor(workshop) {
    super(workshop, "gates");
  }

  get hint() {
    return this.#faces ? say(this.#faces.length ? "second-face" : "first-face") : super.hint;
  }

  label({ hexes }) {
    return hexes.map((hex) => placeName(this.draft, hex)).join(" ⇄ ");
  }

  hexOf({ hexes }) {
    return hexes.find((hex) => mapOf(hex) === this.workshop.map.id) ?? hexes[0];
  }

  add() {
    if (this.scenario.maps.length < 2) return toast(say("maps-first"));
    this.#faces = [];
    this.workshop.render();
  }

  cancel() {
    this.#faces = null;
  }

  press({ hex }) {
    if (!hex) return undefined;
    if (this.#faces) return this.#addFace(hex);
    const index = this.items.findIndex(({ hexes }) => hexes.includes(hex));
    if (index < 0) return undefined;
    this.select(index);
    const face = this.item.hexes.indexOf(hex);
    return ({ hex: onto, gesture }) => onto && this.draft.set(["gates", index, "hexes", face], onto, gesture);
  }

  mark(pen) {
    pen.outline(this.#faces ?? this.item?.hexes ?? [], "#b8892d", 5);
  }

  #addFace(hex) {
    const { workshop } = this;
    this.#faces = [...this.#faces.filter((face) => mapOf(face) !== mapOf(hex)), hex];
    if (this.#faces.length === 2) {
      const hexes = this.#faces;
      this.cancel();
      this.append({ hexes });
    } else workshop.showMap(workshop.maps[(workshop.maps.indexOf(workshop.map) + 1) % workshop.maps.length].id);
  }
}
