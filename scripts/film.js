// Records screenshots of a page, and writes them as a GIF.

/** @import { Page } from "@playwright/test" */

import { loadGif } from "../web/wasm/gif.js";

/** A GIF counts its delays in hundredths of a second. */
const MS_PER_GIF_TICK = 10;

/**
 * Has the browser decode its own screenshot, which saves a PNG library.
 * @param {Page} page a blank one
 * @param {Buffer} png
 * @returns {Promise<Buffer>} four bytes for each pixel
 */
async function decodePng(page, png) {
	const url = `data:image/png;base64,${png.toString("base64")}`;
	const base64 = await page.evaluate(async (pngUrl) => {
		const response = await fetch(pngUrl);
		const image = await createImageBitmap(await response.blob());
		const canvas = new OffscreenCanvas(image.width, image.height);
		const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
			canvas.getContext("2d")
		);
		context.drawImage(image, 0, 0);
		const pixels = context.getImageData(0, 0, image.width, image.height).data;

		// Text comes out of the page far faster than an array of numbers does.
		const reader = new FileReader();
		reader.readAsDataURL(new Blob([pixels]));
		await new Promise((resolve) => reader.addEventListener("load", resolve));
		return String(reader.result).split(",")[1];
	}, url);
	return Buffer.from(base64, "base64");
}

export class Film {
	#page;
	/** @type {{ png: Buffer, ms: number }[]} */
	#frames = [];

	/** @param {Page} page */
	constructor(page) {
		this.#page = page;
	}

	/**
	 * Adds the page as it is now.
	 * @param {number} ms how long to show it
	 */
	async shoot(ms) {
		const png = await this.#page.screenshot();
		const previous = this.#frames.at(-1);
		if (previous?.png.equals(png)) previous.ms += ms;
		else this.#frames.push({ png, ms });
	}

	/**
	 * @param {Page} blankPage where the screenshots are decoded
	 * @param {{ width: number, height: number }} size
	 */
	async toGif(blankPage, { width, height }) {
		// The colours are chosen from the first frame, one in motion and the last.
		const samples = [];
		for (const index of [0, 5, this.#frames.length - 1]) {
			samples.push(await decodePng(blankPage, this.#frames[index].png));
		}
		const { GifWriter } = await loadGif();
		const writer = new GifWriter(width, height, Buffer.concat(samples));
		for (const { png, ms } of this.#frames) {
			writer.add(await decodePng(blankPage, png), ms / MS_PER_GIF_TICK);
		}
		return writer.finish();
	}
}
