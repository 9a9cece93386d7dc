// What the box holds, and the boards that it is read as. The reader, in Rust, finds
// the boards. This file asks it the questions that the page has.

/** @import { Entry, Problem, Puzzle } from "../wasm/types.js" */

import { PUZZLES } from "../puzzles/index.js";
import { parse_boards } from "../wasm/reader.js";

/**
 * @typedef {object} Input
 * @property {string} text
 * @property {number} [selected] the index of the board that the user picked
 * @property {Puzzle} [pinned] that board's puzzle, where it is known and a guess
 *   would give another
 */

// Reading a large board a second time, as the other puzzle, holds up typing. And a
// board with no warning fits both puzzles only if it is small.
const MAX_SOUND_CELLS_READ_TWICE = 900;
const MAX_DOUBTFUL_CELLS_READ_TWICE = 10_000;

// A board is one typo from being paired if at most two letters are not, and neither
// stands more than three times.
const MAX_LETTERS_OF_TYPO = 2;
const MAX_COUNT_AFTER_TYPO = 3;

/**
 * What a harness returns to the judge for the judge's own examples. The user's code
 * never returned these.
 */
const HARNESS_DUMMY_ANSWERS = ["-1", "tiletrace"];

/** It is in both languages, because it stays in the text when the language changes. */
const PAINTED_HEADING = "// 그린 보드, painted";

/** The judge's own examples, numbered from 1 within each puzzle. */
export const EXAMPLES = PUZZLES.flatMap(({ name, examples }) =>
	examples.map((board, index) => ({
		puzzle: name,
		rows: board.split("/"),
		number: index + 1,
	})),
);

/**
 * The grid of an entry, even of one that breaks its puzzle's rules.
 * @param {Entry} [entry]
 */
export function gridOf(entry) {
	return entry?.error ? entry.draft : entry;
}

/**
 * Equal for entries that show the same cells.
 * @param {Entry} [entry]
 */
export function cellsOf(entry) {
	return gridOf(entry)?.rows.join("/");
}

/**
 * Whether the text is what a harness printed.
 * @param {string} text
 */
export function holdsHarnessOutput(text) {
	return text.includes("tiletrace-evidence:");
}

/**
 * @param {Entry} entry
 * @returns {Entry}
 */
function withoutDummyAnswer(entry) {
	if (entry.error) return entry;
	const isDummy = HARNESS_DUMMY_ANSWERS.includes(String(entry.got));
	return isDummy ? { ...entry, got: undefined } : entry;
}

/**
 * Each board in a text.
 * @param {string} text
 * @param {Puzzle} [puzzle] without one, each board's puzzle is guessed
 */
export function entriesOf(text, puzzle) {
	const entries = parse_boards(text, puzzle ? { puzzle } : {});
	return holdsHarnessOutput(text) ? entries.map(withoutDummyAnswer) : entries;
}

/** @type {{ text: string, entries: Entry[] } | undefined} */
let lastRead;

/**
 * As `entriesOf`, for the text in the box. An edit looks at the new text, and then
 * the model does. This remembers the last result, so that it is read only once.
 * @param {string} text
 */
export function readInput(text) {
	if (lastRead?.text !== text) lastRead = { text, entries: entriesOf(text) };
	return lastRead.entries;
}

/**
 * An input whose selected board is read as that puzzle.
 * @param {Puzzle} puzzle
 * @param {Input} input
 * @returns {Input}
 */
export function inputReadAs(puzzle, { text, selected = 0 }) {
	const guess = gridOf(readInput(text)[selected])?.puzzle;
	const pinned = guess === puzzle ? undefined : puzzle;
	return { text, selected, pinned };
}

/**
 * Whether a text is one board, which breaks the rules of the puzzle that it is
 * guessed to be and keeps those of this one.
 * @param {string} text
 * @param {Puzzle} puzzle
 */
export function isSoundOnlyAs(text, puzzle) {
	const guessed = readInput(text);
	if (guessed.length !== 1 || !guessed[0].error) return false;
	const entries = entriesOf(text, puzzle);
	if (entries.length !== 1 || entries[0].error) return false;
	// A board that loses its walls in this puzzle was meant for the other.
	return cellsOf(entries[0]) === cellsOf(guessed[0]);
}

/**
 * Whether a text's first board has a typo in one of its pairs.
 * @param {string} text
 */
export function hasMistypedPair(text) {
	const error = readInput(text)[0]?.error;
	return error !== undefined && isOneTypoFromPaired(error);
}

/**
 * A board in a form that is read as one board wherever it stands.
 * @param {string[]} rows
 */
function sizedList(rows) {
	const items = rows.map((row) => `  "${row}"`).join(",\n");
	return `${rows.length}, ${rows[0].length}, [\n${items}\n]`;
}

/**
 * A painted board, as it is written below a text that must be kept. Its heading
 * tells it from a board that the user's code printed.
 * @param {string[]} rows
 */
export function paintedAppendix(rows) {
	return `\n\n${PAINTED_HEADING}\n${sizedList(rows)}`;
}

/**
 * The text without what `paintedAppendix` added to it.
 * @param {string} text
 */
export function withoutPaintedBoards(text) {
	return text.replaceAll(new RegExp(`${PAINTED_HEADING}\n[^\\]]*\\]`, "g"), "");
}

/**
 * A board as bare rows, unless those would read back as something else.
 * @param {string[]} rows
 * @param {Puzzle} puzzle
 */
export function textOf(rows, puzzle) {
	const text = rows.join("\n");
	const entries = entriesOf(text, puzzle);
	const readsBack =
		entries.length === 1 && cellsOf(entries[0]) === rows.join("/");
	return readsBack ? text : sizedList(rows);
}

/**
 * Whether the text says that the user's code gave another answer than the expected one.
 * @param {Entry} entry
 */
export function isFailedTest(entry) {
	if (entry.error || entry.got === undefined) return false;
	return entry.got !== entry.expected;
}

/**
 * Whether a text in which no board was found is rows all the same. Rows with many
 * typos are not found at all.
 * @param {string} text
 */
function looksLikeRows(text) {
	const lines = text.trim().split("\n");
	return lines.length > 1 && lines.every((line) => !/\s/.test(line.trim()));
}

/**
 * Whether a text is a single list such as `['A', 'B']`. That is the cells of one
 * row, though the reader takes it for a column.
 * @param {string} text
 * @param {Entry} entry
 */
function isListOfCells(text, entry) {
	const isOneFlatList = /^[[{(][^[{(\n]*$/.test(text.trim());
	const singleCells = entry.places.filter(({ length }) => length === 1);
	return isOneFlatList && singleCells.length > 1;
}

/**
 * Whether a text with one row says that the row is a whole board: by brackets round
 * it, or by a height and a width before it.
 * @param {string} text
 */
function saysRowIsWhole(text) {
	return /[[{]/.test(text) || /^\D*\d+\D+\d/.test(text);
}

/**
 * Whether a text holds a whole board, sound or mistyped, and not just one row.
 * @param {string} text
 * @param {Entry[]} entries those of the text
 */
export function holdsBoard(text, entries) {
	if (entries.length === 0) return looksLikeRows(text);
	if (entries.length > 1) return true;
	const [entry] = entries;
	if (isListOfCells(text, entry)) return false;
	return entry.places.length !== 1 || saysRowIsWhole(text);
}

/** @param {Problem} error */
function isOneTypoFromPaired({ letters = [] }) {
	if (letters.length === 0 || letters.length > MAX_LETTERS_OF_TYPO)
		return false;
	return letters.every(({ found }) => found <= MAX_COUNT_AFTER_TYPO);
}

/**
 * Another puzzle that the board fits, or would but for a typo.
 * @param {Entry} [entry]
 * @returns {Puzzle | undefined}
 */
export function otherPuzzleFor(entry) {
	const grid = gridOf(entry);
	if (!entry || !grid) return undefined;

	const cellCount = grid.rows.length * grid.rows[0].length;
	const maxCells =
		entry.warnings.length > 0
			? MAX_DOUBTFUL_CELLS_READ_TWICE
			: MAX_SOUND_CELLS_READ_TWICE;
	if (!entry.error && cellCount > maxCells) return undefined;

	for (const { name } of PUZZLES) {
		if (name === grid.puzzle) continue;
		const [other] = entriesOf(sizedList(grid.rows), name);
		if (!other) continue;
		const fits = other.error
			? isOneTypoFromPaired(other.error)
			: Boolean(entry.error) || other.warnings.length === 0;
		if (fits) return name;
	}
	return undefined;
}
