// Remembers the moves that the user has made in each game. The player itself
// forgets a game as soon as it shows anything else, such as a post's preview.
// A game is found by its figure's key, which stands for its board.

/** @import { GameController } from "../player/play/index.js" */

/** @typedef {GameController["replay"]["progress"]} Progress */

/**
 * How many games last through a reload: enough for both courses and a few
 * boards of the user's own.
 */
const MAX_STORED_GAMES = 20;

export class Games {
	/**
	 * The most recently played game is last.
	 * @type {Map<string, Progress>}
	 */
	#progressByFigure = new Map();
	/** @type {GameController | undefined} */
	#shownGame;
	/**
	 * Undefined while the game is a post's preview, whose moves are not kept.
	 * @type {string | undefined}
	 */
	#shownFigureKey;

	/**
	 * The most recent games, in a form that can be stored as JSON.
	 * @returns {Record<string, Progress>}
	 */
	toStored() {
		this.#rememberShownGame();
		const recent = [...this.#progressByFigure].slice(-MAX_STORED_GAMES);
		return Object.fromEntries(recent);
	}

	/** @param {Record<string, Progress>} stored what `toStored` gave */
	restore(stored) {
		this.#progressByFigure = new Map(Object.entries(stored));
		// After a reload, the player is already showing the game from its start.
		this.#resumeShownGame();
	}

	/**
	 * Call this whenever the player may have changed games. It remembers the game
	 * that was on show, and resumes the new one where the user left it.
	 * @param {GameController} [game]
	 * @param {string} [figureKey]
	 */
	follow(game, figureKey) {
		if (game === this.#shownGame && figureKey === this.#shownFigureKey) return;
		this.#rememberShownGame();
		this.#shownGame = game;
		this.#shownFigureKey = figureKey;
		this.#resumeShownGame();
	}

	/**
	 * Takes a game back to its first move.
	 * @param {string} figureKey
	 */
	restart(figureKey) {
		this.#progressByFigure.delete(figureKey);
		if (figureKey === this.#shownFigureKey) this.#shownGame?.resume();
	}

	#resumeShownGame() {
		const progress = this.#progressByFigure.get(this.#shownFigureKey ?? "");
		this.#shownGame?.resume(progress);
	}

	#rememberShownGame() {
		const game = this.#shownGame;
		const figureKey = this.#shownFigureKey;
		if (!game || !figureKey) return;
		// A map keeps an existing key in its place, so delete it to move it last.
		this.#progressByFigure.delete(figureKey);
		this.#progressByFigure.set(figureKey, game.replay.progress);
	}
}
