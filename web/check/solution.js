// Works out the language of the code in the editor, and the puzzle that it solves.

/** @import { Program } from "../model/program.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { SourceLanguage } from "../wasm/checker-types.js" */
/** @import { Puzzle } from "../wasm/types.js" */

import { loadParser } from "../run/parser-download.js";

/**
 * @typedef {object} Solution
 * @property {string} source the code, without invisible characters, and without
 *   a harness if one was pasted back with it
 * @property {SourceLanguage} language
 * @property {Puzzle} puzzle
 */

/**
 * The languages that the user can choose, by the id under which the choice is
 * stored.
 * @type {ReadonlyMap<string, SourceLanguage>}
 */
export const LANGUAGE_CHOICES = new Map([
	["javascript", "JavaScript"],
	["python", "Python"],
	["java", "Java"],
	["cpp", "C++"],
]);

/**
 * The language and the puzzle are guessed from the code, unless the user has
 * chosen them.
 * @param {Checker} checker
 * @param {Program} code
 * @returns {Solution}
 */
export function solutionOf(checker, code) {
	const [source, guessedLanguage, guessedPuzzle] = checker.inspect(code.text);
	return {
		source,
		language: LANGUAGE_CHOICES.get(code.language) ?? guessedLanguage,
		puzzle: code.puzzle === "auto" ? guessedPuzzle : code.puzzle,
	};
}

/**
 * Java has no runtime in the browser, and other languages have no driver.
 * @param {SourceLanguage} language
 */
export function runsInBrowser(language) {
	return ["JavaScript", "Python", "C++"].includes(language);
}

/**
 * The solution as `withRunner` takes it. It throws `NotRun` if a download fails.
 * @param {Checker} checker
 * @param {Solution} solution
 */
export async function runnableOf(checker, { source, language }) {
	await loadParser(checker, language);
	return {
		source,
		language,
		maxPrinted: checker.max_printed(),
		cpp: language === "C++" ? checker.cpp_program(source) : undefined,
	};
}
