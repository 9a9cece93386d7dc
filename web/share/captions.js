// The author's own caption for the step on show. It is edited where it stands.

/** @import { ShareContext } from "./context.js" */

import { writeNote } from "../model/note-editing.js";
import { make } from "../ui/dom.js";
import { checkbox } from "../ui/view.js";
import { Field } from "./field.js";

/**
 * A game shows no notes, and a link's must be kept or dropped before any is edited.
 * @param {ShareContext} context
 */
export function canEditNotes({ model, screen }) {
	if (!model.result.value || !screen.isReady.value) return false;
	return !model.isGame.value && !model.hasNotesConflict.value;
}

/**
 * A caption belongs to its step. One that is stored for a pointed tile can be
 * edited while that tile is pointed at.
 * @param {ShareContext} context
 * @returns {{ key: string, tile?: string }}
 */
function presentCaption({ model, screen }) {
	const { step, point } = screen.player;
	const keyOfTile = `caption ${step}${point}`;
	if (point && keyOfTile in model.noteTexts.value.notes) {
		return { key: keyOfTile, tile: point };
	}
	return { key: `caption ${step}` };
}

/** @param {ShareContext} context */
export function hideCaptionChoice(context) {
	const { model, screen, t } = context;
	const { notes, unshown } = model.noteTexts.value;
	const { key } = presentCaption(context);
	return checkbox(t("no_caption"), notes[key] === "", (hides) => {
		screen.element.pause();
		if (hides) writeNote(model, key, { text: "", unshown: notes[key] });
		else writeNote(model, key, { text: unshown[key] });
	});
}

/** @param {ShareContext} context */
export function createCaptionField(context) {
	const { model, screen, t } = context;
	const box = make("textarea", { id: "share-caption", slot: "caption" });

	// The usual caption is the placeholder. It becomes text to edit, and is the
	// author's only once it is changed.
	const field = new Field(box, (typed) => {
		const ownText = typed === box.placeholder ? "" : typed.trim();
		const note = { text: ownText || undefined, isTyped: true };
		return writeNote(model, presentCaption(context).key, note);
	});
	box.addEventListener("focus", () => {
		screen.element.pause();
		if (box.value) return;
		box.value = box.placeholder;
		box.select();
	});
	box.addEventListener("blur", () => {
		if (box.value === box.placeholder) box.value = "";
	});
	box.addEventListener("keydown", (event) => {
		const isEnter = event.key === "Enter" && !event.shiftKey;
		if (event.isComposing || !(isEnter || event.key === "Escape")) return;
		event.preventDefault();
		screen.player.focusBoard();
	});

	return {
		isRefused: () => field.isRefused,

		/** The text box lies over the player's caption, which shows through until the box has the focus. */
		field() {
			const { replay, step } = screen.player;
			const { notes, unshown } = model.noteTexts.value;
			const { key, tile } = presentCaption(context);
			const text = notes[key] === "" ? unshown[key] : notes[key];
			const language = model.language.value;
			const pair = replay?.pairAt(step, tile);
			return field.filled(model.figureKey.value + key, text ?? "", {
				ariaLabel: tile ? t("caption_pointed", { tile }) : t("caption"),
				placeholder: replay?.timeline.plainCaption(language, step, pair),
			});
		},
	};
}
