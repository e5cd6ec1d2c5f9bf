// The geometry of roads and rivers. A road is a row of hexes; an edge is the two hexes that share it.

import { centre, RADIUS, WIDTH } from "../../hexes.js";
import { neighbours } from "../brush.js";

export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export const isEdge = ([a, b], edge) => edge.includes(a) && edge.includes(b);

export const hasEdge = (edges, edge) => edges.some((each) => isEdge(each, edge));

export const riverEdges = ({ rivers = [] }) => rivers.flatMap(({ edges }) => edges);

/** The two ends of an edge, or of a stroke of this half-length across it. */
export function endsOf(edge, across = 0) {
  const [a, b] = edge.map(centre);
  const [right, down] = [(b.x - a.x) / WIDTH, (b.y - a.y) / WIDTH];
  const [x, y] = across ? [right * across, down * across] : [(-down * RADIUS) / 2, (right * RADIUS) / 2];
  return [-1, 1].map((way) => ({ x: (a.x + b.x) / 2 + way * x, y: (a.y + b.y) / 2 + way * y }));
}

export const touches = (edge, other) => endsOf(edge).some((end) => endsOf(other).some((each) => apart(end, each) < 1));

/** The hexes that meet at the corner nearest to a point. Two corners in a row share the edge between them. */
export function cornerAt(map, hex, { x, y }) {
  const [middle, around] = [centre(hex), neighbours(map, hex)];
  const side = (Math.floor(Math.atan2(y - middle.y, x - middle.x) / (Math.PI / 3)) + 6) % 6;
  return [hex, around[side], around[(side + 1) % 6]].filter(Boolean);
}

/** The straightest row of hexes after `from`, as far as `to`. */
export function wayBetween(map, from, to) {
  const way = [];
  const distance = (hex) => apart(centre(hex), centre(to));
  for (let here = from; here !== to; way.push(here)) {
    const [next] = neighbours(map, here).filter(Boolean).sort((a, b) => distance(a) - distance(b));
    if (!next || distance(next) >= distance(here)) break;
    here = next;
  }
  return way;
}

/** A road that loses a hex in its middle becomes two. */
export function withoutRoadsOn(scenario, isGone) {
  const { roads = [] } = scenario;
  if (!roads.some(({ hexes }) => hexes.some(isGone))) return scenario;
  const stretches = (road) => {
    const found = [[]];
    for (const hex of road.hexes) isGone(hex) ? found.push([]) : found.at(-1).push(hex);
    return found.filter((hexes) => hexes.length > 1).map((hexes) => ({ ...road, hexes }));
  };
  return { ...scenario, roads: roads.flatMap(stretches) };
}

/** A bridge goes with the river under it. */
export function withoutRiversOn(scenario, isGone) {
  const { rivers = [], bridges = [] } = scenario;
  if (![...riverEdges(scenario), ...bridges].some(isGone)) return scenario;
  const kept = (edges) => edges.filter((edge) => !isGone(edge));
  const left = rivers.map((river) => ({ ...river, edges: kept(river.edges) })).filter(({ edges }) => edges.length);
  return { ...scenario, rivers: left, bridges: kept(bridges) };
}
