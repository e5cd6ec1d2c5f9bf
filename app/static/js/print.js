// Printing. A button with `data-on-print` also sends its command when the browser's own menu is used.

import { all, on } from "./dom.js";

let printing = false;

on("click", "[data-print]", () => {
  if (printing) return;
  printing = true;
  // After the button's own command, if it has one, has left.
  setTimeout(() => {
    window.print();
    printing = false;
  });
});

addEventListener("beforeprint", () => {
  if (printing) return;
  printing = true;
  for (const button of all("[data-on-print]")) button.click();
  printing = false;
});
