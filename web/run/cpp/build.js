// Builds one solution into WebAssembly, with as many tries of the compiler as
// that takes.

/** @import { Run } from "../../wasm/checker-types.js" */
/** @import { Adapted } from "./library-names.js" */

import { explainFailure, parseErrors } from "./diagnostics.js";
import { avoidClashes, preludeOf } from "./library-names.js";

/**
 * One run of the compiler. It gives the program, or else what the compiler
 * printed.
 * @typedef {(files: { solution: string, prelude: string }, standard: string) => Promise<Attempt>} Compile
 */
/** @typedef {{ wasm?: Uint8Array<ArrayBuffer>, output: string }} Attempt */

/**
 * The compiler reports only the first clash of names in a statement, so getting
 * round one can uncover another.
 */
const MAX_ATTEMPTS = 8;

export const USUAL_STANDARD = "gnu++17";

/**
 * @param {Compile} compile
 * @param {string} source
 * @param {string} standard
 * @returns {Promise<Attempt>}
 */
async function compileAvoidingClashes(compile, source, standard) {
	/** @type {Adapted} */
	let adapted = { source, renamed: [] };
	for (let count = 1; ; count++) {
		const attempt = await compile(
			{ solution: adapted.source, prelude: preludeOf(adapted) },
			standard,
		);
		if (attempt.wasm || count === MAX_ATTEMPTS) return attempt;
		const next = avoidClashes(adapted, parseErrors(attempt.output));
		if (!next) return attempt;
		adapted = next;
	}
}

/**
 * @param {Compile} compile
 * @param {string} source
 * @returns {Promise<Run>} `ready` with the program, or why there is none
 */
export async function build(compile, source) {
	const attempt = await compileAvoidingClashes(compile, source, USUAL_STANDARD);
	if (attempt.wasm) return { outcome: "ready", wasm: attempt.wasm };

	// The judge may have a newer standard, which would know the name.
	if (/no (member|template) named|undeclared/.test(attempt.output)) {
		const { wasm } = await compileAvoidingClashes(compile, source, "gnu++20");
		if (wasm) return { outcome: "ready", wasm };
	}
	return explainFailure(attempt.output, source);
}
