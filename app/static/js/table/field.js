// A board on the screen: where its cells are, and how to put things on them.

import { all, element, shape } from "../dom.js";

const FILES = "abcdefghij";
const SIZE = FILES.length;

/** File and row, each from 0 at a1. */
export const coordinates = (cell) => [FILES.indexOf(cell[0]), cell.slice(1) - 1];
export const cellAt = (file, row) => (FILES[file] && row >= 0 && row < SIZE ? FILES[file] + (row + 1) : null);

export class Field {
  constructor(node) {
    this.node = node;
    this.flipped = node.classList.contains("flipped");
  }

  /** Column and row on the screen, from 0 at the top left. */
  spot(cell) {
    return this.#turned(...coordinates(cell));
  }

  cellUnder({ clientX, clientY }) {
    const { left, top, width } = this.node.getBoundingClientRect();
    return cellAt(...this.#turned(...[clientX - left, clientY - top].map((at) => Math.floor((at / width) * SIZE))));
  }

  /** The next cell in a direction on the screen, if there is one. */
  beside(cell, [right, down]) {
    const [x, y] = this.spot(cell);
    return cellAt(...this.#turned(x + right, y + down));
  }

  piece(unit) {
    return all("[data-unit]", this.node).find((each) => each.dataset.unit === unit);
  }

  /** An element that covers a cell. */
  mark(cell, className, ...children) {
    const [x, y] = this.spot(cell);
    const made = element("div", { className: `on-cell ${className}`, style: `--x:${x};--y:${y}` }, ...children);
    made.dataset.cell = cell;
    return made;
  }

  line(cells, className) {
    const points = cells.map((cell) => this.spot(cell).map((at) => at + 0.5));
    return shape("polyline", { class: className, points: points.join(" ") });
  }

  #turned(x, y) {
    return this.flipped ? [SIZE - 1 - x, y] : [x, SIZE - 1 - y];
  }
}
