// The live game's map in the editor: ground, provinces, gates and armies.

import { centre, RADIUS } from "../../hexes.js";
import { drawGround, drawShield, sizeOf, TOWN } from "../drawing.js";
import { nameOf } from "../words.js";
import { colourOf } from "../lookups.js";
import { facesOf, provincesAt } from "./lookups.js";

const ARCH = "M-12 12V-2a12 12 0 0 1 24 0v14h-6V-1a6 6 0 0 0-12 0v13z";
const NAMES_FROM_SCALE = 0.75;

export function draw(pen, workshop) {
  const [{ scenario }, panel] = [workshop.draft, workshop.panel.name];
  if (!drawGround(pen, workshop)) return;
  const provinces = (scenario.provinces ?? []).filter(({ hexes }) => hexes.some((hex) => pen.has(hex)));
  for (const { hexes, owner } of panel === "maps" ? [] : provinces) pen.tint(hexes, colourOf(scenario, owner), 0.3);
  for (const { hexes } of provinces) pen.outline(hexes, "rgb(43 33 24 / 0.6)", 1.2);
  const shown = (hex) => facesOf(scenario, hex).filter((face) => pen.has(face));
  const size = (name) => sizeOf(name, pen, workshop);
  for (const hex of provinces.flatMap(({ seat }) => (seat ? shown(seat) : []))) pen.figure(hex, TOWN, "#9c2f24");
  for (const hex of (scenario.gates ?? []).flatMap(({ hexes }) => hexes)) if (pen.has(hex)) pen.figure(hex, ARCH, "#274f7d", size("gates"));
  if (pen.scale >= NAMES_FROM_SCALE) for (const province of provinces) drawName(pen, province);
  for (const army of panel === "provinces" ? [] : scenario.armies) {
    for (const hex of shown(army.hex)) drawShield(pen, scenario, hex, { team: army.team, count: army.units.length, size: size("armies") });
  }
}

export function drawName(pen, province, style) {
  const hexes = province.hexes.filter((hex) => pen.has(hex));
  const hex = hexes.includes(province.seat) ? province.seat : hexes[Math.floor(hexes.length / 2)];
  if (hex) pen.write(nameOf(province), { x: centre(hex).x, y: centre(hex).y + RADIUS }, style);
}

export const describe = (hex, scenario) => [...provincesAt(scenario, hex), ...scenario.armies.filter((army) => army.hex === hex)].map(nameOf);
