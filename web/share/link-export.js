// A link to what is on show. It holds the notes, but not the framing.

/** @import { ShareContext } from "./context.js" */
/** @import { Post } from "./post.js" */

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { copyBox, copyButton } from "../ui/copy.js";
import { optionalParagraph } from "../ui/view.js";
import { isPrivateAddress, pageUrl } from "./snippets.js";

const lastCopiedLink = signal("");

/**
 * @param {ShareContext} context
 * @param {Post} post
 */
export function copyLinkButton({ t }, post) {
	return copyButton(post.language, {
		name: t("copy_link"),
		className: "link",
		text: () => pageUrl(post),
		onCopied() {
			lastCopiedLink.value = pageUrl(post);
		},
	});
}

/**
 * What the author should know of the link, once they have copied it.
 * @param {ShareContext} context
 * @param {Post} post
 */
export function linkRemarks({ t }, post) {
	const copied = lastCopiedLink.value;
	const isCopied = copied !== "" && copied === pageUrl(post);
	const remarks = [
		optionalParagraph("hint", post.walk?.isOwn && t("code_not_in_link")),
		optionalParagraph("warning", isPrivateAddress() && t("private")),
	];
	return html`<div id="share-link-remarks" role="status">${isCopied ? remarks : nothing}</div>`;
}

/**
 * @param {ShareContext} context
 * @param {Post} post
 */
export function linkBox({ t }, post) {
	const label = t("way_link");
	return html`<h2>${label}</h2>${copyBox(post.language, label, pageUrl(post))}`;
}
