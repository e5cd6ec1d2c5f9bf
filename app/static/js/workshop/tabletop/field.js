// The table: its size, and the areas, locks and traps on it.

import { all, one, shape } from "../../dom.js";
import { offer, repeat } from "../forms.js";
import { Panel } from "../panels.js";
import { freeId } from "../paths.js";
import { palette } from "../words.js";
import { keepDrawn } from "./drawn.js";

export class FieldPanel extends Panel {
  #corners = [];

  constructor(workshop) {
    super(workshop, "field");
    keepDrawn(this, "field", () => this.#trace());
    one("[data-drawn]", this.node).addEventListener("click", ({ target, clientX, clientY }) => {
      const matrix = target.closest("svg")?.getScreenCTM().inverse();
      if (matrix) this.#add(new DOMPoint(clientX, clientY).matrixTransform(matrix));
    });
  }

  get field() {
    return { ...palette.field, ...this.scenario.field };
  }

  get #traps() {
    return this.scenario.tables?.traps ?? palette.traps;
  }

  render() {
    for (const group of all("[data-list]", this.node)) {
      const { list } = group.dataset;
      repeat(one("ul", group), this.field[list].length).forEach((row, index) => Object.assign(row.dataset, { index, path: `field.${list}.${index}` }));
    }
    for (const select of all("[name=area]", this.node)) offer(select, this.field.areas);
    for (const select of all("[name=kind]", this.node)) offer(select, this.#traps);
    this.#trace();
    super.render();
  }

  type() {
    this.#add({ x: Number(one("#east").value), y: Number(one("#south").value) });
  }

  close() {
    const points = this.#corners;
    const drawing = one("#drawing").value;
    this.cancel();
    this.#append("areas", { terrain: drawing in this.field ? "open" : drawing, points });
  }

  erase(index, button) {
    const { list } = button.closest("[data-list]").dataset;
    const { id } = this.field[list][index];
    const locks = this.field.locks.filter(({ area }) => list !== "areas" || area !== id);
    this.draft.set(["field"], { ...this.field, locks, [list]: this.field[list].toSpliced(index, 1) });
  }

  cancel() {
    this.#corners = [];
  }

  #add({ x, y }) {
    const within = (inches, most) => Math.max(0, Math.min(most, Math.round(inches * 4) / 4));
    const at = [within(x, this.field.width), within(y, this.field.depth)];
    const drawing = one("#drawing").value;
    if (drawing === "locks") this.#append("locks", { at });
    else if (drawing === "traps") this.#append("traps", { at, kind: this.#traps[0]?.id ?? "trap" });
    else if (this.#corners.length < palette.most.points) this.#corners.push(at);
    this.#trace();
  }

  #append(list, item) {
    const items = this.field[list];
    if (items.length < palette.most[list]) this.draft.set(["field", list], [...items, { id: freeId(items, list.slice(0, -1)).id, ...item }]);
  }

  #trace() {
    one("[data-do=close]", this.node).disabled = this.#corners.length < 3;
    one(".corners", this.node)?.remove();
    if (this.#corners.length) one("[data-drawn] svg", this.node)?.append(shape("path", { class: "corners", d: `M${this.#corners.join(" ")}z` }));
  }
}
