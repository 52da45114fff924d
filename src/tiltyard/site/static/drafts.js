// What was typed into a long form outlasts a detour: an error page, or logging in again. This tab alone has it.
const KEY = "tiltyard:draft";

const typedInto = (form) => [...form.elements].filter((field) => field.name && field.matches("input:not([type=hidden], [type=file], [type=password]), select, textarea"));
const isTick = (field) => field.matches("[type=checkbox], [type=radio]");
const nameOf = (field) => (isTick(field) ? `${field.name}=${field.value}` : field.name);
const here = () => location.pathname + location.search;

function keep({ target: form }) {
  if (!form.matches("[data-draft]")) return;
  const values = typedInto(form).map((field) => [nameOf(field), isTick(field) ? field.checked : field.value]);
  sessionStorage.setItem(KEY, JSON.stringify({ address: here(), values }));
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

export function keepDrafts() {
  try {
    takeUp();
    document.addEventListener("submit", keep);
  } catch {
    // A browser may allow no storage. The forms work all the same.
  }
}
