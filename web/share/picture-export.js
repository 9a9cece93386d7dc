// A picture for a post: which one, the button that makes it, and its Markdown.

/** @import { Snapshot } from "../player/snapshot.js" */
/** @import { ShareContext } from "./context.js" */
/** @import { Exporter } from "./panel.js" */
/** @import { Post } from "./snippets.js" */

import { html, nothing } from "lit-html";
import { notesLookOf } from "../model/figure-key.js";
import { changeFigure } from "../model/figures.js";
import { copyBox } from "../ui/copy.js";
import { byId } from "../ui/dom.js";
import { linkButton, optionalParagraph, segments, select } from "../ui/view.js";
import { MAX_ADDRESS_LENGTH, pictureAddress } from "./addresses.js";
import { isInApp } from "./download.js";
import { Field, lineBox } from "./field.js";
import { gifSeconds } from "./gif.js";
import { Pictures } from "./pictures.js";
import { sheetOptions } from "./sheet.js";
import { isPrivateAddress, markdownImage } from "./snippets.js";
import { pickedSteps, playedSteps } from "./steps.js";

const KINDS = /** @type {const} */ (["gif", "png", "rounds"]);

/**
 * @param {ShareContext} context
 * @returns {Exporter}
 */
export function createPictureExport(context) {
	const { model, uploads, t, choose } = context;
	const pictures = new Pictures(context);
	const kindOf = () =>
		KINDS.find((each) => each === model.post.value.picture) ?? KINDS[0];

	const image = new Field(lineBox("share-image"), (address) => {
		if (address.length > MAX_ADDRESS_LENGTH) return false;
		// Some editors keep the file's name, which then says whose address this is.
		const named = uploads.all.find(({ name }) => address.includes(name));
		uploads.choose({ name: (named ?? uploads.chosen).name, address });
		return true;
	});

	function showSteps() {
		byId("share-more").toggleAttribute("open", true);
		requestAnimationFrame(() =>
			document
				.getElementById("share-steps")
				?.scrollIntoView({ block: "center" }),
		);
	}

	/**
	 * What the picture will be, in a few words.
	 * @param {Post} post
	 */
	function forecast({ language, speed }) {
		const [kind, snapshot] = [kindOf(), context.snapshot()];
		if (kind === "png") return linkButton(t("copy_png"), () => pictures.copy());
		if (kind === "rounds" && snapshot)
			return html`${t("sheet_of", { count: pickedSteps(snapshot, model.figure.value).length })} · ${linkButton(t("pick_steps"), showSteps)}`;
		const seconds =
			snapshot &&
			gifSeconds({
				snapshot,
				language,
				speed,
				stretch: model.figure.value.stretch,
			});
		return [
			seconds && t("gif_of", { seconds: Math.round(seconds), speed }),
			snapshot?.walk ? stretchOf(snapshot) : nothing,
		];
	}

	/**
	 * The part of a walk that its GIF shows. Either end can be moved to the step
	 * on show.
	 * @param {Snapshot} snapshot
	 */
	function stretchOf(snapshot) {
		const steps = playedSteps(snapshot, model.figure.value.stretch);
		const [from, to, { step }] = [steps[0], steps[steps.length - 1], snapshot];
		const set = (/** @type {number[]} */ ...ends) =>
			changeFigure(model, { stretch: ends.join() });
		return html` · ${t("stretch", { from, to })} ${linkButton(t("stretch_from"), () => set(step, Math.max(step, to)))} ·
      ${linkButton(t("stretch_to"), () => set(Math.min(step, from), step))}`;
	}

	/**
	 * A picture that is pressed and saved, or a sheet, which the stage cannot
	 * show, must be in sight.
	 */
	function previews() {
		const { files = [], kind } = pictures.made.value ?? {};
		if (!isInApp() && (kind !== "rounds" || kindOf() !== kind)) return nothing;
		return html`<div id="share-made">${files.map(
			({ url, upload }) =>
				html`<div><img src=${url} alt=${upload.alt}>${isInApp() ? nothing : html`<a href=${url} download=${upload.name} @click=${() => uploads.choose(upload)}>${upload.name}</a>`}</div>`,
		)}</div>`;
	}

	/** @param {Post} post */
	function markdown(post) {
		const upload = uploads.chosen;
		// Until a picture is made, the Markdown is that of a GIF.
		if (uploads.all.length === 0 && kindOf() !== "gif")
			return optionalParagraph("hint", t("save_first"));
		const field = image.filled(
			model.figureKey.value + upload.name,
			upload.address,
		);
		const { address, fault } = pictureAddress(upload.address);
		const alt = upload.alt || t("alt_gif", { summary: post.summary });
		const names = [
			...new Set([upload, ...uploads.all].map(({ name }) => name)),
		].sort();
		const warning = image.isRefused
			? t("address_too_long", { limit: MAX_ADDRESS_LENGTH })
			: fault && t(fault);
		const isOutdated =
			upload.notesLook && upload.notesLook !== notesLookOf(post, upload.step);
		return html`<label class="stack"><h2>${t("image_address")}</h2>${field}</label>
      ${
				upload.alt || names.length > 1
					? select(
							t("upload"),
							names.map((name) => [name, name]),
							upload.name,
							(name) => uploads.choose({ name }),
						)
					: nothing
			}
      <div id="share-image-fault" role="status">${optionalParagraph(fault === "image_empty" && !image.isRefused ? "hint" : "warning", warning)}</div>
      <div id="share-image-outdated" role="status">${optionalParagraph("warning", isOutdated && t("image_outdated", upload))}</div>
      ${copyBox(post.language, t("way_image"), markdownImage(post, { address: address || upload.name, alt }, !isPrivateAddress()))}`;
	}

	return {
		main(post) {
			const kind = kindOf();
			const progress = pictures.progress.value;
			const status = pictures.status.value;
			const busy = html`<div id="share-busy" class="row"><progress aria-label=${t("progress")} value=${progress || nothing}></progress>${linkButton(t("cancel"), () => pictures.cancel())}</div>`;
			return html`${segments(
				t("which_picture"),
				KINDS.map((each) => [each, t(each)]),
				kind,
				(picture) => choose({ picture }),
			)}
        <button type="button" id="share-save" class="primary" @click=${() => pictures.make(kind)}>${t(`save_${kind}`)}</button>
        ${progress === undefined ? html`<p id="share-forecast" class="hint">${forecast(post)}</p>` : busy}
        <p id="share-status" class="hint" role="status">${status}</p>${previews()}`;
		},
		more: (post) => [
			kindOf() === "rounds" ? sheetOptions(context) : nothing,
			markdown(post),
		],
	};
}
