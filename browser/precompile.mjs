// Bytecode must come from the Python that will run it, so the build runs Pyodide itself under Node.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// Line numbers are kept for tracebacks. Their columns, which only underline source that is not there, are not.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/build", process.cwd());
pyodide.runPython(readFileSync("precompile.py", "utf-8"));
