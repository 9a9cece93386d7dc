// Says in words what a step of Friends4 shows. The messages are in player.ftl.

/** @import { Language } from "../../locales/format.js" */
/** @import { Friends4Result } from "../../wasm/types.js" */
/** @import { Moment } from "../types.js" */

import { say } from "../../locales/player.js";
import { countBlocks } from "./blocks.js";

/**
 * The last step's caption also gives the answer.
 * @param {Language} language
 * @param {Friends4Result} result
 * @param {Moment} moment
 */
export function caption(language, result, moment) {
	if (!moment.isLast) return describeStep(language, result, moment);
	const ending = say(language, "end_friends4", { answer: result.answer });
	if (moment.phase === "start") return ending;
	return `${describeStep(language, result, moment)} ${ending}`;
}

/**
 * @param {Language} language
 * @param {Friends4Result} result
 * @param {Moment} moment
 */
function describeStep(language, { rows, rounds }, { phase, round }) {
	if (phase === "start") {
		const size = { height: rows.length, width: rows[0].length };
		return say(language, "start_friends4", size);
	}
	if (phase === "settle") return say(language, "settle");

	const { squares, removed, falls } = rounds[round];
	const values = {
		round: round + 1,
		squares: squares.length,
		blocks: removed.length,
		fallen: falls.reduce((sum, fall) => sum + fall.length, 0),
	};
	if (phase === "mark") return say(language, "mark", values);
	if (phase === "remove") return say(language, "remove", values);
	return say(language, values.fallen > 0 ? "fall" : "no_fall", values);
}

/**
 * @param {Language} language
 * @param {Friends4Result} _result
 * @param {Moment} moment
 */
export function score(language, _result, moment) {
	return say(language, "removed", { total: moment.tilesRemoved });
}

/**
 * @param {Language} language
 * @param {string[][]} boards
 */
export function scoreOfBoards(language, boards) {
	const first = boards[0];
	const last = boards[boards.length - 1];
	const total = countBlocks(first) - countBlocks(last);
	return say(language, "removed", { total });
}

/**
 * @param {Friends4Result} result
 * @param {number} round from 0
 */
export function roundDetail({ rounds }, round) {
	return `−${rounds[round].removed.length}`;
}
