// Reads and writes one of an author's marks, as the `marks` attribute has it:
//
//     1,1                  a circle round the cell in row 1, column 1
//     0,0 0,2 1,2          an arrow through three cells
//     own x 0,0 0,2        an illegal move, on a comparison's own board only
//     green 1,1 "-1"       a green text on a cell

import { isOnBoard } from "../../puzzles/cells.js";

/**
 * A circle round one cell, a short text on it, or else an arrow through
 * several.
 * @typedef {object} Mark
 * @property {number[][]} cells
 * @property {boolean} isIllegal
 * @property {string} [colour] a key of `MARK_COLOURS`
 * @property {string} [side] `own` or `right`, if it is on only that board of a
 *   comparison
 * @property {string} [text]
 */

/**
 * Each has a contrast of 3:1 with the light background and with the dark one.
 */
export const MARK_COLOURS = {
	green: "#178a52",
	orange: "#c9620a",
	purple: "#9760ee",
};
/** In characters. More would not fit on a cell. */
export const MAX_MARK_TEXT_LENGTH = 4;

/** A mark is its shape, and then perhaps a text in quotes. */
const SHAPE_AND_TEXT = /^([^"]*)(?:"([^"]+)")?$/;

/** The parts of a shape, once it is normalised. Only the cells are required. */
const SIDE = "(?:(?<side>own|right) )?";
const ILLEGAL = "(?<illegal>x ?)?";
const COLOUR = `(?:(?<colour>${Object.keys(MARK_COLOURS).join("|")}) )?`;
const CELLS = String.raw`(?<cellList>\d+,\d+(?: \d+,\d+)*)`;
const SHAPE = new RegExp(`^${SIDE}${ILLEGAL}${COLOUR}${CELLS}$`);

/**
 * Gives nothing if the mark is malformed or off the board.
 * @param {string} source
 * @param {string[]} rows
 * @returns {Mark | undefined}
 */
export function readMark(source, rows) {
	const match = source.trim().match(SHAPE_AND_TEXT);
	if (!match) return undefined;
	const [, shape, text] = match;

	const parts = normaliseShape(shape).match(SHAPE)?.groups;
	if (!parts) return undefined;
	const { side, illegal, colour, cellList } = parts;

	const cells = cellList.split(" ").map((cell) => cell.split(",").map(Number));
	if (!cells.every((cell) => isOnBoard(cell, rows))) return undefined;
	if (text && cells.length > 1) return undefined;
	if (text && [...text].length > MAX_MARK_TEXT_LENGTH) return undefined;
	return { cells, isIllegal: illegal !== undefined, colour, side, text };
}

/**
 * Allows for the ways in which people write cells: `X (0, 0) [0, 2]` becomes
 * `x 0,0 0,2`.
 * @param {string} shape
 */
function normaliseShape(shape) {
	const withoutBrackets = shape.replace(/[\s()[\]]+/g, " ").trim();
	return withoutBrackets.replace(/ ?, ?/g, ",").toLowerCase();
}

/** @param {Mark} mark */
export function writeMark({ side, isIllegal, colour, cells, text }) {
	const words = [];
	if (side) words.push(side);
	if (isIllegal) words.push("x");
	if (colour) words.push(colour);
	for (const cell of cells) words.push(cell.join(","));
	if (text) words.push(`"${text}"`);
	return words.join(" ");
}
