// The shelf: loading a scenario from a file, and saying all that is wrong with one that will not load.

import "../page.js";
import { address, element, on, one } from "../dom.js";
import { toast } from "../toast.js";

on("change", "#scenario-file", async (field) => {
  const [file] = field.files;
  if (!file) return;
  const response = await fetch(address("/home/workshop/file"), { method: "POST", body: file }).catch(() => null);
  field.value = "";
  if (!response) return toast(document.body.dataset.unsent);
  const answer = await response.json();
  if (response.ok) return location.assign(`/home/workshop/${answer.id}`);
  const lines = answer.faults?.map(({ where, message }) => `${where}: ${message}`) ?? [answer.message];
  one("#refused ul").replaceChildren(...lines.map((line) => element("li", {}, line)));
  one("#refused").hidden = false;
});
