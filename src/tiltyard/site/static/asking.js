// Links and forms that only ask for another view of the same page, such as an earlier move or a quote.
import { changed } from "./following.js";

const question = () => document.querySelector("form[data-in-place]");

/** Until the answer has replaced it, the form is marked, so that it does not show figures for another question. */
function show(address) {
  history.replaceState(null, "", address);
  question()?.classList.add("asking");
  changed();
}

const ask = (form) => show(`?${new URLSearchParams(new FormData(form))}`);

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-in-place]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  // At once, since the form may be sent before the answer has come.
  for (const [name, value] of new URL(link.href).searchParams) {
    const field = question()?.elements[name];
    if (field) field.value = value;
  }
  show(link.href);
});

// A form asks while it is being filled in. A button with an action of its own is for acting.js.
for (const kind of ["input", "submit"]) {
  document.addEventListener(kind, (event) => {
    const form = event.target.closest("form[data-in-place]");
    if (!form || event.submitter?.dataset.action) return;
    event.preventDefault();
    ask(form);
  });
}

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented || event.target.closest("input, textarea, select, [data-keep]")) return;
  document.querySelector(`a[data-in-place][aria-keyshortcuts="${CSS.escape(event.key)}"]`)?.click();
});

// On a slow line, something may have been typed before this script arrived.
if ([...(question()?.querySelectorAll("input") ?? [])].some((field) => field.value !== field.defaultValue)) ask(question());
