// Gathers what the page's player shows into the `PictureSpec` that pictures are drawn from.

/** @import { Context } from "../ui/context.js" */
/** @import { PictureSpec } from "./picture/index.js" */

import { computed, untracked } from "@preact/signals-core";
import { Snapshot } from "../player/snapshot.js";

/**
 * Drawing is costly and the player moves often, so the spec is made anew only
 * when its pictures would differ. The subject is read from the player and not
 * from the model, since a snapshot copies the player.
 * @param {Context} context
 */
export function followPictureSpec({ model, screen }) {
	const presentation = computed(() => screen.player.presentation);
	// Only the Post view gives the player a band, and only once its subject is ready.
	const result = computed(() =>
		presentation.value.rangeBand ? presentation.value.result : undefined,
	);
	const perRow = computed(() => model.figure.value.perRow);
	const isDark = computed(() => model.post.value.theme === "dark");
	const speed = computed(() => screen.player.playback.speed);

	/** What else a picture shows. Each of these changes only when that does. */
	const details = [
		computed(() => presentation.value.walk),
		computed(() => screen.player.walk?.callList.picked),
		computed(() => {
			const { versus, notes, framing, language } = presentation.value;
			return JSON.stringify([versus, notes, framing, language]);
		}),
		computed(() => {
			const { step, point } = screen.player;
			return point && `${step}${point}`;
		}),
	];

	return computed(() => {
		const shown = result.value;
		if (!shown) return undefined;
		for (const detail of details) void detail.value;
		const { framing = {}, language } = presentation.peek();
		/** @type {PictureSpec} */
		const spec = {
			snapshot: untracked(() => new Snapshot(screen.player, shown)),
			framing,
			perRow: perRow.value,
			language,
			// A picture cannot follow the reader's system.
			theme: isDark.value ? "dark" : "light",
			speed: speed.value,
		};
		return spec;
	});
}
