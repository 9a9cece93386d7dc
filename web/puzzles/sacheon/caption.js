// Says in words what a step of Sacheon shows. The messages are in player.ftl.

/** @import { Language } from "../../locales/format.js" */
/** @import { Pair, SacheonResult } from "../../wasm/types.js" */
/** @import { Moment } from "../types.js" */

import { say } from "../../locales/player.js";
import { isBlocked } from "../pairs.js";

/**
 * A caption names this many blocked pairs, since more could not be read at a
 * glance. The others can still be pointed at.
 */
const MAX_NAMED_PAIRS = 3;

/**
 * The last step's caption also gives the answer.
 * @param {Language} language
 * @param {SacheonResult} result
 * @param {Moment} moment
 */
export function caption(language, result, moment) {
	if (moment.phase === "stuck") {
		const blocked = describeBlockedPairs(language, result.stuck);
		return `${blocked} ${say(language, "impossible")}`;
	}
	if (!moment.isLast) return describeStep(language, result, moment);
	const answer = result.answer || '""';
	const ending = say(language, "end_sacheon", { answer });
	if (moment.phase === "start") return ending;
	return `${describeStep(language, result, moment)} ${ending}`;
}

/**
 * @param {Language} language
 * @param {SacheonResult} result
 * @param {Moment} moment
 */
function describeStep(language, { rows, rounds }, { phase, round }) {
	if (phase === "start") {
		const size = { height: rows.length, width: rows[0].length };
		return say(language, "start_sacheon", size);
	}
	const { tile, skipped } = rounds[round];
	const values = { round: round + 1, tile };
	if (phase === "take") return say(language, "take", values);

	const joined = say(language, "route", values);
	if (skipped.length === 0) return joined;
	return `${joined} ${describeBlockedPairs(language, skipped)}`;
}

/**
 * The caption while a pair is pointed at: whether it can go, and what is in its
 * way.
 * @param {Language} language
 * @param {Pair} pair
 */
export function pairCaption(language, pair) {
	if (isBlocked(pair)) return describeBlockedPairs(language, [pair]);
	const { tile } = pair;
	const by = nameBlockers(language, pair);
	if (by) return say(language, "free_on_one", { tile, by });
	return say(language, "free", { tile });
}

/**
 * As in "A is blocked by B, B by A."
 * @param {Language} language
 * @param {Pair[]} pairs
 */
function describeBlockedPairs(language, pairs) {
	const clauses = pairs.slice(0, MAX_NAMED_PAIRS).map((pair, index) => {
		const key = index === 0 ? "first_by" : "also_by";
		const by = nameBlockers(language, pair);
		return say(language, key, { tile: pair.tile, by });
	});
	const list = clauses.join(", ");
	const count = pairs.length - MAX_NAMED_PAIRS;
	if (count > 0) return say(language, "blocked_and_more", { list, count });
	return say(language, "blocked", { list });
}

/**
 * What is in a pair's way, as in "B and a wall". It is empty if nothing is.
 * @param {Language} language
 * @param {Pair} pair
 */
function nameBlockers(language, { routes }) {
	/** @type {Set<string>} */
	const tiles = new Set();
	for (const { blocker } of routes) {
		if (blocker) tiles.add(blocker.tile);
	}
	// A pair has at most two routes, and each names one blocker.
	const [first, second] = tiles;
	if (!first) return "";
	if (!second) return nameTile(language, first);
	if (first === "*") return say(language, "wall_and", { other: second });
	const other = nameTile(language, second);
	return say(language, "tile_and", { tile: first, other });
}

/**
 * @param {Language} language
 * @param {string} tile a letter or a wall
 */
function nameTile(language, tile) {
	return tile === "*" ? say(language, "wall") : tile;
}

/**
 * @param {Language} language
 * @param {SacheonResult} result
 * @param {Moment} moment
 */
export function score(language, { rounds }, { roundsRemoved }) {
	const tiles = rounds.slice(0, roundsRemoved).map((round) => round.tile);
	return describeOrder(language, tiles);
}

/**
 * The order is that in which the letters vanish from the boards.
 * @param {Language} language
 * @param {string[][]} boards
 */
export function scoreOfBoards(language, boards) {
	const letterSets = boards.map(lettersOn);
	const tiles = [];
	for (let index = 1; index < letterSets.length; index++) {
		for (const tile of letterSets[index - 1]) {
			if (!letterSets[index].has(tile)) tiles.push(tile);
		}
	}
	return describeOrder(language, tiles);
}

/** @param {string[]} rows */
function lettersOn(rows) {
	return new Set(rows.join("").match(/[A-Z]/g));
}

/**
 * As in "Order: RYA".
 * @param {Language} language
 * @param {string[]} tiles
 */
function describeOrder(language, tiles) {
	const order = tiles.join("") || say(language, "no_order");
	return say(language, "order", { order });
}

/**
 * @param {SacheonResult} result
 * @param {number} round from 0
 */
export function roundDetail({ rounds }, round) {
	return rounds[round].tile;
}
