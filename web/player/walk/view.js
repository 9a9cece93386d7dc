// The parts of the player's template that show a walk's program: its listing and
// its list of calls, and the buttons that go with them.
//
// A wide player shows both. A narrow one shows either, under two tabs. Beside the
// page's editor there is no listing, and the list unfolds from a button. A quiet
// player has the list behind its "more" button.

/** @import { Language } from "../../locales/format.js" */
/** @import { State } from "../state.js" */

import { html, nothing } from "lit-html";
import { say } from "../../locales/player.js";
import { callListView } from "./call-list-view.js";
import { listingView } from "./listing-view.js";

/** @param {State} state */
function hasCallList({ walk, controls, framing }) {
	if (controls === "none" || framing.hidesCode) return false;
	return walk !== undefined && !walk.callList.isEmpty;
}

/**
 * Whether to show the list of calls where there is no room for everything. The
 * lines that check a route are many, and only the list narrows them down, so
 * it is shown for such a fault unless the user has chosen otherwise.
 * @param {State} state
 */
export function showsCalls(state) {
	if (!hasCallList(state) || state.isQuiet) return false;
	return state.wantsCalls ?? state.walk?.replay.data.focus?.job === "route";
}

/** @param {State} state */
export function programView(state) {
	const { language, walk, isBesideEditor, isQuiet, framing } = state;
	if (!walk || framing.hidesCode) return nothing;
	const hasCalls = hasCallList(state) && !isQuiet;
	const hasTabs = hasCalls && !isBesideEditor;
	return html`<div class="program" part="program">
		${hasTabs ? tabs(state) : nothing}
		${isBesideEditor ? nothing : listingView(language, walk)}
		${hasCalls ? callListView(language, walk) : nothing}
	</div>`;
}

/**
 * The list of calls in a quiet player's unfolded extras.
 * @param {State} state
 */
export function extraCallList(state) {
	const { language, walk, isQuiet, showsExtras } = state;
	const isShown = walk && isQuiet && showsExtras && hasCallList(state);
	return isShown ? callListView(language, walk) : nothing;
}

/** @param {State} state */
function tabs(state) {
	const { language, actions } = state;
	return html`<div class="tabs">
		<button
			type="button"
			aria-pressed=${!showsCalls(state)}
			@click=${() => actions.showCalls(false)}
		>${say(language, "walk_listing")}</button>
		<button
			type="button"
			aria-pressed=${showsCalls(state)}
			@click=${() => actions.showCalls(true)}
		>${say(language, "calls_tab")}</button>
	</div>`;
}

/**
 * Unfolds the list of calls, in a player that stands beside the page's editor.
 * @param {State} state
 */
export function callsButton(state) {
	const { language, isBesideEditor, actions } = state;
	if (!isBesideEditor || !hasCallList(state)) return nothing;
	return html`<button
		type="button"
		class="unfold-calls"
		aria-expanded=${showsCalls(state)}
		@click=${() => actions.showCalls(!showsCalls(state))}
	>${say(language, "calls_tab")}</button>`;
}

/** @param {State} state */
export function jumpButtons({ language, walk, actions }) {
	if (!walk) return nothing;
	const { replay } = walk;
	const hasBoardVariable = Boolean(replay.data.variable);
	const hasRounds = replay.timeline.rounds > 0;
	const toChange = jumpButton(language, "change", () => walk.goToChange(1));
	const toRound = jumpButton(language, "round", actions.goToNextRound);
	return [hasBoardVariable ? toChange : nothing, hasRounds ? toRound : nothing];
}

/**
 * @param {Language} language
 * @param {"change" | "round"} target
 * @param {() => void} onClick
 */
function jumpButton(language, target, onClick) {
	const label = say(language, `walk_next_${target}`);
	return html`<button type="button" class="jump" @click=${onClick}>${label}</button>`;
}

/**
 * What the slider tells a screen reader of a walk, as in "Line 7: r += 1".
 * @param {State} state
 */
export function describeCurrentLine({ language, walk }) {
	const line = walk?.line;
	if (!line) return undefined;
	const code = walk.replay.lines[line - 1].trim();
	return `${say(language, "walk_line", { line })}: ${code}`;
}
