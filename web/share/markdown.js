// The Markdown for a picture or a GIF, once the author has uploaded it.

/** @import { Upload } from "../model/figures.js" */
/** @import { ShareContext } from "./context.js" */
/** @import { Post } from "./post.js" */
/** @import { Uploads } from "./uploads.js" */

import { computed } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { copyBox } from "../ui/copy.js";
import { optionalParagraph, select } from "../ui/view.js";
import { MAX_ADDRESS_LENGTH, pictureAddress } from "./addresses.js";
import { Field, lineBox } from "./field.js";
import { isOutdated, lookOf } from "./look.js";
import { describePictures } from "./picture/index.js";
import { isPrivateAddress, markdownImage } from "./snippets.js";
import { BLANK_UPLOAD } from "./uploads.js";

/**
 * @param {ShareContext} context
 * @param {Uploads} uploads
 * @returns {(post: Post) => unknown} the template
 */
export function createMarkdown(context, uploads) {
	const { model, t } = context;
	const fileType = computed(() =>
		model.post.value.form === "gif" ? "gif" : "png",
	);
	/** The picture that saving would make now. */
	const unsaved = computed(() => {
		const spec = context.pictureSpec();
		const [first] = spec ? describePictures(spec, fileType.value) : [];
		return { ...BLANK_UPLOAD, ...first };
	});

	/** @returns {Upload} the picture that the Markdown is for */
	function chosenUpload() {
		return uploads.chosenIn(fileType.value) ?? unsaved.value;
	}

	const addressField = new Field(lineBox("share-image"), (address) => {
		const post = context.post();
		if (!post || address.length > MAX_ADDRESS_LENGTH) return false;
		// Some editors keep the file's name, which then says whose address this is.
		const named = uploads
			.allIn(fileType.value)
			.find(({ name }) => address.includes(name));
		const upload = named ?? chosenUpload();
		const notesLook = upload.notesLook || lookOf(post);
		uploads.choose({ ...upload, address, notesLook });
		return true;
	});

	/** @param {Upload} chosen */
	function uploadChoice(chosen) {
		const names = uploads.allIn(fileType.value).map(({ name }) => name);
		if (names.length === 0) return nothing;
		return select(
			t("upload"),
			names.sort().map((name) => [name, name]),
			chosen.name,
			(name) => uploads.choose({ name }),
		);
	}

	/** @param {ReturnType<typeof pictureAddress>["fault"]} fault */
	function addressRemark(fault) {
		if (addressField.isRefused) {
			const message = t("address_too_long", { limit: MAX_ADDRESS_LENGTH });
			return optionalParagraph("warning", message);
		}
		const className = fault === "image_empty" ? "hint" : "warning";
		return optionalParagraph(className, fault && t(fault));
	}

	return function markdown(post) {
		const upload = chosenUpload();
		const place = model.figureKey.value + upload.name;
		const field = addressField.filled(place, upload.address);
		const { address, fault } = pictureAddress(upload.address);
		const picture = {
			address: address || upload.name,
			// An earlier release stored an address that was pasted first with no alt text.
			alt: upload.alt || unsaved.value.alt,
		};
		const text = markdownImage(post, picture, !isPrivateAddress());
		const hasChanged = isOutdated(upload.notesLook, post, upload.step);
		return html`
			<label class="stack"><h2>${t("image_address")}</h2>${field}</label>
			${uploadChoice(upload)}
			<div id="share-image-fault" role="status">${addressRemark(fault)}</div>
			<div id="share-image-outdated" role="status">
				${optionalParagraph("warning", hasChanged && t("image_outdated", upload))}
			</div>
			${copyBox(post.language, t("way_image"), text)}
		`;
	};
}
