// The template of the line under a walk's board, which names the signs on it.

/** @import { Theme } from "../../puzzles/types.js" */
/** @import { State } from "../state.js" */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { say } from "../../locales/player.js";
import { contextOf } from "../sprites.js";
import { drawSwatch } from "./swatch.js";

/** A swatch is 16 CSS pixels wide. This keeps it sharp on the finest screens. */
const SWATCH_CANVAS_SIDE = 48;

/** @param {State} state */
export function legendView({ language, walk, passingStep, colours, framing }) {
	if (!walk || !colours) return nothing;
	// A figure with neither of these is meant to be just a board and its caption.
	if (framing.hidesCode && framing.hidesVariables) return nothing;
	const items = walk.replay.legendAt(passingStep).map((entry) => {
		const text = entry.text(language);
		const picture = () => swatch(entry.sign, colours);
		return html`<span title=${text}>
			${guard([entry.sign, colours], picture)}<span>${text}</span>
		</span>`;
	});
	return html`<div
		class="legend"
		role="group"
		aria-label=${say(language, "legend_label")}
	>${items}</div>`;
}

/**
 * @param {string} sign
 * @param {Theme} colours
 */
function swatch(sign, colours) {
	const size = SWATCH_CANVAS_SIDE;

	/** @param {Element | undefined} canvas */
	function draw(canvas) {
		if (!(canvas instanceof HTMLCanvasElement)) return;
		// Setting the size also clears what another sign has left.
		canvas.width = size;
		canvas.height = size;
		drawSwatch(contextOf(canvas), sign, colours, { x: 0, y: 0, size });
	}
	return html`<canvas aria-hidden="true" ${ref(draw)}></canvas>`;
}
