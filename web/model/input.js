// What the box holds, and the boards that it is read as.

/** @import { Entry, Puzzle } from "../wasm/types.js" */

import { PUZZLES } from "../puzzles/index.js";
import { parse_boards } from "../wasm/reader.js";

/**
 * @typedef {object} Input
 * @property {string} text
 * @property {Puzzle | "auto"} choice the user's setting
 * @property {number} [selected] which of the text's boards; if none is picked,
 *   the first failed test, or else the first
 * @property {Puzzle} [pinned] that board's puzzle, where it is known and a
 *   guess would give another
 * @property {"example" | "link" | "page"} [origin] none if the user typed or
 *   pasted any of it
 * @property {number} [lineage] a number shared by a text and its later edits,
 *   by which Back finds them again. A link has none
 */

/**
 * Reading a large board twice holds up typing. Without a doubt about it, only a
 * small one can fit both puzzles.
 */
const MAX_CELLS_READ_TWICE = { sound: 900, doubtful: 10_000 };

const DUMMIES = ["-1", "tiletrace"];

export const EXAMPLES = PUZZLES.flatMap(({ name, examples }) =>
	examples.map((board, index) => ({
		puzzle: name,
		text: board.replaceAll("/", "\n"),
		number: index + 1,
	})),
);

/** @param {unknown} name */
export const knownPuzzle = (name) =>
	PUZZLES.find((puzzle) => puzzle.name === name)?.name;

/** @param {unknown} value */
const wholeNumber = (value) =>
	Number.isInteger(value) ? Number(value) : undefined;

/**
 * @param {Record<string, unknown>} stored
 * @param {boolean} isFirstVersion
 * @returns {Input | undefined}
 */
export function reviveInput(
	{ text, choice, selected, pinned, origin, lineage },
	isFirstVersion,
) {
	if (typeof text !== "string") return undefined;
	// The first version stored the example that the page opened with, unmarked.
	const isExample =
		isFirstVersion && EXAMPLES.some((example) => example.text === text);
	return {
		text,
		choice: knownPuzzle(choice) ?? "auto",
		selected: wholeNumber(selected),
		pinned: knownPuzzle(pinned),
		origin: isExample
			? "example"
			: /** @type {const} */ (["example", "link", "page"]).find(
					(each) => each === origin,
				),
		lineage: wholeNumber(lineage) ?? (origin === "link" ? undefined : 0),
	};
}

/**
 * The grid of an entry, even of one that breaks its puzzle's rules.
 * @param {Entry} [entry]
 */
export const gridOf = (entry) => (entry?.error ? entry.draft : entry);

/**
 * Equal for entries that show the same cells.
 * @param {Entry} [entry]
 */
export const cellsOf = (entry) => gridOf(entry)?.rows.join("/");

/**
 * @param {string} text
 * @param {Input["choice"]} choice
 */
export function entriesOf(text, choice) {
	const entries = parse_boards(
		text,
		choice === "auto" ? {} : { puzzle: choice },
	);
	if (!holdsHarnessOutput(text)) return entries;
	// Under a harness, the judge's own examples get a dummy value that the user's
	// code never returned.
	return entries.map((entry) =>
		!entry.error && DUMMIES.includes(String(entry.got))
			? { ...entry, got: undefined }
			: entry,
	);
}

/**
 * Whether it is what a harness printed.
 * @param {string} text
 */
export const holdsHarnessOutput = (text) =>
	text.includes("tiletrace-evidence:");

/**
 * A form that is read as one board wherever it stands.
 * @param {string[]} rows
 */
export function sizedList(rows) {
	return `${rows.length}, ${rows[0].length}, [\n${rows.map((row) => `  "${row}"`).join(",\n")}\n]`;
}

/**
 * Bare rows, unless they would read back as something else.
 * @param {string[]} rows
 * @param {Puzzle} puzzle
 */
export function textOf(rows, puzzle) {
	const text = rows.join("\n");
	const entries = entriesOf(text, puzzle);
	return entries.length === 1 && cellsOf(entries[0]) === rows.join("/")
		? text
		: sizedList(rows);
}

/**
 * Whether the text says that the user's code gave another answer than the
 * expected one.
 * @param {Entry} entry
 */
export const isFailedTest = (entry) =>
	!entry.error && entry.got !== undefined && entry.got !== entry.expected;

/**
 * Whether `text` holds a whole board, sound or mistyped, and not just one row.
 * @param {string} text
 * @param {Entry[]} entries its own
 */
export function holdsBoard(text, entries) {
	const lines = text.trim().split("\n");
	// Rows with too many typos are not found at all.
	if (entries.length === 0)
		return lines.length > 1 && lines.every((line) => /^\S*$/.test(line.trim()));
	const { places } = entries[0];
	const isListOfCells =
		/^[[{(][^[{(\n]*$/.test(text.trim()) &&
		places.filter(({ length }) => length === 1).length > 1;
	return (
		entries.length > 1 ||
		(!isListOfCells && (places.length !== 1 || /[[{]/.test(text)))
	);
}

/**
 * Another puzzle that the board fits, or would but for a typo.
 * @param {Entry} [entry]
 */
export function otherPuzzleFor(entry) {
	const grid = gridOf(entry);
	const maxCells =
		MAX_CELLS_READ_TWICE[entry?.warnings.length ? "doubtful" : "sound"];
	if (
		!grid ||
		(!entry?.error && grid.rows.length * grid.rows[0].length > maxCells)
	)
		return undefined;
	return PUZZLES.map(({ name }) => name).find((name) => {
		const other =
			name !== grid.puzzle && entriesOf(sizedList(grid.rows), name)[0];
		if (!other) return false;
		if (!other.error) return !!entry?.error || other.warnings.length === 0;
		const { letters = [] } = other.error;
		return (
			letters.length > 0 &&
			letters.length <= 2 &&
			letters.every(({ found }) => found <= 3)
		);
	});
}
