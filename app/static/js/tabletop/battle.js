// A battle's desk or a player's screen: how taps, drags and keys compose an order.

import "../page.js";
import { all, on, one } from "../dom.js";
import { arrowOf, claimKeys } from "../keys.js";
import { begin, change, draft, give, sheet } from "./order.js";
import { FieldPane, formatPoints, parsePoints } from "./pane.js";

const TURN_DEGREES = 15;
const THUMB_PIXELS = 10; // to the inch, so that a unit two ranks deep can be hit

const pane = one("#field") && new FieldPane(one("#field"));
const points = () => parsePoints(draft.points);
const piece = (id) => one(`.troop[data-unit="${CSS.escape(id)}"]`);
const centreOf = (troop) => parsePoints(troop.dataset.at)[0];
const route = (list) => change({ points: formatPoints(list), target: "" });
const endAt = (point) => route([...points().slice(0, -1), pane.snapped(point)]);

function choose(id) {
  begin({ unit: id });
  if (pane && piece(id)) pane.reveal(centreOf(piece(id)), THUMB_PIXELS);
  one("#orders").scrollTop = 0;
  one("#order").focus({ preventScroll: true });
}

function showAim(target) {
  const ends = [sheet.unit, target].map((id) => id && piece(id));
  if (ends.every(Boolean)) pane.span(...ends.map(centreOf));
}

function aimAt(target) {
  showAim(target);
  const aimed = one('#order [name="target"]');
  return aimed ? change({ target, points: "" }) : begin({ unit: sheet.unit, target });
}

/** A moderator who is looking at a unit out of turn, and taps one whose turn it is, means to take that one. */
function tapUnit(id) {
  const takesOver = !sheet.in_turn && one(`.to-act[data-unit="${CSS.escape(id)}"]`) && !draft.do;
  if (sheet.targets.includes(id) && !takesOver) aimAt(id);
  else choose(id);
}

/** A unit's own outline outranks the margin of its neighbour. */
function troopUnder(event) {
  const hit = document.elementsFromPoint(event.clientX, event.clientY).filter((each) => each.closest(".troop"));
  return (hit.find((each) => each.matches(".base")) ?? hit[0])?.closest(".troop");
}

function dragTroop(troop, grabbed) {
  const unit = troop.dataset.unit;
  const [x, y] = centreOf(troop);
  const kept = sheet.unit === unit && sheet.do === "deploy" ? draft : { unit };
  return {
    move([east, south], event) {
      const to = pane.snapped([x + east - grabbed[0], y + south - grabbed[1]]);
      // Whether what lies under it is something to attack is for the server to say.
      begin({ ...kept, points: formatPoints([to]), target: troopUnder(event)?.dataset.unit ?? "" });
    },
    drop: settle,
  };
}

function dragHandle(handle, grabbed) {
  const [kind, index] = handle.dataset.handle.split(" ");
  const [list, [x, y]] = [points(), sheet.at];
  const { centre, least } = handle.parentNode.dataset;
  const moves = {
    end: ([east, south]) => endAt([x + east - grabbed[0], y + south - grabbed[1]]),
    point: (point) => route(list.toSpliced(index, 1, pane.snapped(point))),
    bend: (point) => route(list.toSpliced(index, 0, pane.snapped(point))),
    facing: ([east, south]) => face(Math.round((Math.atan2(east - x, y - south) * 180) / Math.PI / 5) * 5),
    radius([east, south]) {
      const [[across, down]] = parsePoints(centre);
      change({ radius: Math.max(least, Math.round(Math.hypot(east - across, south - down) * 4) / 4) });
    },
  };
  return { move: moves[kind], drop: settle };
}

const face = (degrees) => change({ facing: (degrees + 360) % 360 });
const turn = (degrees) => face(Number(draft.facing ?? Math.round(sheet.facing / TURN_DEGREES) * TURN_DEGREES) + degrees);

/** Deploying can be done over again, so it needs no confirming. */
function settle() {
  if (one(".zone")) give();
  one("#order").focus({ preventScroll: true });
}

if (pane) {
  pane.onGrab = (target, point, event) => {
    const handle = target.closest("[data-handle]");
    const troop = troopUnder(event) ?? target.closest(".troop");
    return handle ? dragHandle(handle, point) : troop?.matches(".panzoom-exclude") && dragTroop(troop, point);
  };
  pane.onTap = (point, event) => {
    const id = troopUnder(event)?.dataset.unit;
    if (id) tapUnit(id);
    else if (sheet.takes_points && event.shiftKey && sheet.do === "move") route([...points(), pane.snapped(point)]);
    else if (sheet.takes_points) endAt(point);
    else if (one('[data-do="move"]')) begin({ unit: sheet.unit, points: formatPoints([pane.snapped(point)]) });
    else begin();
  };
}

const TOOLS = {
  drop: () => begin(),
  left: () => turn(-TURN_DEGREES),
  right: () => turn(TURN_DEGREES),
  bend: () => route([...points(), points().at(-1)]),
  unbend: () => route(points().slice(0, -1)),
};
on("click", "#order [data-tool]", ({ dataset }) => TOOLS[dataset.tool]());
on("input", '#order [name="target"]', ({ value }) => showAim(value));
on("click", "button.muster", ({ dataset }) => (one('#order [name="target"]') ? tapUnit : choose)(dataset.unit));

const after = (ids, id) => ids[(ids.indexOf(id) + 1) % ids.length];

claimKeys((event) => {
  const arrow = arrowOf(event);
  if (arrow && pane && sheet.takes_points) {
    const from = points().at(-1) ?? sheet.at ?? [0, 0];
    const to = pane.snapped(from.map((inches, axis) => inches + arrow[axis] * (event.shiftKey ? 0.25 : 1)));
    endAt(to);
    pane.reveal(to);
  } else if (event.code === "KeyN") {
    const actors = all("button.muster.to-act");
    const id = after((actors.length ? actors : all("button.muster")).map(({ dataset }) => dataset.unit), draft.unit);
    choose(id);
  } else if (event.code === "KeyT" && sheet.targets.length) {
    aimAt(after(sheet.targets, draft.target || sheet.target));
  } else {
    return false;
  }
  return true;
});
