// Reads what clang prints, and says what its errors come to.

/** @import { Run } from "../../wasm/checker-types.js" */

import { isLibraryDifference, withOwnNames } from "./library-names.js";

/**
 * @typedef {object} Note
 * @property {string} file its name, without folders
 * @property {boolean} isInLibrary
 * @property {number} line from 1
 * @property {number} column from 1, in bytes
 * @property {string} message
 */
/** @typedef {Note & { notes: Note[] }} CompileError */

const DIAGNOSTIC = /^(.+?):(\d+):(\d+): (?:fatal )?(error|note): (.*)$/gm;
const MAX_DETAIL_LENGTH = 500;

/**
 * @param {string} output
 * @returns {CompileError[]}
 */
export function parseErrors(output) {
	/** @type {CompileError[]} */
	const errors = [];
	for (const [, path, line, column, kind, message] of output.matchAll(
		DIAGNOSTIC,
	)) {
		const diagnostic = {
			file: path.replace(/.*\//, ""),
			isInLibrary: path.startsWith("/usr/"),
			line: Number(line),
			column: Number(column),
			message,
		};
		if (kind === "error") errors.push({ ...diagnostic, notes: [] });
		else errors.at(-1)?.notes.push(diagnostic);
	}
	return errors;
}

/**
 * Why the code cannot be judged. Only an error that the judge's compiler would
 * give too is called the user's own.
 * @param {string} output what the compiler printed
 * @param {string} source
 * @returns {Run}
 */
export function explainFailure(output, source) {
	const [error] = parseErrors(output);
	// The linker's errors have no line.
	if (!error)
		return {
			outcome: "runtime_limit",
			text: output.slice(0, MAX_DETAIL_LENGTH),
		};

	const message = withOwnNames(error.message).slice(0, MAX_DETAIL_LENGTH);
	if (error.file === "call.cpp" && message.includes("solution"))
		return { outcome: "no_solution" };
	if (error.file !== "solution.cpp")
		return { outcome: "runtime_limit", text: message };
	// With its line, the editor would underline code that is not wrong.
	if (isLibraryDifference(error, source))
		return { outcome: "runtime_limit", text: message };

	const text = `${message} (line ${error.line})`;
	if (message.includes("file not found"))
		return { outcome: "missing_module", text };
	if (message.includes("exceptions disabled"))
		return { outcome: "runtime_limit", text };
	return { outcome: "syntax_error", text };
}
