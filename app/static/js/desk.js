// The desk: pointing shows the route, and one click moves. Arrows and Enter do the same.

import "./page.js";
import { Atlas } from "./atlas.js";
import { openDialog } from "./dialog.js";
import { address, base, element, one } from "./dom.js";
import { HexCursor } from "./hex-cursor.js";
import { isHotkey } from "./keys.js";
import { Orders } from "./orders.js";

const DOUBLE_CLICK_MS = 350;
const [tip, menu] = [one("#tip"), one("#menu")];
const atlas = await Atlas.open();
const orders = new Orders(atlas, 0.8);
let pointed = null;
let lastTap = null;

function showTip() {
  const { hex, pointer } = pointed ?? {};
  if (!menu.hidden) return;
  orders.point(hex);
  tip.hidden = !hex;
  if (!hex) return;
  tip.ariaLive = pointer.byKey ? "polite" : "off";
  tip.replaceChildren(...orders.describe(hex));
  placeBeside(tip, pointer, 18);
}

function placeBeside(box, { clientX, clientY }, gap) {
  const left = clientX + gap + box.offsetWidth < innerWidth ? clientX + gap : clientX - gap - box.offsetWidth;
  const top = clientY + gap + box.offsetHeight < innerHeight ? clientY + gap : clientY - gap - box.offsetHeight;
  box.style.translate = `${left}px ${top}px`;
}

function offer(choices, hex, pointer) {
  const { moment } = orders.scene;
  const button = ({ label, fields }) => element("button", { type: "button", onclick: () => (closeMenu(), orders.go(hex, fields)) }, label);
  menu.replaceChildren(element("p", {}, atlas.label(hex)), ...choices.map(button));
  menu.dataset.moment = moment;
  menu.hidden = false;
  tip.hidden = true;
  placeBeside(menu, pointer, 4);
  if (pointer.byKey) one("button", menu).focus();
}

function closeMenu() {
  if (menu.contains(document.activeElement)) document.activeElement.blur();
  menu.hidden = true;
}

function inspect(hex) {
  tip.hidden = true;
  if (hex) openDialog(address(`${base}/dialogs/hex`, [["hex", hex]]));
}

function tap({ hex, pointer }) {
  const repeated = lastTap?.hex === hex && pointer.timeStamp - lastTap.at < DOUBLE_CLICK_MS && !lastTap.shift;
  lastTap = { hex, at: pointer.timeStamp, shift: pointer.shiftKey };
  if (!menu.hidden) return closeMenu();
  // S12: a click meant for the team that ran out must not move the next team's army.
  if (!hex || repeated || document.body.classList.contains("in-handover")) return;
  if (orders.picking) return orders.finishPicking(hex);
  if (!orders.reach) return inspect(hex);
  if (pointer.shiftKey) return orders.addWaypoint(hex);
  const choices = orders.noteAt(hex)?.choices ?? [];
  const other = orders.otherArmyAt(hex);
  if (other && !choices.length) return orders.choose(other);
  if (choices.length > 1 || choices[0]?.ask) return offer(choices, hex, pointer);
  if (!choices.length && !orders.stepsTo(hex).length && atlas.faces(hex).includes(orders.reach.hex)) return inspect(hex);
  return orders.go(hex, choices[0]?.fields);
}

new HexCursor(atlas, () => orders.reach?.hex ?? orders.scene.focus[0], () => orders.sights);

menu.addEventListener("keydown", ({ key, target }) => {
  ({ ArrowUp: target.previousElementSibling, ArrowDown: target.nextElementSibling })[key]?.focus();
});

atlas.addEventListener("tap", tap);
atlas.addEventListener("inspect", ({ hex }) => inspect(hex));
atlas.addEventListener("frame", () => {
  pointed = null;
  showTip();
});
atlas.addEventListener("point", (event) => {
  pointed = event;
  showTip();
});

atlas.addEventListener("survey", showTip);
orders.addEventListener("change", () => {
  if (menu.dataset.moment !== `${orders.scene.moment}`) closeMenu();
  showTip();
});

document.addEventListener("keydown", (event) => {
  if (!isHotkey(event)) return;
  if (event.code === "Escape") {
    closeMenu();
    orders.cancel();
  }
  // Shift+Tab still leads to the page's controls, and from any of them Tab goes on as usual.
  if (event.code === "Tab" && !event.shiftKey && event.target === document.body && orders.scene.order.length > 1) {
    event.preventDefault();
    orders.chooseNext();
  }
});
