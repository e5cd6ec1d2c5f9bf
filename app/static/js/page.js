// What every page has. A screen's own script imports this first.

import "./clock.js";
import "./commands.js";
import "./dialog.js";
import "./fields.js";
import "./keys.js";
import "./live.js";
import "./sound.js";

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-print]")) window.print();
});
