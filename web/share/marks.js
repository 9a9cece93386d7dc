// The tools with which an author marks the step on show.

/** @import { Mark } from "../player/notes/marks.js" */
/** @import { ShareContext } from "./context.js" */
/** @import { Pen } from "./strokes.js" */

import { batch, signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { writeNote } from "../model/note-editing.js";
import { notesOf } from "../model/notes.js";
import { on } from "../model/signals.js";
import {
	MARK_COLOURS,
	MAX_MARK_TEXT_LENGTH,
	readMark,
	writeMark,
} from "../player/notes/marks.js";
import { fieldOf, linkButton, segments } from "../ui/view.js";
import { canEditNotes } from "./captions.js";
import { offerDrawing } from "./drawing.js";

const TOOLS = /** @type {const} */ (["arrow", "route", "illegal", "text"]);
const SIGNS = { arrow: "↗", route: "↱", illegal: "✕", text: "T" };

/** @param {Mark[]} marks */
function textOfMarks(marks) {
	return marks.map(writeMark).join("; ");
}

/** @param {ShareContext} context */
export function createMarkTools(context) {
	const { model, screen, t } = context;
	/** With no tool, the board is pointed at as usual. */
	const pen = signal(/** @type {Pen} */ ({ tool: "", colour: "", text: "-1" }));
	const isRefused = signal(false);
	/** Tells a screen reader where the keyboard is on the board, and what it drew. */
	const announcement = signal("");

	const marksKey = () => `marks ${screen.player.step}`;

	/** @param {Partial<Pen>} change */
	function changePen(change) {
		screen.element.pause();
		pen.value = { ...pen.value, ...change };
	}

	// The preview cannot be drawn on.
	on(
		() => model.previewWidth.value,
		(width) => {
			if (width) pen.value = { ...pen.value, tool: "" };
		},
	);

	function presentMarks() {
		const rows = model.result.value?.rows ?? [];
		const text = model.noteTexts.value.notes[marksKey()];
		return text?.split(";").flatMap((item) => readMark(item, rows) ?? []) ?? [];
	}

	/** @param {Mark[]} marks */
	function keep(marks) {
		const key = marksKey();
		const text = textOfMarks(marks) || undefined;
		const unshown = model.noteTexts.value.unshown[key];
		isRefused.value = !writeNote(model, key, { text, unshown });
		announcement.value = t("mark_count", { count: presentMarks().length });
		screen.player.endPreview();
	}

	offerDrawing(screen, {
		pen() {
			const canDraw = model.view.value === "share" && canEditNotes(context);
			return canDraw && pen.value.tool ? pen.value : undefined;
		},
		marks: presentMarks,
		preview(marks) {
			const { notes } = model.noteTexts.value;
			const previewed = { ...notes, [marksKey()]: textOfMarks(marks) };
			screen.player.previewMarks(notesOf(previewed).marks);
		},
		keep,
		onCursor([row, col]) {
			announcement.value = t("cursor_at", { row, col });
		},
	});

	/** @param {typeof TOOLS[number]} tool */
	function toolButton(tool) {
		const isInHand = tool === pen.value.tool;
		function onClick() {
			batch(() => {
				context.showEditor();
				changePen({ tool: isInHand ? "" : tool });
			});
		}
		const name = t(`tool_${tool}`);
		return html`<button
			type="button"
			title=${name}
			aria-label=${name}
			aria-pressed=${isInHand}
			@click=${onClick}
		><i data-sign=${SIGNS[tool]}></i> <span>${name}</span></button>`;
	}

	function textField() {
		/** @param {Event} event */
		function onInput(event) {
			// These two signs would end the mark.
			changePen({ text: fieldOf(event).value.replace(/[";]/g, "") });
		}
		return html`<input
			type="text"
			size="4"
			maxlength=${MAX_MARK_TEXT_LENGTH}
			aria-label=${t("mark_text")}
			.value=${live(pen.value.text)}
			@input=${onInput}
		>`;
	}

	function colourChoice() {
		const shades = { "": "var(--text)", ...MARK_COLOURS };
		/** @type {[value: string, face: unknown][]} */
		const swatches = Object.entries(shades).map(([colour, shade]) => {
			const name = t(/** @type {"colour_"} */ (`colour_${colour}`));
			const face = html`<i style="background:${shade}"></i><b class="unseen">${name}</b>`;
			return [colour, face];
		});
		/** @param {string} colour */
		const choose = (colour) => changePen({ colour });
		const chosen = pen.value.colour;
		return segments(t("colour"), swatches, chosen, choose, "swatches");
	}

	return {
		isRefused: () => isRefused.value,

		tools: () => html`<div
			id="share-tools"
			class="row tight"
			role="group"
			aria-label=${t("tool")}
		>${TOOLS.map(toolButton)}</div>`,

		options() {
			const { tool } = pen.value;
			if (!tool) return nothing;
			return html`<div id="share-pen-options" class="row">
				<span class="hint">
					<span class="for-pointer">${t(tool === "text" ? "text_help" : "tool_help")}</span>
					<span class="for-keys">${t("keys_help")}</span>
				</span>
				${tool === "text" ? textField() : nothing}
				${tool === "illegal" ? nothing : colourChoice()}
				${linkButton(t("clear_marks"), () => keep([]))}
				<span class="unseen" role="status">${announcement.value}</span>
			</div>`;
		},
	};
}
