// This folder makes comparisons: another play of a board, which the player
// shows beside the right one. Each source of such a play becomes a `Versus`,
// which is handed to `compare`.
//
//     a known mistake      `showMistake`, offered by the Check view
//     a returned order     `playOfAnswer`
//     printed rounds       `prints.js`, offered by `prints-tool.js` for its own
//                          box, and by `pasted.js` for the board's box
//
// Rust plays the mistakes and reads the prints. This file has the first two
// sources, and `showPlay`, which all of them use.

/** @import { Model } from "../model/model.js" */
/** @import { Versus } from "../model/extras.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { Mistake, MistakenPlay } from "../wasm/generated.js" */
/** @import { Puzzle } from "../wasm/types.js" */

import { render, say } from "../locales/check.js";
import { answerGivenIn } from "../model/check-result.js";
import { showResult } from "../model/checking.js";
import { compare } from "../model/subject.js";
import { showBoard } from "../model/visits.js";
import { puzzleNamed } from "../puzzles/index.js";
import { rightAnswerOf } from "../wasm/reader.js";

/**
 * @typedef {object} MistakeOnBoard
 * @property {string[]} board
 * @property {Puzzle} puzzle
 * @property {Mistake} mistake
 * @property {string | number} [got] what the user's code returned. A mistake
 *   can have several forms, and this picks the one that returns the same.
 *   Without it, the plain form is played
 */

/**
 * Shows a board, with another play of it beside the right one.
 * @param {Model} model
 * @param {string[]} board
 * @param {Puzzle} puzzle
 * @param {Versus} versus
 */
export function showPlay(model, board, puzzle, versus) {
	showBoard(model, { puzzle, rows: board });
	if (model.view.value === "paint") model.view.value = "watch";
	compare(model, versus);
}

/**
 * @param {MistakenPlay} play
 * @param {Mistake} mistake
 * @returns {Versus}
 */
function versusOfMistake(play, mistake) {
	// For a mistake that returns its order as a list, `got` is just the letters.
	const isList = play.outcome === "other";
	const routes = play.routes.map((cells) => cells.join(" ")).join(";");
	return {
		rounds: play.rounds,
		answer: isList ? `[${play.got}]` : answerGivenIn(play),
		isMistake: true,
		mistake,
		routes: routes || undefined,
		note: (language) => render(language, play.message),
	};
}

/**
 * Shows a known mistake's play, if it makes a difference on the board.
 * @param {Model} model
 * @param {Checker} checker
 * @param {MistakeOnBoard} subject
 * @returns {boolean} whether it was shown
 */
export function showMistake(model, checker, { board, puzzle, mistake, got }) {
	const play = checker.mistaken_play(puzzle, board, mistake, got?.toString());
	if (!play) return false;
	showPlay(model, board, puzzle, versusOfMistake(play, mistake));
	showResult(model);
	return true;
}

/**
 * The play that follows from a wrong answer alone. The order "BCA" says which
 * tiles went in each round. A count does not, and gives nothing.
 * @param {string[]} board
 * @param {Puzzle} puzzle
 * @param {string} [answer]
 * @returns {Versus | undefined}
 */
export function playOfAnswer(board, puzzle, answer = "") {
	const rounds = puzzleNamed(puzzle).roundsOfAnswer?.(board, answer);
	if (!rounds) return undefined;
	if (answer === rightAnswerOf(board, puzzle)) return undefined;
	return {
		rounds,
		answer,
		isOfAnswer: true,
		note: (language) => say(language, "from_order"),
	};
}
