// Reads a returned value as people type it, or copy it from the judge: `014`,
// `16개`, `bca`, `"BCA"` or `['B', 'C']`.

/** @import { Run } from "../../wasm/checker-types.js" */

/**
 * A value, with any quotes round it, then any word that a sentence would put after
 * it, and a full stop. It matches every text.
 */
const VALUE =
	/^(?<quote>["'“‘]?)(?<value>.*?)["'”’]?\s*(?:개|입니다|BLOCKS?)?\.?$/s;
const INTEGER = /^-?\d{1,9}$/;
const LIST = /^[[({].*[\])}]$/s;
const LETTERS = /^[A-Z]*$/;

/**
 * @param {string} text
 * @param {"count" | "order"} kind the kind of answer that the puzzle has
 * @returns {Run | undefined} a run that returned this value, or nothing if the
 *   text cannot be an answer to the puzzle
 */
export function readTypedAnswer(text, kind) {
	// NFKC turns the full-width digits and letters of a Korean keyboard into ASCII.
	const normalised = text.normalize("NFKC").trim().toUpperCase();
	const { quote, value } = normalised.match(VALUE)?.groups ?? {};

	if (kind === "count") {
		if (!INTEGER.test(value)) return undefined;
		// A number in quotes was returned as a string, whose outcome is `order`.
		const outcome = quote ? "order" : "count";
		return { outcome, text: String(Number(value)) };
	}
	if (LIST.test(value)) return { outcome: "other", text: value };
	if (LETTERS.test(value)) return { outcome: "order", text: value };
	return undefined;
}
