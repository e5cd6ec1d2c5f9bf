// For a moderator: the fields for real dice follow the answer in the form, and the dice already typed.

import { withFields } from "../commands.js";
import { address, all, base, on, one } from "../dom.js";
import { redraw } from "./redraw.js";

on("input", "form:has([data-answer-dice])", async (form) => {
  const [dice, answer] = [one("[data-answer-dice]", form), withFields(JSON.parse(form.dataset.command), form)];
  const drawn = await redraw(dice, address(`${base}/answer-dice`, [["answer", JSON.stringify(answer)]]));
  // A field may now stand for another throw, and must not keep the last one's die.
  for (const field of drawn?.html ? all("input", dice) : []) {
    const typed = String(answer.dice?.[field.name.slice("dice:".length)] ?? "");
    if (field.value !== typed) field.value = typed;
  }
});
