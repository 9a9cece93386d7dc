// The figure's scenes, as a row of small pictures, and the button that adds one.

/** @import { ShareContext } from "./context.js" */
/** @import { PictureSpec } from "./picture/index.js" */

import { computed } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { changeScenes } from "../model/framing-editing.js";
import { onChange } from "../model/signals.js";
import { scenesOf } from "../player/framing.js";
import { byId, make } from "../ui/dom.js";
import { linkButton } from "../ui/view.js";
import { drawSceneThumbnail, scenesToShow } from "./picture/index.js";

/** In CSS pixels. */
const THUMBNAIL = { width: 56, height: 52 };
/** More automatic scenes than this are too many to go through one by one. */
const MAX_SCENES_TO_ADOPT = 24;

/**
 * @param {PictureSpec} spec
 * @param {number} step
 */
function thumbnail(spec, step) {
	const canvas = make("canvas", {
		width: THUMBNAIL.width * 2,
		height: THUMBNAIL.height * 2,
	});
	drawSceneThumbnail(spec, step, canvas);
	return canvas;
}

/**
 * @param {ShareContext} context
 * @returns {() => unknown} the template
 */
export function createFilmstrip(context) {
	const { model, screen, t } = context;

	const automaticScenes = computed(() => {
		const spec = context.pictureSpec();
		return spec ? scenesToShow(spec.snapshot, spec.framing) : [];
	});

	/** @param {number} step */
	function goTo(step) {
		screen.element.pause();
		context.showEditor();
		screen.goTo(step);
	}

	/** @param {{ add?: number[], remove?: number[] }} steps */
	function changeAndRefocus(steps) {
		changeScenes(model, steps);
		// The button that had the focus is gone.
		byId("share-add-scene").focus();
	}

	function addPresentStep() {
		screen.element.pause();
		changeScenes(model, { add: [screen.player.step] });
	}

	function scrollToPresentScene() {
		const list = document.getElementById("share-scenes");
		const item = list?.querySelector("li:has([aria-current])");
		if (!list || !(item instanceof HTMLElement)) return;
		// `scrollIntoView` would scroll the page too.
		const margin = (list.clientWidth - item.offsetWidth) / 2;
		list.scrollLeft = item.offsetLeft - margin;
	}
	onChange(
		() => {
			const { step } = screen.player;
			return model.framing.value.scenes?.includes(step) ? step : undefined;
		},
		() => requestAnimationFrame(scrollToPresentScene),
	);

	/**
	 * @param {PictureSpec} spec
	 * @param {number} step
	 * @param {number} number from 1. It is 0 for a scene outside the range
	 */
	function sceneItem(spec, step, number) {
		const label = number
			? t("scene", { number, step })
			: t("scene_outside", { step });
		const removeLabel = t("remove_scene", { step });
		return html`<li class=${number ? nothing : "outside"}>
			<button
				type="button"
				class="scene"
				title=${label}
				aria-label=${label}
				aria-current=${step === screen.player.step ? "step" : nothing}
				@click=${() => goTo(step)}
			>${guard([spec], () => thumbnail(spec, step))}<span>${number || "–"}</span></button>
			<button
				type="button"
				class="remove"
				title=${removeLabel}
				aria-label=${removeLabel}
				@click=${() => changeAndRefocus({ remove: [step] })}
			>×</button>
		</li>`;
	}

	/** Says what a picture shows while no scene is picked, and offers to pick those. */
	function automaticNote() {
		if (model.post.value.form !== "picture") return nothing;
		const add = automaticScenes.value;
		const count = add.length;
		const adoptButton = linkButton(t("adopt_scenes"), () =>
			changeAndRefocus({ add }),
		);
		return html`<p id="share-automatic" class="hint">
			<span>${t("automatic_scenes", { count })}</span>
			${count <= MAX_SCENES_TO_ADOPT ? adoptButton : nothing}
		</p>`;
	}

	return function filmstrip() {
		const spec = context.pictureSpec();
		if (!spec) return nothing;
		const lastStep = spec.snapshot.timeline.last;
		const picked = (spec.framing.scenes ?? []).filter(
			(step) => step <= lastStep,
		);
		const shown = scenesOf(spec.framing, lastStep);
		const items = repeat(
			picked,
			(step) => step,
			(step) => sceneItem(spec, step, shown.indexOf(step) + 1),
		);
		// With `disabled`, the button would lose the focus as it is pressed.
		return html`<div id="share-filmstrip">
			<ol id="share-scenes" aria-label=${t("scenes")} ?hidden=${picked.length === 0}>${items}</ol>
			<button
				type="button"
				id="share-add-scene"
				aria-disabled=${picked.includes(screen.player.step)}
				@click=${addPresentStep}
			><i aria-hidden="true">+</i> ${t("add_scene")}<small aria-hidden="true">${t("present_step", { step: screen.player.step })}</small></button>
			${shown.length === 0 ? automaticNote() : nothing}
			<span class="unseen" role="status">${t("scene_count", { count: shown.length })}</span>
		</div>`;
	};
}
