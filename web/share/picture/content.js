// Gathers all that a picture says about its steps, before any of it has a place.

/** @import { Bounds } from "../../player/framing.js" */
/** @import { Chip } from "../../player/walk/variables.js" */
/** @import { CodeLine } from "./excerpt.js" */
/** @import { GifFrame } from "./gif-plan.js" */
/** @import { PictureSpec } from "./index.js" */

import { cropOf, isHidden, scenesOf } from "../../player/framing.js";
import { sortedUnique } from "../../puzzles/numbers.js";
import { fullCaption, labelOf, shortCaption } from "./captions.js";
import { Excerpts } from "./excerpt.js";
import { variablesThatMatter } from "./variables.js";

/**
 * A scene of a sheet or a step of a GIF, as it is drawn: its boards, and the words
 * that go with them.
 * @typedef {object} Panel
 * @property {number} step
 * @property {number} [number] its place among several scenes, from 1
 * @property {string[]} titles one above each board, or none
 * @property {Chip[]} variables
 * @property {string} caption
 * @property {number} [line] the line of code that it is on
 * @property {CodeLine[]} code the same for all the panels of a sheet
 */

/**
 * What of the board is shown.
 * @typedef {object} Boards
 * @property {Bounds} rows
 * @property {Bounds} cols
 * @property {number} count 2 in a comparison
 * @property {boolean} areStacked whether the second is below the first
 * @property {boolean} hasCoordinates
 * @property {boolean} hasLabels whether cells may have small texts on them
 */

/**
 * @typedef {object} Content
 * @property {Boards} boards
 * @property {Panel[]} panels
 * @property {{ sign: string, text: string }[]} legend
 * @property {boolean} isAnimated whether the panels take turns in one place
 */

/**
 * @param {PictureSpec} spec
 * @param {number[]} steps those of one sheet
 * @param {number[]} [allSteps] those of all the sheets, by which scenes are numbered
 * @returns {Content}
 */
export function contentOfSheet(spec, steps, allSteps = steps) {
	const captions = sceneCaptions(spec, allSteps);
	const panels = panelsOf(spec, steps);
	const code = excerptsOf(spec)?.around(linesOf(panels)) ?? [];
	for (const panel of panels) {
		const index = allSteps.indexOf(panel.step);
		panel.caption = captions[index];
		panel.code = code;
		if (allSteps.length > 1) panel.number = index + 1;
	}
	const legend = legendOf(spec, steps);
	return { boards: boardsOf(spec), panels, legend, isAnimated: false };
}

/**
 * @param {PictureSpec} spec
 * @param {GifFrame[]} frames
 * @returns {Content}
 */
export function contentOfGif(spec, frames) {
	const { snapshot, language } = spec;
	const steps = sortedUnique(frames.map(({ position }) => Math.ceil(position)));
	const captioned = frames.filter(({ hasCaption }) => hasCaption);
	const captionedSteps = new Set(captioned.map(({ position }) => position));
	const panels = panelsOf(spec, steps);
	const excerpts = excerptsOf(spec)?.excerptsByLine(linesOf(panels));
	// Step 0 is on no line, and has the code that is about to run.
	const [firstLine] = linesOf(panels);
	for (const panel of panels) {
		if (captionedSteps.has(panel.step)) {
			panel.caption = fullCaption(snapshot, language, panel.step);
		}
		panel.code = excerpts?.get(panel.line ?? firstLine) ?? [];
		if (snapshot.comparison) continue;
		panel.titles = [snapshot.timeline.score(language, panel.step)];
	}
	const legend = legendOf(spec, steps);
	return { boards: boardsOf(spec), panels, legend, isAnimated: true };
}

/**
 * @param {PictureSpec} spec
 * @param {number[]} steps all the scenes
 */
export function sceneCaptions(spec, steps) {
	const { snapshot, language } = spec;
	if (steps.length === 1) return [fullCaption(snapshot, language, steps[0])];
	if (!showsRoundsOfWalk(spec, steps)) {
		return steps.map((step) => shortCaption(snapshot, language, step));
	}
	return steps.map(
		(step) =>
			snapshot.authorsCaption(step) ?? labelOf(snapshot, language, step),
	);
}

/**
 * Whether the steps were chosen for the rounds that they end. What their lines did is
 * then beside the point.
 * @param {PictureSpec} spec
 * @param {number[]} steps
 */
function showsRoundsOfWalk({ snapshot, framing }, steps) {
	if (scenesOf(framing, snapshot.timeline.last).length > 0) return false;
	const roundEnds = snapshot.walk?.data.round_ends ?? [];
	return steps.filter((step) => roundEnds.includes(step)).length > 1;
}

/**
 * @param {PictureSpec} spec
 * @returns {Boards}
 */
export function boardsOf({ snapshot, framing }) {
	const { timeline, comparison, notes, walk } = snapshot;
	const crop = cropOf(framing, timeline);
	const count = comparison && !isHidden(framing, "right") ? 2 : 1;
	const marks = [...notes.marks.values()].flat();
	return {
		rows: crop?.rows ?? [0, timeline.height - 1],
		cols: crop?.cols ?? [0, timeline.width - 1],
		count,
		areStacked: Boolean(comparison?.isWide) && !crop,
		hasCoordinates:
			!notes.hidesCoordinates && !isHidden(framing, "coordinates"),
		hasLabels: walk !== undefined || marks.some(({ text }) => text),
	};
}

/**
 * Panels that still lack their captions and their code.
 * @param {PictureSpec} spec
 * @param {number[]} steps
 * @returns {Panel[]}
 */
function panelsOf(spec, steps) {
	const { walk } = spec.snapshot;
	const showsVariables = walk && !isHidden(spec.framing, "variables");
	const variables = showsVariables ? variablesThatMatter(walk, steps) : [];
	return steps.map((step, index) => ({
		step,
		titles: titlesAt(spec, step),
		variables: variables[index] ?? [],
		caption: "",
		line: walk?.timeline.recordedStep(step)?.line,
		code: [],
	}));
}

/**
 * The titles of a comparison's boards, each with its play's answer so far.
 * @param {PictureSpec} spec
 * @param {number} step
 */
function titlesAt({ snapshot, language, framing }, step) {
	const { comparison, timeline } = snapshot;
	if (!comparison) return [];
	const [ownTitle, rightTitle] = comparison.titles(language);
	const own = `${ownTitle}\n${comparison.ownScore(language, step)}`;
	if (isHidden(framing, "right")) return [own];
	return [own, `${rightTitle}\n${timeline.score(language, step)}`];
}

/** @param {PictureSpec} spec */
function excerptsOf({ snapshot: { walk }, framing }) {
	return walk && !isHidden(framing, "code") ? new Excerpts(walk) : undefined;
}

/** @param {Panel[]} panels */
function linesOf(panels) {
	return panels.flatMap(({ line }) => line ?? []);
}

/**
 * Each sign that any of the steps shows, once.
 * @param {PictureSpec} spec
 * @param {number[]} steps
 */
function legendOf({ snapshot: { walk }, language }, steps) {
	const entries = steps
		.flatMap((step) => walk?.legendAt(step) ?? [])
		.map(({ sign, text }) => ({ sign, text: text(language) }));
	return [...new Map(entries.map((entry) => [entry.text, entry])).values()];
}
