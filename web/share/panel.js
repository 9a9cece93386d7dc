// The share folder is the view that puts a figure in a blog post, and this is its
// entry. A figure is a range of steps, some scenes within it, and what to show. A
// picture, a GIF and a live player are three forms of it.
//
//     compose   range-picker.js, filmstrip.js and framing-choices.js set the framing.
//               captions.js and marks.js add notes, in the page's own player
//     gather    post.js for snippets and links, and figure.js for pictures
//     export    picture-export.js saves what picture/ draws, and player-export.js
//               copies what snippets.js writes
//     look      preview.js shows the export itself, in the player's place
//
// This file lays out the left column, and `stage.js` the right one.
// `saved-figures.js` lists all that has been written.

/** @import { Context, Parts } from "../ui/context.js" */
/** @import { ShareContext } from "./context.js" */
/** @import { Post } from "./post.js" */

import { html, nothing } from "lit-html";
import { say } from "../locales/share.js";
import { keepLinkNotes } from "../model/note-editing.js";
import { FORMS } from "../model/panels.js";
import { showOwnNotes } from "../model/visits.js";
import { otherAnswerWarning } from "../ui/method-warning.js";
import {
	checkbox,
	createFold,
	linkButton,
	optionalParagraph,
	segments,
	select,
	translator,
} from "../ui/view.js";
import { canEditNotes, hideCaptionChoice } from "./captions.js";
import { createFramingChoices } from "./framing-choices.js";
import { GifMaker } from "./gif-maker.js";
import { copyLinkButton, linkBox, linkRemarks } from "./link-export.js";
import { createPictureExport } from "./picture-export.js";
import { followPictureSpec } from "./picture-spec.js";
import { createPlayerExport } from "./player-export.js";
import { followPost } from "./post.js";
import { createSavedFigures } from "./saved-figures.js";
import { createStage } from "./stage.js";
import {
	boardsOnlyButton,
	codeQuestion,
	gameChoice,
	methodChoice,
	needsCodeQuestion,
	ownCodeChoice,
} from "./subject-choices.js";
import "./panel.css";

/**
 * The templates for one form of export.
 * @typedef {object} Exporter
 * @property {(post: Post) => unknown} main its one button, with what that needs
 * @property {() => unknown} [shortcut] a small button beside "Copy the link"
 * @property {(post: Post) => unknown} more its options, which are folded away
 */

const THEMES = /** @type {const} */ (["light", "dark", "auto"]);

/**
 * Asks the author to choose between a link's notes and their own.
 * @param {ShareContext} context
 */
function notesConflict({ model, t }) {
	if (!model.hasNotesConflict.value) return nothing;
	return html`<div id="share-other-notes" class="warning">
		${t("other_notes")}
		<div class="row">
			${linkButton(t("show_stored"), () => showOwnNotes(model))}
			${linkButton(t("store_shown"), () => keepLinkNotes(model))}
		</div>
	</div>`;
}

/** @param {ShareContext} context */
function savingWarning({ model, t }) {
	const saving = model.figures.saving.value;
	if (saving === "saved" || saving === "without_steps") return nothing;
	const message = t(`saving_${saving}`);
	return html`<p id="share-saving" class="warning" role="status">${message}</p>`;
}

/** @param {ShareContext} context */
function formChoice({ model, t, choose }) {
	const forms = segments(
		t("what"),
		FORMS.map((form) => [form, t(`form_${form}`)]),
		model.post.value.form,
		(form) => choose({ form }),
	);
	return html`<h2 class="wide-only" aria-hidden="true">${t("what")}</h2>${forms}`;
}

/** @param {ShareContext} context */
function themeChoice({ model, t, choose }) {
	const dropDown = select(
		t("theme"),
		THEMES.map((theme) => [theme, t(`theme_${theme}`)]),
		model.post.value.theme,
		(theme) => choose({ theme }),
	);
	return html`<label class="field">${t("theme")}${dropDown}</label>`;
}

/** @param {ShareContext} context */
function playerOptions({ model, t, choose }) {
	const post = model.post.value;
	return [
		checkbox(t("autoplay"), post.autoplay, (autoplay) => choose({ autoplay })),
		checkbox(t("bare"), post.isBare, (isBare) => choose({ isBare })),
	];
}

/** @param {ShareContext} context */
function sampleLink({ model, t }) {
	const puzzle = model.result.value?.puzzle;
	if (!puzzle) return nothing;
	const address = `samples/${puzzle}.${model.language.value}.html`;
	return html`<a href=${address} target="_blank">${t("sample_post")}</a>`;
}

/**
 * @param {Context} pageContext
 * @returns {ShareContext}
 */
function createContext(pageContext) {
	const { model } = pageContext;
	const post = followPost(pageContext);
	const pictureSpec = followPictureSpec(pageContext);
	return {
		...pageContext,
		t: translator(model, say),
		post: () => post.value,
		pictureSpec: () => pictureSpec.value,
		showEditor() {
			pageContext.model.previewWidth.value = undefined;
		},
		choose(change) {
			model.post.value = { ...model.post.value, ...change };
		},
	};
}

/**
 * @param {Context} pageContext
 * @returns {Parts}
 */
export function createShare(pageContext) {
	const context = createContext(pageContext);
	const { model, screen, t } = context;
	const gifMaker = new GifMaker(context);
	const pictureExport = createPictureExport(context, gifMaker);
	const playerExport = createPlayerExport(context);
	const framingChoices = createFramingChoices(context);
	const savedFigures = createSavedFigures(context);
	const fold = createFold("share-more");

	const isPlayer = () => model.post.value.form === "player";

	/** What stands in place of the export's button, while nothing can be exported. */
	function obstacle() {
		const isReady = screen.isReady.value;
		// Until the user's code has run, the player holds something else.
		if (model.isProgram.value && !isReady) return boardsOnlyButton(context);
		if (needsCodeQuestion(model)) return codeQuestion(context);
		// A picture is drawn from the player, which holds the rounds until the method has run.
		if (isReady || isPlayer()) return undefined;
		return optionalParagraph("hint", t("waiting_for_code"));
	}

	/**
	 * @param {Post} post
	 * @param {Exporter | undefined} exporter none while nothing can be exported
	 */
	function options(post, exporter) {
		return html`
			${themeChoice(context)}
			${isPlayer() ? [playerOptions(context), gameChoice(context)] : nothing}
			${methodChoice(context)}
			${canEditNotes(context) ? hideCaptionChoice(context) : nothing}
			${exporter?.more(post)}
			${linkBox(context, post)}
		`;
	}

	function postControls() {
		const post = context.post();
		if (!post) return nothing;
		const chosenExporter = isPlayer() ? playerExport : pictureExport;
		const inPlaceOfButton = obstacle();
		const exporter = inPlaceOfButton ? undefined : chosenExporter;
		const summary = t(isPlayer() ? "more_player" : "more_picture");
		return html`
			${notesConflict(context)}
			${formChoice(context)}
			${ownCodeChoice(context)}
			${framingChoices()}
			${model.method.value ? otherAnswerWarning(model, screen.walk.value) : nothing}
			${exporter ? exporter.main(post) : inPlaceOfButton}
			<div id="share-shortcuts" class="row">
				${exporter?.shortcut?.()}
				${copyLinkButton(context, post)}
				${sampleLink(context)}
			</div>
			${linkRemarks(context, post)}
			${fold(summary, () => options(post, exporter))}
		`;
	}

	return {
		...createStage(context, gifMaker),
		panel: () => html`<div id="share" class="stack">
			${savingWarning(context)}
			${postControls()}
			${savedFigures()}
		</div>`,
	};
}
