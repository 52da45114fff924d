// Files out and in.
import { save } from "./exports.js";
import * as python from "./python.js";
import * as shelf from "./shelf.js";
import * as todo from "./todo.js";
import * as view from "./view.js";

const LARGEST_READ = 64_000_001; // a byte past the largest limit, so that Python can name it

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

/**
 * `kind` is "open" for a tournament, or "list" for the form's players. A tournament gets a place of its own,
 * or that of an `earlier` reading of the same file, as long as nothing has been done in that one since.
 */
export async function takeIn(kind, file, fields, earlier) {
  const replaced = earlier && (await shelf.get(earlier.id))?.stamp === earlier.stamp ? earlier : undefined;
  const [id, stamp] = [replaced?.id ?? todo.randomId(), todo.randomId()];
  const upload = new Uint8Array(await file.slice(0, LARGEST_READ).arrayBuffer());
  const question = { kind, id, fields, name: file.name, next_stamp: stamp, at: Date.now(), seed: todo.randomNumber() };
  const answer = await python.ask(question, { upload });
  const { record, summary } = answer;
  if (!record) return answer;
  await shelf.put({ id, stamp, record, summary, done: [], changed: new Date().toISOString() }, replaced);
  return { ...answer, stored: { id, stamp } };
}
