// Says what a user's own play got wrong in a round of Sacheon, going only by
// its boards. Nothing moves in this puzzle, so a board shows which pair went.

/** @import { Pair, SacheonResult, SacheonRound } from "../../wasm/types.js" */
/** @import { Difference, DifferingRound } from "../types.js" */

import { isBlocked } from "../pairs.js";
import { pairsAfter } from "./pairs.js";

/**
 * @param {SacheonResult} result
 * @param {DifferingRound} differingRound
 * @returns {Difference}
 */
export function describeDifference(result, { round, before, own, returned }) {
	const rightRound = result.rounds[round];
	if (!own) return describeEarlyEnd(rightRound, returned ?? "");

	const takenPair = pairsAfter(result, round).find(({ tile }) =>
		withoutTile(before, tile).every((text, row) => text === own[row]),
	);
	if (!takenPair) return { key: "wrong_tiles" };
	return {
		key: keyOfWrongPair(takenPair, rightRound),
		values: { tile: takenPair.tile, first: rightRound?.tile },
		takenPair,
		cells: takenPair.cells,
	};
}

/**
 * The own play has no more boards, though a pair can go.
 * @param {SacheonRound} rightRound
 * @param {string} returned
 * @returns {Difference}
 */
function describeEarlyEnd({ tile, removed }, returned) {
	const isOrder = /^[A-Z]+$/.test(returned) && returned !== "IMPOSSIBLE";
	// A program whose answer has the tile may have played on without showing a
	// board, so it is not said to have stopped.
	const mayHavePlayedOn = isOrder && returned.includes(tile);
	return {
		key: mayHavePlayedOn ? "pair_left" : "stops_at_pair",
		values: { tile },
		cells: removed,
	};
}

/**
 * @param {Pair} takenPair
 * @param {SacheonRound | undefined} rightRound none if no pair can go
 */
function keyOfWrongPair(takenPair, rightRound) {
	if (!isBlocked(takenPair)) return "other_pair";
	return rightRound ? "other_blocked_pair" : "blocked_pair";
}

/**
 * @param {string[]} rows
 * @param {string} tile
 */
function withoutTile(rows, tile) {
	return rows.map((text) => text.replaceAll(tile, "."));
}

/**
 * The board after each letter of an answer has gone. There are none if the
 * answer is empty, repeats a letter, or has one that is not on the board.
 * @param {string[]} rows
 * @param {string} order
 */
export function roundsOfOrder(rows, order) {
	if (order === "") return undefined;
	const boards = [];
	let board = rows;
	for (const tile of order) {
		const isStanding = /[A-Z]/.test(tile) && board.join("").includes(tile);
		if (!isStanding) return undefined;
		board = withoutTile(board, tile);
		boards.push(board);
	}
	return boards;
}
