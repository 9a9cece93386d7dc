// Gathers what is on show into one `Post`, from which every export is made.

/** @import { Language } from "../locales/format.js" */
/** @import { Link } from "../model/link.js" */
/** @import { Framing } from "../player/framing.js" */
/** @import { Context } from "../ui/context.js" */
/** @import { Result } from "../wasm/types.js" */

import { computed, signal } from "@preact/signals-core";
import { say as sayOfPlayer } from "../locales/player.js";
import { say } from "../locales/share.js";
import { on } from "../model/signals.js";
import { rangeOf, scenesOf } from "../player/framing.js";
import { pack } from "../player/walk/attribute.js";
import { clamp } from "../puzzles/numbers.js";
import { answerText } from "./picture/captions.js";

/**
 * @typedef {object} PostFields
 * @property {Language} language
 * @property {string} theme `light`, `dark` or `auto`
 * @property {boolean} autoplay
 * @property {boolean} isBare
 * @property {number} speed
 * @property {string} place the kind of blog
 * @property {string} title
 * @property {string} summary the answer in a sentence
 * @property {Framing} framing with only the scenes that are in its range
 * @property {number} perRow scenes in a row of a picture. It is 0 for other forms
 * @property {Link} link as much of what is on show as a link may hold
 * @property {{ link: Link, framing: Framing }} embedded what an iframe shows
 * @property {{ packed?: string, isOwn: boolean }} [walk] it has no `packed` text for
 *   a moment
 */

/** @typedef {Link & PostFields} Post its `step` is the one that a player opens on */

/**
 * The `walk` attribute for the walk on show. Packing takes a moment, and until then
 * the value is undefined.
 * @param {Context} context
 */
function followPackedWalk({ model, screen }) {
	// Packing a long walk is slow, and only this view needs it.
	const shownWalk = computed(() =>
		model.view.value === "share" ? screen.walk.value : undefined,
	);
	const packed = signal(/** @type {{ walk?: object, text?: string }} */ ({}));
	on(
		() => shownWalk.value,
		async (walk) => {
			const text = walk && (await pack(walk));
			if (walk === shownWalk.value) packed.value = { walk, text };
		},
	);
	return computed(() =>
		packed.value.walk === shownWalk.value ? packed.value.text : undefined,
	);
}

/**
 * The answer in a sentence, and for a comparison, where it goes wrong.
 * @param {Context} context
 * @param {Result} result
 * @param {string} title
 */
function summaryOf({ model, screen }, result, title) {
	const language = model.language.value;
	if (model.isGame.value) return say(language, "summary_play", { title });

	const answer = answerText(result);
	const summary = say(language, "summary", { title, answer });
	const comparison = screen.player.versus?.replay;
	if (!comparison) return summary;
	const [ownTitle] = comparison.titles(language);
	return `${summary} ${ownTitle}. ${comparison.sentence(language)}`.trim();
}

/**
 * Where a reader's player opens: on the first scene, or else as near as the range
 * allows to where the author's player is.
 * @param {Context} context
 * @param {Framing} framing
 * @returns {{ step: number, point?: string }}
 */
function openingOf({ model, screen }, framing) {
	if (model.isGame.value) return { step: 0 };
	const { step, point, playback } = screen.player;
	const [first, last] = rangeOf(framing, playback.last);
	const opening = framing.scenes?.[0] ?? clamp(step, first, last);
	return { step: opening, point: opening === step ? point : undefined };
}

/**
 * @param {Context} context
 * @param {Result} result
 * @param {string | undefined} packedWalk
 * @returns {Post}
 */
function postOf(context, result, packedWalk) {
	const { model, screen } = context;
	const { puzzle, rows } = result;
	const language = model.language.value;
	const isPlayed = model.isGame.value;
	const method = model.method.value;
	const isOwn = model.programWalk.value !== undefined;
	const scenes = scenesOf(model.framing.value, screen.player.playback.last);
	const framing = {
		...model.framing.value,
		scenes: scenes.length > 0 ? scenes : undefined,
	};
	const { step, point } = openingOf(context, framing);
	const link = { puzzle, rows, ...screen.linked };
	// A link to the user's code shows its rounds, whose steps have other numbers.
	const embedded = isOwn
		? { link, framing: { hide: framing.hide, crop: framing.crop } }
		: { link: { ...link, step, point }, framing };
	const size = `${rows.length}x${rows[0].length}`;
	const title = `${sayOfPlayer(language, puzzle)} ${size}`;
	return {
		...model.post.value,
		puzzle,
		rows,
		step,
		point,
		speed: screen.player.playback.speed,
		versus: model.versus.value,
		notes: model.notes.value,
		method,
		walk: method || isOwn ? { packed: packedWalk, isOwn } : undefined,
		isPlayed,
		framing,
		perRow: model.post.value.form === "picture" ? model.figure.value.perRow : 0,
		link,
		embedded,
		language,
		title,
		summary: summaryOf(context, result, title),
	};
}

/**
 * What is left of a post in an iframe, whose address never holds the user's code.
 * @param {Post} post
 * @returns {Post}
 */
export function postInFrame(post) {
	if (!post.walk?.isOwn) return post;
	const { link, framing } = post.embedded;
	const { step, versus } = link;
	const withoutCode = { walk: undefined, notes: undefined, point: undefined };
	return { ...post, ...withoutCode, step, versus, framing };
}

/**
 * The post for what is on show. There is none without a board.
 * @param {Context} context
 */
export function followPost(context) {
	const packedWalk = followPackedWalk(context);
	return computed(() => {
		const result = context.model.result.value;
		return result && postOf(context, result, packedWalk.value);
	});
}
