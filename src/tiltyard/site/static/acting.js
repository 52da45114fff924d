// A tournament's forms, sent without leaving the page: a tap shows at once, and a refusal keeps what was typed.
import "./asking.js";
import { forgetTyping } from "./drafts.js";
import { copy, download } from "./exports.js";
import { changed, unanswered } from "./following.js";
import { tell, tellFromTemplate } from "./messages.js";
import { refuseInPlace } from "./score_entry.js";
import { press } from "./screens.js";
import "./sharing.js";

const PAUSES_SECONDS = [1, 2, 4, 8];

const visit = crypto.getRandomValues(new Uint32Array(2)).join("");
let last = { said: "", count: 0 };
let queue = Promise.resolve();

/** The same thing sent again has the same key, until it has been answered and the page has moved on. */
function keyed(address, form, submitter) {
  const body = new FormData(form, submitter);
  const typed = [...body].filter(([name]) => name !== "csrfmiddlewaretoken" && name !== "key");
  const [said, revision] = [JSON.stringify([address, typed]), body.get("key")];
  if (said !== last.said || (last.answered && revision !== last.revision)) last = { said, revision, count: last.count + 1 };
  body.set("key", `${visit}.${last.count}`);
  return body;
}

/** A hall's network drops out. The key makes it safe to try again. */
async function deliver(address, body, pauses = PAUSES_SECONDS) {
  try {
    const reply = await fetch(address, { method: "POST", body, headers: { Accept: "application/json" } });
    if (reply.status === 503 && pauses.length) throw new Error(reply.statusText);
    return await reply.json();
  } catch {
    if (!pauses.length) return undefined;
    await new Promise((done) => setTimeout(done, pauses[0] * 1000));
    return deliver(address, body, pauses.slice(1));
  }
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.dataset.action && !submitter?.dataset.action) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  const address = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  const body = keyed(address, form, submitter);
  const sent = last;
  const tap = submitter?.hasAttribute("aria-pressed");
  if (tap) press(submitter);
  else form.ariaBusy = true;
  unanswered.push(tap ? submitter.value : "");
  queue = queue.then(async () => {
    const answer = await deliver(address, body);
    unanswered.shift();
    sent.answered = Boolean(answer);
    if (answer && !answer.code) {
      forgetTyping(form);
      form.reset(); // from now on it shows what is stored, even after an undo
    }
    if (answer?.go) {
      addEventListener("pageshow", () => (form.ariaBusy = null), { once: true }); // Back may bring this very page
      return location.assign(answer.go);
    }
    form.ariaBusy = null;
    const isShown = (!answer || answer.code) && !tap && refuseInPlace(form, answer?.message);
    if (!answer) tellFromTemplate("unsent");
    // A refusal stays in view while later results go through.
    else if (!isShown && (answer.message || !(tap || form.closest(".board")))) tell(answer.message);
    changed();
  });
});

addEventListener("beforeunload", (event) => unanswered.length && event.preventDefault());

/** The export at this address, or nothing if it was refused. */
async function exported(address) {
  const reply = await fetch(address, { headers: { Accept: "application/json" } }).catch(() => tellFromTemplate("unsent"));
  if (!reply?.ok) return reply && tell((await reply.json()).message);
  const notes = reply.headers.get("X-Notes");
  if (notes) tell(decodeURIComponent(notes));
  const [, encoded, plain] = reply.headers.get("Content-Disposition").match(/filename\*=utf-8''(.+)|filename="(.+)"/);
  return new File([await reply.blob()], plain ?? decodeURIComponent(encoded));
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("a[download], [data-copy]");
  if (!control || control.protocol === "blob:") return;
  event.preventDefault();
  if (control.dataset.copy) copy(exported(control.dataset.copy));
  else download(exported(control.href));
});
