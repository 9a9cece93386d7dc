// Reads the attributes that describe a user's own play:
//
//     versus="..B/AAB;..B/..B"     the board after each round
//     versus-routes="0,0 0,1;..."  the ends and bends of each round's route
//     versus-answer="AA"           what it returns, or `threw` or `hung`
//     versus-label="My code"       its title
//
// `parseRounds` splits the first into boards. Once the puzzle's board is known,
// `readOwnPlay` checks all of them against it.

/** @import { Values } from "../../locales/format.js" */
/** @import { Cell, Result } from "../../wasm/types.js" */
/** @import { Versus } from "../presentation.js" */

import { say } from "../../locales/player.js";
import { isOnBoard } from "../../puzzles/cells.js";
import { puzzleNamed } from "../../puzzles/index.js";
import { attributeError, parseRows } from "../attributes.js";

/**
 * @typedef {object} OwnPlay
 * @property {string[][]} boards the rows after each round
 * @property {Cell[][]} routes the path of each round, as far as they are given
 * @property {string} [returned]
 * @property {string} [label]
 */

/** 4 MiB, which is also the limit for pasted text. */
const MAX_ATTRIBUTE_LENGTH = 4 * 2 ** 20;
/** A longer answer or label is cut. */
const MAX_TEXT_LENGTH = 60;

/**
 * Throws `bad_versus` if a board or a route does not fit the result's board.
 * @param {Versus} versus
 * @param {Result} result
 * @returns {OwnPlay}
 */
export function readOwnPlay({ rounds, routes = "", answer, label }, result) {
	checkBoards(rounds, result);
	return {
		boards: rounds,
		routes: parseRoutes(routes, result.rows),
		returned: parseAnswer(answer, result),
		label: parseLabel(label),
	};
}

/** @param {string | undefined} attribute */
export function parseLabel(attribute) {
	return attribute?.trim().slice(0, MAX_TEXT_LENGTH);
}

/**
 * @param {"versus_size" | "versus_cell" | "versus_long" | "versus_route"} key
 * @param {Values} [values]
 */
function badVersus(key, values) {
	return attributeError("bad_versus", (language) => say(language, key, values));
}

/**
 * Throws `bad_versus` if the attribute is too long.
 * @param {string} attribute
 * @returns {string[][]} the rows after each round
 */
export function parseRounds(attribute) {
	if (attribute.length > MAX_ATTRIBUTE_LENGTH) throw badVersus("versus_long");
	const text = attribute.trim().replace(/;$/, "");
	return text === "" ? [] : text.split(";").map(parseRows);
}

/**
 * @param {string[][]} boards
 * @param {Result} result
 */
function checkBoards(boards, result) {
	const height = result.rows.length;
	const width = result.rows[0].length;
	const { brushes } = puzzleNamed(result.puzzle);
	const allowed = new Set([...result.rows.join(""), ...brushes]);

	for (const [index, rows] of boards.entries()) {
		const number = index + 1;
		for (const character of rows.join("")) {
			if (allowed.has(character)) continue;
			throw badVersus("versus_cell", { number, cell: character });
		}
		const hasSameSize =
			rows.length === height && rows.every((row) => row.length === width);
		if (!hasSameSize) throw badVersus("versus_size", { number, height, width });
	}
}

/**
 * @param {string} attribute
 * @param {string[]} rows
 */
function parseRoutes(attribute, rows) {
	if (attribute.length > MAX_ATTRIBUTE_LENGTH) throw badVersus("versus_long");
	const routes = attribute.trim().match(/[^;]+/g) ?? [];
	return routes.map((route, index) => {
		const path = route.trim().split(/\s+/).map(parseCell);
		const isValid =
			path.length >= 2 && path.every((cell) => isOnBoard(cell, rows));
		if (!isValid) throw badVersus("versus_route", { number: index + 1 });
		return path;
	});
}

/**
 * @param {string} text as in `0,2`
 * @returns {Cell}
 */
function parseCell(text) {
	const [row, col] = text.split(",");
	return [Number(row), Number(col)];
}

/**
 * @param {string | undefined} attribute
 * @param {Result} result
 */
function parseAnswer(attribute, result) {
	if (attribute === undefined) return undefined;
	let answer = attribute.trim();
	// Where the answer is text anyway, quotes round it change nothing. Round a
	// count they stay, since returning "14" for 14 is a mistake.
	if (typeof result.answer === "string") {
		answer = answer.replace(/^"(.+)"$/, "$1");
	}
	return answer.slice(0, MAX_TEXT_LENGTH);
}
