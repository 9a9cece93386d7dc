// The parts of the player's template that show a user's own play beside the
// right play: a second board, the titles of both, and the sentence.
//
// attribute.js reads the own play. comparison.js finds the first round in which
// it differs, and makes the frames of both boards. outcome.js words the titles
// and the sentence.

/** @import { Language } from "../../locales/format.js" */
/** @import { Boards } from "../board-text.js" */
/** @import { BoardState, State } from "../state.js" */
/** @import { ShownVersus } from "../replays.js" */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { say } from "../../locales/player.js";
import { Grid } from "../../puzzles/grid.js";
import { MAX_CELLS_AS_TEXT, textOfBoard } from "../board-text.js";
import { isInRange } from "../framing.js";

/** A screen reader is told of this many differing cells. */
const MAX_CELLS_NAMED = 12;

/** @param {State} state */
export function rightTitle({ language, versus }) {
	if (!versus) return nothing;
	const [, title] = versus.replay.titles(language);
	return html`<b class="right-title">${title}</b>`;
}

/**
 * @param {ShownVersus["replay"]} replay
 * @param {Language} language
 * @param {number} step
 */
export function ownTitle(replay, language, step) {
	const [title] = replay.titles(language);
	return html`<div class="title">
		<b class="own-title">${title}</b>
		<span class="own-score">${replay.ownScore(language, step)}</span>
	</div>`;
}

/**
 * The own play's title and board. If the right board is hidden, these take its
 * place on the stage instead.
 * @param {State} state
 */
export function ownSide({ language, versus, step, framing }) {
	if (!versus || framing.hidesRight) return nothing;
	const { replay } = versus;
	const [title] = replay.titles(language);
	return guard(
		[replay, step, language, title],
		() => html`<div class="side other">
			${ownTitle(replay, language, step)}
			<div class="stage own" role="img" aria-label=${ownLabel(replay, language, step)}>
				<canvas></canvas>
			</div>
			<pre class="own-text">${ownText(replay, step)}</pre>
		</div>`,
	);
}

/**
 * The own board's name for a screen reader, with the cells that differ.
 * @param {ShownVersus["replay"]} replay
 * @param {Language} language
 * @param {number} step
 */
export function ownLabel(replay, language, step) {
	const [title] = replay.titles(language);
	const { differingCells } = replay.ownBoardAt(step);
	if (differingCells.length === 0) return title;
	const places = differingCells
		.slice(0, MAX_CELLS_NAMED)
		.map(([row, col]) => say(language, "place", { row, col }));
	const differing = say(language, "differing", {
		count: differingCells.length,
		cells: places.join("; "),
	});
	return `${title}. ${differing}`;
}

/**
 * @param {ShownVersus["replay"]} replay
 * @param {number} step
 */
function ownText(replay, step) {
	const { height, width } = replay.timeline;
	if (height * width > MAX_CELLS_AS_TEXT) return "";
	return textOfBoard(ownBoardsOf(replay), step);
}

/**
 * @param {ShownVersus["replay"]} replay
 * @returns {Boards}
 */
export function ownBoardsOf(replay) {
	/** @param {number} step */
	function gridAt(step) {
		if (replay.isSharedAt(step)) return replay.gridAt(step);
		return Grid.fromRows(replay.ownBoardAt(step).rows);
	}
	return { timeline: replay.timeline, gridAt };
}

/**
 * The sentence on where the own play goes wrong. Pressing it goes there.
 * @param {BoardState} state
 */
export function finding(state) {
	const { language, replay, versus, walk, step, framing, actions } = state;
	if (!versus || !isInRange(framing, versus.replay.opening)) return nothing;
	// In a picture the author's caption replaces the sentence, so the page's
	// preview of a picture hides it by this part.
	const isReplaced = replay.timeline.captions[step] !== undefined;
	// The Check view's verdict words a focus itself, and hides this by that part.
	const hasFocus = Boolean(walk?.replay.data.focus);
	const parts = ["finding"];
	if (isReplaced) parts.push("replaced");
	if (hasFocus) parts.push("with-focus");
	return html`<button
		type="button"
		class="finding"
		part=${parts.join(" ")}
		title=${say(language, "go_there")}
		@click=${() => actions.seek(versus.replay.opening)}
	>${versus.replay.sentence(language)}</button>`;
}
