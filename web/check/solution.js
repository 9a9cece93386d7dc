// What the code in the box is taken for.

/** @import { Program } from "../model/program.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { SourceLanguage } from "../wasm/checker-types.js" */

/**
 * By what the list of languages, and a stored draft, call them.
 * @type {Record<string, SourceLanguage>}
 */
export const CHOSEN = {
	javascript: "JavaScript",
	python: "Python",
	java: "Java",
	cpp: "C++",
};

/**
 * The user's choices win over what the code looks like.
 * @param {Checker} checker
 * @param {Program} code
 */
export function solutionOf(checker, code) {
	const [source, language, puzzle] = checker.inspect(code.text);
	const chosen = Object.hasOwn(CHOSEN, code.language)
		? CHOSEN[code.language]
		: undefined;
	return {
		source,
		language: chosen ?? language,
		puzzle: code.puzzle === "auto" ? puzzle : code.puzzle,
	};
}
