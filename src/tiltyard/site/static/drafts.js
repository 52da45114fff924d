// Keeping what was typed, in this tab alone. A long form outlasts a detour, such as an error page or logging in
// again. On a page that updates itself, a move or a message outlasts a reload until it has been sent.
const KEY = "tiltyard:draft";

const typedInto = (form) => [...form.elements].filter((field) => field.name && field.matches("input:not([type=hidden], [type=file], [type=password]), select, textarea"));
const isTick = (field) => field.matches("[type=checkbox], [type=radio]");
const nameOf = (field) => (isTick(field) ? `${field.name}=${field.value}` : field.name);
const here = () => location.pathname + location.search;
const valuesOf = (form, wanted = () => true) => typedInto(form).filter(wanted).map((field) => [nameOf(field), isTick(field) ? field.checked : field.value]);

/** A browser may allow no storage. The forms work all the same. */
function ifStorage(use) {
  try {
    use();
  } catch {}
}

function keep({ target: form }) {
  if (form.matches("[data-draft]")) sessionStorage.setItem(KEY, JSON.stringify({ address: here(), values: valuesOf(form) }));
}

function fill(form, values) {
  for (const field of typedInto(form)) {
    const [property, value] = [isTick(field) ? "checked" : "value", values.get(nameOf(field))];
    if (value === undefined || value === field[property]) continue;
    field[property] = value;
    field.closest("details")?.setAttribute("open", "");
  }
}

function takeUp() {
  const draft = JSON.parse(sessionStorage.getItem(KEY));
  if (!draft) return;
  if (document.querySelector("[data-detour]")) return sessionStorage.setItem(KEY, JSON.stringify({ ...draft, unsent: true }));
  sessionStorage.removeItem(KEY);
  const form = document.querySelector("form[data-draft]");
  if (form && draft.unsent && draft.address === here()) fill(form, new Map(draft.values));
}

/** A form in which something new is written. One that edits what is stored should show what is stored. */
const isForWriting = (form) => form?.matches("[data-action]") && [...form.querySelectorAll("textarea")].some((area) => !area.defaultValue);

/** A move's form has the move's number in its address, so a draft never comes back in another position. */
const typingKey = (form) => `tiltyard:typing:${document.querySelector("main").dataset.member}:${form.getAttribute("action")}`;

/** What was left alone is not kept, since it may be changed or undone before the draft comes back. */
function wasChanged(field) {
  if (field.matches("select")) return field.selectedIndex !== Math.max(0, [...field.options].findIndex((option) => option.defaultSelected));
  return isTick(field) ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
}

function keepTyping({ target: { form } }) {
  if (isForWriting(form)) sessionStorage.setItem(typingKey(form), JSON.stringify(valuesOf(form, wasChanged)));
}

function takeUpTyping() {
  for (const form of [...document.forms].filter(isForWriting)) {
    const values = JSON.parse(sessionStorage.getItem(typingKey(form)));
    if (!values) continue;
    fill(form, new Map(values));
    // As if it had been typed again, so that a board shows the move.
    for (const field of typedInto(form)) if (field.value) field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

/** The form for a new tournament is another page in each format. A format's own choices are kept under its name. */
const setupForm = () => document.querySelector("form[data-setup]");
const setupKey = () => `tiltyard:setup:${setupForm().dataset.setup}`;
const keptSetup = () => JSON.parse(sessionStorage.getItem(setupKey())) ?? {};
const setupName = (field) => `${field.closest("[data-format]")?.dataset.format ?? ""}:${field.type === "checkbox" ? nameOf(field) : field.name}`;

function keepSetup({ target: field }) {
  if (!field.form || field.form !== setupForm() || !typedInto(field.form).includes(field)) return;
  sessionStorage.setItem(setupKey(), JSON.stringify({ ...keptSetup(), [setupName(field)]: field.type === "checkbox" ? field.checked : field.value }));
}

function takeUpSetup() {
  const form = setupForm();
  if (!form) return;
  form.addEventListener("submit", () => sessionStorage.removeItem(setupKey()));
  const kept = keptSetup();
  const values = new Map();
  for (const field of typedInto(form)) {
    const value = kept[setupName(field)];
    const isOnOffer = !field.matches("select") || [...field.options].some((option) => option.value === value);
    const cameWithPage = field.name === "players" && field.defaultValue; // from an uploaded workbook
    if (value !== undefined && isOnOffer && !cameWithPage) values.set(nameOf(field), field.type === "radio" ? field.value === value : value);
  }
  fill(form, values);
}

export const forgetTyping = (form) => ifStorage(() => sessionStorage.removeItem(typingKey(form)));

export function keepDrafts() {
  ifStorage(() => {
    takeUpSetup();
    takeUp();
    document.addEventListener("input", keepSetup);
    document.addEventListener("submit", keep);
    document.addEventListener("input", keepTyping);
    document.addEventListener("DOMContentLoaded", takeUpTyping); // by when the page's other scripts are listening
  });
}
