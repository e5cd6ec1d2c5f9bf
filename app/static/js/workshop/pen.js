// One frame of the editor's map. Points are on the sheet, as in hexes.js; widths and type are in pixels on the screen.

import { at, centre, mapOf, RADIUS, rim, tiles, WIDTH } from "../hexes.js";
import { columnsOf } from "./brush.js";

const [INK, PAPER] = ["#2b2118", "#fdf9ee"];
const SERIF = getComputedStyle(document.body).getPropertyValue("--serif");
const RULER_GAP = 22;
const HEX = new Path2D(tiles(["_:0,0"]));
const shapes = new WeakMap();

export class Pen {
  constructor(node, map, view) {
    const ratio = devicePixelRatio;
    Object.assign(node, { width: Math.round(node.clientWidth * ratio), height: Math.round(node.clientHeight * ratio) });
    Object.assign(this, { node, map, view, scale: view.scale, context: node.getContext("2d") });
    this.context.setTransform(view.scale * ratio, 0, 0, view.scale * ratio, view.x * ratio, view.y * ratio);
    Object.assign(this.context, { lineJoin: "round", lineCap: "round", textAlign: "center", textBaseline: "middle" });
    const span = (start, room, step, count) => {
      const first = Math.max(0, Math.floor(-start / view.scale / step) - 1);
      const last = Math.min(count, Math.ceil((room - start) / view.scale / step) + 1);
      return Array.from({ length: Math.max(0, last - first) }, (_, index) => first + index);
    };
    this.columns = span(view.x, node.clientWidth, WIDTH, columnsOf(map));
    this.rows = span(view.y, node.clientHeight, 1.5 * RADIUS, map.rows.length);
  }

  has(hex) {
    return mapOf(hex) === this.map.id;
  }

  /** Every hex in view gets the tile that `tileOf(sign)` describes for `drawTile`. Each tile is drawn once and stamped. */
  tile(tileOf, opacity = 1) {
    const [stamps, zoom] = [new Map(), this.scale * devicePixelRatio];
    const stampOf = (sign) => {
      const stamp = Object.assign(document.createElement("canvas"), { width: Math.ceil(WIDTH * zoom) + 2, height: Math.ceil(2 * RADIUS * zoom) + 2 });
      drawTile(stamp.getContext("2d"), tileOf(sign), zoom);
      stamps.set(sign, stamp);
      return stamp;
    };
    const { context } = this;
    const { e: left, f: top } = context.getTransform();
    context.save();
    context.resetTransform();
    context.globalAlpha = opacity;
    for (const row of this.rows) {
      for (const column of this.columns) {
        const [sign, { x, y }] = [this.map.rows[row][column], at(column, row)];
        if (sign) context.drawImage(stamps.get(sign) ?? stampOf(sign), Math.round(left + (x - WIDTH / 2) * zoom) - 1, Math.round(top + (y - RADIUS) * zoom) - 1);
      }
    }
    context.restore();
  }

  tint(hexes, colour, opacity) {
    Object.assign(this.context, { fillStyle: colour, globalAlpha: opacity }).fill(this.#shape(hexes, tiles));
    this.context.globalAlpha = 1;
  }

  outline(hexes, colour, width) {
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width / this.scale }).stroke(this.#shape(hexes, rim));
  }

  /** SVG path data about the middle of a hex, enlarged by `size`. */
  figure(hex, path, fill, size = 1) {
    const [{ x, y }, shape, { context }] = [centre(hex), new Path2D(path), this];
    context.save();
    context.translate(x, y);
    context.scale(size, size);
    Object.assign(context, { fillStyle: fill, strokeStyle: PAPER, lineWidth: 2 }).stroke(shape);
    context.fill(shape);
    context.restore();
  }

  write(text, { x, y }, { size = 12, colour = INK, halo = PAPER, bold = false } = {}) {
    const { context, scale } = this;
    Object.assign(context, { font: `${bold ? "bold " : ""}${size / scale}px ${SERIF}`, fillStyle: colour, strokeStyle: halo, lineWidth: 3 / scale });
    if (halo) context.strokeText(text, x, y);
    context.fillText(text, x, y);
  }

  /** The names of columns and rows, which stay in view, and thin out when they would touch. */
  rulers(axes) {
    const { view, scale } = this;
    const [left, top] = [view.x, view.y].map((start) => Math.max(-14, 13 - start) / scale);
    const every = (step) => Math.ceil(RULER_GAP / (step * scale));
    const style = { colour: "#66563f", bold: true };
    for (const column of this.columns) {
      if (column % every(WIDTH) === 0) this.write(axes?.columns[column] ?? "", { x: at(column, 0).x, y: top }, style);
    }
    for (const row of this.rows) {
      if (row % every(2 * RADIUS) === 0) this.write(axes?.rows[row] ?? "", { x: left, y: at(0, row).y }, style);
    }
  }

  /** A list of hexes is never changed in place, so its path is kept for as long as the list is. */
  #shape(hexes, trace) {
    if (!shapes.has(hexes)) shapes.set(hexes, new Map());
    const [kept, key] = [shapes.get(hexes), `${trace.name} ${this.map.id}`];
    if (!kept.has(key)) kept.set(key, new Path2D(trace(hexes.filter((hex) => this.has(hex)))));
    return kept.get(key);
  }
}

/** One hex: its `ground`, its `edge`, and the atlas's `symbols`. */
export function drawTile(context, { ground, edge = "#bfae88", symbols = [] }, zoom) {
  context.setTransform(zoom, 0, 0, zoom, 1, 1);
  if (ground) Object.assign(context, { fillStyle: ground }).fill(HEX);
  Object.assign(context, { strokeStyle: edge, lineWidth: Math.min(3, 1.2 / zoom), lineJoin: "round" }).stroke(HEX);
  for (const { body, shade, fill, ink, shade_fill, at: [x, y] } of symbols) {
    const [figure, shadow] = [body, shade].map((data) => new Path2D(`M${WIDTH / 2 + x} ${RADIUS + y}${data}`));
    if (fill !== "none") Object.assign(context, { fillStyle: fill }).fill(figure);
    Object.assign(context, { strokeStyle: ink, lineWidth: 0.6 }).stroke(figure);
    if (shade) Object.assign(context, { fillStyle: shade_fill }).fill(shadow);
  }
}
