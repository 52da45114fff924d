// Bytecode must come from the Python that will run it, so the build runs Pyodide itself under Node.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide } from "pyodide";

async function run(script, options) {
  const pyodide = await loadPyodide(options);
  pyodide.mountNodeFS("/build", process.cwd());
  pyodide.runPython(readFileSync(script, "utf-8"));
}

// Line numbers are kept for tracebacks. Their columns, which only underline source that is not there, are not.
await run("precompile.py", { env: { PYTHONNODEBUGRANGES: "1" } });
// In a fresh interpreter, which has imported no more than a visitor's has.
await run("rehearse.py", { stdLibURL: resolve("stdlib.zip") });
