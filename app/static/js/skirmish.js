// Setting up a skirmish: under each choice of an army, its units.

import "./page.js";
import { all, on, one } from "./dom.js";

function showUnits(select) {
  const units = document.getElementById(`army-${select.value}`).content.cloneNode(true);
  one("[data-units]", select.closest(".host")).replaceChildren(units);
}

on("change", "[data-army]", showUnits);
on("change", "[name=terrain]", () => (one("#generated").checked = true));
// Going back to the page restores its fields only after its scripts have run.
addEventListener("pageshow", () => all("[data-army]").forEach(showUnits));
