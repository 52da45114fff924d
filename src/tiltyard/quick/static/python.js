// The page's end of the worker.
import * as loading from "./loading.js";

export class Cancelled extends Error {}
/** The answer needs a pack that could not be downloaded. Nothing was done, and asking again may help. */
export class PackMissing extends Error {}

const waiting = new Map();
let worker;
let asked = 0;

/** Settles when Python has first started, or failed to. */
export const started = new Promise(launch);

function launch(resolve, reject) {
  // The worker's name tells it what to download.
  const name = document.documentElement.dataset.downloads;
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
  const broken = (cause) => {
    loading.end();
    document.getElementById("broken").hidden = false;
    waiting.clear(); // never answered, so that what was tapped stays on the list for the next start
    worker.terminate();
    reject(new Error(cause));
  };
  worker.onerror = (event) => broken(event.message);
  worker.onmessage = ({ data }) => {
    if (data.downloaded) return loading.advance(...data.downloaded);
    if (data.ready) {
      loading.end();
      return resolve();
    }
    if (data.broken) return broken(data.broken);
    const question = waiting.get(data.number);
    if (data.progress) return question?.onProgress?.(...data.progress);
    if (data.waitsForPack) {
      if (question) question.waitedForPack = true;
      return loading.begin();
    }
    if (question?.waitedForPack) loading.end();
    waiting.delete(data.number);
    if (data.failed) question?.reject(new (data.notDownloaded ? PackMissing : Error)(data.failed));
    else question?.resolve(data.answer);
  };
}

/** `tournament` is as the shelf holds it. */
export function ask(question, { tournament, upload, onProgress } = {}) {
  return new Promise((resolve, reject) => {
    waiting.set(++asked, { resolve, reject, onProgress });
    const stored = { stamp: tournament?.stamp, live: tournament?.live, draft: tournament?.summary?.draft };
    const message = { number: asked, question: { at: Date.now(), ...question, ...stored }, record: tournament?.record, upload };
    worker.postMessage(message);
  });
}

/** Download the packs that have not been needed yet. Questions are answered meanwhile, and report any failure. */
export const prefetch = () => ask({ kind: "prefetch" }).catch(() => {});

/** Running Python cannot be interrupted, so it is replaced. */
export function cancel() {
  worker.terminate();
  loading.end();
  for (const question of waiting.values()) question.reject(new Cancelled());
  waiting.clear();
  new Promise(launch).then(prefetch, console.error);
}
