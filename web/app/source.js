// Where a board comes from: the box, the ways to fill it, and what is said of
// its text. Outside the watch view, and on a phone, the box is one line until
// it is used.

/** @import { Context } from "../ui/context.js" */

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { watchPrints } from "../compare/pasted.js";
import { say } from "../locales/page.js";
import { cellsOf } from "../model/input.js";
import { onChange } from "../model/signals.js";
import { byId } from "../ui/dom.js";
import { explainLoadFailure, lazy } from "../ui/lazy.js";
import { linkButton, mount, speaker, undoButtons } from "../ui/view.js";
import { loadChecker } from "../wasm/checker.js";
import { createBoards } from "./boards.js";
import { driveBox } from "./box.js";
import { acceptFiles, pickFile } from "./files.js";
import { menu } from "./menu.js";
import { errorIn, messages } from "./messages.js";

/** A longer text scrolls, in a box that is as tall as its chosen board. */
const MAX_ROWS = 8;
/**
 * In characters. A longer line may need a scroll bar, which must not cover a
 * row.
 */
const NARROW_LINE = 28;

/**
 * @param {Context} context
 * @param {() => unknown} boxAction the view's own control beside the box
 */
export function showSource(context, boxAction) {
	const { model } = context;
	const t = speaker(model, say);
	const root = byId("source");
	const [isOpen, hasMenu] = [signal(false), signal(false)];
	const boards = createBoards(context);
	const firstText = model.input.text;
	const prints = lazy(async () => watchPrints(model, firstText));

	async function showRandom() {
		try {
			const checker = await loadChecker();
			model.showBoard(
				checker.random_board(model.puzzle, Math.random() * 2 ** 32),
				model.puzzle,
			);
		} catch (error) {
			model.notice = await explainLoadFailure(error);
		}
	}
	function close() {
		isOpen.value = hasMenu.value = false;
	}

	mount(root, () => {
		const { input, entries, entry, view } = model;
		const lines = input.text.split("\n", 999);
		const rows =
			lines.length <= MAX_ROWS
				? lines.length
				: Math.min(MAX_ROWS, Math.max(6, entry?.places.length ?? 0));
		// More lines than one board has may be its printed rounds.
		const mayHoldPrints =
			typeof model.got === "string" ||
			entries.length > 1 ||
			lines.length > (entry?.places.length ?? 999) + 1;
		root.classList.toggle(
			"open",
			isOpen.value || (view === "watch" && !!errorIn(model)),
		);
		return html`<div class="row heading"><label for="board">${t("board")}</label>
        ${view === "share" || view === "paint" ? nothing : undoButtons([t("undo"), t("redo")], model)}</div>
      <div class="entry"><div class="card">
        <div class="box" data-summary=${`${t("board_closed")}  ${cellsOf(entry)?.slice(0, 60) ?? ""}`}>
          <div id="marks" aria-hidden="true"></div>
          <textarea id="board" rows=${Math.max(2, rows)} class=${lines.some(({ length }) => length > NARROW_LINE) ? "wide" : ""} wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off" aria-label=${t("board")} aria-describedby="messages" aria-invalid=${!!errorIn(model)} placeholder=${t("placeholder")} @focus=${() => (isOpen.value = true)}></textarea>
        </div>
        <div class="row tools">
          ${linkButton(t("edit"), () => (model.view = view === "paint" ? "watch" : "paint"), "edit")}
          ${linkButton(t("random"), showRandom, "random")}${linkButton(t("open"), pickFile, "open")}
          <button type="button" class="link end" id="more" aria-label=${t("more")} aria-expanded=${hasMenu.value} @click=${() => (hasMenu.value = !hasMenu.value)}>⋯</button>
        </div>
        ${hasMenu.value ? menu(model, close) : nothing}
      </div>${boxAction()}</div>
      <ul id="messages" aria-live="polite">${messages(model)}</ul>
      ${mayHoldPrints ? prints().value?.() : nothing}${boards()}`;
	});
	driveBox(model, byId("board", HTMLTextAreaElement));
	acceptFiles(model);

	// The box closes after a click, and not when it loses the focus, or the page
	// would move under the finger.
	document.addEventListener(
		"click",
		(event) => event.composedPath().includes(root) || close(),
	);
	onChange(() => model.view, close);
}
