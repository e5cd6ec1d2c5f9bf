// One map in its pane: pan, zoom, and which hex a point on the screen is.

import Panzoom from "../vendor/panzoom.js";
import { one } from "./dom.js";
import { RADIUS, centre, under } from "./hexes.js";

export class Pane {
  constructor(node) {
    this.node = node;
    this.map = node.dataset.map;
    this.name = node.dataset.name;
    [this.columns, this.rows] = node.dataset.size.split(" ").map(Number);
    const [left, top, width, height] = node.dataset.box.split(" ").map(Number);
    this.box = { left, top, width, height };
    this.sheet = one(".sheet", node);
    this.view = Panzoom(this.sheet, { canvas: true, minScale: 0.15, maxScale: 4, step: 0.5, cursor: "", pinchAndPan: true });
    node.addEventListener("wheel", this.view.zoomWithWheel, { passive: false });
  }

  layer(name) {
    return one(`svg.${name}`, this.sheet);
  }

  hexAt({ clientX, clientY }) {
    const shown = this.sheet.getBoundingClientRect();
    const scale = shown.width / this.box.width;
    const { column, row } = under({
      x: this.box.left + (clientX - shown.left) / scale,
      y: this.box.top + (clientY - shown.top) / scale,
    });
    const onMap = column >= 0 && row >= 0 && column < this.columns && row < this.rows;
    return onMap ? `${this.map}:${column},${row}` : null;
  }

  /** Where on the screen a hex's centre is. */
  spot(hex) {
    const shown = this.sheet.getBoundingClientRect();
    const [scale, { x, y }] = [shown.width / this.box.width, centre(hex)];
    return { clientX: shown.left + (x - this.box.left) * scale, clientY: shown.top + (y - this.box.top) * scale };
  }

  get middle() {
    const { left, top, width, height } = this.node.getBoundingClientRect();
    return { clientX: left + width / 2, clientY: top + height / 2 };
  }

  /** Pan to a hex that is out of sight, or nearly. */
  reveal(hex) {
    const [at, middle, scale] = [this.spot(hex), this.middle, this.view.getScale()];
    const isNear = (axis, room) => Math.abs(at[axis] - middle[axis]) < room / 2 - RADIUS * scale;
    if (isNear("clientX", this.node.clientWidth) && isNear("clientY", this.node.clientHeight)) return;
    this.look(centre(hex).x, centre(hex).y, scale);
  }

  /** The part of the sheet that holds these hexes, with `margin` hexes around them. With none, all of it. */
  boxOf(hexes, margin) {
    if (!hexes.length) return this.box;
    const points = hexes.map(centre);
    const span = (values, start, size) => {
      const from = Math.max(start, Math.min(...values) - 2 * RADIUS * margin);
      return [from, Math.min(start + size, Math.max(...values) + 2 * RADIUS * margin) - from];
    };
    const [left, width] = span(points.map(({ x }) => x), this.box.left, this.box.width);
    const [top, height] = span(points.map(({ y }) => y), this.box.top, this.box.height);
    return { left, top, width, height };
  }

  frame(box, closest) {
    const { clientWidth: width, clientHeight: height } = this.node;
    this.look(box.left + box.width / 2, box.top + box.height / 2, Math.min(width / box.width, height / box.height, closest));
  }

  /** Put a point in the middle of the pane, or as near to it as leaves no empty desk showing. */
  look(x, y, wanted) {
    this.view.zoom(wanted, { animate: false });
    const scale = this.view.getScale();
    const shift = (point, start, size, room) => {
      const slack = Math.max(0, (size - room / scale) / 2);
      const offset = Math.max(-slack, Math.min(slack, point - start - size / 2));
      // Panzoom scales about the middle of the sheet.
      return (room - size) / 2 / scale - offset;
    };
    const { left, top, width, height } = this.box;
    this.view.pan(shift(x, left, width, this.node.clientWidth), shift(y, top, height, this.node.clientHeight), { animate: false });
  }

  zoom(factor) {
    this.view.zoomToPoint(this.view.getScale() * factor, this.middle);
  }
}
