// The timeline of a game. Until the game ends, it keeps back every text that
// could give a move or the answer away, and shows the game's own words.

/** @import { Language } from "../../locales/format.js" */
/** @import { Pair, Result } from "../../wasm/types.js" */
/** @import { Game } from "./game.js" */

import { say } from "../../locales/player.js";
import { Timeline } from "../timeline.js";

export class GameTimeline extends Timeline {
	#getGame;

	/**
	 * @param {Result} result
	 * @param {() => Game} getGame a function, since a game needs its timeline
	 *   before it exists itself
	 */
	constructor(result, getGame) {
		super(result);
		this.#getGame = getGame;
	}

	get #hasEnded() {
		return Boolean(this.#getGame().ending);
	}

	/**
	 * The sampled steps' words go into the page, unseen, where they could be
	 * read.
	 * @override
	 */
	sampleSteps() {
		return this.#hasEnded ? super.sampleSteps() : [0];
	}

	/**
	 * @override
	 * @param {Language} language
	 */
	pairCaptions(language) {
		return this.#hasEnded ? super.pairCaptions(language) : [];
	}

	/**
	 * @override
	 * @param {Language} language
	 * @param {number} step
	 * @param {Pair} [pair]
	 */
	caption(language, step, pair) {
		const game = this.#getGame();
		if (!game.ending) return game.prompt(language);

		const caption = super.caption(language, step, pair);
		if (game.ending !== "solved" || pair) return caption;

		const { mistakes, hints } = game;
		const key = mistakes + hints > 0 ? "game_solved" : "game_flawless";
		return `${say(language, key, { mistakes, hints })}\n${caption}`;
	}

	/**
	 * An order of pairs only repeats the reader's moves, so it is shown. A count
	 * of blocks is not, since after the last round it is the answer.
	 * @override
	 * @param {Language} language
	 * @param {number} step
	 */
	score(language, step) {
		const isShown = this.#hasEnded || this.puzzle.pairs;
		return isShown ? super.score(language, step) : "";
	}
}
