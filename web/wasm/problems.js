// Words errors and warnings.

/** @import { Problem } from "./types.js" */
/** @import { Language, Message } from "../locales/format.js" */

import { render } from "../locales/problems.js";

/**
 * What Rust has said of each problem, so that it can be worded in any language.
 * @type {WeakMap<object, Message>}
 */
const messages = new WeakMap();

/**
 * A problem that did not come from Rust is worded by its code.
 * @param {Omit<Problem, "message">} problem
 * @returns {Message}
 */
const messageOf = (problem) =>
	messages.get(problem) ?? {
		key: problem.code,
		values: [["text", problem.text ?? ""]],
	};

/**
 * @param {Omit<Problem, "message">} problem
 * @param {Language} language
 */
export const describe = (problem, language) =>
	render(language, messageOf(problem));

/**
 * Without its line and column.
 * @param {Problem} problem
 * @param {Language} language
 */
export function describeCause(problem, language) {
	const message = messageOf(problem);
	return render(
		language,
		Object.fromEntries(Object(message).values).cause ?? message,
	);
}

/**
 * Puts English in place of the message that Rust gave.
 * @param {Problem} problem
 */
export function word(problem) {
	messages.set(problem, problem.message);
	problem.message = describe(problem, "en");
}

/** @param {Omit<Problem, "message">} problem */
export function problemError(problem) {
	return Object.assign(new Error(describe(problem, "en")), problem);
}
