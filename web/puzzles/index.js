// All that the page knows about each puzzle, and the one list of them.
//
// Rust solves a board and returns a `Result`, which lists the rounds. A
// puzzle's module turns that into what the player needs: the steps of a round,
// what each step draws, and its caption. It works out no rule itself.
//
//     Result + Step -> action()  -> Frame -> draw.js, with web/player/draw.js
//                   -> caption() -> a sentence of web/locales/*/player.ftl
//
// `PuzzleModule` in types.d.ts says what a module must give. The other files in
// this folder are helpers for every puzzle. Each puzzle's folder has:
//
//     index.js         the module itself, with its steps
//     caption.js       the words for a step, and the running score
//     draw.js          what it draws besides tiles, and where a zoomed view looks
//     move.js          the check of a reader's move in a game
//     difference.js    what a user's play got wrong in a round
//     teaching.js      its course, and which lines of its method are explained
//     method/          a model solution in each language
//     wrong-sample.js  a solution with a known mistake, for a newcomer to check
//
// To add a caption, write its message in each web/locales/*/player.ftl, and
// choose it in the puzzle's caption.js.
//
// To add a puzzle, once Rust solves it, give it such a folder and add its
// module to `BY_NAME` below. Other folders reach a module only through this
// file. docs/development.md has the steps outside web/puzzles.

/** @import { Puzzle } from "../wasm/types.js" */
/** @import { PuzzleModule } from "./types.js" */

import { friends4 } from "./friends4/index.js";
import { sacheon } from "./sacheon/index.js";

/** @type {Record<Puzzle, PuzzleModule>} */
const BY_NAME = { friends4, sacheon };

/** Every puzzle, in the order that the page lists them. */
export const PUZZLES = Object.values(BY_NAME);

/** @param {Puzzle} name */
export function puzzleNamed(name) {
	return BY_NAME[name];
}

/**
 * The address of a puzzle's page on the judge.
 * @param {Puzzle} name
 */
export function problemUrl(name) {
	const { problemNumber } = puzzleNamed(name);
	return `https://school.programmers.co.kr/learn/courses/30/lessons/${problemNumber}`;
}
