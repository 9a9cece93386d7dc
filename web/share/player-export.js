// A live player for a post. Only here does it matter which blog the post is on.

/** @import { ShareContext } from "./context.js" */
/** @import { Exporter } from "./panel.js" */
/** @import { Post } from "./post.js" */

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { changeFigure } from "../model/figures.js";
import { on } from "../model/signals.js";
import { copyBox, copyButton } from "../ui/copy.js";
import {
	linkButton,
	messageOf,
	optionalParagraph,
	select,
} from "../ui/view.js";
import { MAX_ADDRESS_LENGTH, penLine } from "./addresses.js";
import { download, isInApp, kilobytes } from "./download.js";
import { Field, lineBox } from "./field.js";
import { isOutdated, lookOf } from "./look.js";
import { fetchScript, inlineScript } from "./script.js";
import * as snippets from "./snippets.js";

const PLACES = /** @type {const} */ (["tistory", "jekyll", "velog", "notion"]);

/**
 * @param {ShareContext} context
 * @returns {Exporter}
 */
export function createPlayerExport({ model, post: currentPost, t, choose }) {
	const isPrivate = snippets.isPrivateAddress();
	/** The script for a post, once it has come; or why it did not. */
	const script = signal({ text: "", failure: "" });
	/** What came of the last download. */
	const status = signal("");
	// A failed download is tried again at the next choice.
	on(
		() =>
			model.view.value === "share" &&
			model.post.value.form === "player" &&
			model.post.value,
		async (isWanted) => {
			status.value = "";
			if (!isWanted || script.value.text) return;
			script.value = await inlineScript().then(
				(text) => ({ text, failure: "" }),
				(error) => ({ text: "", failure: messageOf(error) }),
			);
		},
	);

	const pen = new Field(lineBox("share-pen"), (address) => {
		const post = currentPost();
		if (!post || address.length > MAX_ADDRESS_LENGTH) return false;
		changeFigure(model, { pen: address, penLook: lookOf(post) });
		return true;
	});

	let url = "";
	/**
	 * @param {string} name
	 * @param {string} type
	 * @param {(script: string) => string} textOf
	 */
	async function save(name, type, textOf) {
		try {
			const blob = new Blob([textOf(await fetchScript())], { type });
			URL.revokeObjectURL(url);
			url = URL.createObjectURL(blob);
			download(url, name);
			status.value = isInApp()
				? t("file_in_app")
				: t("ready", { name, size: kilobytes(blob) });
		} catch (error) {
			status.value = t("failed", { cause: messageOf(error) });
		}
	}

	/** @param {Post} post */
	function penForm(post) {
		/** @param {SubmitEvent} event */
		const fill = ({ currentTarget }) =>
			/** @type {Element} */ (currentTarget)
				.querySelector("input")
				?.setAttribute(
					"value",
					JSON.stringify(snippets.pen(post, script.value.text)),
				);
		return html`<form class="stack" action="https://codepen.io/pen/define" method="post" target="_blank" rel="noopener noreferrer" accept-charset="utf-8" @submit=${fill}>
      <input type="hidden" name="data"><button type="submit" class="primary" aria-describedby="share-advice" ?disabled=${!script.value.text}>${t("pen_open")}</button></form>`;
	}

	/** @param {Post} post */
	function penAddress(post) {
		const { pen: address, penLook } = model.figure.value;
		const field = pen.filled(model.figureKey.value, address);
		const line = penLine(address);
		const fault = line
			? isOutdated(penLook, post) && "pen_outdated"
			: address.trim() && "pen_unsaved";
		const warning = pen.isRefused
			? t("address_too_long", { limit: MAX_ADDRESS_LENGTH })
			: fault && t(fault);
		return html`<label class="stack"><h2>${t("pen_address")}</h2>${field}</label>
      <div id="share-pen-fault" role="status">${optionalParagraph("warning", warning)}</div>${line ? copyBox(post.language, t("pen_line"), line) : nothing}`;
	}

	/** @param {Post} post */
	const placeOf = ({ place }) =>
		PLACES.find((each) => each === place) ?? PLACES[0];

	/** @param {Post} post */
	function button(post) {
		const { text } = script.value;
		if (
			(post.walk && !post.walk.packed) ||
			(!text && placeOf(post) === "tistory")
		)
			return html`<button type="button" class="primary" disabled>${t("copy_html")}</button>`;
		/**
		 * @param {"copy_html" | "copy_address"} name
		 * @param {() => string} snippet
		 */
		const copy = (name, snippet) =>
			copyButton(post.language, {
				name: t(name),
				className: "primary",
				text: snippet,
			});
		return {
			tistory: () => copy("copy_html", () => snippets.element(post, text)),
			jekyll: () =>
				copy("copy_html", () => snippets.element(post, snippets.JEKYLL_SCRIPT)),
			velog: () => penForm(post),
			notion: () => copy("copy_address", () => snippets.embedUrl(post)),
		}[placeOf(post)]();
	}

	return {
		main(post) {
			const place = placeOf(post);
			const { failure } = script.value;
			const saveScript = linkButton(t("script"), () =>
				save("tile-trace.js", "text/javascript", (text) => text),
			);
			return html`${select(
				t("where"),
				PLACES.map((each) => [each, t(`place_${each}`)]),
				place,
				(each) => choose({ place: each }),
			)}
        ${button(post)}
        <p id="share-advice" class="hint">${t(place === "velog" && post.walk?.isOwn ? "advice_velog_code" : `advice_${place}`)} ${place === "jekyll" ? saveScript : nothing}</p>
        ${optionalParagraph("hint", place === "notion" && post.walk?.isOwn && t("code_not_in_link"))}
        ${optionalParagraph("warning", place === "notion" && isPrivate && t("private"))}
        ${optionalParagraph("error", failure && t("no_script", { cause: failure }))}<p id="share-status" class="hint" role="status">${status.value}</p>`;
		},
		more(post) {
			if (post.walk && !post.walk.packed) return nothing;
			/**
			 * @param {"further" | "element" | "iframe"} form
			 * @param {string} text
			 */
			const box = (form, text) =>
				html`<h2>${t(`way_${form}`)} ${isPrivate && form !== "further" ? t("only_here") : ""}</h2>${copyBox(post.language, t(`way_${form}`), text)}`;
			return html`${placeOf(post) === "velog" ? penAddress(post) : nothing}
        ${box("further", snippets.element(post))}${box("element", snippets.element(post, snippets.hostedScript()))}${box("iframe", snippets.iframe(post))}${optionalParagraph("hint", post.walk?.isOwn && t("code_not_in_link"))}
        ${linkButton(t("html"), () => save("tiletrace.html", "text/html", (text) => snippets.standalone(post, text)))}`;
		},
	};
}
