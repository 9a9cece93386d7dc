// Where the site keeps Python. The build and the page both read this.

/** All that Pyodide needs to start. The build copies them into the site. */
export const PYODIDE_FILES = [
	"pyodide.mjs",
	"pyodide.asm.mjs",
	"pyodide.asm.wasm",
	"python_stdlib.zip",
	"pyodide-lock.json",
];

/** The version of the `pyodide` package, which a test checks. */
export const PYODIDE_VERSION = "314.0.8";

/**
 * The version is in the path, so that a tab that is open during a deployment
 * cannot mix the files of two versions.
 * @param {string} name
 */
export const pyodidePath = (name) => `pyodide/${PYODIDE_VERSION}/${name}`;
