// The pictures of a figure: sheets of its scenes, and an animated GIF.

/** @import { Language } from "../../locales/format.js" */
/** @import { Framing } from "../../player/framing.js" */
/** @import { Snapshot } from "../../player/snapshot.js" */

import { scenesOf } from "../../player/framing.js";

/**
 * @typedef {object} PictureSpec
 * @property {Snapshot} snapshot
 * @property {Framing} framing
 * @property {number} perRow how many scenes stand in a row. 0 is automatic.
 * @property {Language} language
 * @property {"light" | "dark"} theme
 * @property {number} speed of a GIF
 */

/** @typedef {{ blob: Blob, name: string, alt: string, width: number, note?: string }} Picture */

export function scenesToShow(snapshot, framing) {
	const scenes = scenesOf(framing, snapshot.timeline.last);
	return scenes.length > 0 ? scenes : [0];
}

export async function loadFonts() {}

export function drawSheets(_spec) {
	const canvas = document.createElement("canvas");
	canvas.dataset.width = "150";
	return [canvas];
}

export function drawSceneThumbnail(_spec, _step, _canvas) {}

export function describePictures(_spec, form) {
	return [{ name: `picture.${form}`, alt: "" }];
}

export async function makePngs(_spec) {
	return [];
}

export async function makeGif(_spec, _options) {
	throw new Error("not drawn yet");
}
