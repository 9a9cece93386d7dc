// Lets the author pick the steps of a sheet, and its columns.

/** @import { ShareContext } from "./context.js" */

import { html, nothing } from "lit-html";
import { changeFigure } from "../model/figures.js";
import { checkbox, select } from "../ui/view.js";
import { everyStep, labelOf, pickedSteps } from "./steps.js";

/** All the steps of the judge's longest game. The presets reach further. */
const MAX_LISTED = 680;

/** @param {ShareContext} context */
export function sheetOptions(context) {
	const { model, t } = context;
	const language = model.language.value;
	const versus = model.versus.value;
	const snapshot = context.snapshot();
	if (!snapshot) return nothing;
	const { steps, columns } = model.figure.value;
	const picked = pickedSteps(snapshot, model.figure.value);
	// A walk has too many steps to list, so each is picked while it is on show.
	const listed = everyStep(snapshot).filter(
		(step) => !snapshot.walk || step === snapshot.step || picked.includes(step),
	);
	const presets = [
		["rounds", t("preset_rounds")],
		[
			"all",
			t(
				snapshot.walk
					? "preset_stretch"
					: /** @type {"preset_remove"} */ (
							`preset_${snapshot.timeline.puzzle.removal}`
						),
			),
		],
		["", t("preset_none")],
	];
	/** @param {number} step */
	const item = (step) =>
		checkbox(
			labelOf(snapshot, language, step),
			picked.includes(step),
			(isPicked) =>
				changeFigure(model, {
					steps: (isPicked
						? [...picked, step]
						: picked.filter((each) => each !== step)
					).join(),
				}),
		);
	const counts = [0, 1, 2, 3].map(
		(count) =>
			/** @type {[string, string]} */ ([
				String(count),
				t(count ? "columns_of" : "columns_auto", { count }),
			]),
	);
	return html`<h2>${t("sheet")}</h2>
    <div class="row tight">${presets.map(
			([value, name]) =>
				html`<button type="button" aria-pressed=${value === steps} @click=${() => changeFigure(model, { steps: value })}>${name}</button>`,
		)}${versus || snapshot.walk ? nothing : select(t("columns"), counts, columns, (count) => changeFigure(model, { columns: count }))}</div>
    <div id="share-steps" role="group" aria-label=${t("sheet")}>${listed.slice(0, MAX_LISTED).map(item)}</div>`;
}
