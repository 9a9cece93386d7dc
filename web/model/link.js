// A board, its subject and a position as a URL fragment:
//
//     v3-f4x5-CCBDEAAADEAAABFCCBBF-2-<checksum>
//
// Letters, digits and single hyphens are all that Markdown leaves alone.
// `docs/formats.md` has the format. Each version only added optional parts, so one
// pattern reads them all.

/** @import { Language } from "../locales/format.js" */
/** @import { ListingLanguage } from "../puzzles/types.js" */
/** @import { Puzzle } from "../wasm/types.js" */
/** @import { Notes, Versus } from "./extras.js" */

import { say } from "../locales/page.js";
import { MAX_NOTES_LENGTH } from "../player/limits.js";
import { PUZZLES, puzzleNamed } from "../puzzles/index.js";
import { lengthOf } from "./notes.js";

/**
 * @typedef {object} Link
 * @property {Puzzle} puzzle
 * @property {string[]} rows
 * @property {number} step
 * @property {string} [point] the letter whose routes are shown
 * @property {Versus} [versus]
 * @property {ListingLanguage} [method] if the method is shown, its language
 * @property {boolean} [isPlayed] whether it is a game
 * @property {Notes} [notes]
 */

/** The method's languages, as a link spells them. */
const LISTING_CODES = {
	Python: "py",
	Java: "java",
	"C++": "cpp",
	JavaScript: "js",
};

export const LISTING_LANGUAGES = /** @type {ListingLanguage[]} */ (
	Object.keys(LISTING_CODES)
);

const VERSION = 3;

// These two are part of the format. They cap what a short link can unfold into.
const MAX_SIDE = 500;
const MAX_CELLS_COMPARED = 2 ** 21;

/** A run of walls is one small letter: `a` for one wall, and `z` for 26. */
const WALL_RUNS = "abcdefghijklmnopqrstuvwxyz";

/** In a comparison, these letters stand for the two signs. */
const SIGN_LETTERS = /** @type {Record<string, string>} */ ({
	".": "e",
	"*": "w",
});
const LETTER_SIGNS = /** @type {Record<string, string>} */ ({ e: ".", w: "*" });

const LINK_PATTERN = new RegExp(
	[
		"^(?<body>v[123]",
		"-(?<puzzleLetter>[a-z])(?<height>[1-9]\\d*)x(?<width>[1-9]\\d*)",
		"-(?<cells>[A-Za-z\\d]+)",
		"-(?<step>\\d+)",
		"(?:-(?<versus>[cm][A-Za-z\\d]*))?",
		"(?:-k(?<mistake>[A-Za-z\\d]+))?",
		"(?:-w(?<listing>py|java|cpp|js))?",
		"(?<game>-p)?",
		"(?:-n(?<notes>[A-Za-z\\d]+))?",
		")-(?<sum>[a-z\\d]{7})",
		// A link in prose may pick up the punctuation after it.
		"[.,)]*$",
	].join(""),
);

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
 * 32-bit FNV-1a, which any one changed character alters, as 7 digits in base 36.
 * @param {string} text
 */
export function checksum(text) {
	let hash = 0x811c9dc5;
	for (let index = 0; index < text.length; index++) {
		hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
	}
	return (hash >>> 0).toString(36).padStart(7, "0");
}

// Writing.

/**
 * Any text in letters and digits. Other characters, and `u` itself, become their
 * code between two `u`s.
 * @param {string} text
 */
function escapeText(text) {
	return text.replace(/[^A-Za-tv-z\d]/g, (sign) => `u${sign.charCodeAt(0)}u`);
}

/**
 * A part of the link that holds a few texts, or nothing if all of them are missing.
 * @param {string} prefix
 * @param {(string | undefined)[]} texts
 */
function encodeTexts(prefix, texts) {
	const lines = texts.join("\n").trimEnd();
	return lines ? prefix + escapeText(lines) : "";
}

/**
 * A round as its changes: a number stands for that many cells that are as before.
 * @param {string} cells
 * @param {string} cellsBefore
 */
function encodeRound(cells, cellsBefore) {
	const changes = cells.replace(/./g, (cell, index) => {
		if (cell === cellsBefore[index]) return "=";
		return SIGN_LETTERS[cell] ?? cell;
	});
	return `r${changes.replace(/=+/g, (run) => String(run.length))}`;
}

/**
 * @param {Versus} versus
 * @param {string[]} startRows
 */
function encodeVersus(versus, startRows) {
	const { rounds, answer, isMistake, mistake, routes } = versus;
	let text = isMistake ? "-m" : "-c";
	let before = startRows;
	for (const rows of rounds) {
		text += encodeRound(rows.join(""), before.join(""));
		before = rows;
	}
	if (answer !== undefined) text += `a${escapeText(answer)}`;
	return text + encodeTexts("-k", [mistake, routes]);
}

/**
 * The parts that every link has, such as `f2x2-AAAA-0`.
 * @param {Link} link
 */
export function encodeBoardAndStep({ puzzle, rows, step }) {
	const cells = rows
		.join("")
		.replace(/\.+/g, (run) => String(run.length))
		.replace(/\*{1,26}/g, (run) => WALL_RUNS[run.length - 1]);
	const size = `${rows.length}x${rows[0].length}`;
	return `${puzzleNamed(puzzle).linkLetter}${size}-${cells}-${step}`;
}

/**
 * The optional parts, each with the hyphen before it.
 * @param {Link} link
 */
export function encodeExtras(link) {
	const { rows, versus, method, isPlayed, point, notes = {} } = link;
	let text = "";
	if (versus) text += encodeVersus(versus, rows);
	if (method) text += `-w${LISTING_CODES[method]}`;
	if (isPlayed) text += "-p";
	const { marks, captions, coordinates } = notes;
	return text + encodeTexts("-n", [point, marks, captions, coordinates]);
}

/** @param {Link} link */
export function encodeLink(link) {
	const body = `v${VERSION}-${encodeBoardAndStep(link)}${encodeExtras(link)}`;
	return `${body}-${checksum(body)}`;
}

// Reading.

/** @param {string} text */
function unescapeText(text) {
	return text.replace(/u(\d+)u/g, (_, code) => String.fromCharCode(code));
}

/**
 * @param {string} part what `encodeTexts` wrote after its prefix
 * @returns {(string | undefined)[]}
 */
function decodeTexts(part) {
	const lines = unescapeText(part).split("\n");
	return lines.map((line) => line || undefined);
}

/**
 * @param {string} cells
 * @param {number} height
 * @param {number} width
 */
function cutIntoRows(cells, height, width) {
	if (cells.length !== height * width) throw new LinkError("damaged");
	return Array.from({ length: height }, (_, row) =>
		cells.slice(row * width, (row + 1) * width),
	);
}

/**
 * @param {string} part
 * @param {number} height
 * @param {number} width
 */
function decodeBoard(part, height, width) {
	if (height > MAX_SIDE || width > MAX_SIDE) {
		throw new LinkError("board_too_large", MAX_SIDE);
	}
	let room = height * width;
	const cells = part.replace(/\d+|[a-z]/g, (run) => {
		const isWall = WALL_RUNS.includes(run);
		const length = isWall ? WALL_RUNS.indexOf(run) + 1 : Number(run);
		room -= length;
		if (room < 0) throw new LinkError("damaged");
		return (isWall ? "*" : ".").repeat(length);
	});
	return cutIntoRows(cells, height, width);
}

/**
 * @param {string} changes what `encodeRound` wrote after its `r`
 * @param {string} cellsBefore
 */
function decodeRound(changes, cellsBefore) {
	let cells = "";
	for (const [token] of changes.matchAll(/\d+|./g)) {
		const unchangedCount = Number(token);
		if (unchangedCount) {
			cells += cellsBefore.slice(cells.length, cells.length + unchangedCount);
		} else {
			cells += LETTER_SIGNS[token] ?? token;
		}
	}
	return cells;
}

/**
 * @param {string} part
 * @param {string[]} startRows
 * @returns {Versus}
 */
function decodeVersus(part, startRows) {
	const [play, answer] = part.split(/a(.*)/);
	const [source, ...changesOfRounds] = play.split("r");
	let cells = startRows.join("");
	if (changesOfRounds.length * cells.length > MAX_CELLS_COMPARED) {
		throw new LinkError("comparison_too_large", MAX_CELLS_COMPARED);
	}

	const rounds = [];
	for (const changes of changesOfRounds) {
		cells = decodeRound(changes, cells);
		rounds.push(cutIntoRows(cells, startRows.length, startRows[0].length));
	}
	return {
		rounds,
		answer: answer && unescapeText(answer),
		isMistake: source === "m",
	};
}

/**
 * Throws a `LinkError` if the fragment cannot be shown.
 * @param {string} fragment without its `#`
 * @returns {Link}
 */
export function decodeLink(fragment) {
	const version = Number(fragment.match(/^v(\d+)-/)?.[1]);
	if (version > VERSION) throw new LinkError("newer");

	const parts = fragment.match(LINK_PATTERN)?.groups;
	const puzzle = PUZZLES.find(
		({ linkLetter }) => linkLetter === parts?.puzzleLetter,
	);
	if (!parts || !puzzle || checksum(parts.body) !== parts.sum) {
		throw new LinkError("damaged");
	}

	const height = Number(parts.height);
	const width = Number(parts.width);
	const rows = decodeBoard(parts.cells, height, width);
	/** @type {Link} */
	const link = { puzzle: puzzle.name, rows, step: Number(parts.step) };

	if (parts.versus) link.versus = decodeVersus(parts.versus, rows);
	if (link.versus && parts.mistake) {
		const [mistake, routes] = decodeTexts(parts.mistake);
		link.versus = { ...link.versus, mistake, routes };
	}
	if (parts.listing) {
		link.method = LISTING_LANGUAGES.find(
			(language) => LISTING_CODES[language] === parts.listing,
		);
	}
	if (parts.game) link.isPlayed = true;
	if (parts.notes) {
		const [point, marks, captions, coordinates] = decodeTexts(parts.notes);
		link.point = point;
		link.notes = { marks, captions, coordinates };
		if (lengthOf(link.notes) > MAX_NOTES_LENGTH) {
			throw new LinkError("notes_too_long", MAX_NOTES_LENGTH);
		}
	}
	return link;
}

/**
 * As `decodeLink`, but it returns its error.
 * @param {string} fragment
 * @returns {Link | LinkError}
 */
export function readLink(fragment) {
	try {
		return decodeLink(fragment);
	} catch (error) {
		if (error instanceof LinkError) return error;
		throw error;
	}
}
