// How far the user's games have come. The player forgets a game when it shows
// anything else, such as a post's preview.

/** @import { PlayView } from "../player/play/index.js" */

/** Room for both courses and a few boards of the user's own. */
const MAX_STORED = 20;

export class Games {
	/**
	 * By the figure's key, the latest last.
	 * @type {Map<string, PlayView["replay"]["progress"]>}
	 */
	#left = new Map();
	/**
	 * The game in the player. A preview has no figure, and is not kept.
	 * @type {{ game?: PlayView, figure?: string }}
	 */
	#shown = {};

	/** What to keep through a reload. */
	get latest() {
		this.#keep();
		return Object.fromEntries([...this.#left].slice(-MAX_STORED));
	}

	set latest(stored) {
		this.#left = new Map(Object.entries(stored));
	}

	/**
	 * Keeps the progress of the game that was on show, and resumes this one from
	 * what is kept for its figure.
	 * @param {PlayView} [game]
	 * @param {string} [figure]
	 */
	follow(game, figure) {
		if (game === this.#shown.game && figure === this.#shown.figure) return;
		this.#keep();
		this.#shown = { game, figure };
		game?.resume(this.#left.get(figure ?? ""));
	}

	/**
	 * Starts that figure's game again.
	 * @param {string} figure
	 */
	forget(figure) {
		this.#left.delete(figure);
		if (this.#shown.figure === figure) this.#shown.game?.resume();
	}

	#keep() {
		const { game, figure } = this.#shown;
		if (!game || !figure) return;
		this.#left.delete(figure);
		this.#left.set(figure, game.replay.progress);
	}
}
