// What an author adds to the steps: the `marks`, `captions` and `coordinates`
// attributes.

/** @import { Language } from "../../locales/format.js" */
/** @import { Frame } from "../../puzzles/types.js" */
/** @import { Mark } from "./marks.js" */

import { say } from "../../locales/player.js";
import { MAX_NOTES_LENGTH } from "../limits.js";
import { drawMark, readMark } from "./marks.js";

/**
 * @param {string} text
 * @returns {Record<string, string> | undefined}
 */
function readCaptions(text) {
	try {
		const entries = Object.entries(JSON.parse(text || "{}"));
		const isSound = entries.every(
			([step, words]) => /^\d+[A-Z]?$/.test(step) && typeof words === "string",
		);
		return isSound && !text.trim().match(/^[^{]/)
			? Object.fromEntries(entries)
			: undefined;
	} catch {
		return undefined;
	}
}

export class Notes {
	/**
	 * By step.
	 * @type {Map<number, Mark[]>}
	 */
	marks = new Map();
	/**
	 * By step, and by the letter after it if that is pointed at. An empty one
	 * hides the caption.
	 * @type {Record<string, string | undefined>}
	 */
	captions;
	/**
	 * What could not be read, which is left out.
	 * @type {((language: Language) => string)[]}
	 */
	faults = [];

	/**
	 * @param {Element} element
	 * @param {string[]} rows
	 */
	constructor(element, rows) {
		this.hidesCoordinates = element.getAttribute("coordinates") === "none";
		const [marksText, captionsText] = ["marks", "captions"].map(
			(name) => element.getAttribute(name) ?? "",
		);
		const isTooLong = marksText.length + captionsText.length > MAX_NOTES_LENGTH;
		if (isTooLong)
			this.faults.push((language) =>
				say(language, "notes_too_long", { limit: MAX_NOTES_LENGTH }),
			);
		const captions = isTooLong ? {} : readCaptions(captionsText);
		if (!captions)
			this.faults.push((language) => say(language, "bad_captions"));
		this.captions = captions ?? {};
		for (const item of isTooLong
			? []
			: marksText.split(";").filter((each) => each.trim())) {
			const [, step, text = ""] = item.match(/^\s*(\d+)\s*:(.*)$/s) ?? [];
			const mark = readMark(text, rows);
			if (mark) {
				const marks = this.marks.get(Number(step)) ?? [];
				marks.push(mark);
				this.marks.set(Number(step), marks);
			} else if (this.faults.length < 2) {
				this.faults.push((language) =>
					say(language, "bad_mark", { mark: item.trim().slice(0, 40) }),
				);
			}
		}
	}

	/**
	 * Marks show while their step rests.
	 * @param {Frame} frame
	 * @param {number} position
	 * @param {"own" | "right"} side
	 * @returns {Frame}
	 */
	on(frame, position, side) {
		/** @type {Frame["overlay"]} */
		const overlay = (scene) => {
			frame.overlay?.(scene);
			for (const mark of this.marks.get(position) ?? [])
				if ((mark.side ?? side) === side) drawMark(scene, mark);
		};
		return { ...frame, overlay, hidesCoordinates: this.hidesCoordinates };
	}
}
