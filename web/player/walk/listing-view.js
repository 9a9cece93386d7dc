// The template of a walk's listing. Each line is a button.

/** @import { Language } from "../../locales/format.js" */
/** @import { WalkController } from "./index.js" */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { say } from "../../locales/player.js";

const KEYWORDS =
	/\b(def|function|return|if|elif|else|for|while|in|of|and|or|not|let|const|var|break|continue|new)\b/;
/**
 * A listing may have 10,000 lines. It is rendered in chunks of this many, and a
 * step renders only the chunks that the current line leaves and enters.
 */
const LINES_PER_CHUNK = 25;
/** A wrapped line hangs by its number's width, a space and a small indent. */
const HANG_CHARACTERS = 7;

/**
 * @param {Language} language
 * @param {WalkController} walk
 */
export function listingView(language, walk) {
	const { listedLines, line = 0 } = walk;
	const chunks = [];
	for (let start = 0; start < listedLines.length; start += LINES_PER_CHUNK) {
		const end = Math.min(start + LINES_PER_CHUNK, listedLines.length);
		const hasLine = listedLines[start] <= line && line <= listedLines[end - 1];
		const current = hasLine ? line : undefined;
		const chunk = () => lineButtons(walk, { start, end, current });
		chunks.push(guard([listedLines, current], chunk));
	}
	return html`<div
		class="listing"
		role="group"
		aria-label=${say(language, "walk_listing")}
		@keydown=${moveAmongLines}
	>${chunks}</div>`;
}

/**
 * @param {WalkController} walk
 * @param {object} chunk
 * @param {number} chunk.start the index in `listedLines` of its first line
 * @param {number} chunk.end the index after that of its last line
 * @param {number} [chunk.current] the number of the line on show
 */
function lineButtons(walk, { start, end, current }) {
	const { listedLines } = walk;
	const buttons = [];
	for (let index = start; index < end; index++) {
		const isCurrent = listedLines[index] === current;
		const button = () => lineButton(walk, index, isCurrent);
		buttons.push(guard([listedLines, isCurrent], button));
	}
	return buttons;
}

/**
 * Tab stops only at the first line. The arrows reach the others.
 * @param {WalkController} walk
 * @param {number} index in `listedLines`
 * @param {boolean} isCurrent
 */
function lineButton(walk, index, isCurrent) {
	const number = walk.listedLines[index];
	const followsGap = index > 0 && walk.listedLines[index - 1] < number - 1;
	const text = walk.replay.lines[number - 1];
	const indent = text.search(/\S|$/);
	return html`<button
		type="button"
		tabindex=${index === 0 ? 0 : -1}
		aria-current=${isCurrent ? "step" : nothing}
		?data-after-gap=${followsGap}
		?data-focus=${walk.isFocusLine(number)}
		.style=${`--_hang: ${HANG_CHARACTERS + indent}ch`}
		@click=${() => walk.goToLine(number)}
	><i>${number}</i> ${highlightKeywords(text)}</button>`;
}

/** @param {string} text */
function highlightKeywords(text) {
	// Splitting on a pattern with a group puts the keywords at odd indexes.
	const pieces = text.split(KEYWORDS);
	return pieces.map((piece, index) =>
		index % 2 === 1 ? html`<b>${piece}</b>` : piece,
	);
}

/**
 * In the listing, Up and Down move the keyboard focus, and not the position.
 * @param {KeyboardEvent} event
 */
function moveAmongLines(event) {
	const { key } = event;
	if (key !== "ArrowUp" && key !== "ArrowDown") return;
	event.preventDefault();
	event.stopPropagation();
	const line = /** @type {Element} */ (event.target);
	const neighbour =
		key === "ArrowUp" ? line.previousElementSibling : line.nextElementSibling;
	if (neighbour instanceof HTMLElement) neighbour.focus();
}
