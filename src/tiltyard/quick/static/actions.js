// Working through the taps: Python decides each, the shelf stores it, and only then is it crossed off.
import * as python from "./python.js";
import * as shelf from "./shelf.js";
import * as todo from "./todo.js";
import * as view from "./view.js";

const KEYS_KEPT = 200;
const PAIRS = ["start", "pair", "draft"];

/** Calls `onAnswer(entry, answer)` for each entry that this tab settles. Any tab may settle any entry. */
export async function workThrough(onAnswer) {
  const passed = new Set();
  const withoutPack = new Set(); // tournaments whose entries wait, in their order, for a download
  for (let entry; (entry = todo.entries().find(({ key, id }) => !passed.has(key) && !withoutPack.has(id))); ) {
    let before;
    try {
      before = await shelf.get(entry.id);
    } catch {
      if (entry.action !== "start") {
        passed.add(entry.key); // its tournament cannot be read now; the entry waits
        continue;
      }
    }
    if (!before?.done.includes(entry.key)) {
      const stamp = todo.randomId();
      const answer = await decide(entry, before, stamp);
      // A start does not wait: its form is still there, and the organiser may choose another format.
      if (answer.packMissing && entry.action !== "start") {
        withoutPack.add(entry.id);
        onAnswer(entry, answer);
        continue;
      }
      if ((await store(entry, before, stamp, answer)) === "overtaken") continue;
      onAnswer(entry, answer);
    }
    passed.add(entry.key);
    if (shelf.isSaved(entry.id)) todo.remove(entry.key);
  }
}

async function decide(entry, tournament, stamp) {
  const dialog = PAIRS.includes(entry.action) ? view.working(python.cancel) : undefined;
  try {
    return await python.ask({ kind: "act", ...entry, next_stamp: stamp }, { tournament, onProgress: dialog?.advance });
  } catch (error) {
    if (error instanceof python.PackMissing) return { refused: true, packMissing: true };
    if (!(error instanceof python.Cancelled)) view.failed(error);
    return { refused: true };
  } finally {
    dialog?.close();
  }
}

/** A refused entry is noted as done too, so that no other tab tries it again later, to another effect. */
async function store(entry, before, stamp, answer) {
  if (answer.refused && !before) return todo.remove(entry.key);
  const waiting = new Set(todo.entries().map(({ key }) => key));
  const done = [...(before?.done ?? []), entry.key].filter((key, n, all) => waiting.has(key) || n >= all.length - KEYS_KEPT);
  const { record, summary } = answer.refused ? before : answer;
  const result = await shelf.put({ id: entry.id, stamp, record, summary, done, live: before?.live, changed: new Date().toISOString() }, before);
  if (result === "saved") done.filter((key) => waiting.has(key)).forEach(todo.remove);
  return result;
}
