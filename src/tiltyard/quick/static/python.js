// The page's end of the worker.
export class Cancelled extends Error {}

const waiting = new Map();
let worker;
let asked = 0;

/** Settles when Python has first started, or failed to. */
export const started = new Promise(launch);

function launch(resolve, reject) {
  // The worker's name tells it which folder Python is in, and the language.
  const { dataset, lang } = document.documentElement;
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: `${dataset.python} ${lang}` });
  const broken = (cause) => {
    document.getElementById("broken").hidden = false;
    waiting.clear(); // never answered, so that what was tapped stays on the list for the next start
    worker.terminate();
    reject(new Error(cause));
  };
  worker.onerror = (event) => broken(event.message);
  worker.onmessage = ({ data }) => {
    if (data.ready) return resolve();
    if (data.broken) return broken(data.broken);
    const question = waiting.get(data.number);
    if (data.progress) return question?.onProgress?.(...data.progress);
    waiting.delete(data.number);
    if (data.failed) question?.reject(new Error(data.failed));
    else question?.resolve(data.answer);
  };
}

/** `tournament` is as the shelf holds it. */
export function ask(question, { tournament, upload, onProgress } = {}) {
  return new Promise((resolve, reject) => {
    waiting.set(++asked, { resolve, reject, onProgress });
    const message = { number: asked, question: { at: Date.now(), ...question, stamp: tournament?.stamp }, record: tournament?.record, upload };
    worker.postMessage(message);
  });
}

/** Running Python cannot be interrupted, so it is replaced. */
export function cancel() {
  worker.terminate();
  for (const question of waiting.values()) question.reject(new Cancelled());
  waiting.clear();
  new Promise(launch).catch(console.error);
}
