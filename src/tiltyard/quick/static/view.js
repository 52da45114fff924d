// Putting HTML on the screen without disturbing what the organiser is doing.
import { tellFromTemplate } from "./messages.js";
import { morph } from "./morph.js";
import { inLocalTime, press } from "./screens.js";
import * as todo from "./todo.js";

export * from "./messages.js";

const PATIENCE_MILLISECONDS = 200;

export const main = document.querySelector("main");
const scrolled = new Map();
const identityOf = (route, title) => `${route} ${title.split(" · ")[0]}`;
let showing = identityOf("#/", document.title);

history.scrollRestoration = "manual";

/** The same screen is changed in place; another replaces it, at the height where it was last left. */
export function show(route, { html, title = document.title }) {
  const fresh = main.cloneNode(false);
  fresh.innerHTML = html;
  inLocalTime(fresh);
  markWaiting(fresh);
  const identity = identityOf(route, title);
  if (identity === showing) {
    morph(main, fresh);
  } else {
    const sameRoute = showing.startsWith(`${route} `);
    scrolled.set(showing, currentPlace());
    main.replaceChildren(...fresh.childNodes);
    (main.querySelector("h2[tabindex]") ?? main.querySelector("h1[tabindex]"))?.focus({ preventScroll: true });
    returnTo(sameRoute ? undefined : scrolled.get(identity));
    main.dispatchEvent(new Event("shown", { bubbles: true })); // as a page's load is for the site
  }
  showing = identity;
  document.title = title;
  document.documentElement.classList.remove("elsewhere");
}

/** By a row if there is one in view, since rows far down only have estimated heights. */
function currentPlace() {
  const row = scrollY && document.elementFromPoint(innerWidth / 2, innerHeight / 2)?.closest("li[id]");
  return row ? { id: row.id, top: row.getBoundingClientRect().top } : { top: -scrollY };
}

function returnTo({ id, top } = { top: 0 }) {
  const row = id && document.getElementById(id);
  if (row) scrollBy(0, row.getBoundingClientRect().top - top);
  else scrollTo(0, id ? 0 : -top);
}

export function showStarting() {
  show("", { html: document.getElementById("starting").innerHTML });
}

/** Taps that Python has not seen yet stay visible. */
function markWaiting(root) {
  for (const { id, pressed } of todo.entries()) {
    const button = pressed && root.querySelector(`[data-tournament="${CSS.escape(id)}"] [aria-pressed][value="${CSS.escape(pressed)}"]`);
    if (button) press(button);
  }
}

export function failed(error) {
  console.error(error);
  tellFromTemplate("failed");
}

/** A dialog with a progress bar, if the work takes long enough to notice. */
export function working(onCancel) {
  const dialog = document.getElementById("working");
  const bar = dialog.querySelector("progress");
  bar.removeAttribute("value");
  dialog.oncancel = dialog.querySelector("button").onclick = onCancel;
  const timer = setTimeout(() => dialog.showModal(), PATIENCE_MILLISECONDS);
  return {
    advance(done, total) {
      if (done) Object.assign(bar, { max: total, value: done });
    },
    close() {
      clearTimeout(timer);
      dialog.close();
    },
  };
}
