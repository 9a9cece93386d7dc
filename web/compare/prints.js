// Compares the boards that a program printed with the right play, and says what
// had to be assumed in reading them.

/** @import { Language } from "../locales/format.js" */
/** @import { Model } from "../model/model.js" */
/** @import { PrintedPlay } from "../wasm/generated.js" */
/** @import { Puzzle } from "../wasm/types.js" */

import { say } from "../locales/check.js";
import { showResult } from "../model/checking.js";
import { linkButton } from "../ui/view.js";
import { rightAnswerOf } from "../wasm/reader.js";
import { showPlay } from "./sources.js";

/**
 * @typedef {object} Prints
 * @property {Puzzle} puzzle
 * @property {PrintedPlay} play the rounds that Rust found in the text
 * @property {string} [answer] what the program returned, if that is known
 */

/** A longer text is not searched for rounds, which would hold up the page. */
export const MAX_PRINT_LENGTH = 200_000;

/**
 * A sentence for each thing that was assumed in reading the prints.
 * @param {Language} language
 * @param {PrintedPlay} play
 */
function assumptionsIn(language, play) {
	const sentences = [];
	if (play.is_turned) sentences.push(say(language, "prints_turned"));
	if (play.skipped) {
		sentences.push(say(language, "prints_skipped", { count: play.skipped }));
	}
	if (play.unread_from) {
		sentences.push(
			say(language, "prints_left_out", { line: play.unread_from }),
		);
	} else if (play.ends_early && !play.unfallen) {
		sentences.push(say(language, "prints_end_early"));
	}
	return sentences;
}

/**
 * Whether the program got the right answer, and only left its last rounds
 * unprinted. A comparison would then show a difference that is not there.
 * @param {Prints} prints
 */
function isRightButUnfinished({ puzzle, play, answer }) {
	if (!play.ends_early) return false;
	return answer === String(rightAnswerOf(play.board, puzzle));
}

/**
 * The last print may have blocks in mid-air (`play.unfallen`). Either it was
 * printed before the fall, and `play.rounds` supplies a right fall, or the
 * program really ends its round like that.
 * @param {Model} model
 * @param {Prints} prints
 * @param {{ isAfterFall?: boolean }} [options] `isAfterFall` takes the second
 *   reading
 */
function showPrints(model, prints, { isAfterFall = false } = {}) {
	const { puzzle, play, answer } = prints;
	let rounds = play.rounds;
	if (play.unfallen && isAfterFall) rounds = rounds.with(-1, play.unfallen);
	const isFallAssumed = play.unfallen && !isAfterFall;
	const origin = isFallAssumed ? "from_prints_before_fall" : "from_prints";

	/** @param {Language} language */
	function note(language) {
		return [say(language, origin), ...assumptionsIn(language, play)].join(" ");
	}
	showPlay(model, play.board, puzzle, { rounds, answer, note });
}

/**
 * Compares prints that have just come, without being asked. It holds back if
 * that would change the board on show, or might blame a right program.
 * @param {Model} model
 * @param {Prints} prints
 * @returns {boolean} whether they are compared
 */
export function openPrints(model, prints) {
	const { puzzle, play, answer } = prints;
	// A last print from the middle of a round is no sign that the program stopped
	// there.
	const endsMidRound = play.ends_early && play.unfallen;
	if (endsMidRound && answer === undefined) return false;
	if (!model.shows({ puzzle, rows: play.board })) return false;
	if (isRightButUnfinished(prints)) return false;
	showPrints(model, prints);
	return true;
}

/**
 * How many rounds were read, and what was assumed.
 * @param {Language} language
 * @param {PrintedPlay} play
 */
function summaryOf(language, play) {
	const count = play.rounds.length - play.skipped;
	const id = count === 0 ? "holds_no_move" : "holds_rounds";
	const roundsRead = say(language, id, { count });
	return [roundsRead, ...assumptionsIn(language, play)].join(" ");
}

/**
 * Says what was made of the prints, with a button that compares them. Where
 * they can be read in two ways, there is a button for each.
 * @param {Model} model
 * @param {Prints} prints
 * @param {() => void} [beforeCompare] is called when a button is pressed
 * @returns {unknown[]} the pieces of one paragraph
 */
export function printedOffer(model, prints, beforeCompare) {
	const language = model.language.value;
	if (isRightButUnfinished(prints)) return [say(language, "prints_unfinished")];

	/** @param {"compare_them" | "before_fall" | "after_fall"} label */
	function compareButton(label) {
		function compare() {
			beforeCompare?.();
			showPrints(model, prints, { isAfterFall: label === "after_fall" });
			showResult(model);
		}
		return linkButton(say(language, label), compare);
	}

	const summary = `${summaryOf(language, prints.play)} `;
	if (!prints.play.unfallen) return [summary, compareButton("compare_them")];
	return [
		summary,
		`${say(language, "when_printed")} `,
		compareButton("before_fall"),
		" · ",
		compareButton("after_fall"),
	];
}
