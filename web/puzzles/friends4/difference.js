// What is known of a round that ends on another board. A board does not show
// which of two equal blocks went, so a square is called missed only if leaving
// whole squares out gives exactly the blocks that are left.

/** @import { Cell, Friends4Result } from "../../wasm/types.js" */
/** @import { Difference, DifferingRound } from "../types.js" */

import { cellsOf } from "./move.js";

/**
 * The places of each column's blocks, from the top.
 * @param {string[]} rows
 * @returns {Cell[][]}
 */
const columnsOf = (rows) =>
	[...rows[0]].map((_, col) =>
		rows.flatMap((text, row) =>
			text[col] === "." ? [] : [/** @type {Cell} */ ([row, col])],
		),
	);

/**
 * Where each block of `before` stands in `own`, if only blocks that should go
 * are gone. Of equal blocks, those at one end are taken to have stayed.
 * @param {{ before: string[], own: string[] }} differingRound
 * @param {Set<string>} marked
 * @param {boolean} fromTop
 */
function survivors({ before, own }, marked, fromTop) {
	/** @type {Map<string, Cell>} */
	const places = new Map();
	const left = columnsOf(own);
	for (const [col, blocks] of columnsOf(before).entries()) {
		let spare =
			left[col].length -
			blocks.filter((cell) => !marked.has(String(cell))).length;
		for (const cell of fromTop ? blocks : blocks.toReversed()) {
			const next = left[col].at(fromTop ? 0 : -1);
			const isNext = next && own[next[0]][col] === before[cell[0]][col];
			const isMarked = marked.has(String(cell));
			if (isMarked && !(isNext && spare > 0)) continue;
			if (!isNext) return undefined;
			places.set(String(cell), next);
			left[col].splice(fromTop ? 0 : -1, 1);
			if (isMarked) spare--;
		}
		if (left[col].length > 0) return undefined;
	}
	return places;
}

/**
 * @param {Friends4Result} result
 * @param {DifferingRound} differingRound
 * @returns {Difference}
 */
export function describeDifference(
	{ rounds },
	{ round, before, own, right, got },
) {
	if (!right) return { key: "no_square_left" };
	const { squares, removed } = rounds[round];
	if (!own) {
		// With a higher count, it may have gone on without printing its board.
		const gone = rounds
			.slice(0, round)
			.reduce((sum, each) => sum + each.removed.length, 0);
		const key = Number(got) > gone ? "square_left" : "stops_at_square";
		return { key, values: { count: squares.length, gone }, after: removed };
	}

	const letters = (/** @type {string[]} */ rows) =>
		columnsOf(rows).map((cells) =>
			cells.map(([row, col]) => rows[row][col]).sort(),
		);
	if (JSON.stringify(letters(own)) === JSON.stringify(letters(right)))
		return { key: "fall_differs" };
	const had = letters(before);
	const isCopied = (
		/** @type {string[]} */ column,
		/** @type {number} */ col,
	) =>
		column.some(
			(letter) =>
				column.lastIndexOf(letter) - column.indexOf(letter) >=
				had[col].filter((each) => each === letter).length,
		);
	if (letters(own).some(isCopied)) return { key: "blocks_copied" };

	const marked = new Set(removed.map(String));
	for (const fromTop of [false, true]) {
		const places = survivors({ before, own }, marked, fromTop);
		if (!places) continue;
		const stays = (/** @type {Cell} */ cell) => places.has(String(cell));
		const missed = squares.filter((corner) => cellsOf(corner).some(stays));
		const taken = new Set(
			squares
				.filter((corner) => !missed.includes(corner))
				.flatMap((corner) => cellsOf(corner).map(String)),
		);
		if (removed.some((cell) => !stays(cell) && !taken.has(String(cell))))
			continue;
		const after = removed
			.filter(stays)
			.map((cell) => /** @type {Cell} */ (places.get(String(cell))));
		const key = missed.flatMap(cellsOf).every(stays)
			? "missed_square"
			: "missed_overlap";
		return { key, values: { count: missed.length }, after };
	}
	const gone = columnsOf(before).flat().length - columnsOf(own).flat().length;
	const key =
		gone === removed.length ? "wrong_blocks" : "wrong_count_of_blocks";
	return { key, values: { gone, wanted: removed.length } };
}
