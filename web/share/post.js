// Gathers what is on show into one `Post`, from which every export is made.

/** @import { Context } from "../ui/context.js" */
/** @import { Result } from "../wasm/types.js" */
/** @import { Post } from "./snippets.js" */

import { computed, signal } from "@preact/signals-core";
import { say as sayOfPlayer } from "../locales/player.js";
import { say } from "../locales/share.js";
import { on } from "../model/signals.js";
import { pack } from "../player/walk/attribute.js";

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

	const answer = result.answer === "" ? '""' : result.answer;
	const summary = say(language, "summary", { title, answer });
	const comparison = screen.player.versus?.replay;
	if (!comparison) return summary;
	const [ownTitle] = comparison.titles(language);
	return `${summary} ${ownTitle}. ${comparison.sentence(language)}`.trim();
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
	const { step, point } = isPlayed ? screen.linked : screen.player;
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
		link: { puzzle, rows, ...screen.linked },
		language,
		title,
		summary: summaryOf(context, result, title),
	};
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
