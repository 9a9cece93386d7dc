// Says what a user's own play got wrong in a round of Friends4, going only by
// its boards. A board does not show which of two equal blocks went, so a square
// is called missed only if leaving whole squares out gives exactly the blocks
// that are left.

/** @import { Cell, Friends4Result, Friends4Round } from "../../wasm/types.js" */
/** @import { Difference, DifferingRound } from "../types.js" */

import { cellKey } from "../cells.js";
import { cellsOfSquare, countBlocks } from "./blocks.js";

/** @typedef {{ cell: Cell, letter: string }} Block */

/**
 * A board as the blocks of each column, from the top, without the empty cells.
 * @typedef {Block[][]} Columns
 */

/**
 * The blocks that stayed through a round: from the key of each one's cell
 * before the round, to its cell after the round.
 * @typedef {Map<string, Cell>} Survivors
 */

/**
 * @param {Friends4Result} result
 * @param {DifferingRound} differingRound
 * @returns {Difference}
 */
export function describeDifference(result, differingRound) {
	const { round, before, own, right } = differingRound;
	if (!right) return { key: "no_square_left" };
	if (!own) return describeEarlyEnd(result, differingRound);

	const beforeColumns = columnsOf(before);
	const ownColumns = columnsOf(own);
	if (haveSameLetters(ownColumns, columnsOf(right))) {
		return { key: "fall_differs" };
	}
	if (hasGainedLetter(beforeColumns, ownColumns)) {
		return { key: "blocks_copied" };
	}

	const rightRound = result.rounds[round];
	const missed = findMissedSquares(rightRound, beforeColumns, ownColumns);
	if (missed) return missed;

	const gone = countBlocks(before) - countBlocks(own);
	const wanted = rightRound.removed.length;
	return {
		key: gone === wanted ? "wrong_blocks" : "wrong_count_of_blocks",
		values: { gone, wanted },
	};
}

/**
 * The own play has no more boards, though a square is left.
 * @param {Friends4Result} result
 * @param {DifferingRound} differingRound
 * @returns {Difference}
 */
function describeEarlyEnd({ rounds }, { round, returned }) {
	const { squares, removed } = rounds[round];
	let goneSoFar = 0;
	for (const earlier of rounds.slice(0, round)) {
		goneSoFar += earlier.removed.length;
	}
	// A program that counts more blocks than its boards have lost may have played
	// on without showing a board, so it is not said to have stopped.
	const mayHavePlayedOn = Number(returned) > goneSoFar;
	return {
		key: mayHavePlayedOn ? "square_left" : "stops_at_square",
		values: { count: squares.length, gone: goneSoFar },
		cells: removed,
	};
}

/**
 * @param {string[]} rows
 * @returns {Columns}
 */
function columnsOf(rows) {
	const columns = [];
	for (let col = 0; col < rows[0].length; col++) {
		/** @type {Block[]} */
		const blocks = [];
		for (let row = 0; row < rows.length; row++) {
			const letter = rows[row][col];
			if (letter !== ".") blocks.push({ cell: [row, col], letter });
		}
		columns.push(blocks);
	}
	return columns;
}

/** @param {Block[]} blocks */
function sortedLetters(blocks) {
	const letters = blocks.map((block) => block.letter);
	return letters.sort().join("");
}

/**
 * Whether each column has the same letters on both boards, in any order.
 * @param {Columns} a
 * @param {Columns} b
 */
function haveSameLetters(a, b) {
	return a.every(
		(blocks, col) => sortedLetters(blocks) === sortedLetters(b[col]),
	);
}

/**
 * Whether a column has more of some letter than it had. No removal or fall does
 * that.
 * @param {Columns} before
 * @param {Columns} after
 */
function hasGainedLetter(before, after) {
	for (const [col, blocks] of after.entries()) {
		const countsBefore = countLetters(before[col]);
		for (const [letter, count] of countLetters(blocks)) {
			if (count > (countsBefore.get(letter) ?? 0)) return true;
		}
	}
	return false;
}

/** @param {Block[]} blocks */
function countLetters(blocks) {
	/** @type {Map<string, number>} */
	const counts = new Map();
	for (const { letter } of blocks) {
		counts.set(letter, (counts.get(letter) ?? 0) + 1);
	}
	return counts;
}

/**
 * Tries to explain the own board as the right round with some squares left out.
 * @param {Friends4Round} rightRound
 * @param {Columns} before
 * @param {Columns} after the own play's board
 * @returns {Difference | undefined}
 */
function findMissedSquares(rightRound, before, after) {
	const dueKeys = new Set(rightRound.removed.map(cellKey));
	// Nothing shows which of several equal blocks in a column have stayed. So try
	// the lowest ones first, and then the highest.
	const readings = [
		matchColumns(bottomFirst(before), bottomFirst(after), dueKeys),
		matchColumns(before, after, dueKeys),
	];
	for (const survivors of readings) {
		if (!survivors) continue;
		const difference = describeMissedSquares(rightRound, survivors);
		if (difference) return difference;
	}
	return undefined;
}

/** @param {Columns} columns */
function bottomFirst(columns) {
	return columns.map((blocks) => blocks.toReversed());
}

/**
 * Matches each block after a round with one before it, keeping their order.
 * Where there is a choice, the earlier block in its list is taken to have
 * stayed. There is no match if a block is gone that was not due to go.
 * @param {Columns} before
 * @param {Columns} after
 * @param {Set<string>} dueKeys the cells that the right round removes
 * @returns {Survivors | undefined}
 */
function matchColumns(before, after, dueKeys) {
	/** @param {Block} block */
	const isDue = (block) => dueKeys.has(cellKey(block.cell));

	/** @type {Survivors} */
	const survivors = new Map();
	for (const [col, blocks] of before.entries()) {
		const remaining = after[col];
		const mustStayCount = blocks.filter((block) => !isDue(block)).length;
		// How many of the blocks that were due to go have stayed.
		let dueSurvivorCount = remaining.length - mustStayCount;
		let matchedCount = 0;
		for (const block of blocks) {
			const next = remaining.at(matchedCount);
			const isMatch = next?.letter === block.letter;
			if (isDue(block)) {
				const hasStayed = isMatch && dueSurvivorCount > 0;
				if (!hasStayed) continue;
				dueSurvivorCount--;
			}
			if (!isMatch) return undefined;
			survivors.set(cellKey(block.cell), next.cell);
			matchedCount++;
		}
		if (matchedCount < remaining.length) return undefined;
	}
	return survivors;
}

/**
 * Counts the squares that have a surviving block. It gives nothing unless every
 * block that went belongs to a square that went whole.
 * @param {Friends4Round} rightRound
 * @param {Survivors} survivors
 * @returns {Difference | undefined}
 */
function describeMissedSquares({ squares, removed }, survivors) {
	/** @param {Cell} cell */
	const hasStayed = (cell) => survivors.has(cellKey(cell));

	const missedSquares = [];
	const takenKeys = new Set();
	for (const corner of squares) {
		const cells = cellsOfSquare(corner);
		if (cells.some(hasStayed)) {
			missedSquares.push(cells);
		} else {
			for (const cell of cells) takenKeys.add(cellKey(cell));
		}
	}

	const survivorCells = [];
	for (const cell of removed) {
		const cellAfter = survivors.get(cellKey(cell));
		if (cellAfter) survivorCells.push(cellAfter);
		else if (!takenKeys.has(cellKey(cell))) return undefined;
	}

	// A missed square loses some blocks if it overlaps a square that was taken.
	const areIntact = missedSquares.flat().every(hasStayed);
	return {
		key: areIntact ? "missed_square" : "missed_overlap",
		values: { count: missedSquares.length },
		cells: survivorCells,
	};
}
