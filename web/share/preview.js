// Shows the export itself, in a column as wide as a post's or a phone's: the sheets
// that would be saved, the GIF, or a player with the snippet's own attributes.

/** @import { ShareContext } from "./context.js" */
/** @import { GifMaker } from "./gif-maker.js" */
/** @import { PictureSpec } from "./picture/index.js" */

import { computed, signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { on } from "../model/signals.js";
import { optionalParagraph } from "../ui/view.js";
import { drawSheets, loadFonts } from "./picture/index.js";
import { postInFrame } from "./post.js";
import { attributes } from "./snippets.js";

/** @param {PictureSpec} spec */
function sheetsOf(spec) {
	return drawSheets(spec).map(({ canvas, alt }) => {
		canvas.style.width = `${canvas.dataset.width}px`;
		canvas.setAttribute("role", "img");
		canvas.setAttribute("aria-label", alt);
		return canvas;
	});
}

/** @param {Record<string, string>} values */
function playerWith(values) {
	const player = document.createElement("tile-trace");
	for (const [name, value] of Object.entries(values)) {
		player.setAttribute(name, value);
	}
	return player;
}

/**
 * @param {ShareContext} context
 * @param {GifMaker} gifMaker
 * @returns {() => unknown} the template
 */
export function createPreview(context, gifMaker) {
	const { model, screen, t } = context;

	/** A canvas does not wait for a font, so it is drawn again when one comes. */
	const hasFonts = signal(false);
	on(
		() => context.pictureSpec() !== undefined,
		async (isNeeded) => {
			if (!isNeeded) return;
			await loadFonts();
			hasFonts.value = true;
		},
	);
	const sheets = computed(() => {
		void hasFonts.value;
		const spec = context.pictureSpec();
		return spec ? sheetsOf(spec) : nothing;
	});

	/** Comparing texts keeps the player, and its position, while the snippet is the same. */
	const attributesJson = computed(() => {
		const post = context.post();
		const isPacking = post?.walk && !post.walk.packed;
		if (!post || isPacking) return undefined;
		const isFramed = post.place === "notion";
		return JSON.stringify(attributes(isFramed ? postInFrame(post) : post));
	});
	const player = computed(() => {
		const json = attributesJson.value;
		return json ? playerWith(JSON.parse(json)) : nothing;
	});

	/** What to make a GIF of, if the preview shows one and none has been started. */
	function specOfMissingGif() {
		const isShown = model.previewWidth.value && model.post.value.form === "gif";
		const isIdle = gifMaker.state.value.kind === "idle";
		return isShown && isIdle ? context.pictureSpec() : undefined;
	}
	on(specOfMissingGif, (spec) => {
		if (!spec) return;
		// The maker drops its work when the spec changes, so let it hear of that first.
		queueMicrotask(() => {
			if (specOfMissingGif()) gifMaker.make();
		});
	});

	function gif() {
		const state = gifMaker.state.value;
		if (state.kind === "cancelled" || state.kind === "failed") {
			return html`<button type="button" @click=${() => gifMaker.make()}>${t("make_gif")}</button>`;
		}
		if (state.kind !== "ready") {
			return optionalParagraph("hint", t("making_gif"));
		}
		const { url, alt, width, warning } = state.picture;
		return html`<img src=${url} alt=${alt} width=${width}>${optionalParagraph("hint", warning)}`;
	}

	function exported() {
		switch (model.post.value.form) {
			case "picture":
				return sheets.value;
			case "gif":
				return gif();
			case "player":
				return player.value;
		}
	}

	/** How wide the column may be, in pixels. A wider one is scaled down. */
	const room = signal(Number.POSITIVE_INFINITY);
	const roomObserver = new ResizeObserver(([{ contentRect }]) => {
		if (contentRect.width > 0) room.value = contentRect.width;
	});
	/** @param {Element | undefined} element */
	function observeRoom(element) {
		roomObserver.disconnect();
		if (element) roomObserver.observe(element);
	}

	return function preview() {
		const width = model.previewWidth.value;
		if (!width || !screen.isReady.value) return nothing;
		const zoom = Math.min(1, room.value / width);
		// It can scroll, so the keyboard must be able to reach it.
		return html`<div
			id="share-preview"
			class=${model.isGame.value ? "game" : nothing}
			role="region"
			tabindex="0"
			aria-label=${t("preview_at", { width })}
			${ref(observeRoom)}
		>
			<div
				class="column"
				data-theme=${model.post.value.theme}
				.style=${`width: ${width}px; zoom: ${zoom}`}
			>${exported()}</div>
		</div>`;
	};
}
