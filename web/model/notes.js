// An author's notes as separate entries, so that a change to one never touches
// another. The keys are `marks 3`, `caption 3`, `caption 3A` (while A is
// pointed at) and `coordinates`.

/** @import { Notes } from "./extras.js" */

/** @typedef {Record<string, string | undefined | null>} Entries */

const KEY_ORDER = new Intl.Collator("en", { numeric: true });

/**
 * The fields that hold text.
 * @param {unknown} record
 * @returns {Record<string, string>}
 */
export const textsOf = (record) =>
	Object.fromEntries(
		Object.entries(Object(record)).filter(
			([, value]) => typeof value === "string",
		),
	);

/**
 * The step that an entry is for. `coordinates` has none.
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
export const lengthOf = ({ marks = "", captions = "" }) =>
	marks.length + captions.length;

/**
 * @param {Notes} [notes]
 * @returns {Entries}
 */
export function entriesOf({ marks = "", captions = "{}", coordinates } = {}) {
	/** @type {Entries} */
	const entries = { coordinates };
	for (const [, step, mark] of marks.matchAll(/(?:^|;)\s*(\d+)\s*:([^;]+)/g)) {
		const key = `marks ${step}`;
		entries[key] = (entries[key] ? `${entries[key]}; ` : "") + mark.trim();
	}
	try {
		for (const [key, words] of Object.entries(JSON.parse(captions)))
			entries[`caption ${key}`] = words;
	} catch {
		// The player names captions that cannot be read.
	}
	return textsOf(entries);
}

/**
 * @param {Entries} entries
 * @returns {Notes} the same text for the same entries, in whatever order they
 *   came
 */
export function notesOf(entries) {
	const sorted = Object.entries(textsOf(entries)).sort(([a], [b]) =>
		KEY_ORDER.compare(a, b),
	);
	/** @param {string} kind */
	const ofKind = (kind) =>
		sorted
			.filter(([key]) => key.startsWith(`${kind} `))
			.map(([key, text]) => [key.slice(kind.length + 1), text]);
	const marks = ofKind("marks").flatMap(([step, text]) =>
		text.split("; ").map((mark) => `${step}: ${mark}`),
	);
	const captions = ofKind("caption");
	return {
		marks: marks.join("; ") || undefined,
		captions:
			captions.length > 0
				? JSON.stringify(Object.fromEntries(captions))
				: undefined,
		coordinates: entries.coordinates ?? undefined,
	};
}

/**
 * @param {Entries} one
 * @param {Entries} other
 */
export const areSame = (one, other) =>
	JSON.stringify(notesOf(one)) === JSON.stringify(notesOf(other));
