// A player's page: turning its leaves, finding things on the map, and ringing when he is called on.

import "../page.js";
import { openDialog } from "../dialog.js";
import { address, all, base, on, one, onUpdate } from "../dom.js";
import { centre } from "../hexes.js";
import { play } from "../sound.js";
import { CampaignMap } from "./map.js";
import { giveOrders } from "./orders.js";

/** Any smaller, and a thumb cannot hit a hex. The rest of a wide reach is found by dragging. */
const THUMB_SCALE = 0.75;

const main = one("main");

function turnTo(leaf) {
  main.dataset.open = leaf;
  history.replaceState(null, "", `#${leaf}`);
  // Beside the map, a laptop goes on showing the leaf that it had.
  if (leaf !== "map") main.dataset.beside = leaf;
  const shown = one(".leaves [data-turn-to=map]").offsetParent ? leaf : main.dataset.beside;
  for (const tab of all(".leaves [data-turn-to]")) tab.setAttribute("aria-pressed", tab.dataset.turnTo === shown);
}

function showQuestions() {
  turnTo("realm");
  one("[data-leaf=realm]").scrollTo(0, 0);
}

turnTo(all("[data-leaf]").find(({ dataset }) => `#${dataset.leaf}` === location.hash)?.dataset.leaf ?? "realm");
on("click", "[data-turn-to]", ({ dataset }) => turnTo(dataset.turnTo));
on("click", "#to-questions", showQuestions);

let heard = null;
onUpdate(() => {
  const calls = JSON.parse(one("[data-calls]").dataset.calls);
  if (heard && calls.some((call) => !heard.includes(call))) {
    play("chime");
    navigator.vibrate?.(200);
    if (one("[data-prompt]")) showQuestions();
  }
  heard = calls;
});

const map = await CampaignMap.open();
giveOrders(map);

const pointAt = (hex, pointer) => map.dispatchEvent(Object.assign(new Event("point"), { hex, pointer }));

function look(hex) {
  turnTo("map");
  map.frame([hex], { margin: 3 });
  requestAnimationFrame(() => pointAt(hex, map.pane.spot(hex)));
}

const openForce = (force) => openDialog(address(`${base}/dialogs/force`, [["force", force]]));

// A finger never leaves the map as a mouse does, so any touch puts the tip away.
document.addEventListener("pointerdown", (event) => event.pointerType !== "mouse" && pointAt(null, event), { capture: true });
on("click", "[data-look]", ({ dataset }) => look(dataset.look));
on("click", "[data-choose]", ({ dataset }) => {
  turnTo("map");
  if (map.scene.phase === "movement") map.choose(dataset.choose);
  else map.frame([dataset.at], { margin: 3 });
});

map.addEventListener("reach", ({ hexes }) => {
  map.frame(hexes, { margin: 1 });
  const { x, y } = centre(hexes[0]);
  if (map.pane.view.getScale() < THUMB_SCALE) map.pane.look(x, y, THUMB_SCALE);
});
map.addEventListener("tap", ({ hex, pointer }) => {
  if (!hex || map.chosen) return;
  const own = map.forcesAt(hex).find(({ commanded }) => commanded);
  if (own) openForce(own.id);
  // A phone has no pointer to hover with, so a tap asks what is there.
  else pointAt(hex, pointer);
});

// A force that has just been split off or raised may be below the fold.
let forces = null;
onUpdate(() => {
  const cards = all('.force-card[id^="force-"]');
  if (forces) cards.find((card) => !forces.has(card.id))?.scrollIntoView({ block: "nearest" });
  forces = new Set(cards.map((card) => card.id));
});
