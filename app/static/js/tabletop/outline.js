// An area in hand, as the game's drawing page and the workshop both reshape it.

import { shape } from "../dom.js";

/** The shape and its corners, each of which can be dragged. */
export const handles = (corners) => [
  shape("polygon", { class: "ghost panzoom-exclude", "data-handle": "all", points: corners.join(" "), style: "--team:var(--gold-light)" }),
  ...corners.map(([cx, cy], index) => shape("circle", { class: "handle panzoom-exclude", "data-handle": index, cx, cy })),
];

/** The corners once a handle has been dragged from one point to another. */
export const dragged = (corners, handle, from, to) =>
  handle === "all" ? corners.map(([x, y]) => [x + to[0] - from[0], y + to[1] - from[1]]) : corners.toSpliced(handle, 1, to);

/** A new corner goes last. One added to a finished shape goes into the side that it bends least. */
export function withCorner(corners, point, finished) {
  if (!finished || corners.length < 3) return [...corners, point];
  const length = ([x, y], [east, south]) => Math.hypot(east - x, south - y);
  const detours = corners.map((from, index) => {
    const to = corners[(index + 1) % corners.length];
    return length(from, point) + length(point, to) - length(from, to);
  });
  return corners.toSpliced(detours.indexOf(Math.min(...detours)) + 1, 0, point);
}
