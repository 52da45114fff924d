// Bytecode must come from the Python that will run it, so the build runs Pyodide itself under Node.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/build", process.cwd());
pyodide.runPython(readFileSync("precompile.py", "utf-8"));
