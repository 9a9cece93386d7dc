// A reader's game on a solved board. Until it is over, it says and draws
// nothing of the rounds to come.

/** @import { Language } from "../../locales/format.js" */
/** @import { Frame, MoveFeedback, Scene } from "../../puzzles/types.js" */
/** @import { Cell, Pair, Result } from "../../wasm/types.js" */

import { say } from "../../locales/player.js";
import { Replay, spotlightOn } from "../frame.js";
import { Timeline } from "../timeline.js";
import { outline } from "../versus/marks.js";

/**
 * @typedef {Pick<Game, "turn" | "mistakes" | "hints" | "ending"> & { chosen: Cell[] }} Progress
 */

/**
 * A timeline with no later step to give away, which shows its game's words in
 * their place.
 */
class Veiled extends Timeline {
	/**
	 * @param {Result} result
	 * @param {() => Game} game
	 */
	constructor(result, game) {
		super(result);
		this.game = game;
	}

	/** @override */
	sampleSteps() {
		return this.game().ending ? super.sampleSteps() : [0];
	}

	/**
	 * @override
	 * @param {Language} language
	 */
	pairCaptions(language) {
		return this.game().ending ? super.pairCaptions(language) : [];
	}

	/**
	 * @override
	 * @param {Language} language
	 * @param {number} index
	 * @param {Pair} [pair]
	 */
	caption(language, index, pair) {
		const game = this.game();
		if (!game.ending) return game.remark(language);
		const caption = super.caption(language, index, pair);
		const { mistakes, hints } = game;
		return game.ending === "solved" && !pair
			? `${say(language, mistakes + hints ? "game_solved" : "game_flawless", { mistakes, hints })}\n${caption}`
			: caption;
	}

	/**
	 * An order so far is the reader's own moves. A total would be the answer in
	 * the end.
	 * @override
	 * @param {Language} language
	 * @param {number} index
	 */
	score(language, index) {
		return this.game().ending || this.puzzle.pairs
			? super.score(language, index)
			: "";
	}
}

/**
 * @param {Scene} scene
 * @param {Iterable<Cell>} cells
 */
function drawChosen({ context, theme, view: { x, y, cell, unit } }, cells) {
	const width = Math.max(2 * unit, cell / 12);
	Object.assign(context, {
		globalAlpha: 1,
		strokeStyle: theme.text,
		lineWidth: width,
	}).beginPath();
	for (const [row, col] of cells)
		context.roundRect(
			x + col * cell + width,
			y + row * cell + width,
			cell - 2 * width,
			cell - 2 * width,
			cell / 6,
		);
	context.stroke();
}

export class Game extends Replay {
	/** How many rounds have been played. */
	turn = 0;
	mistakes = 0;
	hints = 0;
	/** @type {"solved" | "shown" | undefined} */
	ending;
	/**
	 * The blocks that have been chosen for this round.
	 * @type {Map<string, Cell>}
	 */
	chosen = new Map();
	/**
	 * What was last said of this round.
	 * @type {MoveFeedback | undefined}
	 */
	said;

	/** @param {Result} result */
	constructor(result) {
		super(new Veiled(result, () => this));
	}

	/** The step on which the reader moves, or the last one. */
	get step() {
		return this.ending
			? this.timeline.last
			: this.timeline.firstStepOf(this.turn) - 1;
	}

	/** @param {number} turn */
	goTo(turn) {
		this.turn = Math.max(0, Math.min(this.timeline.rounds, turn));
		this.chosen = new Map();
		this.said = this.ending = undefined;
	}

	/** @returns {Progress} */
	get progress() {
		const { turn, mistakes, hints, ending } = this;
		return { turn, mistakes, hints, ending, chosen: [...this.chosen.values()] };
	}

	/**
	 * Goes on from there, or else from the start.
	 * @param {Partial<Progress>} [progress]
	 */
	resume({ turn = 0, mistakes = 0, hints = 0, ending, chosen = [] } = {}) {
		this.goTo(turn);
		Object.assign(this, {
			mistakes,
			hints,
			ending,
			chosen: new Map(chosen.map((cell) => [String(cell), cell])),
		});
	}

	/**
	 * Says that to the reader, and counts it, unless it only repeats what was
	 * last said.
	 * @param {MoveFeedback} said
	 * @param {"mistakes" | "hints"} count
	 */
	#tell(said, count) {
		if (JSON.stringify(said) !== JSON.stringify(this.said)) this[count]++;
		this.said = said;
	}

	/**
	 * Plays those cells, or says with none that there is no move.
	 * @param {Cell[]} cells
	 */
	move(cells) {
		const { result, rounds } = this.timeline;
		const fault = this.timeline.puzzle.checkMove(result, this.turn, cells);
		if (fault) return this.#tell(fault, "mistakes");
		this.goTo(this.turn + 1);
		this.said = { key: "right" };
		// With no tile left, there is no need to ask for another move.
		if (
			cells.length === 0 ||
			(this.turn === rounds && !/[A-Z]/.test(result.finalRows.join("")))
		)
			this.ending = "solved";
	}

	/** Says what would be wrong with the move as it stands. */
	hint() {
		const fault = this.timeline.puzzle.checkMove(
			this.timeline.result,
			this.turn,
			[...this.chosen.values()],
		);
		this.#tell(fault ?? { key: this.chosen.size ? "all" : "no_more" }, "hints");
	}

	/** @param {Language} language */
	remark(language) {
		const { key, pair, cells: [cell] = [] } = this.said ?? {};
		const { pairs } = this.timeline.puzzle;
		const question = say(
			language,
			pairs ? "game_which_pair" : "game_which_blocks",
			{ round: this.turn + 1 },
		);
		if (!key) return question;
		const place =
			cell && say(language, "place", { row: cell[0], col: cell[1] });
		return say(language, `game_${key}`, {
			question,
			place,
			tile: pair?.tile,
			routes: pair && pairs?.caption(language, pair),
		});
	}

	/**
	 * Pointing at a pair would show whether it is free.
	 * @override
	 * @param {number} index
	 */
	pairsAt(index) {
		return this.ending ? super.pairsAt(index) : [];
	}

	/**
	 * @override
	 * @param {number} position
	 * @returns {Frame}
	 */
	frameAt(position) {
		if (this.ending || position !== this.step) return super.frameAt(position);
		const { cells, pair } = this.said ?? {};
		const staticFrame = this.staticFrame(this.gridAfter(this.turn));
		/** @param {Scene} scene */
		const overlay = (scene) => {
			drawChosen(scene, this.chosen.values());
			outline(scene, cells ?? []);
		};
		return {
			...staticFrame,
			...(pair && spotlightOn(pair)),
			site: cells,
			overlay,
		};
	}
}
