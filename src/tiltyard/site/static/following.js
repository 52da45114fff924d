// Keeping a tournament's page up to date. The site answers 304 while nothing has changed.
import { morph } from "./morph.js";
import { inLocalTime, press } from "./screens.js";

const PATIENCE_SECONDS = 20;
const MISSES_TO_WARN = 2;

const main = document.querySelector("main");
const POLL_SECONDS = Number(main.dataset.pollSeconds ?? 2);
const offline = document.getElementById("offline");

/** Taps that the site has not answered yet, by their buttons' values. They stay shown. */
export const unanswered = [];
let answers = 0;
let [misses, asking, again, timer] = [0];

/** After an action. A page that was fetched before it would take its tap off the screen, so that is dropped. */
export function changed() {
  answers += 1;
  main.dataset.stamp = "";
  refresh();
}

async function refresh() {
  clearTimeout(timer);
  if (asking) return void (again = true);
  asking = true;
  try {
    if (!document.hidden) await fetchAndShow();
    misses = 0;
  } catch {
    misses += 1;
  }
  offline.hidden = misses < MISSES_TO_WARN;
  timer = setTimeout(refresh, again ? 0 : POLL_SECONDS * 1000);
  asking = again = false;
}

async function fetchAndShow() {
  const before = answers;
  const headers = { "X-Poll": "1", "If-None-Match": main.dataset.stamp };
  const reply = await fetch(location.href, { headers, cache: "no-store", signal: AbortSignal.timeout(PATIENCE_SECONDS * 1000) });
  if (reply.status === 304) return;
  if (reply.redirected) return location.reload();
  if (reply.status >= 500) throw new Error(reply.statusText);
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  if (before !== answers) return;
  const fresh = page.querySelector("main");
  inLocalTime(fresh);
  for (const value of unanswered) {
    const button = fresh.querySelector(`[aria-pressed][value="${CSS.escape(value)}"]`);
    if (button) press(button);
  }
  main.dataset.stamp = fresh.dataset.stamp ?? "";
  morph(main, fresh);
  document.title = page.title;
}

document.addEventListener("visibilitychange", refresh);
addEventListener("online", refresh);
timer = setTimeout(refresh, POLL_SECONDS * 1000);
