// The form that starts a tournament. What is typed into it outlives the tab.
import { locally } from "./todo.js";

const DRAFT = "tiltyard:draft";

export const form = () => document.querySelector('form[data-action="start"]');
export const fields = () => (form() ? Object.fromEntries(new FormData(form())) : {});
export const keepDraft = () => locally((storage) => storage.setItem(DRAFT, JSON.stringify(fields())));
export const dropDraft = () => locally((storage) => storage.removeItem(DRAFT));

const kept = () => locally((storage) => JSON.parse(storage.getItem(DRAFT)));

/** With the draft's own, since those of its format may not be on the screen yet. */
export const withDraft = (typed) => ({ ...kept(), ...typed });

export function restoreDraft() {
  const draft = kept();
  if (!draft || !form() || form().elements.players.value) return;
  for (const control of form().querySelectorAll("[name]")) {
    if (control.type === "checkbox") control.checked = control.name in draft;
    else if (!(control.name in draft)) continue;
    else if (control.type === "radio") control.checked = control.value === draft[control.name];
    else control.value = draft[control.name];
  }
}
