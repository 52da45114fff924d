// Files out and in, and the clipboard.
import * as python from "./python.js";
import * as shelf from "./shelf.js";
import * as todo from "./todo.js";
import * as view from "./view.js";

const LARGEST_READ = 64_000_001; // a byte past the largest limit, so that Python can name it

function save(name, blob) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The stored text itself, so that it works even when Python does not. */
export function saveRecord(tournament) {
  save(tournament.summary.file, new Blob([tournament.record], { type: "application/json" }));
}

/** The export at this address, or nothing if it was refused. */
export async function exported(id, route) {
  const { file, message } = await python.ask({ kind: "export", id, route }, { tournament: await shelf.get(id) });
  view.tell(message);
  const bytes = file && Uint8Array.from(atob(file.base64), (letter) => letter.charCodeAt(0));
  return file && new File([bytes], file.name, { type: file.type });
}

export async function download(made) {
  const file = await made;
  if (file) save(file.name, file);
}

/** Call within the tap: Safari lets the text come later, but not the request to copy it. */
export async function copy(made) {
  const text = made.then((file) => file.text());
  try {
    const blob = text.then((plain) => new Blob([plain], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  } catch {
    if (!(await made) || !copyFromDialog(await text)) return;
  }
  view.tellFromTemplate("copied");
}

/** Plain HTTP has no clipboard API. If the older way is refused too, the text stays selected, to copy by hand. */
function copyFromDialog(text) {
  const dialog = document.getElementById("by-hand");
  dialog.querySelector("button").onclick = () => dialog.close();
  dialog.showModal();
  Object.assign(dialog.querySelector("textarea"), { value: text }).select();
  const copied = document.execCommand("copy");
  if (copied) dialog.close();
  return copied;
}

/** `kind` is "open" for a tournament, or "list" for the form's players. A tournament gets a place of its own. */
export async function takeIn(kind, file, fields) {
  const [id, stamp] = [todo.randomId(), todo.randomId()];
  const upload = new Uint8Array(await file.slice(0, LARGEST_READ).arrayBuffer());
  const question = { kind, id, fields, name: file.name, next_stamp: stamp, at: Date.now(), seed: todo.randomNumber() };
  const answer = await python.ask(question, { upload });
  const { record, summary } = answer;
  if (record) await shelf.put({ id, stamp, record, summary, done: [], changed: new Date().toISOString() });
  return answer;
}
