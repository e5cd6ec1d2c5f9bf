// The table: its size, and the areas, locks and traps on it.

import { all, one, shape } from "../../dom.js";
import { dragged, handles, withCorner } from "../../tabletop/outline.js";
import { offer, repeat } from "../forms.js";
import { Panel } from "../panels.js";
import { freeId } from "../paths.js";
import { palette } from "../words.js";
import { keepDrawn } from "./drawn.js";

export class FieldPanel extends Panel {
  #corners = [];
  /** The id of the area that is being reshaped. Null for a new one. */
  #held = null;
  #drag = null;

  constructor(workshop) {
    super(workshop, "field");
    keepDrawn(this, "field", () => this.#trace());
    const sheet = one("[data-drawn]", this.node);
    sheet.addEventListener("pointerdown", (event) => {
      const { handle } = event.target.dataset;
      this.#drag = handle && { handle, corners: this.#corners, from: this.#pointAt(event) };
      // The handle itself is redrawn in mid-drag.
      if (handle) sheet.setPointerCapture(event.pointerId);
    });
    sheet.addEventListener("pointermove", (event) => {
      if (!this.#drag || !sheet.hasPointerCapture(event.pointerId)) return;
      const { corners, handle, from } = this.#drag;
      this.#corners = dragged(corners, handle, from, this.#pointAt(event)).map((point) => this.#snapped(point));
      this.#trace();
    });
    sheet.addEventListener("click", (event) => {
      const drag = this.#drag;
      // A click inside the shape that moved nothing is a corner, as any other is.
      const adds = drag ? drag.handle === "all" && String(drag.corners) === String(this.#corners) : event.target.closest("svg");
      if (adds) this.#add(this.#pointAt(event));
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
    this.#add([Number(one("#east").value), Number(one("#south").value)]);
  }

  reshape(index) {
    ({ id: this.#held, points: this.#corners } = this.field.areas[index]);
    this.#trace();
  }

  close() {
    const points = this.#corners;
    const drawing = one("#drawing").value;
    const index = this.field.areas.findIndex(({ id }) => id === this.#held);
    this.cancel();
    if (index >= 0) this.draft.set(["field", "areas", index, "points"], points);
    else this.#append("areas", { terrain: drawing in this.field ? "open" : drawing, points });
  }

  erase(index, button) {
    const { list } = button.closest("[data-list]").dataset;
    const { id } = this.field[list][index];
    if (list === "areas" && id === this.#held) this.cancel();
    const locks = this.field.locks.filter(({ area }) => list !== "areas" || area !== id);
    this.draft.set(["field"], { ...this.field, locks, [list]: this.field[list].toSpliced(index, 1) });
  }

  cancel() {
    this.#corners = [];
    this.#held = null;
    this.#trace();
  }

  #pointAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(one("[data-drawn] svg", this.node).getScreenCTM().inverse());
    return [x, y];
  }

  #snapped([x, y]) {
    const within = (inches, most) => Math.max(0, Math.min(most, Math.round(inches * 4) / 4));
    return [within(x, this.field.width), within(y, this.field.depth)];
  }

  #add(point) {
    const at = this.#snapped(point);
    const drawing = this.#held ? "area" : one("#drawing").value;
    if (drawing === "locks") this.#append("locks", { at });
    else if (drawing === "traps") this.#append("traps", { at, kind: this.#traps[0]?.id ?? "trap" });
    else if (this.#corners.length < palette.most.points) this.#corners = withCorner(this.#corners, at, this.#held);
    this.#trace();
  }

  #append(list, item) {
    const items = this.field[list];
    if (items.length < palette.most[list]) this.draft.set(["field", list], [...items, { id: freeId(items, list.slice(0, -1)).id, ...item }]);
  }

  #trace() {
    one("[data-do=close]", this.node).disabled = this.#corners.length < 3;
    one(".marks", this.node)?.remove();
    const picture = one("[data-drawn] svg", this.node);
    if (!picture || !this.#corners.length) return;
    const marks = shape("g", { class: "marks", style: `--pixel:${1 / (picture.getScreenCTM()?.a || 1)}px` });
    marks.append(...handles(this.#corners));
    picture.append(marks);
  }
}
