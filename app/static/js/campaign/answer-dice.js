// For a moderator: the fields for real dice follow the answer in the form, and the dice already typed.

import { withFields } from "../commands.js";
import { address, base, on, one } from "../dom.js";
import { redraw } from "./redraw.js";

on("input", "form:has([data-answer-dice])", (form) => {
  const answer = JSON.stringify(withFields(JSON.parse(form.dataset.command), form));
  redraw(one("[data-answer-dice]", form), address(`${base}/answer-dice`, [["answer", answer]]));
});
