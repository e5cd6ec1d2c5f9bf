// Home: bringing a game in from an export.

import "./page.js";
import { ask } from "./commands.js";
import { address, on } from "./dom.js";

on("change", "[data-import]", async (field) => {
  const [file] = field.files;
  const answer = file && (await ask(address("/home/games/import"), { method: "POST", body: file }));
  field.value = "";
  if (answer) location.href = `/home/games/${answer.id}/codes`;
});
