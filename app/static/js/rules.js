// The rules are a plain page: they need no socket and send no command.

import "./keep-place.js";
import "./print.js";

/** The contents of all the books are long, so they open at the rule that the address names. */
function findInContents() {
  const contents = document.querySelector("#contents");
  const link = [...contents.querySelectorAll("a")].find((each) => each.hash === location.hash);
  if (link) contents.scrollTop = link.offsetTop - contents.clientHeight / 3;
}

addEventListener("hashchange", () => document.querySelector("#contents:hover") || findInContents());
findInContents();
