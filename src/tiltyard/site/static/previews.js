// Asking the site how the list in a form is read, while it is typed and its questions are answered,
// and what the form for a timetable comes to.
import * as lists from "./lists.js";
import { tell } from "./messages.js";
import { previewTimetableWith } from "./timetable.js";

const PAUSE_MILLISECONDS = 300;

let typing;
let queue = Promise.resolve();

/** Without an answer the form still works: sending it reads the list too. */
async function ask(fields, file) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  if (file) body.set("file", file);
  try {
    const reply = await fetch(file ? "/lists/file/" : "/lists/preview/", { method: "POST", body, headers: { Accept: "application/json" } });
    const answer = await reply.json();
    return reply.ok ? answer : tell(answer.message);
  } catch {
    return undefined;
  }
}

function update(form, stillTyping) {
  clearTimeout(typing);
  typing = setTimeout(() => (queue = queue.then(() => lists.update(form, ask))), stillTyping ? PAUSE_MILLISECONDS : 0);
}

lists.watch(update);
previewTimetableWith((address) => fetch(address).then((reply) => reply.text()));

// The browser may have put a list back into the box, or a file may have been chosen before this script came.
for (const { form, value } of document.querySelectorAll("form:has(.preview) [name=players]")) {
  const file = form.querySelector("[data-list]")?.files[0];
  if (!file && (!value.trim() || form.querySelector(".preview :is(h2, .problem)"))) continue;
  lists.outdate(form, { file });
  update(form);
}
