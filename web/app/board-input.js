// The part of the page where a board is put in (`#source`): the box, the tools
// that fill it, the messages about its text, and the list of its boards.
//
// On a phone, and in the check and share views, the box is collapsed to one
// line until it is used. The style sheet does that, unless `#source` has class
// "open".

/** @import { Model } from "../model/model.js" */
/** @import { Context } from "../ui/context.js" */

import { computed, signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { watchPrints } from "../compare/pasted.js";
import { say } from "../locales/page.js";
import { cellsOf } from "../model/input.js";
import { on, onChange } from "../model/signals.js";
import { undoControls } from "../model/undo.js";
import { byId } from "../ui/dom.js";
import { linkButton, mount, translator, undoButtons } from "../ui/view.js";
import { createBoardList } from "./board-list.js";
import { connectBox } from "./box.js";
import { acceptFiles, pickFile } from "./files.js";
import { menu } from "./menu.js";
import { messageItems, textError } from "./messages.js";
import { showRandomBoard } from "./random-board.js";

// The height of the box, in lines.
const MIN_BOX_ROWS = 2;
const MIN_SCROLLING_BOX_ROWS = 6;
const MAX_BOX_ROWS = 8;

/**
 * In characters. A longer line may need a scroll bar. The box then makes room
 * for one, so that it does not cover the last row.
 */
const MAX_NARROW_LINE_LENGTH = 28;
/** In characters: more than the one line of a collapsed box can show. */
const MAX_SUMMARY_LENGTH = 60;
/** The text may be megabytes long, and is looked at after every keystroke. */
const MAX_LINES_EXAMINED = 999;

/**
 * A text that fits is shown whole. A longer one scrolls, in a box that is about
 * as tall as the selected board.
 * @param {number} lineCount
 * @param {number} boardHeight
 * @returns {number} in lines
 */
function boxHeight(lineCount, boardHeight) {
	if (lineCount <= MAX_BOX_ROWS) return Math.max(MIN_BOX_ROWS, lineCount);
	return Math.min(MAX_BOX_ROWS, Math.max(MIN_SCROLLING_BOX_ROWS, boardHeight));
}

/**
 * The box and its layer of highlights. `box.js` puts the text into both.
 * @param {Model} model
 * @param {() => void} onFocus
 */
function box(model, onFocus) {
	const t = translator(model, say);
	const input = model.input.value;
	const entry = model.entry.value;
	const lines = input.text.split("\n", MAX_LINES_EXAMINED);
	const isWide = lines.some((line) => line.length > MAX_NARROW_LINE_LENGTH);
	const cells = cellsOf(entry)?.slice(0, MAX_SUMMARY_LENGTH) ?? "";
	const collapsedSummary = `${t("board_closed")}  ${cells}`;

	return html`<div class="box" data-summary=${collapsedSummary}>
		<div id="marks" aria-hidden="true"></div>
		<textarea
			id="board"
			rows=${boxHeight(lines.length, entry?.places.length ?? 0)}
			class=${isWide ? "wide" : ""}
			wrap="off"
			spellcheck="false"
			autocapitalize="off"
			autocomplete="off"
			aria-label=${t("board")}
			aria-describedby="messages"
			aria-invalid=${textError(model) !== undefined}
			placeholder=${t("placeholder")}
			@focus=${onFocus}
		></textarea>
	</div>`;
}

/** @param {Model} model */
function heading(model) {
	const t = translator(model, say);
	// These two views have the same buttons above the player.
	const hasOwnUndo =
		model.view.value === "share" || model.view.value === "paint";
	return html`<div class="row heading">
		<label for="board">${t("board")}</label>
		${hasOwnUndo ? nothing : undoButtons([t("undo"), t("redo")], undoControls(model))}
	</div>`;
}

/**
 * @param {Model} model
 * @param {boolean} isMenuOpen
 * @param {() => void} toggleMenu
 */
function tools(model, isMenuOpen, toggleMenu) {
	const t = translator(model, say);
	function togglePainting() {
		model.view.value = model.view.value === "paint" ? "watch" : "paint";
	}
	return html`<div class="row tools">
		${linkButton(t("edit"), togglePainting, "edit")}
		${linkButton(t("random"), () => showRandomBoard(model), "random")}
		${linkButton(t("open"), pickFile, "open")}
		<button
			type="button"
			class="link end"
			id="more"
			aria-label=${t("more")}
			aria-expanded=${isMenuOpen}
			@click=${toggleMenu}
		>⋯</button>
	</div>`;
}

/**
 * A cheap guess at whether the text holds rounds that the user's code printed,
 * or an order of pairs that it returned.
 * @param {Model} model
 */
function mayHoldPrints(model) {
	const input = model.input.value;
	const entries = model.entries.value;
	const entry = model.entry.value;
	const got = model.got.value;
	if (typeof got === "string" || entries.length > 1) return true;
	if (!entry) return false;
	// A bare board has a line for each row, and perhaps one for its size.
	const bareLineCount = entry.places.length + 1;
	return input.text.split("\n", MAX_LINES_EXAMINED).length > bareLineCount;
}

/**
 * The offer to compare printed rounds with the right ones. The search for them
 * downloads the checker's wasm, so it starts only once a text may hold some.
 * @param {Model} model
 * @returns {() => unknown} the offer's template
 */
function createPrintsOffer(model) {
	const firstText = model.input.value.text;
	const isWorthSearching = computed(() => mayHoldPrints(model));
	const offer = signal(/** @type {(() => unknown) | undefined} */ (undefined));

	on(
		() => isWorthSearching.value,
		(isWorthIt) => {
			if (isWorthIt && !offer.value)
				offer.value = watchPrints(model, firstText);
		},
	);

	return () => (isWorthSearching.value ? offer.value?.() : nothing);
}

/**
 * @param {Context} context
 * @param {() => unknown} boxAction the open view's own control beside the box
 */
export function mountBoardInput(context, boxAction) {
	const { model } = context;
	const root = byId("source");
	const isExpanded = signal(false);
	const isMenuOpen = signal(false);
	const boardList = createBoardList(context);
	const printsOffer = createPrintsOffer(model);

	function expand() {
		isExpanded.value = true;
	}
	function collapse() {
		isMenuOpen.value = false;
		isExpanded.value = false;
	}
	function toggleMenu() {
		isMenuOpen.value = !isMenuOpen.value;
	}

	mount(root, () => {
		// In the watch view, a text with an error stays in sight to be mended.
		const needsMending = model.view.value === "watch" && !!textError(model);
		root.classList.toggle("open", isExpanded.value || needsMending);
		return html`
			${heading(model)}
			<div class="entry">
				<div class="card">
					${box(model, expand)}
					${tools(model, isMenuOpen.value, toggleMenu)}
					${isMenuOpen.value ? menu(model, collapse) : nothing}
				</div>
				${boxAction()}
			</div>
			<ul id="messages" aria-live="polite">${messageItems(model)}</ul>
			${printsOffer()}
			${boardList()}
		`;
	});
	connectBox(model);
	acceptFiles(model);

	// Collapse after a click elsewhere, and not as soon as the focus leaves. The
	// page would shift under the finger, and the click would miss its target.
	document.addEventListener("click", (event) => {
		if (!event.composedPath().includes(root)) collapse();
	});
	onChange(() => model.view.value, collapse);
}
