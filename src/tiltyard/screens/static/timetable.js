// The timetable's screens: the form's first time and its preview, and the heading of games that are not due yet.

const PAUSE_MILLISECONDS = 350;
const QUARTER_HOUR = 15 * 60_000;
const MORNING = "10:00";

const preview = () => document.querySelector("[data-preview]");

/** The form starts on the event's first day, or on the next quarter of an hour if that day has come. */
function suggestStart(root) {
  for (const field of root.querySelectorAll("[data-soon]")) {
    const soon = new Date(Math.ceil(Date.now() / QUARTER_HOUR) * QUARTER_HOUR);
    // Swedish writes a date and a time as the field wants them.
    const now = soon.toLocaleString("sv", { timeZone: document.documentElement.dataset.zone }).slice(0, 16).replace(" ", "T");
    const suggested = field.dataset.soon > now.slice(0, 10) ? `${field.dataset.soon}T${MORNING}` : now;
    field.defaultValue ||= document.querySelector("[data-soon]")?.defaultValue || suggested;
  }
}

function markEarly(root) {
  for (const heading of root.querySelectorAll("[data-due]")) heading.classList.toggle("is-early", new Date(heading.dataset.due) > Date.now());
}

/** Keep the form's preview up to date. `screenAt` gives the HTML of the screen at an address, as the host can. */
export function previewTimetableWith(screenAt) {
  let typing;
  let latest;
  async function update() {
    const shown = preview();
    if (!shown) return;
    const fields = [...shown.closest("form").elements].filter((field) => field.name && field.type !== "hidden" && (field.type !== "radio" || field.checked));
    const query = new URLSearchParams(fields.map(({ name, value }) => [name, value]));
    const address = (latest = shown.dataset.preview + (shown.dataset.preview.includes("?") ? "&" : "?") + query);
    const html = await screenAt(address).catch(() => ""); // without a preview the form still works
    if (address !== latest) return;
    shown.replaceChildren(...new DOMParser().parseFromString(html ?? "", "text/html").querySelectorAll("#day-preview > *"));
    shown.ariaBusy = null;
  }
  document.addEventListener("input", ({ target }) => {
    if (!target.form?.contains(preview())) return;
    preview().ariaBusy = true;
    clearTimeout(typing);
    typing = setTimeout(update, PAUSE_MILLISECONDS);
  });
  document.addEventListener("shown", update);
  update();
}

function prepare(root) {
  suggestStart(root);
  markEarly(root);
}

document.addEventListener("morphing", ({ detail: fresh }) => prepare(fresh));
document.addEventListener("shown", () => prepare(document));
setInterval(() => markEarly(document), 1000);
prepare(document);
