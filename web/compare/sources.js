// Puts a known mistake's play, a returned order, or printed rounds beside the
// right one.

/** @import { Language } from "../locales/format.js" */
/** @import { Model } from "../model/model.js" */
/** @import { Versus } from "../model/extras.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { Mistake, PrintedPlay } from "../wasm/generated.js" */
/** @import { Entry, Puzzle } from "../wasm/types.js" */

import { render, say } from "../locales/check.js";
import { answerOf, plainValue } from "../model/check-result.js";
import { reportOf } from "../model/program.js";
import { puzzleNamed } from "../puzzles/index.js";
import { linkButton } from "../ui/view.js";
import { answerOf as rightAnswer } from "../wasm/reader.js";

/** More is not searched for rounds. */
export const MAX_PRINT_LENGTH = 200_000;

/**
 * @param {Model} model
 * @param {string[]} board
 * @param {Puzzle} puzzle
 * @param {Versus} versus
 */
export function showPlay(model, board, puzzle, versus) {
	model.showBoard(board, puzzle);
	if (model.view === "paint") model.view = "watch";
	model.compare(versus);
}

/**
 * @param {Model} model
 * @param {Checker} checker
 * @param {{ board: string[], puzzle: Puzzle, mistake: Mistake, got?: string | number }} wanted
 *   without `got` it is the plain form
 * @returns {boolean} whether the mistake makes a difference there
 */
export function showMistake(model, checker, { board, puzzle, mistake, got }) {
	const play = checker.mistaken_play(puzzle, board, mistake, got?.toString());
	if (!play) return false;
	// A model that returns its order as a list gives just the letters.
	const answer = play.outcome === "other" ? `[${play.got}]` : answerOf(play);
	showPlay(model, board, puzzle, {
		rounds: play.rounds,
		answer,
		isMistake: true,
		mistake,
		routes: play.routes.map((route) => route.join(" ")).join(";") || undefined,
		note: (language) => render(language, play.message),
	});
	model.showResult();
	return true;
}

/**
 * The play that a wrong answer spells out, if it does.
 * @param {string[]} board
 * @param {Puzzle} puzzle
 * @param {string} answer
 * @returns {Versus | undefined}
 */
export function playOfAnswer(board, puzzle, answer = "") {
	const rounds = puzzleNamed(puzzle).roundsOfAnswer?.(board, answer);
	if (!rounds || answer === rightAnswer(board, puzzle)) return undefined;
	return {
		rounds,
		answer,
		isOfAnswer: true,
		note: (language) => say(language, "from_order"),
	};
}

/** @typedef {{ puzzle: Puzzle, play: PrintedPlay, answer?: string }} Prints */

/**
 * What was assumed in reading the prints.
 * @param {Language} language
 * @param {PrintedPlay} play
 */
const remarks = (
	language,
	{ is_turned, skipped, ends_early, unfallen, unread_from: line },
) => [
	...(is_turned ? [say(language, "prints_turned")] : []),
	...(skipped ? [say(language, "prints_skipped", { count: skipped })] : []),
	...(line ? [say(language, "prints_left_out", { line })] : []),
	...(ends_early && !line && !unfallen
		? [say(language, "prints_end_early")]
		: []),
];

/**
 * Whether the program got the right answer, and only its last rounds were not
 * printed.
 * @param {Prints} prints
 */
const isOnlyUnprinted = ({ puzzle, play, answer }) =>
	play.ends_early && answer === String(rightAnswer(play.board, puzzle));

/**
 * @param {Model} model
 * @param {Prints} prints
 * @param {boolean} [isAfterFall] whether a last print with blocks in mid-air
 *   ends its round
 */
function showPrints(model, { puzzle, play, answer }, isAfterFall) {
	const source =
		play.unfallen && !isAfterFall ? "from_prints_before_fall" : "from_prints";
	showPlay(model, play.board, puzzle, {
		rounds:
			play.unfallen && isAfterFall
				? play.rounds.with(-1, play.unfallen)
				: play.rounds,
		answer,
		note: (language) =>
			[say(language, source), ...remarks(language, play)].join(" "),
	});
}

/**
 * Compares prints that have just come, unless that would take another board
 * than the one on show.
 * @param {Model} model
 * @param {Prints} prints
 * @returns {boolean} whether it did
 */
export function openPrints(model, prints) {
	const { ends_early, unfallen } = prints.play;
	// A last print from the middle of a round is no sign that the program stopped
	// there.
	if (ends_early && unfallen && prints.answer === undefined) return false;
	if (!model.shows(prints.play.board, prints.puzzle) || isOnlyUnprinted(prints))
		return false;
	showPrints(model, prints);
	return true;
}

/**
 * What was made of the prints, and a button that compares them. Where they can
 * be read in two ways, it has one for each.
 * @param {Model} model
 * @param {Prints} prints
 * @param {() => void} [onChosen]
 * @returns {unknown[]}
 */
export function printedOffer(model, prints, onChosen) {
	const { language } = model;
	const { play } = prints;
	if (isOnlyUnprinted(prints)) return [say(language, "prints_unfinished")];
	/** @param {"compare_them" | "before_fall" | "after_fall"} key */
	const choice = (key) =>
		linkButton(say(language, key), () => {
			onChosen?.();
			showPrints(model, prints, key === "after_fall");
			model.showResult();
		});
	const count = play.rounds.length - play.skipped;
	const found = `${[say(language, count ? "holds_rounds" : "holds_no_move", { count }), ...remarks(language, play)].join(" ")} `;
	if (!play.unfallen) return [found, choice("compare_them")];
	return [
		found,
		`${say(language, "when_printed")} `,
		choice("before_fall"),
		" · ",
		choice("after_fall"),
	];
}

/**
 * Whether it is the input of a test that was run.
 * @param {Entry} entry
 */
export const isLogged = (entry) =>
	!entry.error && (entry.got ?? entry.expected) !== undefined;

/**
 * What a pasted log says that the code returned.
 * @param {Entry} [entry]
 */
export function loggedAnswer(entry) {
	const { outcome, value } = reportOf(entry);
	return outcome === "returned" ? plainValue(value) || undefined : outcome;
}
