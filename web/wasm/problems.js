// Turns errors and warnings into sentences.
//
// A problem comes from Rust with a `message` that is in no language yet: the id
// of a Fluent message, and its values. Users of the package expect a string
// there, so `putMessageInEnglish` replaces it. The original is kept aside, so
// that the page can still `describe` the problem in Korean.

/** @import { Problem } from "./types.js" */
/** @import { Language, Message } from "../locales/format.js" */

import { render } from "../locales/problems.js";

/**
 * The message that Rust gave with each problem.
 * @type {WeakMap<object, Message>}
 */
const rustMessages = new WeakMap();

/**
 * A problem that arose in JavaScript, such as `no_wasm`, has no message from
 * Rust. Its code is the id of its Fluent message.
 * @param {Omit<Problem, "message">} problem
 * @returns {Message}
 */
function messageOf(problem) {
	const rustMessage = rustMessages.get(problem);
	if (rustMessage !== undefined) return rustMessage;
	return { key: problem.code, values: [["text", problem.text ?? ""]] };
}

/**
 * The "..." of a message that reads "Line 2, column 5: ...". Any other message
 * is given back whole.
 * @param {Message} message
 * @returns {Message}
 */
function withoutPlace(message) {
	if (typeof message !== "object" || Array.isArray(message)) return message;
	const values = Object.fromEntries(message.values);
	return values.cause ?? message;
}

/**
 * @param {Omit<Problem, "message">} problem
 * @param {Language} language
 */
export function describe(problem, language) {
	return render(language, messageOf(problem));
}

/**
 * As `describe`, but without the line and column.
 * @param {Problem} problem
 * @param {Language} language
 */
export function describeCause(problem, language) {
	return render(language, withoutPlace(messageOf(problem)));
}

/**
 * Call this once on each problem that comes from Rust.
 * @param {Problem} problem
 */
export function putMessageInEnglish(problem) {
	rustMessages.set(problem, problem.message);
	problem.message = describe(problem, "en");
}

/**
 * An error to throw for a problem that arose in JavaScript.
 * @param {Omit<Problem, "message">} problem
 */
export function problemError(problem) {
	const error = new Error(describe(problem, "en"));
	return Object.assign(error, problem);
}
