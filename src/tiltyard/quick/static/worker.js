// Python, away from the thread that draws. Each message is a question for tiltyard.quick.worker.
import { NotDownloaded, bytesOf, counted, unpacked } from "./downloads.js";

// `first` has the size of each file that Python starts with. `later` names the packs that follow.
const { folder, language, first, later } = JSON.parse(self.name);
const python = new URL(`../${folder}/`, location).href;
const PACKS = "/packs";

/** Start the interpreter. Its files are all asked for at once, and their bytes are reported as they come. */
async function interpreter() {
  const responses = counted(first, (done, total) => postMessage({ downloaded: [done, total] }));
  const { [`../${folder}/pyodide.asm.wasm`]: wasm, "start.pack": start, ...others } = responses;
  // Pyodide takes only addresses, so its two requests are answered with these downloads.
  const given = {
    [`${python}pyodide.asm.wasm`]: wasm,
    [`${python}python_stdlib.zip`]: start.then((response) => new Response(unpacked(response))),
  };
  const fetchOthers = fetch;
  self.fetch = (address, options) => given[address] ?? fetchOthers(address, options);
  // When the WebAssembly does not arrive, Pyodide only warns, and then waits for ever.
  const warn = console.warn;
  const stalled = new Promise((resolve, reject) => {
    console.warn = (text, ...rest) => (/^wasm instantiation/.test(text) ? reject(new Error(text)) : warn(text, ...rest));
  });
  const loading = Promise.all([import(`${python}pyodide.js`), import(`${python}pyodide.asm.js`)]).then(
    ([{ loadPyodide }, { default: createPyodideModule }]) =>
      loadPyodide({ indexURL: python, createPyodideModule, env: { LANGUAGE: language } }),
  );
  const files = Object.entries(others).map(async ([name, response]) => [name, await bytesOf(name, response)]);
  const [pyodide, arrived] = await Promise.all([Promise.race([loading, stalled]), Promise.all(files), ...Object.values(given)]);
  for (const [name, bytes] of arrived) store(pyodide, name, bytes);
  return pyodide;
}

function store({ FS }, name, bytes) {
  const path = name.endsWith(".mo") ? `/locale/${language}/LC_MESSAGES/tiltyard.mo` : `${PACKS}/${name.replace(/pack$/, "zip")}`;
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, bytes, { canOwn: true });
}

const running = interpreter();
const packs = new Map();

/** Download a pack once. After a failure, the next call tries again. */
function load(pack) {
  if (!packs.has(pack)) {
    const name = `${pack}.pack`;
    const stored = Promise.all([running, bytesOf(name)]).then(([pyodide, bytes]) => store(pyodide, name, bytes));
    stored.catch(() => packs.delete(pack));
    packs.set(pack, stored);
  }
  return packs.get(pack);
}

/** Call Python until it has all the packs that it needs for its answer. */
async function withPacks(call, onWaiting) {
  for (;;) {
    const answer = JSON.parse(call());
    if (!answer.missing) return answer;
    onWaiting?.();
    await Promise.all(answer.missing.map(load));
  }
}

const started = running.then(async (pyodide) => {
  const answer = pyodide.runPython(`
    import gc
    gc.disable()
    from tiltyard.quick import worker
    worker.install("${PACKS}", "/locale")
    lambda asked, stored, upload, progress: worker.answer(asked, stored, upload.to_bytes(), progress)
  `);
  await withPacks(() => pyodide.runPython("worker.warm_up()"));
  pyodide.runPython("gc.freeze(); gc.enable()");
  return answer;
});
started.then(
  () => postMessage({ ready: true }),
  (error) => postMessage({ broken: String(error) }),
);

/** One at a time, so that a pack which somebody is waiting for gets half of the line or more. */
async function loadTheRest() {
  for (const pack of later) await load(pack);
}

onmessage = async ({ data: { number, question, record, upload = new Uint8Array() } }) => {
  try {
    const answer = await started;
    if (question.kind === "prefetch") return postMessage({ number, answer: await loadTheRest() });
    const progress = (done, total) => postMessage({ number, progress: [done, total] });
    const call = () => answer(JSON.stringify(question), () => record, upload, progress);
    postMessage({ number, answer: await withPacks(call, () => postMessage({ number, waitsForPack: true })) });
  } catch (error) {
    postMessage({ number, failed: String(error), notDownloaded: error instanceof NotDownloaded });
  }
};
