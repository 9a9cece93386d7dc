// The share folder is the view that puts a board in a blog post, and this is
// its entry. The page's own player is the preview.
//
//     model + player -> Post -> exporter -> a picture, a snippet or a link
//
// `postOf` gathers what is on show into one `Post`. There is an exporter for
// each kind of export: `picture-export.js`, `player-export.js`, and the link's
// in this file. Pictures are drawn from a `Snapshot` of the player
// (`pictures.js`), and snippets are written by `snippets.js`. `notes.js` lets
// the author add captions and marks, which go into the model and so into every
// export.

/** @import { Context, Parts } from "../ui/context.js" */
/** @import { ShareContext } from "./context.js" */
/** @import { Post } from "./snippets.js" */

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { say as sayOfPlayer } from "../locales/player.js";
import { derived, on } from "../model/signals.js";
import { Snapshot } from "../player/snapshot.js";
import { pack } from "../player/walk/attribute.js";
import { copyBox, copyButton } from "../ui/copy.js";
import {
	checkbox,
	createFold,
	linkButton,
	optionalParagraph,
	segments,
	select,
	translator,
} from "../ui/view.js";
import { createNotes } from "./notes.js";
import "./panel.css";
import { say } from "../locales/share.js";
import { createPictureExport } from "./picture-export.js";
import { createPlayerExport } from "./player-export.js";
import { isPrivateAddress, pageUrl } from "./snippets.js";

/**
 * The templates for one kind of export.
 * @typedef {object} Exporter
 * @property {(post: Post) => unknown} main its one button, with what that needs
 * @property {(post: Post) => unknown} more its options, which are folded away
 */

const KINDS = /** @type {const} */ (["picture", "player", "link"]);
const THEMES = /** @type {const} */ (["light", "dark", "auto"]);

/**
 * @param {Context} context
 * @param {string | undefined} packed the walk on show
 * @returns {Post | undefined}
 */
function postOf({ model, screen }, packed) {
	const { result, language, versus, notes, method, ownWalk, plays } = model;
	if (!result) return undefined;
	const { puzzle, rows, answer } = result;
	const { playback, versus: shown } = screen.player;
	const { step, point } = plays ? screen.linked : screen.player;
	const title = `${sayOfPlayer(language, puzzle)} ${rows.length}x${rows[0].length}`;
	const comparisonSummary = shown
		? `${shown.replay.titles(language)[0]}. ${shown.replay.sentence(language)}`
		: "";
	const summary =
		`${say(language, plays ? "summary_play" : "summary", { title, answer: answer === "" ? '""' : answer })} ${comparisonSummary}`.trim();
	const walk = method || ownWalk ? { packed, isOwn: !!ownWalk } : undefined;
	const shownNow = {
		puzzle,
		rows,
		step,
		point,
		speed: playback.speed,
		versus,
		notes,
		method,
		walk,
		isPlayed: plays,
	};
	return {
		...shownNow,
		link: { puzzle, rows, ...screen.linked },
		language,
		...model.post,
		title,
		summary,
	};
}

/**
 * The `walk` attribute for what the player shows, once it is ready.
 * @param {Context} context
 */
function watchPacked({ model, screen }) {
	// Packing a long walk is slow, and only this view needs it.
	const shown = derived(() =>
		model.view === "share" ? screen.player.walk?.replay.data : undefined,
	);
	const packed = signal(/** @type {{ of?: object, text?: string }} */ ({}));
	on(shown, async (walk) => {
		const text = walk && (await pack(walk));
		if (walk === shown()) packed.value = { of: walk, text };
	});
	return () => (packed.value.of === shown() ? packed.value.text : undefined);
}

/**
 * @param {ShareContext} context
 * @returns {Exporter}
 */
const createLinkExport = ({ t }) => ({
	main: (post) =>
		html`${copyButton(post.language, { name: t("copy_link"), className: "primary", text: () => pageUrl(post) })}
      ${optionalParagraph("hint", post.walk?.isOwn && t("code_not_in_link"))}${optionalParagraph("warning", isPrivateAddress() && t("private"))}`,
	more: (post) => copyBox(post.language, t("way_link"), pageUrl(post)),
});

/**
 * @param {Context} pageContext
 * @returns {Parts}
 */
export function createShare(pageContext) {
	const { model, screen } = pageContext;
	const t = translator(model, say);
	const packed = watchPacked(pageContext);
	/** @type {ShareContext} */
	const context = {
		...pageContext,
		t,
		post: derived(() => postOf(pageContext, packed())),
		snapshot: derived(() => {
			const result = screen.player.replay?.timeline.result;
			return result && new Snapshot(screen.element, result);
		}),
		choose: (change) => (model.post = { ...model.post, ...change }),
	};
	const exporters = {
		picture: createPictureExport(context),
		player: createPlayerExport(context),
		link: createLinkExport(context),
	};
	const notes = createNotes(context);
	const fold = createFold("share-more");

	function warnings() {
		const { notebook, figures } = model;
		const isSaved =
			figures.saving === "saved" || figures.saving === "without_steps";
		const choices = [
			linkButton(t("show_stored"), () => notebook.showOwn()),
			linkButton(t("store_shown"), () => notebook.keepLinked()),
		];
		return html`${notebook.hidesOwn ? html`<div id="share-other-notes" class="warning">${t("other_notes")}<div class="row">${choices}</div></div>` : nothing}
      ${isSaved ? nothing : html`<p id="share-saving" class="warning" role="status">${t(/** @type {"saving_newer"} */ (`saving_${figures.saving}`))}</p>`}`;
	}

	/**
	 * @param {Post} post
	 * @param {typeof KINDS[number]} kind
	 */
	const options = (post, kind) =>
		html`${
			kind === "link"
				? nothing
				: html`<label class="field">${t("theme")}${select(
						t("theme"),
						THEMES.map((each) => [each, t(`theme_${each}`)]),
						post.theme,
						(theme) => context.choose({ theme }),
					)}</label>`
		}
      ${kind === "player" ? [checkbox(t("autoplay"), post.autoplay, (autoplay) => context.choose({ autoplay })), checkbox(t("bare"), post.isBare, (isBare) => context.choose({ isBare }))] : nothing}
      ${model.versus || model.ownWalk ? nothing : checkbox(t("with_method"), !!post.method, (isShown) => model.watch(isShown ? "code" : "rounds"))}
      ${model.plays ? nothing : notes.options()}${exporters[kind].more(post)}`;

	return {
		panel() {
			const post = context.post();
			if (!post) return nothing;
			const kind = KINDS.find((each) => each === model.post.kind) ?? KINDS[0];
			const faces = KINDS.map(
				(each) =>
					/** @type {[string, unknown]} */ ([
						each,
						html`<b>${t(`kind_${each}`)}</b> <small>${t(`kind_${each}_hint`)}</small>`,
					]),
			);
			return html`<div id="share" class="stack">
        ${warnings()}${segments(t("what"), faces, kind, (each) => context.choose({ kind: each }), "segments kinds")}
        ${model.walkAtHand ? checkbox(t("with_own_code"), model.post.hasCode, (hasCode) => context.choose({ hasCode })) : nothing}
        ${kind === "picture" || model.versus || model.ownWalk ? nothing : checkbox(t("with_play"), model.plays, (plays) => model.watch(plays ? "play" : "rounds"))}
        ${exporters[kind].main(post)}${fold(t(`more_${kind}`), () => options(post, kind))}
      </div>`;
		},
		head: () => (model.result && !model.plays ? notes.tools() : nothing),
		caption: () => (model.plays ? nothing : notes.caption()),
	};
}
