// Keeping a page up to date. It asks its own address for a stream, which brings its parts and then the lines that change.
import { morph } from "./morph.js";
import { inLocalTime, press } from "./screens.js";
import { patched, readEvents } from "./stream.js";
import { endTurn, takeTurn } from "./stream_turns.js";

/** How long the first events may take, and how long a stream may be silent: it has a heartbeat every 15 s. */
const [PATIENCE_SECONDS, SILENCE_SECONDS] = [20, 40];
/** The pauses of a page that has no stream: as a rule, while it is refused, and while the site is full. */
const [ASK_SECONDS, REFUSED_SECONDS, FULL_SECONDS] = [2, 5, 15];
const WITHOUT_STREAM_SECONDS = 60;
const LONGEST_PAUSE_SECONDS = 8;
const MISSES_TO_WARN = 2;
const NO_TOKEN = 'name="csrfmiddlewaretoken" value=""';

const main = document.querySelector("main");
const [offline, crowded] = ["offline", "crowded"].map((id) => document.getElementById(id));

/** Taps that the site has not answered yet, by their buttons' values. They stay shown. */
export const unanswered = [];
/** The page as the site last sent it: each part's digest and lines, and what goes into its forms. */
let [parts, formKey, token] = [new Map()];
/** The ETag of exactly those parts, if they came in one answer. */
let etag;
/** The request under way, with whether its first answer has come, and whether that is out of date already. */
let asking;
let [misses, noStreamUntil, showAt, timer, showTimer] = [0, 0, 0];

/** After an action. What was sent before it would take its tap off the screen, so that is dropped. */
export function changed() {
  main.dataset.stamp = etag = "";
  showAt = 0;
  clearTimeout(showTimer);
  if (asking && !asking.answered) asking.outdated = true; // it is left to finish, so that quick taps share one request
  else follow();
}

/** A hidden page needs no stream, unless it is to alert its player. */
const isWanted = () => !document.hidden || Boolean(main.querySelector("[data-alerts]"));

function stop() {
  clearTimeout(timer);
  asking?.abort();
  asking = undefined;
  endTurn();
}

async function follow() {
  stop();
  if (!isWanted()) return;
  const mine = (asking = new AbortController());
  let pause;
  try {
    pause = await ask(mine);
  } catch {
    if (asking !== mine) return;
    misses += 1;
    offline.hidden = misses < MISSES_TO_WARN;
    pause = Math.min(2 ** (misses - 1), LONGEST_PAUSE_SECONDS) * (0.5 + Math.random() / 2);
  }
  if (asking !== mine) return;
  stop();
  timer = setTimeout(follow, mine.outdated ? 0 : pause * 1000);
}

function withoutStream() {
  noStreamUntil = Date.now() + WITHOUT_STREAM_SECONDS * 1000;
}

/** Make one request, show what it brings for as long as it lasts, and return the seconds until the next. */
async function ask(mine) {
  const once = Date.now() < noStreamUntil;
  const headers = { Accept: "text/event-stream", "X-Poll": "1", "Last-Event-ID": [...parts].map(([name, { digest }]) => `${name}=${digest}`).join() };
  if (once) Object.assign(headers, { "X-Once": "1", "If-None-Match": etag ?? "" });
  else takeTurn(() => (withoutStream(), follow()));
  // If nothing comes, something on the way may be waiting for the answer's end. Answers that end get through.
  timer = setTimeout(() => (once || withoutStream(), mine.abort()), PATIENCE_SECONDS * 1000);
  const began = Date.now();
  const reply = await fetch(location.href, { headers, cache: "no-store", signal: mine.signal });
  if (Date.now() > began + ASK_SECONDS * 1000) noStreamUntil = 0; // the site is slow, and asking often would add to that
  if (reply.redirected) return location.reload(), REFUSED_SECONDS;
  if (reply.status >= 500) throw new Error(reply.statusText);
  if (!reply.headers.get("Content-Type")?.startsWith("text/event-stream")) {
    if (reply.status !== 304) showWhole(await reply.text(), mine);
    misses = 0;
    offline.hidden = true;
    return reply.status >= 400 ? REFUSED_SECONDS : crowded.hidden ? ASK_SECONDS : FULL_SECONDS;
  }
  const said = new Set();
  let coming = new Map(parts);
  function onEvent(name, data) {
    if (asking !== mine) return;
    said.add(name);
    if (name === "part") coming.set(data.name, { digest: data.digest, lines: patched(coming.get(data.name)?.lines, data.lines) });
    if (name !== "show") return;
    if (mine.outdated) return follow();
    mine.answered = offline.hidden = true;
    if (!once) crowded.hidden = !said.has("full");
    misses = 0;
    stayAwake();
    take(new Map(coming), data);
  }
  function stayAwake() {
    if (asking !== mine || !mine.answered) return;
    clearTimeout(timer);
    timer = setTimeout(() => mine.abort(), SILENCE_SECONDS * 1000);
  }
  await readEvents(reply, onEvent, stayAwake);
  if (!mine.answered) throw new Error("The stream ended too soon");
  if (said.has("held")) return Math.random(); // a whole hall's streams may have ended together
  if (!once) withoutStream();
  return crowded.hidden ? ASK_SECONDS : FULL_SECONDS;
}

function take(fresh, data) {
  // A page that has only just been loaded has no parts yet, but shows the same if its stamp is the same.
  const isSame = parts.size ? [...fresh].every(([name, { digest }]) => parts.get(name)?.digest === digest) : data.stamp === main.dataset.stamp;
  const isShown = isSame && main.dataset.stamp;
  [parts, formKey, etag, token] = [fresh, data.key, data.stamp, data.token || token];
  if (data.stamp) main.dataset.stamp = data.stamp;
  if (isShown) return;
  clearTimeout(showTimer);
  if (showAt <= performance.now() || document.hidden) showParts();
  else showTimer = setTimeout(showParts, showAt - performance.now());
}

function showParts() {
  const began = performance.now();
  const text = (name) => parts.get(name)?.lines.join("\n");
  const html = text("screen").replace(/<!--(\w+)-->/g, (mark, name) => text(name) ?? mark);
  if (!token && html.includes(NO_TOKEN)) return changed(); // its first form: only a request of its own brings a token
  const filled = html.replaceAll(NO_TOKEN, `name="csrfmiddlewaretoken" value="${token}"`).replaceAll('name="key" value=""', `name="key" value="${formKey}"`);
  show(new DOMParser().parseFromString(`<!doctype html><main>${filled}</main>`, "text/html").querySelector("main"), text("title"));
  // However fast results come, a slow phone has most of its time for its reader.
  showAt = performance.now() + 4 * (performance.now() - began);
}

/** Show an answer that is a page, such as the one that says that there is no such tournament. */
function showWhole(html, mine) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const fresh = page.querySelector("main");
  if (asking !== mine || mine.outdated) return;
  clearTimeout(showTimer);
  [parts, etag] = [new Map()];
  main.dataset.stamp = fresh.dataset.stamp ?? "";
  show(fresh, page.title);
}

function show(fresh, title) {
  inLocalTime(fresh);
  for (const value of unanswered) {
    const button = fresh.querySelector(`[aria-pressed][value="${CSS.escape(value)}"]`);
    if (button) press(button);
  }
  document.title = title;
  morph(main, fresh);
}

// After a sleep or a change of network, a stream may be dead without anything saying so.
document.addEventListener("visibilitychange", () => (document.hidden && isWanted()) || follow());
for (const kind of ["online", "offline"]) addEventListener(kind, follow);
addEventListener("pageshow", ({ persisted }) => persisted && follow());
addEventListener("pagehide", stop);
follow();
