// The two form controls that HTML has not got: a list to rearrange, and a list to add units to.

import { all, element, on, one } from "./dom.js";

const ORDER_TOOLS = {
  all: (list) => tick(list, true),
  none: (list) => tick(list, false),
  up: (_list, item) => item.previousElementSibling && item.after(item.previousElementSibling),
  down: (_list, item) => item.nextElementSibling && item.before(item.nextElementSibling),
  shuffle(list) {
    const items = [...list.children];
    while (items.length) list.append(...items.splice(Math.floor(Math.random() * items.length), 1));
  },
};

function tick(list, checked) {
  for (const box of all("input", list)) box.checked = checked;
}

on("click", "[data-order]", (button) => ORDER_TOOLS[button.dataset.order](one(".order", button.form), button.closest("li")));

let dragged = null;
on("dragstart", ".order li", (item) => (dragged = item).classList.add("dragged"));
on("dragend", ".order li", (item) => item.classList.remove("dragged"));
on("dragover", ".order li", (item, event) => {
  event.preventDefault();
  if (!dragged || item === dragged) return;
  const later = dragged.compareDocumentPosition(item) & Node.DOCUMENT_POSITION_FOLLOWING;
  item[later ? "after" : "before"](dragged);
});

on("change", "[data-recruiter] select", (select) => {
  const recruiter = select.closest("[data-recruiter]");
  if (!select.value) return;
  const field = element("input", { type: "hidden", name: recruiter.dataset.recruiter, value: select.value });
  const chip = element("button", { type: "button", className: "chip" }, select.selectedOptions[0].text, " ×", field);
  chip.addEventListener("click", () => chip.remove());
  one(".chips", recruiter).append(chip);
  select.value = "";
});
