// The table in its pane: pan, zoom, taps and drags, all told in inches.

import Panzoom from "../../vendor/panzoom.js";
import { on, one, onUpdate } from "../dom.js";

const STILL_PIXELS = 7;
const MOST_ZOOM = 8;
const MARGIN_INCHES = 3;

export const parsePoints = (text = "") => text.split(/\s+/).filter(Boolean).map((point) => point.split(",").map(Number));
export const formatPoints = (points) => points.map((point) => point.join(",")).join(" ");

export class FieldPane {
  /** `onTap(point, event)`. `onGrab(target, point, event)` may return `{ move(point, event), drop() }`. */
  onTap = () => {};
  onGrab = () => null;
  #press = null;
  /** The latest event of each pointer that is down. */
  #fingers = new Map();
  #pinch = null;

  constructor(node) {
    this.node = node;
    this.sheet = one(".field-sheet", node);
    this.view = Panzoom(this.sheet, { canvas: true, minScale: 1, maxScale: MOST_ZOOM, step: 0.5, contain: "outside", cursor: "" });
    node.addEventListener("wheel", this.view.zoomWithWheel, { passive: false });
    this.sheet.addEventListener("panzoomzoom", () => this.#measure());
    new ResizeObserver(() => this.#measure()).observe(node);
    onUpdate(() => this.#measure());
    node.addEventListener("pointerdown", (event) => this.#down(event), { capture: true });
    node.addEventListener("pointermove", (event) => this.#move(event));
    node.addEventListener("pointerup", (event) => this.#up(event));
    node.addEventListener("pointercancel", (event) => this.#lift(event));
    on("click", "[data-zoom]", ({ dataset }) => this.zoom(Number(dataset.zoom)));
  }

  /** With the whole table in view: the pixels in an inch, and the inches at the middle of the pane. */
  get #fit() {
    const { x, y, width, height } = one("svg", this.sheet).viewBox.baseVal;
    return { inch: Math.min(this.node.clientWidth / width, this.node.clientHeight / height), middle: [x + width / 2, y + height / 2] };
  }

  /** Lines and handles keep their size on the screen by this. */
  #measure() {
    if (this.#fit.inch) this.node.style.setProperty("--pixel", `${1 / (this.#fit.inch * this.view.getScale())}px`);
  }

  pointAt({ clientX, clientY }) {
    const { left, top, width, height } = this.sheet.getBoundingClientRect();
    const { inch, middle } = this.#fit;
    const pixels = (inch * width) / this.node.clientWidth;
    return [middle[0] + (clientX - left - width / 2) / pixels, middle[1] + (clientY - top - height / 2) / pixels];
  }

  /** On the table, to the quarter inch. */
  snapped(point) {
    const size = one("svg", this.sheet).dataset.size.split(" ").map(Number);
    return point.map((inches, axis) => Math.max(0, Math.min(size[axis], Math.round(inches * 4) / 4)));
  }

  /** A factor of 0 shows the whole table. */
  zoom(factor) {
    const { left, top, width, height } = this.node.getBoundingClientRect();
    this.look(this.pointAt({ clientX: left + width / 2, clientY: top + height / 2 }), this.view.getScale() * factor);
  }

  look([x, y], scale) {
    const { inch, middle } = this.#fit;
    this.view.zoom(scale, { animate: false });
    // Panzoom keeps the sheet in bounds by measuring it, so the zoom must be drawn before the pan.
    requestAnimationFrame(() => this.view.pan((middle[0] - x) * inch, (middle[1] - y) * inch, { animate: false }));
  }

  /** Bring a point into view, with at least so many pixels to the inch. */
  reveal(point, pixels = 0) {
    const scale = Math.max(this.view.getScale(), pixels / this.#fit.inch);
    if (scale > this.view.getScale() || !this.#shows(point, 1)) this.look(point, scale);
  }

  /** Bring two points into view together, drawing back if need be. */
  span([x, y], [east, south]) {
    if (this.#shows([x, y], MARGIN_INCHES) && this.#shows([east, south], MARGIN_INCHES)) return;
    const [across, down] = [east - x, south - y].map((inches) => (Math.abs(inches) + 2 * MARGIN_INCHES) * this.#fit.inch);
    this.look([(x + east) / 2, (y + south) / 2], Math.min(this.view.getScale(), this.node.clientWidth / across, this.node.clientHeight / down));
  }

  #shows(point, margin) {
    const { left, top, right, bottom } = this.node.getBoundingClientRect();
    const [from, to] = [this.pointAt({ clientX: left, clientY: top }), this.pointAt({ clientX: right, clientY: bottom })];
    return point.every((inches, axis) => inches >= from[axis] + margin && inches <= to[axis] - margin);
  }

  get #betweenFingers() {
    const [first, second] = this.#fingers.values();
    const gap = Math.max(1, Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY));
    return { gap, clientX: (first.clientX + second.clientX) / 2, clientY: (first.clientY + second.clientY) / 2 };
  }

  /** Panzoom's own pinch ignores a finger that lands on a unit, and does not keep the table under the fingers. */
  #beginPinch(event) {
    event.stopPropagation();
    for (const finger of this.#fingers.values()) {
      this.view.handleUp(finger);
      this.node.setPointerCapture(finger.pointerId);
    }
    const between = this.#betweenFingers;
    this.#pinch = { point: this.pointAt(between), scale: this.view.getScale() / between.gap };
  }

  #followPinch() {
    const { gap, clientX, clientY } = this.#betweenFingers;
    const { left, top, width, height } = this.node.getBoundingClientRect();
    const scale = Math.max(1, Math.min(MOST_ZOOM, this.#pinch.scale * gap));
    const off = [clientX - left - width / 2, clientY - top - height / 2];
    this.look(this.#pinch.point.map((inches, axis) => inches - off[axis] / (this.#fit.inch * scale)), scale);
  }

  #down(event) {
    if (event.isPrimary) this.#fingers.clear();
    this.#fingers.set(event.pointerId, event);
    if (this.#fingers.size > 1) this.#beginPinch(event);
    this.#press = event.isPrimary && !event.button ? { event, held: Boolean(event.target.closest(".panzoom-exclude")) } : null;
    // What was pressed may be redrawn in mid-drag.
    if (this.#press?.held) this.node.setPointerCapture(event.pointerId);
  }

  #move(event) {
    if (this.#fingers.has(event.pointerId)) this.#fingers.set(event.pointerId, event);
    if (this.#pinch) this.#followPinch();
    const press = this.#press;
    if (!press) return;
    if (!press.moved && Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY) > STILL_PIXELS) {
      press.moved = true;
      press.drag = press.held && this.onGrab(press.event.target, this.pointAt(press.event), press.event);
    }
    if (press.drag) press.drag.move(this.pointAt(event), event);
  }

  #lift({ pointerId }) {
    this.#fingers.delete(pointerId);
    this.#press = this.#pinch = null;
  }

  #up(event) {
    const press = this.#press;
    this.#lift(event);
    if (press?.drag) press.drag.drop?.();
    else if (press && !press.moved) this.onTap(this.pointAt(event), event);
  }
}
