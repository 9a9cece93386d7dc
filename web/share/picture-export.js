// Saves or copies the figure as a picture or a GIF.

/** @import { ShareContext } from "./context.js" */
/** @import { GifMaker, ReadyPicture } from "./gif-maker.js" */
/** @import { Exporter } from "./panel.js" */
/** @import { PictureSpec, Picture } from "./picture/index.js" */

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { onChange } from "../model/signals.js";
import { linkButton, messageOf } from "../ui/view.js";
import { addressOf, download, isInApp, kilobytes } from "./download.js";
import { lookOf } from "./look.js";
import { createMarkdown } from "./markdown.js";
import { makePngs } from "./picture/index.js";
import { Uploads } from "./uploads.js";

/**
 * @param {PictureSpec} spec
 * @returns {Promise<ReadyPicture[]>}
 */
async function makeReadyPngs(spec) {
	const pngs = await makePngs(spec);
	return Promise.all(
		pngs.map(async (png) => ({ ...png, url: await addressOf(png.blob) })),
	);
}

/**
 * @param {ShareContext} context
 * @param {GifMaker} gifMaker
 * @returns {Exporter}
 */
export function createPictureExport(context, gifMaker) {
	const { model, t } = context;
	const uploads = new Uploads(model);
	/** What came of the last press of a button. */
	const status = signal("");
	/** The pictures that were saved last, for as long as they show the figure. */
	const saved = signal(/** @type {ReadyPicture[]} */ ([]));
	/**
	 * The forms that are being saved. A second press would download the file twice.
	 * @type {Set<string>}
	 */
	const formsUnderWay = new Set();
	/** @type {ReadyPicture[]} */
	let lastPngs = [];

	const isGif = () => model.post.value.form === "gif";

	function forgetSaved() {
		saved.value = [];
		status.value = "";
	}
	onChange(context.pictureSpec, forgetSaved);
	onChange(isGif, forgetSaved);

	/**
	 * Lists a picture as one that the Markdown can be written for.
	 * @param {Picture} picture
	 */
	function remember({ name, alt }) {
		const post = context.post();
		if (post) uploads.choose({ name, alt, notesLook: lookOf(post) });
	}

	/** @param {ReadyPicture[]} pictures */
	function handOver(pictures) {
		// Each is listed, since a picture that is pressed and saved has no click.
		for (const picture of pictures.toReversed()) remember(picture);
		const [{ url, name, blob }] = pictures;
		// A browser asks leave for a second download, so further sheets wait for a click.
		if (!isInApp()) download(url, name);

		const count = pictures.length;
		let message = t("ready", { name, size: kilobytes(blob) });
		if (count > 1) message = t("sheets_ready", { count });
		if (isInApp()) message = t("press_to_save");
		const warnings = new Set(pictures.flatMap(({ warning }) => warning ?? []));
		saved.value = pictures;
		status.value = [message, ...warnings].join(" ");
	}

	/** @param {PictureSpec} spec */
	async function savePngs(spec) {
		const pngs = await makeReadyPngs(spec);
		for (const { url } of lastPngs) URL.revokeObjectURL(url);
		lastPngs = pngs;
		if (spec === context.pictureSpec()) handOver(pngs);
		else status.value = t("outdated");
	}

	/** @param {PictureSpec} spec */
	async function saveGif(spec) {
		const gif = await gifMaker.make();
		if (spec !== context.pictureSpec()) status.value = t("outdated");
		else if (gif) handOver([gif]);
	}

	async function save() {
		const spec = context.pictureSpec();
		const { form } = model.post.value;
		if (!spec || formsUnderWay.has(form)) return;
		formsUnderWay.add(form);
		forgetSaved();
		try {
			await (isGif() ? saveGif(spec) : savePngs(spec));
		} catch (error) {
			status.value = t("failed", { cause: messageOf(error) });
		} finally {
			formsUnderWay.delete(form);
		}
	}

	async function copy() {
		const spec = context.pictureSpec();
		if (!spec) return;
		const making = makePngs(spec);
		const blob = making.then(([first]) => first.blob);
		try {
			// Safari allows this only within the click, so it is handed a promise.
			await navigator.clipboard.write([
				new ClipboardItem({ "image/png": blob }),
			]);
			const pngs = await making;
			if (spec === context.pictureSpec()) remember(pngs[0]);
			status.value = t(pngs.length > 1 ? "first_png_copied" : "png_copied");
		} catch (error) {
			status.value = t("copy_failed", { cause: messageOf(error) });
		}
	}

	function statusText() {
		const gif = gifMaker.state.value;
		if (isGif() && gif.kind === "cancelled") return t("cancelled");
		if (isGif() && gif.kind === "failed") return t("failed", gif);
		return status.value;
	}

	function progressBar() {
		const gif = gifMaker.state.value;
		if (gif.kind !== "busy") return nothing;
		return html`<div id="share-busy" class="row">
			<progress aria-label=${t("progress")} value=${gif.progress || nothing}></progress>
			${linkButton(t("cancel"), () => gifMaker.cancel())}
		</div>`;
	}

	/**
	 * In an app's own browser, a picture is saved by pressing it.
	 * @param {ReadyPicture} picture
	 */
	function savedPicture(picture) {
		const { url, name, alt } = picture;
		if (isInApp()) return html`<img src=${url} alt=${alt}>`;
		return html`<a href=${url} download=${name} @click=${() => remember(picture)}>${name}</a>`;
	}

	function savedPictures() {
		const pictures = saved.value;
		const downloadedCount = isInApp() ? 0 : 1;
		if (pictures.length <= downloadedCount) return nothing;
		return html`<div id="share-made">${pictures.map(savedPicture)}</div>`;
	}

	return {
		main: () => html`
			<button
				type="button"
				id="share-save"
				class="primary"
				@click=${save}
			>${t(isGif() ? "save_gif" : "save_picture")}</button>
			${progressBar()}
			<p id="share-status" class="hint" role="status">${statusText()}</p>
			${savedPictures()}
		`,
		// A clipboard takes no GIF.
		shortcut: () => (isGif() ? nothing : linkButton(t("copy_png"), copy)),
		more: createMarkdown(context, uploads),
	};
}
