"""The quick page: the rules and screens under Pyodide, in a browser, with nothing leaving the device."""
