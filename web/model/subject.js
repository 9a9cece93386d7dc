// The subject is what plays on the board. It is one value, so choosing one
// subject ends any other.

/** @import { ListingLanguage } from "../puzzles/types.js" */
/** @import { Versus } from "./extras.js" */
/** @import { Link } from "./link.js" */
/** @import { Model } from "./model.js" */

import { batch } from "@preact/signals-core";

/**
 * - `rounds`: the right play.
 * - `method`: our own solution, line by line.
 * - `program`: the user's code, line by line. Where it goes wrong, the right board
 *   stands beside it, unless `isAlone`.
 * - `comparison`: another play of one board, beside the right one.
 * - `game`: the user makes the moves.
 * @typedef {{ kind: "rounds" }
 *   | { kind: "method", language: ListingLanguage }
 *   | { kind: "program", isAlone?: boolean }
 *   | { kind: "comparison", boardKey: string, versus: Versus }
 *   | { kind: "game" }} Subject
 */

/** @type {Subject} */
export const ROUNDS = { kind: "rounds" };
/** @type {Subject} */
export const PROGRAM = { kind: "program" };
/** @type {Subject} */
export const GAME = { kind: "game" };

/**
 * The method, in the language that it was last shown in.
 * @param {Model} model
 * @returns {Subject}
 */
export function methodSubject(model) {
	return { kind: "method", language: model.methodLanguage.value };
}

/**
 * @param {Model} model
 * @param {Subject} subject
 */
export function chooseSubject(model, subject) {
	batch(() => {
		model.chosenSubject.value = subject;
		if (subject.kind === "program") model.prefersOwnCode.value = true;
		if (subject.kind === "method") {
			model.prefersOwnCode.value = false;
			model.methodLanguage.value = subject.language;
		}
	});
}

/**
 * Shows another play of the present board, beside the right one.
 * @param {Model} model
 * @param {Versus} versus
 */
export function compare(model, versus) {
	const boardKey = model.boardKey.value;
	if (boardKey) chooseSubject(model, { kind: "comparison", boardKey, versus });
}

/**
 * Goes back to the rounds, if a comparison is the subject.
 * @param {Model} model
 */
export function endComparison(model) {
	const isComparison = model.chosenSubject.value.kind === "comparison";
	if (isComparison) chooseSubject(model, ROUNDS);
}

/**
 * Chooses the subject that a link names. The link's board must be on show.
 * @param {Model} model
 * @param {Link} link
 */
export function chooseSubjectOfLink(model, { versus, method, isPlayed }) {
	if (versus) compare(model, versus);
	else if (isPlayed) chooseSubject(model, GAME);
	else if (method) chooseSubject(model, { kind: "method", language: method });
	else chooseSubject(model, ROUNDS);
}
