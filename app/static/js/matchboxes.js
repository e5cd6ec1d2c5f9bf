// The assistant's phone.

import "./page.js";
import "./calculator.js";

const DOUBLE_TAP_MS = 600;
let passedAt = -Infinity;

// On a quick network the second tap of a double tap finds the button already renewed, with a version that is good.
function ignoreSecondTap(event) {
  if (!event.target.closest("#next-turn")) return;
  if (event.timeStamp - passedAt < DOUBLE_TAP_MS) event.stopPropagation();
  else passedAt = event.timeStamp;
}

document.addEventListener("click", ignoreSecondTap, { capture: true });
