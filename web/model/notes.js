// An author's notes in their two forms. The player and links take `Notes`: one text
// for all marks, and one for all captions. A figure stores `NoteMap`: a text for
// each note, so that a change to one never touches another. Their keys are:
//
//     marks 3        the marks of step 3, such as "0,0; 1,1 1,2"
//     caption 3      its caption. An empty one hides the usual caption
//     caption 3A     its caption while the tile A is pointed at
//     coordinates    "none" hides the numbers of rows and columns

/** @import { Notes } from "./extras.js" */

/** @typedef {Record<string, string>} NoteMap */

/** Puts step 9 before step 10. */
const KEY_ORDER = new Intl.Collator("en", { numeric: true });

/** One mark in the `marks` attribute, after its step. */
const STEP_AND_MARK = /(?:^|;)\s*(\d+)\s*:([^;]+)/g;

/**
 * The step that a note is for. `coordinates` has none.
 * @param {string} key
 */
export function stepOf(key) {
	const digits = key.match(/\d+/)?.[0];
	return digits ? Number(digits) : undefined;
}

/**
 * In characters, as the limit counts them.
 * @param {Notes} notes
 */
export function lengthOf({ marks = "", captions = "" }) {
	return marks.length + captions.length;
}

/**
 * @param {string} captions as the attribute has them
 * @returns {[step: string, caption: unknown][]}
 */
function parseCaptions(captions) {
	try {
		return Object.entries(JSON.parse(captions));
	} catch {
		return [];
	}
}

/**
 * @param {Notes} [notes]
 * @returns {NoteMap}
 */
export function noteMapOf({ marks = "", captions = "{}", coordinates } = {}) {
	/** @type {NoteMap} */
	const noteMap = {};
	if (coordinates !== undefined) noteMap.coordinates = coordinates;
	for (const [, step, mark] of marks.matchAll(STEP_AND_MARK)) {
		const key = `marks ${step}`;
		const earlierMarks = key in noteMap ? `${noteMap[key]}; ` : "";
		noteMap[key] = earlierMarks + mark.trim();
	}
	for (const [step, caption] of parseCaptions(captions)) {
		if (typeof caption === "string") noteMap[`caption ${step}`] = caption;
	}
	return noteMap;
}

/**
 * The notes of one kind, in the order of their steps.
 * @param {NoteMap} noteMap
 * @param {"marks" | "caption"} kind
 * @returns {[step: string, text: string][]}
 */
export function notesOfKind(noteMap, kind) {
	const prefix = `${kind} `;
	return Object.keys(noteMap)
		.filter((key) => key.startsWith(prefix))
		.sort(KEY_ORDER.compare)
		.map((key) => [key.slice(prefix.length), noteMap[key]]);
}

/**
 * @param {NoteMap} noteMap
 * @returns {Notes} the same texts for the same notes, in whatever order they came
 */
export function notesOf(noteMap) {
	const marks = notesOfKind(noteMap, "marks").flatMap(([step, text]) =>
		text.split("; ").map((mark) => `${step}: ${mark}`),
	);
	const captions = notesOfKind(noteMap, "caption");
	const captionsJson = JSON.stringify(Object.fromEntries(captions));
	return {
		marks: marks.length > 0 ? marks.join("; ") : undefined,
		captions: captions.length > 0 ? captionsJson : undefined,
		coordinates: noteMap.coordinates,
	};
}

/**
 * @param {NoteMap} one
 * @param {NoteMap} other
 */
export function areSame(one, other) {
	return JSON.stringify(notesOf(one)) === JSON.stringify(notesOf(other));
}
