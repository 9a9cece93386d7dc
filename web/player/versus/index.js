// Shows a user's own play beside the right play, when the element has `versus`.
//
// attribute.js reads the own play. comparison.js finds the first round in which
// it differs, and makes the frames of both boards. outcome.js words the titles
// and the sentence. This file puts them in the player, with a second canvas.

/** @import { Language } from "../../locales/format.js" */
/** @import { Result } from "../../wasm/types.js" */
/** @import { Player } from "../player.js" */
/** @import { WalkComparison } from "../walk/comparison.js" */

import { say } from "../../locales/player.js";
import { draw } from "../draw.js";
import { contextOf } from "../sprites.js";
import { resizeCanvas } from "../stage.js";
import { readTheme } from "../theme.js";
import { Comparison } from "./comparison.js";

/** A screen reader is told of this many differing cells. */
const MAX_CELLS_NAMED = 12;
/** A screen reader gets the own board as text up to this size. */
const MAX_CELLS_AS_TEXT = 10_000;

const MARKUP = `<div class="title"><b class="own-title"></b><span class="own-score"></span></div>
<div class="stage own" role="img"><canvas></canvas></div><pre class="own-text"></pre>`;

export class VersusView {
	#player;
	#side = Object.assign(document.createElement("div"), {
		className: "side other",
		innerHTML: MARKUP,
	});

	/**
	 * Throws `bad_versus` if the attributes do not fit the board.
	 * @param {Element} element
	 * @param {Player} player
	 * @param {Result} result
	 */
	constructor(element, player, result) {
		/** The two plays, compared round by round. */
		this.rounds = new Comparison(result, element);
		/**
		 * What is shown: `rounds`, unless the element replaces it with a walk.
		 * @type {Comparison | WalkComparison}
		 */
		this.replay = this.rounds;
		this.#player = player;
	}

	open() {
		const { controls } = this.#player;
		controls.part("boards").append(this.#side);
		controls.part("boards").classList.toggle("wide", this.replay.isWide);
		controls.part("finding").hidden = false;
	}

	close() {
		const { controls } = this.#player;
		this.#side.remove();
		controls.part("finding").hidden = true;
		controls.write("right-title", "");
	}

	/** @param {Language} language */
	update(language) {
		const { controls, step } = this.#player;
		const { replay } = this;
		const [ownTitle, rightTitle] = replay.titles(language);
		controls.write("own-title", ownTitle);
		controls.write("right-title", rightTitle);
		controls.write("own-score", replay.ownScore(language, step));
		controls.write("finding", replay.sentence(language));
		controls.part("finding").title = say(language, "go_there");
		controls.part("player").classList.toggle("wrong", replay.isCrossed);

		const { differingCells } = replay.ownBoardAt(step);
		const places = differingCells
			.slice(0, MAX_CELLS_NAMED)
			.map(([row, col]) => say(language, "place", { row, col }));
		const differing = say(language, "differing", {
			count: differingCells.length,
			cells: places.join("; "),
		});
		controls.part("own").ariaLabel =
			differingCells.length > 0 ? `${ownTitle}. ${differing}` : ownTitle;
		const rows = replay.isSharedAt(step)
			? replay.gridAt(step).rows()
			: replay.ownBoardAt(step).rows;
		const isReadable = rows.length * rows[0].length <= MAX_CELLS_AS_TEXT;
		controls.write("own-text", isReadable ? rows.join("\n") : "");
	}

	/**
	 * Draws the own board. Its canvas has the same size as the stage's, so it
	 * uses the stage's view, zoom and cursor.
	 */
	paint() {
		const { stage, playback, notes } = this.#player;
		const { position } = playback;
		const canvas = /** @type {HTMLCanvasElement} */ (
			this.#side.querySelector("canvas")
		);
		const { width, height } = stage.canvas;
		resizeCanvas(canvas, width, height);
		const context = contextOf(canvas);
		const frame = this.replay.ownFrameAt(position);
		if (stage.view)
			draw(
				context,
				notes?.addTo(frame, position, "own") ?? frame,
				readTheme(canvas),
				stage.view,
				stage.cursor,
			);
	}
}
