// Which hexes a brush covers, and painting them into a map's rows.

import { at, parse, under, WIDTH } from "../hexes.js";

export const columnsOf = (map) => Math.max(...map.rows.map((row) => row.length));

export function signAt(map, hex) {
  const { column, row } = parse(hex);
  return map.rows[row]?.[column];
}

/** The hex at a point, or null beyond the map's edge. */
export function hexAt(map, point) {
  const { column, row } = under(point);
  return map.rows[row]?.[column] ? `${map.id}:${column},${row}` : null;
}

/** Clockwise from the east, with null beyond the map's edge. */
export function neighbours(map, hex) {
  const { column, row } = parse(hex);
  const { x, y } = at(column, row);
  const angles = [0, 1, 2, 3, 4, 5].map((side) => (side * Math.PI) / 3);
  return angles.map((angle) => hexAt(map, { x: x + WIDTH * Math.cos(angle), y: y + WIDTH * Math.sin(angle) }));
}

/** `brush` is a radius, or `fill` for every joined hex to which `likeness` gives the same value. */
export function covered(map, hex, brush, likeness) {
  const [found, wanted] = [new Set([hex]), likeness(hex)];
  const joins = (each) => each && !found.has(each) && (brush !== "fill" || likeness(each) === wanted);
  let edge = [hex];
  for (let left = brush === "fill" ? Infinity : Number(brush); left > 0 && edge.length; left--) {
    edge = [...new Set(edge.flatMap((each) => neighbours(map, each)))].filter(joins);
    for (const each of edge) found.add(each);
  }
  return [...found];
}

/** The same rows if nothing changes, so that an idle stroke is no step of undo. */
export function painted(rows, cells, sign) {
  const changed = new Map();
  for (const { column, row } of cells) {
    if (rows[row][column] === sign) continue;
    if (!changed.has(row)) changed.set(row, [...rows[row]]);
    changed.get(row)[column] = sign;
  }
  return changed.size ? rows.map((row, index) => changed.get(index)?.join("") ?? row) : rows;
}

export function resized(rows, columns, count, sign) {
  return Array.from({ length: count }, (_, index) => (rows[index] ?? "").slice(0, columns).padEnd(columns, sign));
}
