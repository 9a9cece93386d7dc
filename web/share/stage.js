// The Post view's right column. It shows either the export (`preview.js`), or the
// page's player, to edit in. The range and the scenes are under both.

/** @import { Parts } from "../ui/context.js" */
/** @import { ShareContext } from "./context.js" */
/** @import { GifMaker } from "./gif-maker.js" */

import { html, nothing } from "lit-html";
import { say as sayOfPage } from "../locales/page.js";
import { on } from "../model/signals.js";
import { undoControls } from "../model/undo.js";
import { MAX_NOTE_LENGTH, MAX_NOTES_LENGTH } from "../player/limits.js";
import { PHONE_QUERY } from "../ui/dom.js";
import { optionalParagraph, segments, undoButtons } from "../ui/view.js";
import { canEditNotes, createCaptionField } from "./captions.js";
import { createFilmstrip } from "./filmstrip.js";
import { createMarkTools } from "./marks.js";
import { createPreview } from "./preview.js";
import { createRangePicker } from "./range-picker.js";
import "./stage.css";

/** In pixels. */
const POST_WIDTH = 720;
const PHONE_WIDTH = 360;
const EDIT = "edit";

/**
 * Opens the view on the preview, and turns to the player when the author moves it.
 * @param {ShareContext} context
 */
function followAuthor({ model, screen, showEditor }) {
	on(
		() => model.view.value === "share",
		(isOpen) => {
			if (!isOpen) return;
			screen.element.pause();
			const isPhone = matchMedia(PHONE_QUERY).matches;
			model.previewWidth.value = isPhone ? PHONE_WIDTH : POST_WIDTH;
		},
	);
	screen.onUserMove = showEditor;
	on(
		() => screen.player.playback.playing,
		(isPlaying) => isPlaying && showEditor(),
	);
}

/** @param {ShareContext} context */
function stageSwitch({ model, screen, t }) {
	/** @type {[value: string, face: string][]} */
	const options = [[EDIT, t("edit")]];
	for (const width of [POST_WIDTH, PHONE_WIDTH]) {
		options.push([String(width), t("width", { width })]);
	}

	/** @param {string} value */
	function choose(value) {
		screen.element.pause();
		model.previewWidth.value = value === EDIT ? undefined : Number(value);
	}
	const chosen = String(model.previewWidth.value ?? EDIT);
	return segments(t("preview"), options, chosen, choose);
}

/**
 * @param {ShareContext} context
 * @param {GifMaker} gifMaker
 * @returns {Pick<Parts, "head" | "caption" | "foot">}
 */
export function createStage(context, gifMaker) {
	const { model, screen, t } = context;
	const caption = createCaptionField(context);
	const marks = createMarkTools(context);
	const preview = createPreview(context, gifMaker);
	const rangePicker = createRangePicker(context);
	const filmstrip = createFilmstrip(context);
	followAuthor(context);

	function refusal() {
		const isRefused = caption.isRefused() || marks.isRefused();
		const limits = { limit: MAX_NOTE_LENGTH, total: MAX_NOTES_LENGTH };
		return optionalParagraph("error", isRefused && t("note_too_long", limits));
	}

	function head() {
		if (!model.result.value || !screen.isReady.value) return nothing;
		const language = model.language.value;
		const history = undoButtons(
			[sayOfPage(language, "undo"), sayOfPage(language, "redo")],
			undoControls(model),
		);
		const hasTools = canEditNotes(context);
		return html`
			<div id="share-head">
				${stageSwitch(context)}
				${hasTools ? marks.tools() : nothing}
				${history}
			</div>
			${hasTools ? marks.options() : nothing}
			<div id="share-caption-fault" role="alert">${refusal()}</div>
		`;
	}

	function sceneBar() {
		if (!context.pictureSpec()) return nothing;
		return html`<div id="share-scene-bar">${rangePicker()}${filmstrip()}</div>`;
	}

	return {
		head,
		caption: () => (canEditNotes(context) ? caption.field() : nothing),
		foot: () => [preview(), sceneBar()],
	};
}
