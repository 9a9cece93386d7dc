// What a framing means for the subject that a player has on show: the steps that
// it keeps to, the part of the board that it draws, and what did not fit.

/** @import { Language } from "../locales/format.js" */
/** @import { Crop } from "../puzzles/view.js" */
/** @import { Bounds, Framing } from "./framing.js" */
/** @import { BadValue } from "./framing-attributes.js" */
/** @import { Presentation } from "./presentation.js" */
/** @import { Subject } from "./subject.js" */

import { say } from "../locales/player.js";
import { cropOf, isHidden, rangeOf, scenesOf } from "./framing.js";
import { attributesOfFraming } from "./framing-attributes.js";

/**
 * A framing that has been cut to the size of its subject.
 * @typedef {object} FittedFraming
 * @property {Bounds} [range] none if every step can be reached
 * @property {number[]} scenes those in the range
 * @property {Crop} [crop]
 * @property {boolean} hidesCode
 * @property {boolean} hidesVariables
 * @property {boolean} hidesCoordinates
 * @property {boolean} hidesRight
 * @property {BadValue[]} badValues what lies past the last step or off the board
 */

/** A warning quotes this much of a bad value. */
const MAX_QUOTE_LENGTH = 40;

/**
 * @param {Presentation} presentation
 * @param {Subject | undefined} subject
 * @returns {FittedFraming}
 */
export function fitFraming({ framing = {}, rangeBand }, subject) {
	const hidden = {
		hidesCode: isHidden(framing, "code"),
		hidesVariables: isHidden(framing, "variables"),
		hidesCoordinates: isHidden(framing, "coordinates"),
		hidesRight: isHidden(framing, "right") && subject?.versus !== undefined,
	};
	// A game needs all of its board, and its reader decides which steps there are.
	if (!subject || subject.game) return { ...hidden, scenes: [], badValues: [] };

	const { timeline } = subject.replay;
	const crop = cropOf(framing, timeline);
	// An author reaches every step, in order to choose among them.
	if (rangeBand) return { ...hidden, crop, scenes: [], badValues: [] };

	const { range, scenes, badValues } = fitSteps(framing, timeline.last);
	if (framing.crop && !crop) {
		badValues.push({ name: "crop", text: attributesOfFraming(framing).crop });
	}
	return { ...hidden, range, scenes, crop, badValues };
}

/**
 * @param {Framing} framing
 * @param {number} lastStep
 */
function fitSteps(framing, lastStep) {
	/** @type {BadValue[]} */
	const badValues = [];
	let range = framing.range && rangeOf(framing, lastStep);
	if (framing.range && framing.range[0] > lastStep) {
		badValues.push({ name: "range", text: framing.range.join("-") });
		range = undefined;
	}
	const lateScenes = framing.scenes?.filter((step) => step > lastStep) ?? [];
	if (lateScenes.length > 0) {
		badValues.push({ name: "scenes", text: lateScenes.join(" ") });
	}
	const scenes = scenesOf({ ...framing, range }, lastStep);
	return { range, scenes, badValues };
}

/**
 * The step that a figure opens on, if it has scenes or a range.
 * @param {FittedFraming} framing
 * @returns {number | undefined}
 */
export function openingStepOf({ scenes, range }) {
	return scenes.at(0) ?? range?.[0];
}

/**
 * @param {FittedFraming} one
 * @param {FittedFraming} other
 */
export function haveSameSteps(one, other) {
	return (
		one.range?.join() === other.range?.join() &&
		one.scenes.join() === other.scenes.join()
	);
}

/**
 * @param {BadValue} badValue
 * @param {Language} language
 * @param {{ last: number, height: number, width: number }} timeline
 */
export function describeBadValue({ name, text }, language, timeline) {
	const value = text.trim().slice(0, MAX_QUOTE_LENGTH);
	if (name === "hide") return say(language, "bad_hide", { value });
	if (name === "crop") {
		const whole = `0-${timeline.height - 1},0-${timeline.width - 1}`;
		return say(language, "bad_crop", { value, whole });
	}
	return say(language, `bad_${name}`, { value, last: timeline.last });
}
