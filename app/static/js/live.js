// The socket that keeps the page up to date, and the plain warning while it does not.

import { allAnswered } from "./commands.js";
import { madeWhole } from "./delta.js";
import { address, element, one } from "./dom.js";

const SILENCE_MS = 2500; // the server sends a heartbeat every second
const CONNECT_MS = 5000;
const PROBE_MS = 400;
const RELOAD_MS = 300; // another tab of the same browser may still be waiting for a new cookie
const GONE = 4000;

const link = one("#link");
let heardAt = 0;
let connectingSince = null;

const isStale = () => document.body.classList.contains("is-stale");

function connect() {
  connectingSince = performance.now();
  const socket = element("div");
  socket.setAttribute("hx-ws:connect", address(location.pathname + location.search));
  socket.setAttribute("hx-swap", "none");
  // Swapping the old element out closes its socket. The server sends the whole view on every connect.
  htmx.swap({ sourceElement: link, target: link, swap: "innerHTML", text: socket.outerHTML });
}

function lose() {
  connectingSince = null;
  document.body.classList.add("is-stale");
}

/** Browsers slow down a page whose sockets keep failing, so a socket is tried only once the server answers. */
async function probe() {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), SILENCE_MS);
  const answer = await fetch("/healthz", { signal: abort.signal }).catch(() => null);
  if (answer?.ok && isStale() && connectingSince === null) connect();
}

function watch() {
  const now = performance.now();
  if (connectingSince !== null) {
    if (now - connectingSince > CONNECT_MS) lose();
  } else if (isStale()) {
    probe();
  } else if (now - heardAt > SILENCE_MS) {
    lose();
  }
}

/** A phone drops its socket silently when it sleeps, and its timers stop, so nothing it shows can be trusted. */
function wake() {
  if (document.hidden) return;
  lose();
  probe();
}

if (link) {
  link.addEventListener("htmx:ws:before:message:incoming", ({ detail: { message } }) => {
    message.data = madeWhole(message.data);
  });
  link.addEventListener("htmx:ws:after:message:incoming", ({ detail: { message } }) => {
    heardAt = performance.now();
    if (message.data === "{}") return;
    connectingSince = null;
    document.body.classList.remove("is-stale");
    document.body.classList.add("is-live");
    document.dispatchEvent(new Event("voevoda:updated"));
  });
  link.addEventListener("htmx:ws:close", ({ detail: { reason, code } }) => {
    // A moderator who has just replaced their own key would be locked out without the cookie in the answer.
    if (code === GONE) allAnswered().then(() => setTimeout(() => location.reload(), RELOAD_MS));
    else if (reason === "closed") lose();
  });
  // Whether a <details> is open is the reader's business, not the server's.
  htmx.config.morphIgnore.push("open");
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("offline", lose);
  addEventListener("pageshow", (event) => event.persisted && wake());
  setInterval(watch, PROBE_MS);
  connect();
}
