// The live game's map in the editor: ground, provinces, gates and armies.

import { centre, RADIUS } from "../../hexes.js";
import { drawScan } from "../scan.js";
import { inWords, nameOf, palette } from "../words.js";
import { colourOf, facesOf, provincesAt } from "./lookups.js";

const SHIELD = "M-13-12h26v11c0 8-6 13-13 16-7-3-13-8-13-16z";
const TOWN = "M-8 7V-2l3-4 2 4v-4l3-5 3 5v4l2-4 3 4v9z";
const ARCH = "M-12 12V-2a12 12 0 0 1 24 0v14h-6V-1a6 6 0 0 0-12 0v13z";
const UNKNOWN = { ground: "#e0200c" };
const NAMES_FROM_SCALE = 0.75;
const SMALLEST_PIECE = 0.8;

export function draw(pen, workshop) {
  const [{ scenario }, panel] = [workshop.draft, workshop.panel.name];
  const scanned = drawScan(pen, workshop);
  if (scanned && panel === "scan") return pen.tile(() => ({ edge: "#e0200c" }), 0.8);
  const terrain = (sign) => palette.terrain[sign] ?? UNKNOWN;
  pen.tile((sign) => (scanned && sign === "." ? { edge: "#2b2118" } : terrain(sign)), scanned ? 0.6 : 1);
  const provinces = (scenario.provinces ?? []).filter(({ hexes }) => hexes.some((hex) => pen.has(hex)));
  for (const { hexes, owner } of panel === "maps" ? [] : provinces) pen.tint(hexes, colourOf(scenario, owner), 0.3);
  for (const { hexes } of provinces) pen.outline(hexes, "rgb(43 33 24 / 0.6)", 1.2);
  const shown = (hex) => facesOf(scenario, hex).filter((face) => pen.has(face));
  // The pieces that the panel is about stay large enough to find on a whole map.
  const size = (name) => (panel === name ? Math.max(1, SMALLEST_PIECE / pen.scale) : 1);
  for (const hex of provinces.flatMap(({ seat }) => (seat ? shown(seat) : []))) pen.figure(hex, TOWN, "#9c2f24");
  for (const hex of (scenario.gates ?? []).flatMap(({ hexes }) => hexes)) if (pen.has(hex)) pen.figure(hex, ARCH, "#274f7d", size("gates"));
  if (pen.scale >= NAMES_FROM_SCALE) for (const province of provinces) drawName(pen, province);
  for (const army of panel === "provinces" ? [] : scenario.armies) for (const hex of shown(army.hex)) drawArmy(pen, scenario, army, hex, size("armies"));
}

export function drawName(pen, province, style) {
  const hexes = province.hexes.filter((hex) => pen.has(hex));
  const hex = hexes.includes(province.seat) ? province.seat : hexes[Math.floor(hexes.length / 2)];
  if (hex) pen.write(nameOf(province), { x: centre(hex).x, y: centre(hex).y + RADIUS }, style);
}

function drawArmy(pen, scenario, army, hex, size) {
  const team = scenario.teams.find(({ id }) => id === army.team);
  const code = team ? inWords(team.code) || nameOf(team).slice(0, 3).toUpperCase() : "?";
  const [{ x, y }, style] = [centre(hex), { size: 9.5 * size * pen.scale, colour: "#fff", halo: null, bold: true }];
  pen.figure(hex, SHIELD, colourOf(scenario, army.team), size);
  pen.write(code, { x, y: y - 5 * size }, style);
  pen.write(String(army.units.length), { x, y: y + 6 * size }, style);
}

export const describe = (hex, scenario) => [...provincesAt(scenario, hex), ...scenario.armies.filter((army) => army.hex === hex)].map(nameOf);
