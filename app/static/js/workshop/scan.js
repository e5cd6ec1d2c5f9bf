// The paper map: its picture under the grid, and its labels. A scan's lengths are in hex widths, as in strategic/art.py.

import { element, one } from "../dom.js";
import { at, WIDTH } from "../hexes.js";
import { toast } from "../toast.js";
import { aligned } from "./alignment.js";
import { columnsOf } from "./brush.js";
import { extentOf } from "./canvas.js";
import { Panel } from "./panels.js";
import { palette, say } from "./words.js";

const LONGEST_SIDE = 3000;
const MARKS = ["first-mark", "second-mark", "third-mark"];
const pictures = new Map();

export class ScanPanel extends Panel {
  /** The points that have been clicked so far, while aligning. */
  #marks = null;

  constructor(workshop) {
    super(workshop, "scan", ["scans"]);
    one("#scan-file").addEventListener("change", ({ target }) => {
      const [file] = target.files;
      target.value = "";
      if (file) this.#load(file);
    });
  }

  get #scans() {
    return this.scenario.scans ?? [];
  }

  get #index() {
    return this.#scans.findIndex(({ map }) => map === this.workshop.map.id);
  }

  get count() {
    return this.#scans.length;
  }

  get hint() {
    if (this.#index < 0) return say("no-picture");
    return this.#marks ? say(MARKS[this.#marks.length]) : super.hint;
  }

  render() {
    const { map, maps } = this.workshop;
    if (this.#index < 0) this.cancel();
    Object.assign(one("#scan-form"), { hidden: this.#index < 0 }).dataset.path = `scans.${this.#index}`;
    one("#labels-form").dataset.path = `maps.${maps.indexOf(map)}`;
    super.render();
  }

  align() {
    this.#marks = [];
    this.workshop.render();
  }

  cancel() {
    this.#marks = null;
  }

  remove() {
    this.draft.set(["scans", this.#index], undefined);
  }

  press({ point }) {
    const [index, scan] = [this.#index, this.#scans[this.#index]];
    if (this.#marks) return this.#addMark(point, scan);
    if (!scan) return undefined;
    return ({ point: now, gesture }) => {
      const moved = { x: tidy(scan.x + (now.x - point.x) / WIDTH), y: tidy(scan.y + (now.y - point.y) / WIDTH) };
      this.draft.set(["scans", index], { ...scan, ...moved }, gesture);
    };
  }

  mark(pen) {
    this.#marks?.forEach((point, index) => pen.write(`✛ ${index + 1}`, { ...point, x: point.x + 8 / pen.scale }, { size: 20, colour: "#e0200c", bold: true }));
  }

  #addMark(point, scan) {
    if (this.#marks.push(point) === MARKS.length) {
      const { map } = this.workshop;
      const targets = [at(0, 0), at(columnsOf(map) - 1, 0), at(0, map.rows.length - 1)];
      const inWidths = (points) => points.map(({ x, y }) => ({ x: x / WIDTH, y: y / WIDTH }));
      const placing = aligned(scan, inWidths(this.#marks), inWidths(targets));
      this.cancel();
      if (placing) this.draft.set(["scans", this.#index], { ...scan, ...Object.fromEntries(Object.entries(placing).map(([name, value]) => [name, tidy(value)])) });
      else toast(say("misaligned"));
    }
    this.workshop.render();
  }

  /** The picture starts whole, within the grid. */
  async #load(file) {
    const { map } = this.workshop;
    const picture = await createImageBitmap(file).catch(() => null);
    if (!picture) return toast(say("picture"));
    const { width, height } = extentOf(map);
    const fit = Math.min(width / picture.width, height / picture.height) / WIDTH;
    const size = { width: Math.max(0.1, tidy(picture.width * fit)), height: Math.max(0.1, tidy(picture.height * fit)) };
    const scan = { map: map.id, image: shrunk(picture), x: tidy(width / WIDTH / 2), y: tidy(height / WIDTH / 2), ...size };
    this.draft.set(["scans"], [...this.#scans.filter((each) => each.map !== map.id), scan]);
  }
}

/** Draws the scan of the pen's map, and says whether it has one. */
export function drawScan(pen, { draft, canvas }) {
  const scan = draft.scenario.scans?.find(({ map }) => map === pen.map.id);
  if (!scan) return false;
  if (pictures.get(scan.map)?.image !== scan.image) {
    pictures.set(scan.map, { image: scan.image, node: element("img", { src: scan.image, onload: () => canvas.redraw() }) });
  }
  const [{ node }, { context }] = [pictures.get(scan.map), pen];
  context.save();
  context.scale(WIDTH, WIDTH);
  context.translate(scan.x, scan.y);
  context.rotate(((scan.angle ?? 0) * Math.PI) / 180);
  if (node.naturalWidth) context.drawImage(node, -scan.width / 2, -scan.height / 2, scan.width, scan.height);
  context.restore();
  return true;
}

const tidy = (figure) => Number(figure.toFixed(2));

/** A JPEG that is small enough for the scenario's file, and for every phone in the hall to fetch. */
function shrunk(picture, side = LONGEST_SIDE) {
  const scale = Math.min(1, side / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((length) => Math.ceil(length * scale));
  const canvas = element("canvas", { width, height });
  const context = Object.assign(canvas.getContext("2d"), { fillStyle: "#fff", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, width, height);
  context.drawImage(picture, 0, 0, width, height);
  const image = canvas.toDataURL("image/jpeg", 0.82);
  return image.length <= palette.scanCharacters / 2 ? image : shrunk(picture, side * 0.8);
}
