// Shows a comparison in a player: a second board, two titles, and the sentence.

/** @import { Language } from "../../locales/format.js" */
/** @import { Result } from "../../wasm/types.js" */
/** @import { Player } from "../player.js" */
/** @import { WalkComparison } from "../walk/comparison.js" */

import { say } from "../../locales/player.js";
import { draw } from "../draw.js";
import { readTheme } from "../theme.js";
import { Comparison } from "./comparison.js";

/** A screen reader is not handed more. */
const MAX_CELLS_NAMED = 12;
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
	 * It throws if `versus` is bad.
	 * @param {Element} element
	 * @param {Player} player
	 * @param {Result} result
	 */
	constructor(element, player, result) {
		this.rounds = new Comparison(result, element);
		/**
		 * A walk puts itself in the place of the rounds.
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
		const [own, right] = replay.titles(language);
		controls.write("own-title", own);
		controls.write("right-title", right);
		controls.write("own-score", replay.ownScore(language, step));
		controls.write("finding", replay.sentence(language));
		controls.part("finding").title = say(language, "go_there");
		controls.part("player").classList.toggle("wrong", replay.isCrossed);

		const { unequal } = replay.ownAt(step);
		const places = unequal
			.slice(0, MAX_CELLS_NAMED)
			.map(([row, col]) => say(language, "place", { row, col }));
		const differing = say(language, "differing", {
			count: unequal.length,
			cells: places.join("; "),
		});
		controls.part("own").ariaLabel =
			unequal.length > 0 ? `${own}. ${differing}` : own;
		const rows = replay.isSharedAt(step)
			? replay.gridAt(step).rows()
			: replay.ownAt(step).own;
		const isReadable = rows.length * rows[0].length <= MAX_CELLS_AS_TEXT;
		controls.write("own-text", isReadable ? rows.join("\n") : "");
	}

	/**
	 * Both canvases have one size, so the second takes the first one's view, with
	 * its zoom and its pointer.
	 */
	paint() {
		const { stage, playback, notes } = this.#player;
		const { position } = playback;
		const canvas = /** @type {HTMLCanvasElement} */ (
			this.#side.querySelector("canvas")
		);
		const { width, height } = stage.canvas;
		if (canvas.width !== width || canvas.height !== height)
			Object.assign(canvas, { width, height });
		const context = /** @type {CanvasRenderingContext2D} */ (
			canvas.getContext("2d")
		);
		const frame = this.replay.ownFrameAt(position);
		if (stage.view)
			draw(
				context,
				notes?.on(frame, position, "own") ?? frame,
				readTheme(canvas),
				stage.view,
				stage.cursor,
			);
	}
}
