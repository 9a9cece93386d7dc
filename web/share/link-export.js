// A link to what is on show.

/** @import { ShareContext } from "./context.js" */
/** @import { Exporter } from "./panel.js" */

import { html } from "lit-html";
import { copyBox, copyButton } from "../ui/copy.js";
import { optionalParagraph } from "../ui/view.js";
import { isPrivateAddress, pageUrl } from "./snippets.js";

/**
 * @param {ShareContext} context
 * @returns {Exporter}
 */
export function createLinkExport({ t }) {
	return {
		main(post) {
			const button = copyButton(post.language, {
				name: t("copy_link"),
				className: "primary",
				text: () => pageUrl(post),
			});
			return html`
				${button}
				${optionalParagraph("hint", post.walk?.isOwn && t("code_not_in_link"))}
				${optionalParagraph("warning", isPrivateAddress() && t("private"))}
			`;
		},
		more: (post) => copyBox(post.language, t("way_link"), pageUrl(post)),
	};
}
