// A hex map to edit on: pan, zoom, strokes and a keyboard cursor. What is drawn, and what a press does, is its owner's.

import { at, centre, labelOf, mapOf, parse, RADIUS, WIDTH } from "../hexes.js";
import { columnsOf, hexAt, neighbours } from "./brush.js";
import { Pen } from "./pen.js";

const MARGIN = 34;
const SCALES = { least: 0.04, fitted: 1.8, most: 6 };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * `owner` has `draw(pen)`, `point(label, hex)` and `press(at)`, which may return a handler for the drag that follows.
 * `at` holds the `hex` (or null), the `point`, the neighbour `across` the nearest edge, and the stroke's `gesture`.
 */
export class HexCanvas {
  /** Whether every drag moves the map. */
  panning = false;
  map = null;
  #axes = null;
  #views = new Map();
  #cursor = null;
  #keyStroke = null;
  #frame = null;

  constructor(node, owner) {
    Object.assign(this, { node, owner });
    new ResizeObserver(() => this.redraw()).observe(node);
    node.addEventListener("pointerdown", (event) => this.#begin(event));
    node.addEventListener("pointermove", (event) => this.#pointAt(hexAt(this.map, this.#pointOf(event))));
    node.addEventListener("pointerleave", () => this.#pointAt(null));
    node.addEventListener("contextmenu", (event) => event.preventDefault());
    node.addEventListener("keydown", (event) => this.#key(event));
    node.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), event.offsetX, event.offsetY);
    }, { passive: false });
  }

  show(map, axes) {
    if (this.#cursor && hexAt(map, centre(this.#cursor)) !== this.#cursor) this.#pointAt(null);
    if (map.id !== this.map?.id) this.#keyStroke = null;
    this.map = map;
    this.#axes = axes;
    this.redraw();
  }

  fit() {
    this.#views.delete(this.map.id);
    this.redraw();
  }

  zoom(factor, left = this.node.clientWidth / 2, top = this.node.clientHeight / 2) {
    const { scale, x, y } = this.#view;
    const by = Math.min(SCALES.most, Math.max(SCALES.least, scale * factor)) / scale;
    this.#look({ scale: scale * by, x: left - (left - x) * by, y: top - (top - y) * by });
  }

  /** Put the cursor on a hex of this map, and bring it into view. */
  lookAt(hex) {
    if (mapOf(hex) !== this.map.id) return;
    const [{ scale, x, y }, point, { clientWidth, clientHeight }] = [this.#view, centre(hex), this.node];
    const inView = (place, room) => place > MARGIN && place < room - MARGIN;
    if (!inView(x + point.x * scale, clientWidth) || !inView(y + point.y * scale, clientHeight)) {
      this.#look({ scale, x: clientWidth / 2 - point.x * scale, y: clientHeight / 2 - point.y * scale });
    }
    this.#pointAt(hexAt(this.map, point));
  }

  redraw() {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = null;
      if (!this.map || !this.node.clientWidth) return;
      const pen = new Pen(this.node, this.map, this.#view);
      this.owner.draw(pen);
      pen.rulers(this.#axes);
      if (this.#cursor) pen.outline([this.#cursor], "#9c2f24", 2.5);
      this.node.dataset.view = JSON.stringify({ map: this.map.id, ...this.#view });
    });
  }

  /** Until a map is moved or zoomed, it fits the canvas. */
  get #view() {
    if (this.#views.has(this.map.id)) return this.#views.get(this.map.id);
    const { width, height } = extentOf(this.map);
    const [across, down] = [this.node.clientWidth, this.node.clientHeight - MARGIN];
    const scale = Math.max(SCALES.least, Math.min(SCALES.fitted, (across - 2 * MARGIN) / width, (down - 2 * MARGIN) / height));
    return { scale, x: (across - width * scale) / 2, y: (down - height * scale) / 2 };
  }

  #look(view) {
    this.#views.set(this.map.id, view);
    this.redraw();
  }

  #pointOf({ offsetX, offsetY }) {
    const { scale, x, y } = this.#view;
    return { x: (offsetX - x) / scale, y: (offsetY - y) / scale };
  }

  #at(point, gesture) {
    const hex = hexAt(this.map, point);
    const middle = hex && centre(hex);
    const side = hex && (Math.round(Math.atan2(point.y - middle.y, point.x - middle.x) / (Math.PI / 3)) + 6) % 6;
    return { hex, point, across: hex && neighbours(this.map, hex)[side], gesture };
  }

  #pointAt(hex) {
    if (hex === this.#cursor) return;
    this.#cursor = hex;
    this.owner.point(hex && labelOf(hex, this.#axes), hex);
    this.redraw();
  }

  #begin(down) {
    if (!down.isPrimary) return;
    this.node.focus({ preventScroll: true });
    const [gesture, view, pressed, ended] = [{}, this.#view, this.map.id, new AbortController()];
    let last = this.#pointOf(down);
    const drag = down.button === 0 && !this.panning && this.owner.press(this.#at(last, gesture));
    const move = (event) => {
      if (!drag) return this.#look({ ...view, x: view.x + event.clientX - down.clientX, y: view.y + event.clientY - down.clientY });
      // A quick hand skips hexes between two events.
      const point = this.#pointOf(event);
      const steps = Math.ceil(Math.hypot(point.x - last.x, point.y - last.y) / (RADIUS / 2));
      for (let step = 1; step <= steps; step++) {
        drag(this.#at({ x: last.x + ((point.x - last.x) * step) / steps, y: last.y + ((point.y - last.y) * step) / steps }, gesture));
      }
      last = point;
    };
    this.node.setPointerCapture(down.pointerId);
    // A press that turns to another map ends there.
    if (this.map.id === pressed) this.node.addEventListener("pointermove", move, { signal: ended.signal });
    for (const type of ["pointerup", "pointercancel"]) this.node.addEventListener(type, () => ended.abort(), { signal: ended.signal });
  }

  /** Space or Enter presses, and an arrow with Shift drags on from there. */
  #key(event) {
    const [arrow, presses] = [ARROWS[event.key], [" ", "Enter"].includes(event.key)];
    if (!arrow && !presses) return;
    event.preventDefault();
    const { column, row } = parse(this.#cursor ?? `${this.map.id}:0,0`);
    const [right, down] = (this.#cursor && arrow) || [0, 0];
    const hex = hexAt(this.map, at(column + right, row + down));
    if (!hex) return;
    this.lookAt(hex);
    if (presses) {
      const gesture = {};
      this.#keyStroke = { gesture, drag: this.owner.press(this.#at(centre(hex), gesture)) };
    } else if (event.shiftKey) this.#keyStroke?.drag?.(this.#at(centre(hex), this.#keyStroke.gesture));
    else this.#keyStroke = null;
  }
}

export const extentOf = (map) => ({ width: WIDTH * (columnsOf(map) + 0.5), height: RADIUS * (0.5 + 1.5 * map.rows.length) });
