// What an author adds to the steps: the `marks`, `captions` and `coordinates`
// attributes.
//
// `Notes` reads their texts. The player hands its captions to the
// timeline, and passes each frame through `addTo`, which lays that step's marks
// over it. marks.js reads and writes one mark, and draw.js draws one.

/** @import { Language } from "../../locales/format.js" */
/** @import { Frame, Scene } from "../../puzzles/types.js" */
/** @import { NoteTexts } from "../presentation.js" */
/** @import { Mark } from "./marks.js" */

import { say } from "../../locales/player.js";
import { MAX_NOTES_LENGTH } from "../limits.js";
import { drawMark } from "./draw.js";
import { readMark } from "./marks.js";

/**
 * Further bad marks are left out in silence, so as not to crowd the board out.
 */
const MAX_WARNINGS = 2;
/** A warning quotes this much of a bad mark. */
const MAX_QUOTE_LENGTH = 40;

/** A step, and perhaps the letter that is pointed at: "3" or "3A". */
const CAPTION_KEY = /^\d+[A-Z]?$/;
/** A step and a mark, as in `1: 0,0 0,2`. */
const STEP_AND_MARK = /^\s*(\d+)\s*:(.*)$/s;

export class Notes {
	/**
	 * The marks of each step that has any.
	 * @type {Map<number, Mark[]>}
	 */
	marks = new Map();
	/**
	 * The captions, by `CAPTION_KEY`. An empty one hides the step's usual
	 * caption.
	 * @type {Record<string, string | undefined>}
	 */
	captions = {};
	/**
	 * Each says what could not be read, and so was left out.
	 * @type {((language: Language) => string)[]}
	 */
	warnings = [];

	/**
	 * @param {NoteTexts | undefined} texts
	 * @param {string[]} rows the board that the marks must be on
	 */
	constructor(texts, rows) {
		this.hidesCoordinates = texts?.coordinates === "none";
		const marksText = texts?.marks ?? "";
		const captionsText = texts?.captions ?? "";
		if (marksText.length + captionsText.length > MAX_NOTES_LENGTH) {
			this.warnings.push((language) =>
				say(language, "notes_too_long", { limit: MAX_NOTES_LENGTH }),
			);
			return;
		}

		const captions = parseCaptions(captionsText);
		if (captions) this.captions = captions;
		else this.warnings.push((language) => say(language, "bad_captions"));

		for (const entry of marksText.split(";")) {
			if (entry.trim()) this.#addMark(entry, rows);
		}
	}

	/**
	 * @param {string} entry one step and mark of the `marks` attribute
	 * @param {string[]} rows
	 */
	#addMark(entry, rows) {
		const [, stepText, markText = ""] = entry.match(STEP_AND_MARK) ?? [];
		const mark = readMark(markText, rows);
		if (!mark) {
			this.#warnOfBadMark(entry);
			return;
		}
		const step = Number(stepText);
		const marksOfStep = this.marks.get(step) ?? [];
		marksOfStep.push(mark);
		this.marks.set(step, marksOfStep);
	}

	/** @param {string} entry */
	#warnOfBadMark(entry) {
		if (this.warnings.length >= MAX_WARNINGS) return;
		const mark = entry.trim().slice(0, MAX_QUOTE_LENGTH);
		this.warnings.push((language) => say(language, "bad_mark", { mark }));
	}

	/**
	 * A copy of a frame, with the author's marks over it. They show only while
	 * their step rests, since a position in mid-move is no step's number.
	 * @param {Frame} frame
	 * @param {number} position
	 * @param {"own" | "right"} side which board of a comparison the frame is for.
	 *   A lone board is the right one.
	 * @returns {Frame}
	 */
	addTo(frame, position, side) {
		const marks = this.marks.get(position) ?? [];
		/** @param {Scene} scene */
		function overlay(scene) {
			frame.overlay?.(scene);
			for (const mark of marks) {
				if (!mark.side || mark.side === side) drawMark(scene, mark);
			}
		}
		return { ...frame, overlay, hidesCoordinates: this.hidesCoordinates };
	}
}

/**
 * Reads a JSON object such as `{"1": "Look here"}`, or gives nothing if the
 * text is no such object.
 * @param {string} text
 * @returns {Record<string, string> | undefined}
 */
function parseCaptions(text) {
	if (text === "") return {};
	// An array or a string is JSON too, and its indexes would pass for steps.
	if (!text.trim().startsWith("{")) return undefined;
	let captions;
	try {
		captions = JSON.parse(text);
	} catch {
		return undefined;
	}
	const isValid = Object.entries(captions).every(
		([key, caption]) => CAPTION_KEY.test(key) && typeof caption === "string",
	);
	return isValid ? captions : undefined;
}
