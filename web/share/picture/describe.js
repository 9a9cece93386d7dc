// The file name and the alt text of each picture.

/** @import { Layout } from "./layout.js" */
/** @import { PictureSpec } from "./index.js" */

import { say as sayOfPlayer } from "../../locales/player.js";
import { say } from "../../locales/share.js";
import { checksum } from "../../model/link.js";
import { isBetween, scenesOf, stopsOnScenes } from "../../player/framing.js";
import { textOfCall } from "../../player/walk/calls.js";
import { answerText, fullCaption, labelOf } from "./captions.js";
import { sceneCaptions } from "./content.js";
import { gifRange } from "./gif-plan.js";

/** An alt text names this many scenes. Those in the middle become "…". */
const MAX_NAMED_SCENES = 6;
const CHECKSUM_LENGTH = 5;

/**
 * @param {PictureSpec} spec
 * @param {Layout[]} sheets
 */
export function describeSheets(spec, sheets) {
	const steps = sheets.map(({ content }) =>
		content.panels.map(({ step }) => step),
	);
	const stem = stemOf(spec, [steps, sheets[0].grid.perRow]);
	return sheets.map(({ content: { panels } }, index) => {
		const span = [panels[0].step, panels[panels.length - 1].step];
		const captions = panels.map(
			({ step, caption }) =>
				caption || labelOf(spec.snapshot, spec.language, step),
		);
		return {
			name: index === 0 ? `${stem}.png` : `${stem}-${index + 1}.png`,
			alt: `${subjectOf(spec, span)}: ${listOf(captions)}`,
		};
	});
}

/** @param {PictureSpec} spec */
export function describeGif(spec) {
	const { snapshot, framing, speed, language } = spec;
	const range = gifRange(snapshot, framing);
	const scenes = scenesOf(framing, snapshot.timeline.last);
	const subject = subjectOf(spec, range);
	const story = stopsOnScenes(scenes)
		? listOf(sceneCaptions(spec, scenes).filter(Boolean))
		: storyOf(spec, range);
	return {
		name: `${stemOf(spec, [range, scenes, speed])}.gif`,
		alt: say(language, "alt_animation", { subject, story }),
	};
}

/**
 * What a GIF with no scenes shows.
 * @param {PictureSpec} spec
 * @param {number[]} range
 */
function storyOf({ snapshot, language }, [first, last]) {
	const { timeline, comparison, walk } = snapshot;
	if (comparison && isBetween([first, last], comparison.opening)) {
		return listOf([fullCaption(snapshot, language, comparison.opening)]);
	}
	if (walk) return say(language, "alt_lines", { first, last });
	if (first === 0 && last === timeline.last) {
		return say(language, "alt_rounds", { answer: answerText(timeline.result) });
	}
	return listOf([first, last].map((step) => labelOf(snapshot, language, step)));
}

/**
 * The puzzle and its size, with the compared play, and the call that holds the steps.
 * @param {PictureSpec} spec
 * @param {number[]} span the first step and the last
 */
function subjectOf({ snapshot, language }, [first, last]) {
	const { timeline, comparison, walk } = snapshot;
	const puzzle = sayOfPlayer(language, timeline.result.puzzle);
	const call = walk?.data.calls?.findLast(
		(each) => each.depth > 0 && each.first <= first && last <= each.last,
	);
	const parts = [
		`${puzzle} ${timeline.height}x${timeline.width}`,
		comparison?.titles(language)[0],
		call && textOfCall(call),
	];
	return parts.filter(Boolean).join(", ");
}

/** @param {string[]} captions */
function listOf(captions) {
	const named = captions.map((caption) => caption.replaceAll("\n", " "));
	const excess = named.length - MAX_NAMED_SCENES;
	if (excess > 0) named.splice(MAX_NAMED_SCENES - 2, excess + 1, "…");
	return named.join(" → ");
}

/**
 * The start of a file's name, which differs whenever its picture would.
 * @param {PictureSpec} spec
 * @param {unknown} ofForm what else this form of picture depends on
 */
function stemOf({ snapshot, framing, language, theme }, ofForm) {
	const { hide = [], crop } = framing;
	const look = [snapshot.identity, hide, crop, language, theme, ofForm];
	const digits = checksum(JSON.stringify(look)).slice(-CHECKSUM_LENGTH);
	return `${snapshot.timeline.result.puzzle}-${digits}`;
}
