// Every page of the site. Each also works without this, by links and forms alone.
import { keepDrafts } from "./drafts.js";
import { fade } from "./messages.js";
import { inLocalTime } from "./screens.js";

const SUGGEST_MILLISECONDS = 150;
const RESEND_SECONDS = 8;

inLocalTime(document);
fade();
keepDrafts();
if (document.querySelector("main[data-stamp]")) import("./acting.js");
if (document.getElementById("alert")) import("./alerts.js");
if (document.querySelector("#feed")) import("./sharing.js");
if (document.querySelector("main[data-stamp], .preview")) import("./previews.js");

// An ordinary form is sent once, however often it is tapped.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.dataset.action || form.method !== "post") return;
  if (form.ariaBusy) return event.preventDefault();
  form.ariaBusy = true;
  setTimeout(() => (form.ariaBusy = null), RESEND_SECONDS * 1000);
});
addEventListener("pageshow", () => document.querySelectorAll("form[aria-busy]").forEach((form) => (form.ariaBusy = null)));

let typing;
document.addEventListener("input", ({ target }) => {
  const list = target.list;
  if (!list?.dataset.source) return;
  clearTimeout(typing);
  typing = setTimeout(async () => {
    const address = `${list.dataset.source}?${new URLSearchParams({ q: target.value })}`;
    const { names } = await fetch(address).then((reply) => reply.json()).catch(() => ({ names: [] }));
    list.replaceChildren(...names.map((name) => new Option(name)));
  }, SUGGEST_MILLISECONDS);
});

// A new tournament of football must not be rated as chess because Chess happened to be the game on show.
document.addEventListener("input", ({ target }) => {
  const title = target.name === "sport" && target.form.elements.title;
  const shown = title?.selectedOptions?.[0].dataset;
  if (!shown?.sport || shown.sport === target.value || !("boardGame" in shown)) return;
  title.value = [...title.options].find(({ dataset }) => dataset.sport === target.value && !("plays" in dataset))?.value ?? "";
  title.dispatchEvent(new Event("input", { bubbles: true }));
});
