// Keeping what was typed, in this tab alone. A long form outlasts a detour, such as an error page or logging in
// again. On a page that updates itself, a move or a message outlasts a reload until it has been sent.
const KEY = "tiltyard:draft";

const typedInto = (form) => [...form.elements].filter((field) => field.name && field.matches("input:not([type=hidden], [type=file], [type=password]), select, textarea"));
const isTick = (field) => field.matches("[type=checkbox], [type=radio]");
const nameOf = (field) => (isTick(field) ? `${field.name}=${field.value}` : field.name);
const here = () => location.pathname + location.search;
const valuesOf = (form) => typedInto(form).map((field) => [nameOf(field), isTick(field) ? field.checked : field.value]);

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

function keepTyping({ target: { form } }) {
  if (isForWriting(form)) sessionStorage.setItem(typingKey(form), JSON.stringify(valuesOf(form)));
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

export const forgetTyping = (form) => ifStorage(() => sessionStorage.removeItem(typingKey(form)));

export function keepDrafts() {
  ifStorage(() => {
    takeUp();
    document.addEventListener("submit", keep);
    document.addEventListener("input", keepTyping);
    document.addEventListener("DOMContentLoaded", takeUpTyping); // by when the page's other scripts are listening
  });
}
