// Says in words what a step shows.

/** @import { Language } from "../../locales/format.js" */
/** @import { Pair, SacheonResult } from "../../wasm/types.js" */
/** @import { Moment } from "../types.js" */

import { say } from "../../locales/player.js";

/** More could not be read at a glance. Each can still be pointed at. */
const MAX_NAMED = 3;

/**
 * What is in a pair's way, as in "B and a wall".
 * @param {Language} language
 * @param {Pair} pair
 */
function blockersOf(language, { routes }) {
	const tiles = new Set(routes.flatMap(({ blocker }) => blocker?.tile ?? []));
	const [first, second] = tiles;
	const nameOf = (/** @type {string} */ tile) =>
		tile === "*" ? say(language, "wall") : tile;
	if (!second) return nameOf(first);
	if (first === "*") return say(language, "wall_and", { other: second });
	return say(language, "tile_and", { tile: first, other: nameOf(second) });
}

/**
 * "A is blocked by B, B by A."
 * @param {Language} language
 * @param {Pair[]} pairs
 */
function blockage(language, pairs) {
	const clauses = pairs.slice(0, MAX_NAMED).map((pair, at) =>
		say(language, at ? "also_by" : "first_by", {
			tile: pair.tile,
			by: blockersOf(language, pair),
		}),
	);
	const count = pairs.length - MAX_NAMED;
	return say(language, count > 0 ? "blocked_and_more" : "blocked", {
		list: clauses.join(", "),
		count,
	});
}

/**
 * What pointing at a pair shows.
 * @param {Language} language
 * @param {Pair} pair
 */
export function pairCaption(language, pair) {
	if (pair.routes.every((route) => route.blocker))
		return blockage(language, [pair]);
	const by = blockersOf(language, pair);
	return say(language, by ? "free_on_one" : "free", { tile: pair.tile, by });
}

/**
 * @param {Language} language
 * @param {SacheonResult} result
 * @param {Moment} moment
 */
export function caption(language, result, { phase, round, isLast }) {
	if (phase === "stuck")
		return `${blockage(language, result.stuck)} ${say(language, "impossible")}`;
	const sentences = [];
	if (phase !== "start") {
		const { tile, skipped } = result.rounds[round];
		sentences.push(
			say(language, phase === "take" ? "take" : "route", {
				round: round + 1,
				tile,
			}),
		);
		if (phase === "route" && skipped.length)
			sentences.push(blockage(language, skipped));
	} else if (!isLast) {
		sentences.push(
			say(language, "start_sacheon", {
				height: result.rows.length,
				width: result.rows[0].length,
			}),
		);
	}
	if (isLast)
		sentences.push(
			say(language, "end_sacheon", { answer: result.answer || '""' }),
		);
	return sentences.join(" ");
}
