// The player's template: all of its DOM, as a function of its state. The
// controls, the strip, a comparison, a walk and a game each have their parts of
// it in a file of their own. Only the canvases' pixels are drawn elsewhere.
//
// It is rendered on every step, so `guard` skips what is costly and has not
// changed. Inline styles are set through the `style` property, since a content
// security policy may block the attribute.

/** @import { Bounds } from "./framing.js" */
/** @import { BoardState, State } from "./state.js" */

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { guard } from "lit-html/directives/guard.js";
import { say } from "../locales/player.js";
import { croppedSize } from "../puzzles/view.js";
import {
	controlBar,
	extras,
	foldsZoomAway,
	hasTitle,
	zoomButtons,
} from "./controls.js";
import { isInRange } from "./framing.js";
import { gameBoardLabel, moveButtons, tileButtons } from "./play/view.js";
import { spacersFor } from "./spacers.js";
import { stripView } from "./strip.js";
import { captionKey } from "./timeline.js";
import {
	finding,
	ownLabel,
	ownSide,
	ownTitle,
	rightTitle,
} from "./versus/view.js";
import { legendView } from "./walk/legend-view.js";
import { variablesView } from "./walk/variables-view.js";
import { programView, showsCalls } from "./walk/view.js";

/** A board with fewer rows is large enough, even in a low player. */
const MIN_TALL_ROWS = 10;
/** A wider board needs the player's width more than its height. */
const MAX_TALL_ASPECT_RATIO = 1.5;
/** In steps. Wording more captions than this would hold up the opening. */
const MAX_MEASURED_RANGE = 200;

/** @param {State} state */
export function view(state) {
	const { language, theme, controls, error, actions } = state;
	// Changing a CSS variable fires no event. The root's colours have a 1 ms
	// transition, so `transitionend` stands in.
	return html`<div
		class="root"
		part="root"
		lang=${language}
		data-theme=${theme ?? nothing}
		data-controls=${controls ?? nothing}
		@transitionend=${actions.refreshColours}
	>
		<p class="error" role="alert" ?hidden=${!error}>${error}</p>
		${player(state)}
	</div>`;
}

/**
 * Without a board it is hidden and not left out, since the stage keeps drawing
 * on one canvas.
 * @param {State} state
 */
function player(state) {
	const { language, replay, versus, walk, game, framing, actions } = state;
	const classes = classMap({
		wrong: Boolean(versus?.replay.isCrossed),
		"game-on": Boolean(game?.isOn),
		tall: hasOneTallBoard(state),
		versus: Boolean(versus) && !framing.hidesRight,
		// Without its code, a walk is one column, as any other subject is.
		walk: Boolean(walk) && !framing.hidesCode && !state.hidesStage,
		quiet: state.isQuiet,
		"only-controls": state.hidesStage,
		"shows-calls": showsCalls(state),
		"beside-editor": state.isBesideEditor,
	});
	const puzzleName = replay && say(language, replay.timeline.result.puzzle);
	return html`<div
		class="player ${classes}"
		role="group"
		aria-label=${puzzleName ?? nothing}
		?hidden=${!replay}
		@keydown=${actions.onKeyDown}
	>
		<div class="main">${boards(state)}</div>
		<div class="panel">${hasBoard(state) ? panel(state) : nothing}</div>
	</div>`;
}

/**
 * @param {State} state
 * @returns {state is BoardState}
 */
function hasBoard(state) {
	return state.replay !== undefined;
}

/**
 * Whether the board would gain by having the panel beside it, in a low player.
 * @param {State} state
 */
function hasOneTallBoard({ replay, versus, walk, framing }) {
	if (!replay || versus || walk) return false;
	const { height, width } = croppedSize(replay.timeline, framing.crop);
	return height >= MIN_TALL_ROWS && width <= height * MAX_TALL_ASPECT_RATIO;
}

/** @param {State} state */
function boards(state) {
	const { versus, framing, isDrawing, actions } = state;
	const hasTwo = Boolean(versus) && !framing.hidesRight;
	const classes = classMap({
		compared: hasTwo,
		wide: hasTwo && Boolean(versus?.replay.isWide) && !framing.crop,
		drawing: isDrawing,
	});
	return html`<div class="boards ${classes}" @click=${actions.onBoardClick}>
		<div class="side">
			${hasBoard(state) ? title(state) : nothing}
			${stage(state)}
		</div>
		${foldsZoomAway(state) ? nothing : zoomButtons(state)}
		${ownSide(state)}
	</div>`;
}

/** @param {BoardState} state */
function title(state) {
	const { language, replay, versus, step, game, framing } = state;
	if (!hasTitle(state)) return nothing;
	if (versus && framing.hidesRight)
		return ownTitle(versus.replay, language, step);
	const { timeline } = replay;
	const spacers = guard([timeline, language, game?.isOn], () => {
		const steps = timeline.sampleSteps();
		return spacersFor(steps.map((each) => timeline.score(language, each)));
	});
	return html`<div class="title">
		${rightTitle(state)}
		<span class="room">
			<span class="score">${timeline.score(language, step)}</span>
			${spacers}
		</span>
	</div>`;
}

/**
 * The right board, or the only one. During a game it is a control.
 * @param {State} state
 */
function stage(state) {
	const { game, place } = state;
	const isControl = game?.isOn;
	const pointerListener = isControl ? game.pointer : nothing;
	return html`<div
		class="stage"
		tabindex="0"
		role=${isControl ? "application" : "img"}
		aria-label=${hasBoard(state) ? stageLabel(state) : nothing}
	>
		<div class="shape" .style=${hasBoard(state) ? shapeStyle(state) : ""}></div>
		<canvas
			@pointerdown=${pointerListener}
			@pointermove=${pointerListener}
			@pointerup=${pointerListener}
			@pointercancel=${pointerListener}
		>${tileButtons(state)}</canvas>
		<span class="place" aria-live=${isControl ? "polite" : nothing}>${place}</span>
	</div>`;
}

/** @param {BoardState} state */
function stageLabel({ language, replay, versus, game, step, framing }) {
	if (versus && framing.hidesRight)
		return ownLabel(versus.replay, language, step);
	if (game?.isOn) return gameBoardLabel(language, game);
	const { height, width } = replay.timeline;
	return say(language, "stage", { height, width });
}

/**
 * Gives the stage the board's proportions. The half row is for the coordinates.
 * @param {BoardState} state
 */
function shapeStyle({ replay, framing }) {
	const { height, width } = croppedSize(replay.timeline, framing.crop);
	return `aspect-ratio: ${width} / ${height + 0.5}; --_rows: ${height}`;
}

/**
 * All that is under the boards, or beside them in a low and wide player.
 * @param {BoardState} state
 */
function panel(state) {
	const { warnings, showsText, boardText } = state;
	return html`
		${legendView(state)}
		${finding(state)}
		${words(state)}
		${controlBar(state)}
		${moveButtons(state)}
		${extras(state)}
		${stripView(state)}
		${programView(state)}
		${variablesView(state)}
		<p class="notes">${warnings.join(" ")}</p>
		<pre class="text ${classMap({ shown: showsText })}">${boardText}</pre>
	`;
}

/** @param {BoardState} state */
function words(state) {
	const { language, replay, step, game } = state;
	const { timeline } = replay;
	const isAuthors = timeline.captions[step] !== undefined;
	const spacers = guard(
		[timeline, timeline.captions, language, game?.isOn, state.framing],
		() => spacersFor(possibleCaptions(state)),
	);
	return html`<div class="words ${classMap({ authors: isAuthors })}">
		<div class="room">
			<p class="caption" aria-live="polite">${caption(state)}</p>
			${spacers}
		</div>
		<slot name="caption"></slot>
	</div>`;
}

/** @param {BoardState} state */
function caption(state) {
	const { language, replay, step, pointedPair, pinnedTile } = state;
	const { timeline } = replay;
	if (describesHiddenBoard(state)) return timeline.captions[step] ?? "";
	const text = timeline.caption(language, step, pointedPair);
	const isPinned = pointedPair && pointedPair.tile === pinnedTile;
	if (!isPinned) return text;

	// A pinned tile is part of what is shared, so its explanation must not hide
	// the author's caption of the step, unless the author wrote one for the tile.
	const ofStep = timeline.captions[step];
	const ofTile = timeline.captions[captionKey(step, pointedPair)];
	return ofStep && ofTile === undefined ? `${ofStep}\n${text}` : text;
}

/**
 * Once two plays differ, a step's plain caption is about the right one only.
 * @param {BoardState} state
 */
function describesHiddenBoard({ versus, walk, step, framing }) {
	if (!versus || walk || !framing.hidesRight) return false;
	return !versus.replay.isSharedAt(step);
}

/** @param {BoardState} state */
function possibleCaptions({ language, replay, framing }) {
	const { timeline } = replay;
	const steps = [
		...stepsToMeasure(timeline.sampleSteps(), framing.range),
		...framing.scenes,
	];
	const authorsCaptions = Object.entries(timeline.captions)
		.filter(([key]) => isInRange(framing, Number.parseInt(key, 10)))
		.map(([, caption]) => String(caption));
	return [
		...steps.map((step) => timeline.caption(language, step)),
		...timeline.pairCaptions(language),
		...authorsCaptions,
	];
}

/**
 * All the steps of a short range, so that it has no room for captions that it
 * never shows.
 * @param {number[]} samples the steps with the longest captions of all
 * @param {Bounds} [range]
 */
function stepsToMeasure(samples, range) {
	if (!range) return samples;
	const [first, last] = range;
	const length = last - first + 1;
	if (length > MAX_MEASURED_RANGE) return samples;
	return Array.from({ length }, (_, index) => first + index);
}
