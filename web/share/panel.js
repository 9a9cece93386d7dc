// The share folder is the view that puts a board in a blog post, and this is its
// entry. The page's own player is the preview, and shows whatever subject is chosen.
//
//     model + player -> Post -> exporter -> a picture, a snippet or a link
//
// `post.js` gathers what is on show into one `Post`. There is an exporter for each
// kind of export: `picture-export.js`, `player-export.js` and `link-export.js`.
// Pictures are drawn from a `Snapshot` of the player (`pictures.js`), and snippets
// are written by `snippets.js`. `notes.js` lets the author add captions and marks,
// which go into the model and so into every export. `saved-figures.js` lists all
// that has been written.

/** @import { Context, Parts } from "../ui/context.js" */
/** @import { ShareContext } from "./context.js" */
/** @import { Post } from "./snippets.js" */

import { computed } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { say } from "../locales/share.js";
import { keepLinkNotes, showOwnNotes } from "../model/note-editing.js";
import { Snapshot } from "../player/snapshot.js";
import {
	checkbox,
	createFold,
	linkButton,
	optionalParagraph,
	segments,
	select,
	translator,
} from "../ui/view.js";
import { createLinkExport } from "./link-export.js";
import { canEditNotes, createNotes } from "./notes.js";
import { createPictureExport } from "./picture-export.js";
import { createPlayerExport } from "./player-export.js";
import { followPost } from "./post.js";
import { createSavedFigures } from "./saved-figures.js";
import {
	boardsOnlyButton,
	codeQuestion,
	gameChoice,
	methodChoice,
	needsCodeQuestion,
	ownCodeChoice,
} from "./subject-choices.js";
import { Uploads } from "./uploads.js";
import "./panel.css";

/**
 * The templates for one kind of export.
 * @typedef {object} Exporter
 * @property {(post: Post) => unknown} main its one button, with what that needs
 * @property {(post: Post) => unknown} more its options, which are folded away
 */

const KINDS = /** @type {const} */ (["picture", "player", "link"]);
const THEMES = /** @type {const} */ (["light", "dark", "auto"]);

/** @typedef {typeof KINDS[number]} Kind */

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

/**
 * @param {ShareContext} context
 * @param {Kind} chosenKind
 */
function kindChoice({ t, choose }, chosenKind) {
	/** @type {[value: Kind, face: unknown][]} */
	const options = KINDS.map((kind) => [
		kind,
		html`<b>${t(`kind_${kind}`)}</b> <small>${t(`kind_${kind}_hint`)}</small>`,
	]);
	/** @param {Kind} kind */
	const onChoose = (kind) => choose({ kind });
	return segments(t("what"), options, chosenKind, onChoose, "segments kinds");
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

/**
 * @param {Context} pageContext
 * @returns {ShareContext}
 */
function createContext(pageContext) {
	const { model, screen } = pageContext;
	const post = followPost(pageContext);
	const snapshot = computed(() => {
		const result = screen.player.replay?.timeline.result;
		return result && new Snapshot(screen.element, result);
	});
	return {
		...pageContext,
		t: translator(model, say),
		post: () => post.value,
		snapshot: () => snapshot.value,
		uploads: new Uploads(model),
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
	const exporters = {
		picture: createPictureExport(context),
		player: createPlayerExport(context),
		link: createLinkExport(context),
	};
	const notes = createNotes(context);
	const savedFigures = createSavedFigures(context);
	const fold = createFold("share-more");

	/**
	 * @param {Post} post
	 * @param {Kind} kind
	 */
	function options(post, kind) {
		return html`
			${kind === "link" ? nothing : themeChoice(context)}
			${kind === "player" ? playerOptions(context) : nothing}
			${methodChoice(context)}
			${canEditNotes(context) ? notes.options() : nothing}
			${exporters[kind].more(post)}
		`;
	}

	/**
	 * @param {Post} post
	 * @param {Kind} kind
	 */
	function exportControls(post, kind) {
		// Until the user's code has run, the player holds something else.
		if (model.isProgram.value && !screen.isReady.value)
			return boardsOnlyButton(context);
		if (kind !== "link" && needsCodeQuestion(model)) {
			return codeQuestion(context);
		}
		// A picture is drawn from the player, which holds the rounds until the method has run.
		const isWaiting = kind === "picture" && !screen.isReady.value;
		const main = isWaiting
			? optionalParagraph("hint", t("waiting_for_code"))
			: exporters[kind].main(post);
		return html`
			${kind === "picture" ? nothing : gameChoice(context)}
			${main}
			${fold(t(`more_${kind}`), () => options(post, kind))}
		`;
	}

	function postControls() {
		const post = context.post();
		if (!post) return nothing;
		const kind =
			KINDS.find((each) => each === model.post.value.kind) ?? KINDS[0];
		return html`
			${notesConflict(context)}
			${kindChoice(context, kind)}
			${ownCodeChoice(context)}
			${exportControls(post, kind)}
		`;
	}

	return {
		panel: () => html`<div id="share" class="stack">
			${savingWarning(context)}
			${postControls()}
			${savedFigures()}
		</div>`,
		head: () => (canEditNotes(context) ? notes.tools() : nothing),
		caption: () => (canEditNotes(context) ? notes.caption() : nothing),
	};
}
