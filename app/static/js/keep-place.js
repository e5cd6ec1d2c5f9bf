// A change of language keeps the rest of the address: the rule, the round or the moment being looked at.

import { on } from "./dom.js";

on("click", ".languages a", (link) => {
  const url = new URL(location.href);
  url.searchParams.set("lang", link.lang);
  link.href = url;
});
