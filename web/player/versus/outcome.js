// How a user's own play turned out beside the right play, and the words for
// that: the titles of the two boards, and the sentence under them.

/** @import { Language } from "../../locales/format.js" */
/** @import { Difference } from "../../puzzles/types.js" */
/** @import { Result } from "../../wasm/types.js" */
/** @import { OwnPlay } from "./attribute.js" */

import { say } from "../../locales/player.js";

/**
 * What went wrong in the first round that ends on different boards.
 * @typedef {Difference & { round: number }} FirstDifference `round` is from 1
 */

export class Outcome {
	#ownPlay;
	#answer;
	#difference;

	/**
	 * @param {OwnPlay} ownPlay
	 * @param {Result["answer"]} answer the right one
	 * @param {FirstDifference | undefined} difference none if every board matches
	 */
	constructor(ownPlay, answer, difference) {
		this.#ownPlay = ownPlay;
		this.#answer = answer;
		this.#difference = difference;
	}

	/** Whether the program crashed or hung, in place of returning. */
	get #failure() {
		const { returned } = this.#ownPlay;
		return returned === "threw" || returned === "hung" ? returned : undefined;
	}

	get #hasRightAnswer() {
		return this.#ownPlay.returned === String(this.#answer);
	}

	/** Whether nothing that is known of the own play is wrong. */
	get isRight() {
		return !this.#difference && !this.isCrossed;
	}

	/**
	 * Whether the own play's title has a cross. If its answer is known, that
	 * alone decides: a right answer has no cross, even after wrong boards.
	 */
	get isCrossed() {
		if (this.#ownPlay.returned !== undefined) return !this.#hasRightAnswer;
		return this.#difference !== undefined;
	}

	/**
	 * What the own play's title starts with. A tick needs the answer to be known.
	 */
	get #titlePrefix() {
		if (this.isCrossed) return "✗ ";
		if (this.#hasRightAnswer && !this.#difference) return "✓ ";
		return "";
	}

	/**
	 * The own play's title and the right play's, as in "✗ My code: 8".
	 * @param {Language} language
	 */
	titles(language) {
		const { label, returned } = this.#ownPlay;
		const ownName = this.#titlePrefix + (label || say(language, "own"));
		const ownAnswer = this.#failure ? say(language, this.#failure) : returned;
		const rightName = `✓ ${say(language, "right")}`;
		return [
			titleOf(ownName, ownAnswer),
			titleOf(rightName, String(this.#answer)),
		];
	}

	/**
	 * Says where the own play goes wrong, or that it does not.
	 * @param {Language} language
	 */
	sentence(language) {
		if (!this.#difference) return this.#describeMatchingBoards(language);
		return this.#describeDifference(language, this.#difference);
	}

	/** @param {Language} language */
	#describeMatchingBoards(language) {
		const { returned } = this.#ownPlay;
		if (returned === undefined) return say(language, "boards_match");
		if (this.#failure) {
			const ending = say(language, `then_${this.#failure}`);
			return `${say(language, "boards_match")} ${ending}`;
		}
		if (this.#hasRightAnswer) return say(language, "all_matches");

		const isCount = /^-?\d+$/.test(returned);
		return say(language, isCount ? "only_count" : "only_value", {
			got: visibleAnswer(returned),
			answer: this.#answer,
		});
	}

	/**
	 * @param {Language} language
	 * @param {FirstDifference} difference
	 */
	#describeDifference(language, { key, values, round }) {
		const failure = this.#failure;
		const lastOwnRound = this.#ownPlay.boards.length;
		if (failure && round > lastOwnRound) {
			return say(language, `${failure}_in_round`, { round });
		}

		const sentences = [say(language, key, { ...values, round })];
		// Only part of such a square is left, so its outline needs explaining.
		if (key === "missed_overlap") sentences.push(say(language, "outlined"));
		if (failure && round === lastOwnRound) {
			sentences.push(say(language, `then_${failure}`));
		}
		if (this.#hasRightAnswer) sentences.push(say(language, "same_answer"));
		return sentences.join(" ");
	}
}

/**
 * @param {string} name
 * @param {string | undefined} answer
 */
function titleOf(name, answer) {
	if (answer === undefined) return name;
	return `${name}: ${visibleAnswer(answer)}`;
}

/**
 * An empty answer is shown as a pair of quotes.
 * @param {string} answer
 */
function visibleAnswer(answer) {
	return answer || '""';
}
