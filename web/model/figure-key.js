// The checksums under which figures are stored, and by which a picture or a pen is
// known to be out of date.
//
// A checksum cannot be turned back into its board, so stored ones cannot be
// converted. Whatever goes into one must therefore stay exactly as it is, or users
// would no longer find their captions. `tests/node/figures.test.js` has known values.

/** @import { Walk } from "../wasm/checker-types.js" */
/** @import { Versus } from "./extras.js" */
/** @import { Link } from "./link.js" */
/** @import { Board } from "./visits.js" */

import { checksum, encodeBoardAndStep, encodeExtras } from "./link.js";
import { noteMapOf, notesOf, stepOf } from "./notes.js";

/** Matches marks with a colour, a side or a text. Older marks have no letter but `x`. */
const MARK_OF_VERSION_3 = /["a-wyz]/;

/**
 * A checksum of a link, as it is written in the earliest version that can hold it.
 * A mistake's name and routes do not count.
 * @param {Link} link
 */
export function checksumOf(link) {
	const { versus, method, isPlayed, notes } = link;
	const extras = encodeExtras({
		...link,
		versus: versus && { ...versus, mistake: undefined, routes: undefined },
	});

	let version = extras ? 2 : 1;
	if (method || isPlayed || MARK_OF_VERSION_3.test(notes?.marks ?? "")) {
		version = 3;
	}
	return checksum(`v${version}-${encodeBoardAndStep(link)}${extras}`);
}

/**
 * The key of a board's figure. A comparison has a figure of its own, because what
 * is said of it is not true of the board alone. So has a walk, whose steps differ.
 * @param {Board} board
 * @param {{ versus?: Versus, isMethod?: boolean, walk?: Walk }} subject
 */
export function figureKeyOf({ puzzle, rows }, { versus, isMethod, walk }) {
	// A walk is known by the cells that it touches, and not by its lines. So it
	// keeps its figure when a comment is added to the code.
	const touchedCells = walk?.steps
		.map(({ reads = [], writes = [] }) => `${reads}:${writes}`)
		.join(";");
	return checksumOf({
		puzzle,
		rows,
		step: 0,
		versus,
		// The method has the same steps in every language.
		method: isMethod ? "JavaScript" : undefined,
		// Any field would do to get this text into the checksum.
		point: touchedCells,
	});
}

/**
 * A checksum of the notes that an export shows.
 * @param {Link} link
 * @param {string} [step] if the export shows only this one
 */
export function notesLookOf(link, step) {
	/** @param {string} key */
	function isShown(key) {
		const stepOfNote = stepOf(key);
		return !step || stepOfNote === undefined || stepOfNote === Number(step);
	}
	const entries = Object.entries(noteMapOf(link.notes));
	const shown = Object.fromEntries(entries.filter(([key]) => isShown(key)));
	return checksumOf({
		...link,
		step: 0,
		point: undefined,
		notes: notesOf(shown),
	});
}
