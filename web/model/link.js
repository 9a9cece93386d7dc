// A puzzle, board and position as a URL fragment:
// `v1-f4x5-CCBDEAAADEAAABFCCBBF-2-<check>`. Letters, digits and single hyphens
// are all that Markdown leaves alone. `docs/formats.md` has the format.

/** @import { Language } from "../locales/format.js" */
/** @import { ListingLanguage } from "../puzzles/types.js" */
/** @import { Puzzle } from "../wasm/types.js" */
/** @import { Extras, Versus } from "./extras.js" */

import { say } from "../locales/page.js";
import { MAX_NOTES_LENGTH } from "../player/limits.js";
import { PUZZLES, puzzleNamed } from "../puzzles/index.js";
import { lengthOf } from "./notes.js";

/**
 * @typedef {{ puzzle: Puzzle, rows: string[], step: number, point?: string, method?: ListingLanguage, isPlayed?: boolean } & Extras} Link
 */

/** The method's languages, as a link spells them. */
export const LISTINGS = {
	Python: "py",
	Java: "java",
	"C++": "cpp",
	JavaScript: "js",
};

const NEWEST = 3;
/** Part of the format: these cap what a short link can unfold into. */
const MAX_SIDE = 500;
const MAX_CELLS_COMPARED = 2 ** 21;
const BEFORE_A = "a".charCodeAt(0) - 1;

export class LinkError extends Error {
	/**
	 * @param {"damaged" | "newer" | "board_too_large" | "comparison_too_large" | "notes_too_long"} code
	 * @param {number} [limit] the one that it is past
	 */
	constructor(code, limit) {
		super(say("en", `link_${code}`, { limit }));
		this.code = code;
		this.limit = limit;
	}

	/** @param {Language} language */
	describe(language) {
		return say(language, `link_${this.code}`, { limit: this.limit });
	}
}

/**
 * 32-bit FNV-1a, which any one changed character alters.
 * @param {string} text
 */
function checksum(text) {
	let hash = 0x811c9dc5;
	for (let at = 0; at < text.length; at++)
		hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
	return (hash >>> 0).toString(36).padStart(7, "0");
}

/**
 * Any text in letters and digits.
 * @param {string} text
 */
const spelt = (text) =>
	text.replace(/[^A-Za-tv-z\d]/g, (sign) => `u${sign.charCodeAt(0)}u`);
/** @param {string} text */
const unspelt = (text) =>
	text.replace(/u(\d+)u/g, (_, code) => String.fromCharCode(code));

/** @param {string} [text] */
const linesOf = (text = "") =>
	unspelt(text)
		.split("\n")
		.map((each) => each || undefined);

/**
 * Each round gives just what has changed.
 * @param {Versus} versus
 * @param {string[]} start
 */
function encodeVersus({ rounds, answer, isMistake }, start) {
	const changes = rounds.map((rows, round) => {
		const before = (rounds[round - 1] ?? start).join("");
		const cells = rows
			.join("")
			.replace(/./g, (cell, at) =>
				cell === before[at]
					? "="
					: cell === "."
						? "e"
						: cell === "*"
							? "w"
							: cell,
			);
		return `r${cells.replace(/=+/g, (run) => String(run.length))}`;
	});
	return `-${isMistake ? "m" : "c"}${changes.join("")}${answer === undefined ? "" : `a${spelt(answer)}`}`;
}

/**
 * @param {string} text
 * @param {string[]} start
 * @returns {Versus}
 */
function decodeVersus(text, start) {
	const [play, answer] = text.split(/a(.*)/);
	const [source, ...changes] = play.split("r");
	let before = start.join("");
	if (changes.length * before.length > MAX_CELLS_COMPARED)
		throw new LinkError("comparison_too_large", MAX_CELLS_COMPARED);
	const rounds = changes.map((change) => {
		let at = 0;
		before = change.replace(/\d+|./g, (run) => {
			const from = at;
			at += Number(run) || 1;
			return Number(run)
				? before.slice(from, at)
				: run === "e"
					? "."
					: run === "w"
						? "*"
						: run;
		});
		return cut(before, start.length, start[0].length);
	});
	return {
		rounds,
		answer: answer && unspelt(answer),
		isMistake: source === "m",
	};
}

/**
 * @param {string} cells
 * @param {number} height
 * @param {number} width
 */
function cut(cells, height, width) {
	if (cells.length !== height * width) throw new LinkError("damaged");
	return Array.from({ length: height }, (_, row) =>
		cells.slice(row * width, (row + 1) * width),
	);
}

/**
 * It is of the earliest version that can hold it, which most releases can open.
 * @param {Link} link
 */
export function encodeLink({
	puzzle,
	rows,
	step,
	point,
	versus,
	notes,
	method,
	isPlayed,
}) {
	const cells = rows
		.join("")
		.replace(/\.+|\*{1,26}/g, (run) =>
			run[0] === "."
				? String(run.length)
				: String.fromCharCode(BEFORE_A + run.length),
		);
	const added = [point, notes?.marks, notes?.captions, notes?.coordinates]
		.join("\n")
		.trimEnd();
	const mistake = [versus?.mistake, versus?.routes].join("\n").trimEnd();
	const extras =
		(versus ? encodeVersus(versus, rows) : "") +
		(mistake && `-k${spelt(mistake)}`) +
		(method ? `-w${LISTINGS[method]}` : "") +
		(isPlayed ? "-p" : "") +
		(added && `-n${spelt(added)}`);
	// Marks with a colour, a side or a text came with version 3.
	const isThird =
		mistake || method || isPlayed || /["a-wyz]/.test(notes?.marks ?? "");
	const body = `v${isThird ? 3 : extras ? 2 : 1}-${puzzleNamed(puzzle).linkLetter}${rows.length}x${rows[0].length}-${cells}-${step}${extras}`;
	return `${body}-${checksum(body)}`;
}

/**
 * @param {string} fragment without its `#`
 * @returns {Link}
 */
export function decodeLink(fragment) {
	if (Number(fragment.match(/^v(\d+)-/)?.[1]) > NEWEST)
		throw new LinkError("newer");
	// A link in prose may pick up the punctuation after it.
	const parts = fragment.match(
		/^(v[123]-([a-z])([1-9]\d*)x([1-9]\d*)-([A-Za-z\d]+)-(\d+)(?:-([cm][A-Za-z\d]*))?(?:-k([A-Za-z\d]+))?(?:-w(py|java|cpp|js))?(-p)?(?:-n([A-Za-z\d]+))?)-([a-z\d]{7})[.,)]*$/,
	);
	const puzzle = PUZZLES.find(
		({ linkLetter }) => linkLetter === parts?.[2],
	)?.name;
	if (!parts || !puzzle || checksum(parts[1]) !== parts[12])
		throw new LinkError("damaged");
	const [height, width, step] = [parts[3], parts[4], parts[6]].map(Number);
	if (height > MAX_SIDE || width > MAX_SIDE)
		throw new LinkError("board_too_large", MAX_SIDE);

	let room = height * width;
	const cells = parts[5].replace(/\d+|[a-z]/g, (run) => {
		const isWall = run >= "a";
		const length = isWall ? run.charCodeAt(0) - BEFORE_A : Number(run);
		room -= length;
		if (room < 0) throw new LinkError("damaged");
		return (isWall ? "*" : ".").repeat(length);
	});
	const rows = cut(cells, height, width);
	const [point, marks, captions, coordinates] = linesOf(parts[11]);
	const method = /** @type {ListingLanguage[]} */ (Object.keys(LISTINGS)).find(
		(name) => LISTINGS[name] === parts[9],
	);
	const [mistake, routes] = linesOf(parts[8]);
	if (lengthOf({ marks, captions }) > MAX_NOTES_LENGTH)
		throw new LinkError("notes_too_long", MAX_NOTES_LENGTH);
	return {
		puzzle,
		rows,
		step,
		...(parts[7] && {
			versus: {
				...decodeVersus(parts[7], rows),
				...(parts[8] && { mistake, routes }),
			},
		}),
		...(method && { method }),
		...(parts[10] && { isPlayed: true }),
		...(parts[11] && { point, notes: { marks, captions, coordinates } }),
	};
}
