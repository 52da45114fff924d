// The page's one loop: note what was tapped, work through it, and show the screen that the address names.
import { workThrough } from "./actions.js";
import { copy, download } from "./exports.js";
import * as files from "./files.js";
import * as goingLive from "./going_live.js";
import * as lists from "./lists.js";
import * as python from "./python.js";
import * as retry from "./retry.js";
import { refuseInPlace } from "./score_entry.js";
import { press } from "./screens.js";
import * as setup from "./setup.js";
import * as shelf from "./shelf.js";
import { previewTimetableWith } from "./timetable.js";
import * as todo from "./todo.js";
import * as view from "./view.js";

const FORM = "#/";
const LONGEST_WAIT = 3_600_000;
const currentRoute = () => (location.hash.length > 2 ? location.hash : FORM);
const tournamentIn = (route) => route.match(/^#\/t\/([^/?]+)/)?.[1];

/** The forms that this tab sent, by their entries' keys. */
const sent = new Map();
/** The timer that shows the screen again when it is due to change by itself. */
let deadline;
let ready = false;
let turns = python.started.catch(() => new Promise(() => {}));
let refreshDue = false;

/** One job at a time, in order, and none before Python is there. `again` repeats it if it lacked a pack. */
function inTurn(job, again) {
  const result = turns.then(job);
  turns = result.catch((error) => (error instanceof python.PackMissing ? retry.offer(again) : view.failed(error)));
  return result.catch(() => {});
}

function refresh() {
  view.main.ariaBusy = true;
  if (refreshDue) return;
  refreshDue = true;
  inTurn(async () => {
    refreshDue = false;
    try {
      await retry.withdrawnAfter(() => workThrough(onAnswer).then(showCurrent));
    } finally {
      document.getElementById("unsaved").hidden = !shelf.inDanger().length;
      view.main.ariaBusy = refreshDue;
    }
  });
}

function onAnswer(entry, answer) {
  const { form, route } = sent.get(entry.key) ?? {};
  sent.delete(entry.key);
  if (answer.packMissing) {
    view.tell();
    return retry.offer(entry.action === "start" ? () => setup.form()?.requestSubmit() : undefined);
  }
  if (answer.refused && !entry.pressed && refuseInPlace(form, answer.message)) return;
  // A result entered on one board leaves the message about another in place, and its Undo button.
  const supersedes = form && !entry.pressed && !form.closest(".board") && !answer.refused;
  if (answer.message || supersedes || entry.action === "start") view.tell(answer.message);
  if (answer.refused) return;
  if (entry.action === "start") {
    setup.dropDraft();
    navigator.storage?.persist?.();
  }
  if (entry.action !== "start") form?.reset(); // from now on it shows what is stored, even after an undo
  // A start left over from a closed tab is followed too, unless the organiser has gone elsewhere.
  if (answer.go && currentRoute() === (route ?? (entry.action === "start" && FORM))) go(answer.go);
  else if (form && !entry.pressed) fold(form);
}

function fold(form) {
  (form.querySelector(".fold") ?? form.closest(".fold"))?.removeAttribute("open");
}

/** Unlike setting the hash, this leaves the message in place. */
function go(route) {
  // A board's own page may be gone after what was done on it, so Back skips it.
  const method = currentRoute().includes("/board?") ? "replaceState" : "pushState";
  if (route !== currentRoute()) history[method](null, "", route);
}

/** What a screen is made from, and a stamp that changes whenever that does. */
async function sourcesOf(route) {
  const id = tournamentIn(route);
  const tournament = id && (await shelf.get(id).catch(() => {}));
  const saved = id ? [] : await shelf.list();
  return { tournament, saved, stamp: [import.meta.url, document.documentElement.lang, tournament?.stamp, ...saved.map(({ stamp }) => stamp)].join() };
}

async function showCurrent() {
  const route = currentRoute();
  if (route === FORM && setup.form()) return preview();
  const { tournament, saved, stamp } = await sourcesOf(route);
  const screen = await python.ask({ kind: "show", route, saved, on_site: Boolean(goingLive.site) }, { tournament });
  if (route !== currentRoute()) return;
  view.show(route, screen);
  clearTimeout(deadline);
  if (screen.due) deadline = setTimeout(refresh, Math.min(Math.max(screen.due - Date.now(), 0) + 1000, LONGEST_WAIT));
  shelf.keepScreen({ route, stamp, ...screen });
  remember(route);
  if (route === FORM) {
    setup.restoreDraft();
    await preview();
  }
}

async function preview() {
  remember(FORM);
  lists.outdate(setup.form());
  await updateList(setup.form());
}

async function updateList(form) {
  const starts = form === setup.form();
  await lists.update(form, async (typed, file) => {
    const fields = starts ? setup.withDraft(typed) : typed;
    const answer = await (file ? listIn(file, form, fields) : python.ask({ kind: "preview", fields }));
    if (file || answer.refused) view.tell(answer.message);
    if (answer.html && currentRoute() === FORM) {
      const before = setup.shownFormat();
      view.show(FORM, answer);
      if (setup.shownFormat() !== before) setup.restoreChoices();
    }
    if (answer.go) {
      go(answer.go);
      refresh();
    }
    return "preview" in answer ? answer : undefined;
  });
  if (form === setup.form()) setup.keepDraft();
}

/** A file that cannot be read yet is set aside, or it would later replace what has been typed since. */
async function listIn(file, form, fields) {
  try {
    return await files.takeIn("list", file, fields);
  } catch (error) {
    if (!(error instanceof python.PackMissing)) throw error;
    retry.offer(() => giveFile(form, file));
    return {};
  }
}

function giveFile(form, file) {
  lists.outdate(form, { file });
  listChanged(form);
}

function listChanged(form) {
  if (form === setup.form()) return refresh();
  view.main.ariaBusy = true;
  inTurn(() => updateList(form).finally(() => (view.main.ariaBusy = refreshDue)), () => listChanged(form));
}

function remember(route) {
  if (!route.includes("/projector")) todo.locally((storage) => storage.setItem("tiltyard:route", route));
}

const emptyForm = { html: view.main.innerHTML, title: document.title };

/** Until Python is there, show this screen as it last was, if nothing has changed since. */
async function showKept() {
  const route = currentRoute();
  if (route === FORM) {
    view.show(FORM, emptyForm);
    return setup.restoreDraft();
  }
  const [kept, { stamp }] = await Promise.all([shelf.screenFor(route), sourcesOf(route)]);
  if (ready || route !== currentRoute()) return;
  if (kept?.stamp === stamp) view.show(route, kept);
  else view.showStarting();
}

function speak(language) {
  todo.locally((storage) => storage.setItem("tiltyard:language", language));
  location.replace(`${language}.html${location.hash}`);
}

/** The file that was opened last, and where its tournament is stored, to read it again in another encoding. */
let lastOpened;

/** Open a file as a tournament. A workbook becomes the list of a new one. */
function openFile(file, encoding) {
  if (!file) return;
  inTurn(async () => {
    const answer = await files.takeIn("open", file, { encoding }, encoding && lastOpened.stored);
    if (answer.stored) lastOpened = { file, stored: answer.stored };
    if (answer.is_list) {
      go(FORM);
      await showCurrent();
      lists.outdate(setup.form(), { file });
      await preview();
    }
    view.tell(answer.message);
    if (answer.go) go(answer.go);
  }, () => openFile(file, encoding));
  refresh();
}

/** A dropped file is the list of the form that is open, or else a tournament. */
function takeDropped(file) {
  const form = [...document.forms].find((one) => one.querySelector("[data-list]") && !one.closest("details:not([open])"));
  if (!form || !file) return openFile(file);
  giveFile(form, file);
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const { target: form, submitter } = event;
  const { action, tournament } = form.dataset;
  if (action === "start") retry.withdraw();
  if (action === "delete") {
    inTurn(() => shelf.remove(tournament).then(() => go("#/saved")));
    return refresh();
  }
  if (action === "go_live" || action === "carry_on") {
    const audience = new FormData(form).get("audience") ?? undefined;
    view.tell();
    inTurn(() => (action === "go_live" ? goingLive.goLive(tournament, audience) : goingLive.carryOn(tournament).then(() => go(`#/t/${tournament}/`))));
    return refresh();
  }
  const pressed = submitter?.hasAttribute("aria-pressed") ? submitter.value : undefined;
  const fields = Object.fromEntries(new FormData(form));
  if (submitter?.name) fields[submitter.name] = submitter.value;
  // A score that is corrected before Python has seen the first one is no double tap.
  const said = form.querySelector(".score-boxes") && JSON.stringify(fields);
  if (pressed) press(submitter);
  else if ([...sent.values()].some((earlier) => earlier.form === form && earlier.said === said)) return;
  // Start, pressed again after a reload, is still the same start.
  const isTheSame = (other) => other.action === "start" && other.fields.players === fields.players;
  if (action === "start" && !ready && todo.entries().some(isTheSame)) return view.tellFromTemplate("wait");
  const entry = todo.add({ id: tournament || todo.randomId(), action, fields, pressed });
  sent.set(entry.key, { form, said, route: currentRoute() });
  refresh();
  inTurn(() => sent.delete(entry.key)); // in case another tab settled it
  if (!ready && !pressed) view.tellFromTemplate("wait");
});

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-reload]")) location.reload();
  if (event.target.dataset.language) speak(event.target.dataset.language);
  if (event.target.closest("#rescue")) shelf.inDanger().forEach(files.saveRecord);
  const control = event.target.closest('a[download][href^="#"], [data-copy]');
  if (!control) return;
  event.preventDefault();
  const route = control.dataset.copy ?? control.getAttribute("href");
  const id = tournamentIn(route);
  if (route.endsWith("/record")) {
    const saveIt = () => shelf.get(id).then(files.saveRecord);
    return document.getElementById("broken").hidden ? inTurn(saveIt) : saveIt();
  }
  (control.dataset.copy ? copy : download)(inTurn(() => files.exported(id, route), () => control.click()));
});

document.addEventListener("input", ({ target }) => {
  view.forgetProblem();
  if ("open" in target.dataset) {
    openFile(target.files[0]);
    target.value = "";
  } else if ("encoding" in target.dataset) {
    openFile(lastOpened.file, target.value);
  } else if (target.form && target.form === setup.form() && !target.closest(".line-editor")) {
    setup.keepDraft();
    refresh();
  }
});

lists.watch(listChanged);

previewTimetableWith((route) =>
  inTurn(async () => (await python.ask({ kind: "show", route }, { tournament: await shelf.get(tournamentIn(route)) })).html),
);

for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    if (type === "drop") takeDropped(event.dataTransfer.files[0]);
  });
}

addEventListener("hashchange", () => {
  view.tell();
  retry.withdraw();
  if (!ready) showKept();
  refresh();
});

addEventListener("beforeunload", (event) => {
  if (shelf.inDanger().length || todo.wouldBeLost()) event.preventDefault();
});

// A tab that was frozen in the background has missed what the others announced.
document.addEventListener("visibilitychange", () => document.hidden || refresh());

shelf.onChangeElsewhere((id) => {
  if (currentRoute() !== FORM && (tournamentIn(currentRoute()) ?? id) === id) inTurn(showCurrent);
});

const workers = navigator.serviceWorker; // plain HTTP has none
const isUpdate = Boolean(workers?.controller);
workers?.addEventListener("controllerchange", () => (document.getElementById("update").hidden = !isUpdate));
workers?.ready.then(() => (document.getElementById("offline").hidden = false));

/** Fetch the rest once the work in hand is done. The service worker comes last, so that nothing is downloaded twice. */
function prepareForOffline() {
  inTurn(() => void python.prefetch().then(() => workers?.register("offline.js")).catch(() => {}));
}

addEventListener("online", prepareForOffline);
retry.onAccepted(() => {
  refresh();
  prepareForOffline();
});

showKept();
refresh();
if (currentRoute().endsWith("/go-live?resume")) {
  inTurn(() => goingLive.resume(currentRoute()));
  inTurn(refresh);
}
python.started.then(() => {
  ready = true;
  performance.mark("python-ready");
  prepareForOffline();
}, console.error);
