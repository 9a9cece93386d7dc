// The template of the list of calls. It is an ARIA tree whose rows are siblings
// in the DOM. The tree itself keeps the keyboard focus, since its rows come
// and go as the walk plays.

/** @import { Language } from "../../locales/format.js" */
/** @import { FunctionCall } from "../../wasm/generated.js" */
/** @import { Row } from "./call-list.js" */
/** @import { Entry } from "./call-tree.js" */
/** @import { WalkController } from "./index.js" */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { say } from "../../locales/player.js";
import { labelOf } from "./entry-label.js";

/** Deeper rows are indented no further, so that their text keeps its room. */
const MAX_INDENT = 8;
/** Python spells it with a capital. */
const TRUE = /^true$/i;

/**
 * How a row differs from a plain one.
 * @typedef {object} RowFlags
 * @property {boolean} isOpen
 * @property {boolean} isCurrent
 * @property {boolean} isPicked
 * @property {boolean} isCursor
 * @property {boolean} holdsFocus
 */

/**
 * @param {Language} language
 * @param {WalkController} walk
 */
export function callListView(language, walk) {
	const list = walk.callList;
	const { current, picked, cursor, entryOfFailedJob } = list;

	/** @param {Row} row */
	function guardedRow(row) {
		const { entry } = row;
		const flags = {
			isOpen: list.isOpen(entry),
			isCurrent: entry === current,
			isPicked: entry === picked,
			isCursor: entry === cursor,
			holdsFocus: entry === entryOfFailedJob,
		};
		return guard([language, ...Object.values(flags)], () =>
			rowView(language, walk, row, flags),
		);
	}

	return html`<div
		class="calls"
		role="tree"
		tabindex="0"
		aria-label=${say(language, "calls_label")}
		aria-activedescendant=${cursor ? idOf(cursor) : nothing}
		@keydown=${(/** @type {KeyboardEvent} */ event) => onKeyDown(walk, event)}
	>${repeat(list.rows(), (row) => row.entry, guardedRow)}</div>`;
}

/** @type {WeakMap<Entry, string>} */
const ids = new WeakMap();
let idCount = 0;

/** @param {Entry} entry */
function idOf(entry) {
	if (!ids.has(entry)) ids.set(entry, `entry-${idCount++}`);
	return ids.get(entry);
}

/**
 * @param {Language} language
 * @param {WalkController} walk
 * @param {Row} row
 * @param {RowFlags} flags
 */
function rowView(language, walk, row, flags) {
	const { entry, level } = row;
	const hasChildren = entry.children.length > 0;
	const label = labelOf(language, entry, walk.replay.lines);
	const focusNote = flags.holdsFocus ? say(language, "calls_focus") : undefined;

	/** @param {MouseEvent} event */
	function onArrowClick(event) {
		if (!hasChildren) return;
		event.stopPropagation();
		walk.toggleEntry(entry);
	}

	return html`<div
		id=${idOf(entry)}
		role="treeitem"
		data-kind=${entry.kind}
		?data-cursor=${flags.isCursor}
		?data-focus=${flags.holdsFocus}
		.style=${`--_indent: ${Math.min(level - 1, MAX_INDENT)}`}
		aria-level=${level}
		aria-posinset=${row.place}
		aria-setsize=${row.siblingCount}
		aria-expanded=${hasChildren ? flags.isOpen : nothing}
		aria-selected=${flags.isPicked}
		aria-current=${flags.isCurrent ? "step" : nothing}
		@click=${() => walk.activateEntry(entry)}
	>
		<span class="arrow" aria-hidden="true" @click=${onArrowClick}></span>
		<span class="label" title=${label}>${label}</span>
		${focusNote ? focusMark(focusNote) : nothing}
		${detailOf(language, walk, entry)}
	</div>`;
}

/** @param {string} note */
function focusMark(note) {
	return html`<span class="focus-mark" role="img" title=${note} aria-label=${note}></span>`;
}

/**
 * What stands at the end of a row: a call's result, or which run of a loop it
 * is. Loops often have equal headers, so a loop that runs once gives its line.
 * @param {Language} language
 * @param {WalkController} walk
 * @param {Entry} entry
 */
function detailOf(language, walk, entry) {
	if (entry.kind === "call") return resultView(walk, entry.call);
	if (entry.kind !== "loop") return nothing;
	const { ordinal, line } = entry;
	const text = ordinal
		? say(language, "calls_run", { ordinal })
		: say(language, "calls_line", { line });
	return html`<span class="detail">${text}</span>`;
}

/**
 * @param {WalkController} walk
 * @param {FunctionCall} call
 */
function resultView(walk, call) {
	if (typeof call.result !== "string") return nothing;
	const truth = truthOf(walk, call);
	return html`<span class="result" data-truth=${truth}>${call.result}</span>`;
}

/**
 * @param {WalkController} walk
 * @param {FunctionCall} call
 */
function truthOf(walk, call) {
	if (walk.falseCalls.has(call)) return "false";
	return TRUE.test(call.result ?? "") ? "true" : nothing;
}

/**
 * The keys of a tree do not reach the player. Others, such as Page Down, do.
 * @param {WalkController} walk
 * @param {KeyboardEvent} event
 */
function onKeyDown(walk, event) {
	if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
	if (!walk.pressKeyInList(event.key)) return;
	event.preventDefault();
	event.stopPropagation();
}
