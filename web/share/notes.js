// The author's own words and marks for the step on show. They are edited where
// they stand.

/** @import { Mark } from "../player/notes/marks.js" */
/** @import { ShareContext } from "./context.js" */

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { say as sayOfPage } from "../locales/page.js";
import { writeNote } from "../model/note-editing.js";
import { notesOf } from "../model/notes.js";
import { on } from "../model/signals.js";
import { undoControls } from "../model/undo.js";
import { MAX_NOTE_LENGTH, MAX_NOTES_LENGTH } from "../player/limits.js";
import {
	MARK_COLOURS,
	MAX_MARK_TEXT_LENGTH,
	readMark,
	writeMark,
} from "../player/notes/marks.js";
import { make } from "../ui/dom.js";
import {
	checkbox,
	fieldOf,
	optionalParagraph,
	segments,
	undoButtons,
} from "../ui/view.js";
import { offerDrawing } from "./drawing.js";
import { Field, lineBox } from "./field.js";

const TOOLS = /** @type {const} */ (["arrow", "route", "illegal", "text"]);
const SIGNS = { arrow: "↗", route: "↱", illegal: "✕", text: "T" };

/** @param {Mark[]} marks */
const spell = (marks) => marks.map(writeMark).join("; ") || undefined;

/**
 * A game shows no notes, and a link's must be kept or dropped before any is edited.
 * @param {ShareContext} context
 */
export function canEditNotes({ model, screen }) {
	if (!model.result.value || !screen.isReady.value) return false;
	return !model.isGame.value && !model.hasNotesConflict.value;
}

/** @param {ShareContext} context */
export function createNotes(context) {
	const { model, screen, t } = context;
	const { element } = screen;
	/**
	 * What a tap or a drag on the board draws. With no tool, the board is pointed
	 * at as usual.
	 */
	const pen = signal({ tool: "", colour: "", text: "-1" });
	const isStrokeRefused = signal(false);
	const marksKey = () => `marks ${screen.player.step}`;
	/**
	 * A caption belongs to its step. One that is stored for a pointed tile can be
	 * edited while that tile is pointed at.
	 */
	function captionedTile() {
		const { step, point } = screen.player;
		return (
			(`caption ${step}${point}` in model.noteTexts.value.notes && point) || ""
		);
	}
	const captionKey = () => `caption ${screen.player.step}${captionedTile()}`;

	/** @param {string} text */
	function readMarks(text) {
		const items = text.split(";").filter((item) => item.trim());
		const read = items.map((item) =>
			readMark(item, model.result.value?.rows ?? []),
		);
		return {
			good: read.filter((mark) => !!mark),
			bad: items.filter((_, at) => !read[at]),
		};
	}
	const badMarks = () => model.noteTexts.value.unshown[marksKey()];
	const pause = () => element.pause();
	const marksBox = Object.assign(lineBox("share-marks"), {
		placeholder: "1,1; x 0,0 0,2 1,2",
		onfocus: pause,
	});
	const marks = new Field(marksBox, (text) => {
		if (text.length > MAX_NOTES_LENGTH) return false;
		const { good, bad } = readMarks(text);
		return writeNote(model, marksKey(), {
			text: spell(good),
			unshown: bad.join(";").trim() || undefined,
			isTyped: true,
		});
	});
	const captionBox = make("textarea", { id: "share-caption", slot: "caption" });
	const caption = new Field(captionBox, (text) =>
		writeNote(model, captionKey(), {
			text: (text !== captionBox.placeholder && text.trim()) || undefined,
			isTyped: true,
		}),
	);
	// The usual caption is the placeholder. It becomes text to edit, and is the
	// author's only once it is changed.
	captionBox.onfocus = () => {
		pause();
		if (captionBox.value) return;
		captionBox.value = captionBox.placeholder;
		captionBox.select();
	};
	captionBox.onblur = () => {
		if (captionBox.value === captionBox.placeholder) captionBox.value = "";
	};
	captionBox.onkeydown = (event) => {
		if (
			event.isComposing ||
			!(event.key === "Escape" || (event.key === "Enter" && !event.shiftKey))
		)
			return;
		event.preventDefault();
		screen.player.focusBoard();
	};
	on(
		() => model.view.value === "share" && pen.value,
		(isAiming) => isAiming && pause(),
	);

	offerDrawing(screen, {
		pen: () =>
			model.view.value === "share" && canEditNotes(context) && pen.value.tool
				? pen.value
				: undefined,
		marks: () => readMarks(model.noteTexts.value.notes[marksKey()] ?? "").good,
		preview(own) {
			const { notes } = model.noteTexts.value;
			const entries = { ...notes, [marksKey()]: own.map(writeMark).join("; ") };
			screen.player.previewMarks(notesOf(entries).marks);
		},
		keep(own) {
			const note = { text: spell(own), unshown: badMarks() };
			isStrokeRefused.value = !writeNote(model, marksKey(), note);
			screen.player.endPreview();
		},
	});

	const tooLong = () =>
		t("note_too_long", { limit: MAX_NOTE_LENGTH, total: MAX_NOTES_LENGTH });
	const setPen = (/** @type {Partial<typeof pen.value>} */ change) =>
		(pen.value = { ...pen.value, ...change });

	function penOptions() {
		const { tool, colour, text } = pen.value;
		const swatches = [
			["", "var(--accent)"],
			...Object.entries(MARK_COLOURS),
		].map(
			([name, shade]) =>
				/** @type {[string, unknown]} */ ([
					name,
					html`<i style="background:${shade}"></i><b class="unseen">${t(/** @type {"colour_"} */ (`colour_${name}`))}</b>`,
				]),
		);
		/**
		 * These two signs would end the mark.
		 * @param {Event} event
		 */
		const setText = (event) =>
			setPen({ text: fieldOf(event).value.replace(/[";]/g, "") });
		return html`<div id="share-pen-options" class="row"><span class="hint">${t(tool === "text" ? "text_help" : "tool_help")}</span>
      ${tool === "text" ? html`<input type="text" size="4" maxlength=${MAX_MARK_TEXT_LENGTH} aria-label=${t("mark_text")} .value=${live(text)} @input=${setText}>` : nothing}
      ${tool === "illegal" ? nothing : segments(t("colour"), swatches, colour, (name) => setPen({ colour: name }), "swatches")}</div>`;
	}

	return {
		tools() {
			const { tool } = pen.value;
			const language = model.language.value;
			return html`<h2 id="share-title">${t("preview")}</h2>
        <div id="share-tools" class="row tight end" role="group" aria-label=${t("tool")}>${TOOLS.map(
					(name) =>
						html`<button type="button" aria-pressed=${name === tool} @click=${() => setPen({ tool: name === tool ? "" : name })}><i aria-hidden="true">${SIGNS[name]}</i> ${t(`tool_${name}`)}</button>`,
				)}${undoButtons([sayOfPage(language, "undo"), sayOfPage(language, "redo")], undoControls(model))}</div>
        ${tool ? penOptions() : nothing}
        <div id="share-caption-fault" role="alert">${optionalParagraph("error", (caption.isRefused || isStrokeRefused.value) && tooLong())}</div>`;
		},

		/**
		 * It lies over the player's own caption, which shows through until it has
		 * the focus.
		 */
		caption() {
			const { replay, step } = screen.player;
			const { notes, unshown } = model.noteTexts.value;
			const [key, tile] = [captionKey(), captionedTile()];
			return caption.filled(
				model.figureKey.value + key,
				(notes[key] === "" ? unshown[key] : notes[key]) ?? "",
				{
					ariaLabel: t(tile ? "caption_pointed" : "caption", { tile }),
					placeholder: replay?.timeline.plainCaption(
						model.language.value,
						step,
						replay.pairAt(step, tile),
					),
				},
			);
		},

		options() {
			const { notes, unshown } = model.noteTexts.value;
			const [key, bad] = [captionKey(), badMarks()];
			const field = marks.filled(
				model.figureKey.value + marksKey(),
				[notes[marksKey()], bad].filter(Boolean).join("; "),
			);
			/** @param {boolean} hides */
			function hideCaption(hides) {
				pause();
				if (hides) writeNote(model, key, { text: "", unshown: notes[key] });
				else writeNote(model, key, { text: unshown[key] });
			}
			return html`${checkbox(t("no_caption"), notes[key] === "", hideCaption)}
        ${checkbox(t("no_coordinates"), notes.coordinates === "none", (hides) => writeNote(model, "coordinates", { text: hides ? "none" : undefined }))}
        <label class="stack"><h2>${t("marks")}</h2>${field}</label>
        <div id="share-marks-fault" role="alert">${optionalParagraph("error", marks.isRefused ? tooLong() : bad && t("bad_mark", { mark: bad }))}</div>`;
		},
	};
}
