// Python, away from the thread that draws. Each message is a question for tiltyard.quick.desk.
const [folder, language] = self.name.split(" ");
const python = new URL(`../${folder}/`, location).href;
const NEED_FILE_LIBRARIES = ["export", "list", "open"];

async function bytesOf(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const body = name.endsWith(".pack") ? response.body.pipeThrough(new DecompressionStream("gzip")) : response.body;
  return new Uint8Array(await new Response(body).arrayBuffer());
}

async function start() {
  const [everyday, zones] = [bytesOf("everyday.pack"), bytesOf("zones.pack")];
  const catalogue = language !== "en" && bytesOf(`${language}.mo`);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${python}pyodide.js`),
    import(`${python}pyodide.asm.js`),
  ]);
  // When the WebAssembly does not arrive, Pyodide only warns, and then waits for ever.
  const warn = console.warn;
  const stalled = new Promise((resolve, reject) => {
    console.warn = (text, ...rest) => (/^wasm instantiation/.test(text) ? reject(new Error(text)) : warn(text, ...rest));
  });
  const options = { indexURL: python, stdLibURL: `${python}stdlib.zip`, createPyodideModule, env: { LANGUAGE: language } };
  const pyodide = await Promise.race([loadPyodide(options), stalled]);
  pyodide.FS.writeFile("/everyday.zip", await everyday);
  pyodide.FS.writeFile("/zones.zip", await zones);
  if (catalogue) {
    pyodide.FS.mkdirTree(`/locale/${language}/LC_MESSAGES`);
    pyodide.FS.writeFile(`/locale/${language}/LC_MESSAGES/tiltyard.mo`, await catalogue);
  }
  const answer = pyodide.runPython(`
    import gc, gettext, sys
    gc.disable()
    sys.path.insert(0, "/everyday.zip")
    from jinja2 import ModuleLoader
    from tiltyard.quick.desk import Desk
    gettext.bindtextdomain("tiltyard", "/locale")
    desk = Desk(ModuleLoader("/everyday.zip/templates"))
    sys.path.append("/zones.zip")  # only now, so that no import above has to look through it
    gc.freeze()
    gc.enable()
    lambda asked, stored, upload, progress: desk.answer(asked, stored, upload.to_bytes(), progress)
  `);
  return { pyodide, answer };
}

const started = start();
started.then(
  () => postMessage({ ready: true }),
  (error) => postMessage({ broken: String(error) }),
);

let fileLibraries;
function withFileLibraries() {
  fileLibraries ??= started.then(async ({ pyodide }) => {
    pyodide.FS.writeFile("/files.zip", await bytesOf("files.pack"));
    pyodide.runPython(`sys.path.insert(1, "/files.zip")`);
  });
  fileLibraries.catch(() => (fileLibraries = undefined));
  return fileLibraries;
}
// Fetched ahead, since the network may be gone by the time of the first export.
started.then(withFileLibraries).catch(() => {});

onmessage = async ({ data: { number, question, record, upload = new Uint8Array() } }) => {
  try {
    const { answer } = await started;
    if (NEED_FILE_LIBRARIES.includes(question.kind) || question.fields?.held) await withFileLibraries();
    const progress = (done, total) => postMessage({ number, progress: [done, total] });
    postMessage({ number, answer: JSON.parse(answer(JSON.stringify(question), () => record, upload, progress)) });
  } catch (error) {
    postMessage({ number, failed: String(error) });
  }
};
