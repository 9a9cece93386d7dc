// Starts the page: makes the model, and fills each part of the page from the
// view that is open.

/** @import { Notice, View } from "../model/model.js" */
/** @import { Context, Parts } from "../ui/context.js" */

import { effect } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { say } from "../locales/page.js";
import { Model, storedLanguage } from "../model/model.js";
import { Store } from "../model/storage.js";
import { TileTrace } from "../player/element.js";
import { createShare } from "../share/panel.js";
import { byId } from "../ui/dom.js";
import { lazy } from "../ui/lazy.js";
import { Screen } from "../ui/screen.js";
import { mount, remark, speaker } from "../ui/view.js";
import { describe } from "../wasm/problems.js";
import { parse_boards } from "../wasm/reader.js";
import { init, puzzleOf, solve } from "../wasm/solver.js";
import { followAddress } from "./address.js";
import { answerLine, comparisonLine } from "./answer.js";
import { createCourse } from "./course.js";
import { createEditor } from "./editor.js";
import { addFont } from "./font.js";
import { createMethod } from "./method.js";
import { showSource } from "./source.js";
import { createWatch } from "./watch.js";

const stores = {
	tab: new Store(() => sessionStorage),
	shared: new Store(() => localStorage),
};
const language = storedLanguage(stores, navigator.language);

/**
 * Browsers compile wasm on first use, and optimise it once it is hot. Better
 * now than during the first paste.
 */
function warmUp() {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".padEnd(60, ".");
	const rows = [alphabet, ...Array(40).fill(".".repeat(60)), alphabet];
	parse_boards(rows.join("\n"));
	solve(rows, puzzleOf(rows));
}

/** @param {Model} model */
function header(model) {
	const t = speaker(model, say);
	const other = model.language === "ko" ? "en" : "ko";
	const current = model.view === "paint" ? "watch" : model.view;
	return html`<nav id="views">${
		/** @type {const} */ (["watch", "check", "share"]).map(
			(view) =>
				html`<button type="button" value=${view} aria-current=${view === current} @click=${() => (model.view = view)}>${t(view)}</button>`,
		)
	}</nav>
    <button id="language" type="button" lang=${other} @click=${() => model.setLanguage(other)}>${t("other_language")}</button>`;
}

/**
 * @param {Context} context
 * @param {Parts} watch
 * @returns {() => Parts} those of the view that is open
 */
function loadViews(context, watch) {
	/** @type {Record<View, () => { value?: Parts, failure?: Notice }>} */
	const views = {
		watch: () => ({ value: watch }),
		paint: lazy(async () => ({ ...watch, ...createEditor(context) })),
		check: lazy(async () =>
			(await import("../check/panel.js")).createCheck(context),
		),
		share: lazy(async () => createShare(context)),
	};
	return () => {
		const { value, failure } = views[context.model.view]();
		const cover = () =>
			html`${remark("nothing", failure?.(context.model.language))}`;
		return value ?? { panel: () => nothing, cover };
	};
}

function start() {
	customElements.define("tile-trace", TileTrace);
	const model = new Model(stores, language);
	const screen = new Screen(model, byId("player", TileTrace));
	const context = { model, screen };
	const isFirstVisit =
		!location.hash &&
		!model.canUndo &&
		model.input.origin === "example" &&
		model.view === "watch";
	const openLink = followAddress(context, stores.tab);
	const loadCourse = lazy(async () => createCourse(context, openLink));
	let hasPlayed = false;
	function course() {
		const { isPlayed, view } = model;
		hasPlayed ||= isPlayed;
		// A game needs no course, so a failed download just leaves that out.
		const loaded =
			hasPlayed && view === "watch" ? loadCourse().value : undefined;
		return isPlayed || loaded?.isOnLesson() ? loaded : undefined;
	}

	const parts = loadViews(context, createWatch(context, course));
	mount(byId("header"), () => header(model));
	mount(byId("tabs"), () => parts().tabs?.());
	mount(byId("panel"), () => parts().panel());
	mount(byId("finding"), () => parts().verdict?.());
	showSource(context, () => parts().boxAction?.());
	const method = lazy(async () => createMethod(context));
	function methodBar() {
		const { value, failure } = model.method ? method() : {};
		return value?.() ?? remark("error", failure?.(model.language));
	}
	mount(byId("stage-head"), () => [
		answerLine(context),
		parts().head?.(),
		methodBar(),
		course()?.bar(),
		comparisonLine(context),
	]);
	mount(screen.element, () => parts().caption?.());
	mount(byId("stage-rest"), () => {
		const cover =
			parts().cover?.() ??
			(model.result
				? undefined
				: remark("nothing", say(model.language, "nothing")));
		byId("stage").classList.toggle("covered", !!cover);
		screen.element.hidden = !!cover;
		return cover ?? course()?.ending();
	});
	const app = byId("app");
	effect(() => {
		document.documentElement.lang = model.language;
		document.title = `tiletrace: ${say(model.language, "tagline")}`;
		app.dataset.view = model.view;
		app.classList.toggle("outdated", !!model.outdated);
		app.classList.toggle("shows-result", model.check.showsResult);
	});

	// Other tabs store their draft at each keystroke, which changes no figure. No
	// key means that all was cleared.
	addEventListener(
		"storage",
		({ key }) =>
			(key === null || key.endsWith(".figures")) && model.figures.load(),
	);
	byId("failure").remove();
	app.hidden = false;
	if (isFirstVisit && !matchMedia("(prefers-reduced-motion: reduce)").matches)
		screen.player.playback.play(true);
	setTimeout(warmUp, 100);
	addFont();
}

init().then(start, (error) =>
	Object.assign(byId("failure"), {
		className: "known",
		lang: language,
		textContent: describe(error, language),
	}),
);
