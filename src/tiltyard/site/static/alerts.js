// Alerting the page's player to a game that is new or called: their own player, or else the pinned one.
import { pinned } from "./pinning.js";
import * as signals from "./signals.js";

const KEYS_KEPT = 200;
/** A whole hall hears of a new round at once, so its phones ask at different moments. */
const SPREAD_MILLISECONDS = 1500;
const RETRY_SECONDS = 5;

const banner = document.getElementById("alert");
const choice = document.getElementById("alert-choice");
const markerIn = (root) => root.querySelector("#alerts");
const playerOf = (marker) => marker && (marker.dataset.player ?? pinned()?.id);

/** What this page knows of its player: {name, latest, keys}. Without `keys`, the device has never followed them. */
let known;
let shownKey;
let asking;

function stored(name) {
  try {
    return JSON.parse(localStorage.getItem(name)) ?? {};
  } catch {
    return {};
  }
}

function store({ name, latest, keys }) {
  try {
    localStorage.setItem(name, JSON.stringify({ latest, keys }));
  } catch {
    // Without storage, a reload is a first visit, which alerts to nothing.
  }
}

function look() {
  const marker = markerIn(document);
  const player = playerOf(marker);
  choice.hidden = !player;
  if (!player) return dismiss();
  marker.toggleAttribute("data-alerts", true);
  const { tournament, own, latest } = marker.dataset;
  const name = `tiltyard:alerts:${tournament}:${player}`;
  if (known?.name !== name) {
    known = { ...stored(name), name };
    dismiss();
  }
  if (own) take(JSON.parse(own));
  else if (latest !== known.latest) asking ??= setTimeout(ask, known.keys ? Math.random() * SPREAD_MILLISECONDS : 0);
}

async function ask() {
  const [marker, about] = [markerIn(document), known];
  let pause = 0;
  try {
    const { address, latest } = marker.dataset;
    const url = new URL(address, location);
    url.searchParams.set("player", playerOf(marker));
    const reply = await fetch(url, { headers: { Accept: "application/json" }, signal: AbortSignal.timeout(20_000) });
    if (reply.status >= 500) throw new Error(reply.statusText);
    const { alerts = [] } = await reply.json();
    if (about === known) take(alerts, latest);
  } catch {
    pause = RETRY_SECONDS * 1000;
  }
  asking = setTimeout(() => {
    asking = undefined;
    look();
  }, pause);
}

function take(alerts, latest) {
  const keys = alerts.map(({ key }) => key);
  const fresh = known.keys && alerts.find(({ key, text }) => text && !known.keys.includes(key));
  // Each open tab shows the banner, but only the first to hear makes a noise.
  const heardElsewhere = fresh && stored(known.name).keys?.includes(fresh.key);
  if (!keys.includes(shownKey)) dismiss();
  Object.assign(known, { latest, keys: [...new Set([...(known.keys ?? []), ...keys])].slice(-KEYS_KEPT) });
  store(known);
  if (!fresh) return;
  show(fresh);
  if (!heardElsewhere) signals.ring(fresh);
}

function show({ key, title, text }) {
  const content = document.getElementById("alert-banner").content.cloneNode(true);
  content.querySelector("b").textContent = title;
  content.querySelector("span").textContent = text;
  banner.replaceChildren(content);
  shownKey = key;
  signals.markTitle(title);
}

function dismiss() {
  banner.replaceChildren();
  shownKey = undefined;
  signals.markTitle();
}

banner.addEventListener("click", ({ target }) => target.closest("[data-seen]") && dismiss());
addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
signals.offer(choice.querySelector("input"));

// A hidden page goes on following only while it has `data-alerts`, which the site cannot set for a pinned player.
document.addEventListener("morphing", ({ detail: fresh }) => playerOf(markerIn(fresh)) && markerIn(fresh).toggleAttribute("data-alerts", true));
document.addEventListener("morphed", look);
addEventListener("click", ({ target }) => target.closest("[data-pin]") && look());
look();
