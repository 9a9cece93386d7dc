// The templates of the player's buttons.

/** @import { Language } from "../locales/format.js" */
/** @import { BoardState, State } from "./state.js" */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { say } from "../locales/player.js";
import { sortedUnique } from "../puzzles/numbers.js";
import { numberIn } from "./fields.js";
import { tileStyle } from "./theme.js";
import { track } from "./track.js";
import { callsButton, extraCallList, jumpButtons } from "./walk/view.js";

/** Each icon's path, under the id of the message that labels its button. */
const ICONS = {
	back: "M15 6l-6 6 6 6",
	play: "M9 6l10 6-10 6z",
	pause: "M8 6v12h1V6zM15 6v12h1V6z",
	forward: "M9 6l6 6-6 6",
	more: "M5 12h.5M12 12h.5M19 12h.5",
	zoom_out: "M6 12h12",
	zoom_in: "M6 12h12M12 6v12",
};
const SPEEDS = [0.5, 1, 2, 4, 8];

/**
 * It uses `aria-disabled`, since `disabled` would take the focus off it.
 * @param {Language} language
 * @param {object} button
 * @param {keyof typeof ICONS} button.icon
 * @param {() => void} button.onClick
 * @param {string} [button.className]
 * @param {boolean} [button.isEnabled]
 * @param {boolean} [button.isExpanded] only for one that unfolds something
 */
function iconButton(
	language,
	{ icon, onClick, className = icon, isEnabled = true, isExpanded },
) {
	const label = say(language, icon);
	return html`<button
		type="button"
		class="icon ${className}"
		title=${label}
		aria-label=${label}
		aria-disabled=${!isEnabled}
		aria-expanded=${isExpanded ?? nothing}
		@click=${onClick}
	>
		<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]}></path></svg>
	</button>`;
}

/** @param {State} state */
export function zoomButtons({ language, canZoomIn, canZoomOut, actions }) {
	const zoomOut = iconButton(language, {
		icon: "zoom_out",
		onClick: actions.zoomOut,
		isEnabled: canZoomOut,
	});
	const zoomIn = iconButton(language, {
		icon: "zoom_in",
		onClick: actions.zoomIn,
		isEnabled: canZoomIn,
	});
	return html`<span class="zoom" ?hidden=${!canZoomIn && !canZoomOut}>
		${zoomOut}${zoomIn}
	</span>`;
}

/** @param {BoardState} state */
export function controlBar(state) {
	const { language, lastStep, framing, isPlaying, showsExtras, actions } =
		state;
	const back = iconButton(language, {
		icon: "back",
		onClick: actions.stepBack,
		isEnabled: state.canGoBack,
	});
	const play = iconButton(language, {
		icon: isPlaying ? "pause" : "play",
		className: "play",
		onClick: actions.togglePlaying,
		isEnabled: lastStep > (framing.range?.[0] ?? 0),
	});
	const forward = iconButton(language, {
		icon: "forward",
		onClick: actions.stepForward,
		isEnabled: state.canGoForward,
	});
	const more = iconButton(language, {
		icon: "more",
		onClick: () => actions.showExtras(!showsExtras),
		isExpanded: showsExtras,
	});
	return html`<div class="controls">
		${back}${play}${forward}${track(state)}
		${callsButton(state)}${state.isQuiet ? nothing : speedList(state)}${more}
	</div>`;
}

/** @param {BoardState} state */
function speedList({ language, speed, actions }) {
	const label = say(language, "speed");
	// The `speed` attribute may give one that is not among the usual ones.
	const speeds = sortedUnique([...SPEEDS, speed]);
	const options = speeds.map(
		(each) =>
			html`<option value=${each} .selected=${live(each === speed)}>${each}×</option>`,
	);
	return html`<select
		class="speed"
		title=${label}
		aria-label=${label}
		@change=${(/** @type {Event} */ event) => actions.setSpeed(numberIn(event))}
	>${options}</select>`;
}

/**
 * The row that the "more" button unfolds.
 * @param {BoardState} state
 */
export function extras(state) {
	const { language, showsExtras, isQuiet, actions } = state;
	return html`<div class="extras" ?hidden=${!showsExtras}>
		${isQuiet ? quietExtras(state) : nothing}
		${jumpButtons(state)}
		<button type="button" class="copy" @click=${actions.copyBoard}>${say(language, "copy")}</button>
		${letterButtons(state)}
		${extraCallList(state)}
	</div>`;
}

/**
 * What only a quiet player has among its extras. Any other has it in view.
 * @param {BoardState} state
 */
function quietExtras(state) {
	const { language, replay, step } = state;
	const score = hasTitle(state)
		? nothing
		: html`<span class="score">${replay.timeline.score(language, step)}</span>`;
	const zoom = foldsZoomAway(state) ? zoomButtons(state) : nothing;
	return html`${score}${speedList(state)}${zoom}`;
}

/**
 * Whether the zoom buttons are among the extras. A game has no "more" button to
 * reach them by.
 * @param {State} state
 */
export function foldsZoomAway({ isQuiet, game }) {
	return isQuiet && game === undefined;
}

/**
 * Whether there is a line above the board, with the answer so far. A comparison
 * and a game cannot be followed without it.
 * @param {State} state
 */
export function hasTitle({ isQuiet, versus, game }) {
	return !isQuiet || versus !== undefined || game !== undefined;
}

/**
 * A button for each pair, which shows its routes without a pointer.
 * @param {BoardState} state
 */
function letterButtons(state) {
	const { language, replay, walk, step, colours, framing } = state;
	const canPoint = replay.timeline.puzzle.pairs && !walk && !framing.hidesRight;
	if (!canPoint || !colours || replay.letters.length === 0) return nothing;
	const tilesLeft = replay.pairsAt(step).map(({ tile }) => tile);
	const buttons = replay.letters.map((code, index) => {
		const tile = String.fromCharCode(code);
		const colour = colours.tiles[index];
		const isGone = !tilesLeft.includes(tile);
		return guard([language, tile, colour, isGone], () =>
			letterButton(state, { tile, colour, isGone }),
		);
	});
	return html`<span class="waiting">${say(language, "point_at")}${buttons}</span>`;
}

/**
 * The button of a letter that has gone stays, so that nothing shifts.
 * @param {BoardState} state
 * @param {{ tile: string, colour: string, isGone: boolean }} letter
 */
function letterButton({ language, actions }, { tile, colour, isGone }) {
	/** @param {PointerEvent} event */
	function onPointerLeave(event) {
		// Lifting a finger fires this too, just before its click pins the letter.
		if (event.pointerType !== "touch") actions.leaveLetter();
	}
	return html`<button
		type="button"
		class="chip"
		.style=${tileStyle(colour)}
		aria-label=${say(language, "show_routes", { tile })}
		?disabled=${isGone}
		@focus=${() => actions.hoverLetter(tile)}
		@blur=${actions.leaveLetter}
		@pointerenter=${() => actions.hoverLetter(tile)}
		@pointerleave=${onPointerLeave}
		@click=${() => actions.pinLetter(tile)}
	>${tile}</button>`;
}
