// What the maps of several games have in the editor: the ground over its scan, towns, and a team's shield.

import { centre } from "../hexes.js";
import { colourOf } from "./lookups.js";
import { drawScan } from "./scan.js";
import { inWords, nameOf, palette } from "./words.js";

export const TOWN = "M-8 7V-2l3-4 2 4v-4l3-5 3 5v4l2-4 3 4v9z";
const SHIELD = "M-13-12h26v11c0 8-6 13-13 16-7-3-13-8-13-16z";
const UNKNOWN = { ground: "#e0200c" };
const SMALLEST_PIECE = 0.8;

/** False while a scan is being aligned, when only the grid lies over it. */
export function drawGround(pen, workshop) {
  const scanned = drawScan(pen, workshop);
  const aligning = scanned && workshop.panel.name === "scan";
  const terrain = (sign) => palette.terrain[sign] ?? UNKNOWN;
  if (aligning) pen.tile(() => ({ edge: "#e0200c" }), 0.8);
  else pen.tile((sign) => (scanned && sign === "." ? { edge: "#2b2118" } : terrain(sign)), scanned ? 0.6 : 1);
  return !aligning;
}

/** The pieces that the open panel is about stay large enough to find on a whole map. */
export const sizeOf = (name, pen, workshop) => (workshop.panel.name === name ? Math.max(1, SMALLEST_PIECE / pen.scale) : 1);

export function drawShield(pen, scenario, hex, { team: id, count, size }) {
  const team = scenario.teams.find((each) => each.id === id);
  const code = team ? inWords(team.code) || nameOf(team).slice(0, 3).toUpperCase() : "?";
  const [{ x, y }, style] = [centre(hex), { size: 9.5 * size * pen.scale, colour: "#fff", halo: null, bold: true }];
  pen.figure(hex, SHIELD, colourOf(scenario, id), size);
  pen.write(code, { x, y: y - 5 * size }, style);
  pen.write(String(count), { x, y: y + 6 * size }, style);
}
