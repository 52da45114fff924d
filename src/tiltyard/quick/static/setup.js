// The form that starts a tournament. What is typed into it outlives the tab, and each format keeps its own choices.
import { locally } from "./todo.js";

const DRAFT = "tiltyard:draft";

export const form = () => document.querySelector('form[data-action="start"]');
export const fields = () => (form() ? Object.fromEntries(new FormData(form())) : {});

/** The part of the form that belongs to one format. It lags behind the chosen format until Python has answered. */
const choices = () => form()?.querySelector("[data-format]");
export const shownFormat = () => choices()?.dataset.format;
const isChoice = (name) => Boolean(choices()?.querySelector(`[name="${CSS.escape(name)}"]`));
const those = (typed, test) => Object.fromEntries(Object.entries(typed).filter(([name]) => test(name)));

/** `shared` has the fields that every format has, and `formats` the others by format. It lasts without storage too. */
let draft = { shared: {}, formats: {} };
const kept = () => ({ ...draft, ...locally((storage) => JSON.parse(storage.getItem(DRAFT))) });

export function keepDraft() {
  if (!form()) return;
  const typed = fields();
  draft = { shared: those(typed, (name) => !isChoice(name)), formats: { ...kept().formats, [shownFormat()]: those(typed, isChoice) } };
  locally((storage) => storage.setItem(DRAFT, JSON.stringify(draft)));
}

export function dropDraft() {
  draft = { shared: {}, formats: {} };
  locally((storage) => storage.removeItem(DRAFT));
}

/** The fields to ask Python with. A format that is chosen again gets its earlier choices, not the shown format's. */
export function withDraft(typed) {
  const earlier = typed.kind !== shownFormat() && kept().formats[typed.kind];
  return earlier ? { ...those(typed, (name) => !isChoice(name)), ...earlier } : typed;
}

function fill(controls, values) {
  for (const control of controls) {
    if (control.type === "checkbox") control.checked = control.name in values;
    else if (!(control.name in values)) continue;
    else if (control.type === "radio") control.checked = control.value === values[control.name];
    else control.value = values[control.name];
  }
}

export function restoreChoices() {
  const values = kept().formats[shownFormat()];
  if (values) fill(choices().querySelectorAll("[name]"), values);
  form().dispatchEvent(new Event("restored", { bubbles: true }));
}

export function restoreDraft() {
  const { shared } = kept();
  if (!shared.kind || !form() || form().elements.players.value) return;
  fill([...form().querySelectorAll("[name]")].filter((control) => !choices().contains(control)), shared);
  restoreChoices();
}
