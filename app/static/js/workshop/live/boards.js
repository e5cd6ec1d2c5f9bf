// Boards for the tables: ten cells by ten, painted with the mouse or the keyboard.

import { all, one } from "../../dom.js";
import { painted, resized } from "../brush.js";
import { chosenTool } from "../forms.js";
import { ChooserPanel } from "../panels.js";
import { palette } from "../words.js";

const SIZE = 10;
const FIELD = ".";
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIZE, ArrowDown: SIZE };

export class BoardsPanel extends ChooserPanel {
  #cells = all("#board button");

  constructor(workshop) {
    super(workshop, "boards");
    let stroke = null;
    this.#cells.forEach((cell, index) => {
      cell.tabIndex = index ? -1 : 0;
      cell.addEventListener("pointerdown", (event) => event.button === 0 && this.#paint(index, (stroke = {})));
      cell.addEventListener("pointerenter", (event) => event.buttons === 1 && stroke && this.#paint(index, stroke));
      cell.addEventListener("click", () => this.#paint(index));
      cell.addEventListener("keydown", (event) => {
        if (!ARROWS[event.key]) return;
        event.preventDefault();
        this.#cells[index + ARROWS[event.key]]?.focus();
      });
    });
    addEventListener("pointerup", () => (stroke = null));
  }

  /** A board from a file may be of another size, which its first stroke mends. */
  get #rows() {
    return resized(this.item.rows, SIZE, SIZE, FIELD);
  }

  render() {
    super.render();
    one("#board").hidden = !this.item;
    if (!this.item) return;
    [...this.#rows.join("")].forEach((sign, index) => {
      const [cell, known] = [this.#cells[index], sign in palette.grounds];
      one("use", cell).setAttribute("href", `#ground-${palette.grounds[sign]}`);
      cell.classList.toggle("unknown", !known);
      cell.ariaLabel = `${cell.dataset.cell}: ${known ? one(`[name=ground][value="${sign}"]`).labels[0].textContent.trim() : sign}`;
    });
  }

  add() {
    this.append({ ...this.fresh("board"), rows: resized([], SIZE, SIZE, FIELD) });
  }

  #paint(index, gesture) {
    const rows = painted(this.#rows, [{ column: index % SIZE, row: Math.floor(index / SIZE) }], chosenTool("ground"));
    if (rows.join() !== this.item.rows.join()) this.setField("rows", rows, gesture);
  }
}
