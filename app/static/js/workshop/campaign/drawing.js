// The campaign's map in the editor: ground, rivers, roads, bridges, settlements and forces.

import { centre, RADIUS } from "../../hexes.js";
import { signAt } from "../brush.js";
import { drawGround, drawShield, sizeOf, TOWN } from "../drawing.js";
import { colourOf } from "../lookups.js";
import { inWords, nameOf, palette, say } from "../words.js";
import { endsOf, riverEdges } from "./lines.js";

const HIGHLIGHT = "#ffc400";
const [INK, PAPER, WATER] = ["#2b2118", "#fdf9ee", "#3f7fae"];
const ROADS = { road: [[PAPER, 5], ["#6f4a2c", 2.5]], highway: [[INK, 6.5], ["#d9a441", 4]] };
const VILLAGE = "M-6 6V-1l6-6 6 6v7z";
const PASS = "M-10-9q6 9 0 18h-3q6-9 0-18zM10-9q-6 9 0 18h3q-6-9 0-18z";
const VILLAGE_NAMES_FROM_SCALE = 0.9;

const isMountain = (map, hex) => palette.terrain[signAt(map, hex)]?.name === "mountains";

/** Each line is a list of points on the sheet. */
function trace({ context }, lines, colour, width) {
  const path = new Path2D(lines.map((points) => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`).join(""));
  Object.assign(context, { strokeStyle: colour, lineWidth: width }).stroke(path);
}

export function draw(pen, workshop) {
  if (!drawGround(pen, workshop)) return;
  const [{ scenario }, panel] = [workshop.draft, workshop.panel.name];
  const { roads = [], bridges = [], settlements = [], forces = [] } = scenario;
  // Under the chosen road or river, which would lose its own colour under a tint.
  trace(pen, workshop.panel.chosenLines ?? [], HIGHLIGHT, 11);
  trace(pen, riverEdges(scenario).map((edge) => endsOf(edge)), WATER, 4);
  for (const [colour, width] of [[INK, 12], [PAPER, 8]]) trace(pen, bridges.map((edge) => endsOf(edge, 4)), colour, width);
  for (const [kind, strokes] of Object.entries(ROADS)) {
    const lines = roads.filter((road) => (road.kind ?? "road") === kind).map(({ hexes }) => hexes.map(centre));
    for (const [colour, width] of strokes) trace(pen, lines, colour, width);
  }
  for (const hex of new Set(roads.flatMap(({ hexes }) => hexes))) if (isMountain(pen.map, hex)) pen.figure(hex, PASS, INK);
  for (const settlement of settlements) drawSettlement(pen, scenario, settlement, sizeOf("settlements", pen, workshop));
  for (const { hex, team, figures } of panel === "forces" ? forces : []) {
    const count = Object.values(figures).reduce((sum, each) => sum + each, 0);
    drawShield(pen, scenario, hex, { team, count, size: sizeOf("forces", pen, workshop) });
  }
}

function drawSettlement(pen, scenario, settlement, size) {
  const { hex, kind, owner } = settlement;
  const [{ x, y }, isTown] = [centre(hex), kind === "town"];
  pen.figure(hex, isTown ? TOWN : VILLAGE, colourOf(scenario, owner), 1.6 * size);
  if (isTown || pen.scale >= VILLAGE_NAMES_FROM_SCALE) pen.write(nameOf(settlement), { x, y: y + RADIUS * 1.2 * size }, { bold: isTown });
}

export function describe(hex, { maps, roads = [], settlements = [], forces = [] }) {
  const through = roads.filter(({ hexes }) => hexes.includes(hex));
  const pass = through.length && isMountain(maps[0], hex) ? [say("pass")] : [];
  const pieces = [...settlements, ...forces].filter((each) => each.hex === hex).map(nameOf);
  return [...pieces, ...pass, ...through.map(({ name }) => inWords(name)).filter(Boolean)];
}
