// When the step changes: the phone whose move it is shakes, and a tap meant for the last step cannot end the new one.

import { one } from "../dom.js";

const AFTER_THE_HORN_MS = 1500;
const REST_MS = 500;

let before = null;
let hornAt = -Infinity;
let restsUntil = 0;

document.addEventListener("voevoda:clock", (event) => {
  if (event.detail === "horn") hornAt = performance.now();
});

const hasTheMove = ({ step, queues, units }) => ["orders", "response"].includes(step) && !queues && Object.keys(units).length > 0;

export function handOver(scene) {
  const now = performance.now();
  if (before && before.moment !== scene.moment && hasTheMove(scene)) {
    if (!hasTheMove(before) && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
    // A side's response is followed by its own orders, under the same button.
    if (hasTheMove(before) && (before.step === "response" || now - hornAt < AFTER_THE_HORN_MS)) restsUntil = now + REST_MS;
  }
  before = scene;
  const button = one("#end-step:enabled");
  if (button && now < restsUntil) {
    button.disabled = true;
    setTimeout(() => (button.disabled = before.queues), restsUntil - now);
  }
}
