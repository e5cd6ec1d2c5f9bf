// Counting down from the time left that the server sent. The device's date plays no part, and only the server ends a turn.

import { all, onUpdate, one } from "./dom.js";

const LOW_SECONDS = 5;
const faces = new Map();

function read() {
  const now = performance.now();
  for (const [face, clock] of faces) {
    const replaced = !face.isConnected || face.dataset.clock !== clock.sent;
    // The next turn can arrive a blink before this screen's own count gets to zero.
    if (replaced && clock.ticking && clock.started && clock.shown === 1 && remaining(clock, now).left < 0.25) signal("horn");
    if (replaced) faces.delete(face);
  }
  for (const face of all("[data-clock]")) {
    const sent = face.dataset.clock;
    if (!faces.has(face)) faces.set(face, { ...JSON.parse(sent), sent, at: now, shown: null });
  }
  paint();
}

function remaining(clock, now) {
  const passed = clock.ticking ? (now - clock.at) / 1000 : 0;
  const counted = clock.started ? Math.max(0, passed - clock.delay) : 0;
  return { delay: clock.ticking ? Math.max(0, clock.delay - passed) : 0, left: Math.max(0, clock.left - counted) };
}

function paint() {
  let countdown = 0;
  for (const [face, clock] of faces) {
    // A push that is being swapped in may have made the element into something else.
    if (face.dataset.clock !== clock.sent) continue;
    const { delay, left } = remaining(clock, performance.now());
    const seconds = Math.ceil(left);
    const low = Math.min(LOW_SECONDS, Math.floor(clock.total / 3));
    write(one(".digits", face), seconds < 100 ? `${seconds}` : `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`);
    face.style.setProperty("--left", (left / clock.total).toFixed(3));
    face.classList.toggle("low", seconds <= low);
    if (delay) face.dataset.delay = Math.ceil(delay);
    else delete face.dataset.delay;
    if (clock.shown !== null && seconds < clock.shown && seconds <= low) signal(seconds ? "warning" : "horn");
    clock.shown = seconds;
    countdown = Math.max(countdown, delay);
  }
  document.body.classList.toggle("in-handover", countdown > 0);
  for (const each of all("[data-countdown]")) write(each, `${Math.ceil(countdown)}`);
}

function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

function signal(kind) {
  document.dispatchEvent(new CustomEvent("voevoda:clock", { detail: kind }));
}

onUpdate(read);
setInterval(paint, 100);
