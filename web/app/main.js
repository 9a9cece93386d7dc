// The app folder is the page's shell, and this is its entry. No other folder
// imports from it.
//
// Once the solver has loaded, this file creates the model (the page's state) and
// the screen (the player that shows it). Then it fills each empty element of
// `index.html` from a template. Templates read the model's signals, and event
// handlers change the model, so nothing here updates the page by hand.
//
// Some parts are there in every view: the header (`header.js`), the box with
// its tools (`board-input.js`) and the answer (`answer.js`). The rest comes
// from the view that is open: `watch.js`, `paint.js`, `web/check` or
// `web/share`. `address.js` keeps the address bar in step with all of it.

/** @import { Model, Notice } from "../model/model.js" */
/** @import { Context, Parts } from "../ui/context.js" */
/** @import { CourseLoader } from "./course.js" */
/** @import { Method } from "./method.js" */

import { effect, signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { say } from "../locales/page.js";
import { isEditorTheListing } from "../model/checking.js";
import { createModel, languageSignal } from "../model/model.js";
import { onChange } from "../model/signals.js";
import { TileTrace } from "../player/element.js";
import { createShare } from "../share/panel.js";
import { byId, PHONE_QUERY } from "../ui/dom.js";
import { lazy } from "../ui/lazy.js";
import { Screen } from "../ui/screen.js";
import { mount, optionalParagraph } from "../ui/view.js";
import { describe } from "../wasm/problems.js";
import { parse_boards } from "../wasm/reader.js";
import { init, puzzleOf, solve } from "../wasm/solver.js";
import { AddressBar } from "./address.js";
import { answerLine, comparisonLine } from "./answer.js";
import { mountBoardInput } from "./board-input.js";
import { loadCourseOnDemand } from "./course.js";
import { addFont } from "./font.js";
import { header } from "./header.js";
import { followMethod } from "./method.js";
import { MyCode } from "./my-code.js";
import { PaintView } from "./paint.js";
import { createWatch } from "./watch.js";

/** Long enough for the first answer to be drawn before the warm-up runs. */
const WARM_UP_DELAY_MS = 100;

const stores = {
	tab: () => sessionStorage,
	shared: () => localStorage,
};
const language = languageSignal(stores, navigator.language);

/**
 * Reads and solves a large board, and throws the result away. Browsers compile
 * wasm on first use and optimise it once it is hot, and the user's first paste
 * should not have to wait for that.
 */
function warmUpSolver() {
	const width = 60;
	const letterRow = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".padEnd(width, ".");
	const emptyRows = Array(40).fill(".".repeat(width));
	const rows = [letterRow, ...emptyRows, letterRow];
	parse_boards(rows.join("\n"));
	solve(rows, puzzleOf(rows));
}

/**
 * Stands in for a view that is still downloading, or that failed to.
 * @param {Model} model
 * @param {Notice} [failure]
 * @returns {Parts}
 */
function placeholderView(model, failure) {
	return {
		panel: () => nothing,
		// Even an empty template hides the player.
		cover: () =>
			html`${optionalParagraph("nothing", failure?.(model.language.value))}`,
	};
}

/**
 * Creates each view once. Views set up effects and listeners as they are
 * created, so call this outside any template.
 * @param {Context} context
 * @param {CourseLoader} course
 * @param {Method} method
 * @returns {() => Parts} gives the view that is open
 */
function createViews(context, course, method) {
	const { model } = context;
	const watch = createWatch(context, course, method);
	const share = createShare(context);

	// Painting changes only the stage. The column stays that of the watch view.
	const paintView = new PaintView(context);
	const paint = {
		...watch,
		head: () => paintView.head(),
		cover: () => paintView.cover(),
	};

	// The check view brings CodeMirror, which is large.
	const checkDownload = lazy(async () => {
		const { createCheck } = await import("../check/panel.js");
		return createCheck(context);
	});

	return () => {
		switch (model.view.value) {
			case "watch":
				return watch;
			case "paint":
				return paint;
			case "share":
				return share;
			case "check": {
				const { value, failure } = checkDownload();
				return value ?? placeholderView(model, failure);
			}
		}
	};
}

/**
 * What to show in place of the player.
 * @param {Model} model
 * @param {Parts} view
 * @returns {unknown} undefined if the player is to be seen
 */
function playerCover(model, view) {
	const viewCover = view.cover?.();
	if (viewCover) return viewCover;
	if (!model.result.value)
		return optionalParagraph("nothing", say(model.language.value, "nothing"));
	return undefined;
}

/**
 * Fills the stage: the card that holds the player, and what is above and below
 * it.
 * @param {Context} context
 * @param {() => Parts} openView
 * @param {CourseLoader} course
 */
function mountStage(context, openView, course) {
	const { model, screen } = context;
	const myCode = new MyCode(context);

	mount(byId("stage-head"), () => [
		answerLine(context),
		openView().head?.(),
		course.shown()?.bar(),
		comparisonLine(context),
	]);
	mount(screen.element, () => openView().caption?.());
	mount(byId("stage-rest"), () => {
		const cover = playerCover(model, openView()) ?? myCode.cover();
		const isCovered = cover !== undefined;
		byId("stage").classList.toggle("covered", isCovered);
		screen.element.hidden = isCovered;
		return isCovered ? cover : [openView().foot?.(), course.shown()?.ending()];
	});
}

/**
 * Keeps up what no template covers: the document's language and title, and the
 * attributes by which the style sheets choose a layout.
 * @param {Model} model
 */
function followModelInDocument(model) {
	const app = byId("app");
	effect(() => {
		document.documentElement.lang = model.language.value;
		document.title = `tiletrace: ${say(model.language.value, "tagline")}`;
		app.dataset.view = model.view.value;
		app.classList.toggle("shows-result", model.check.value.showsResult);
	});
}

/**
 * Has the player leave out its listing while the editor beside it shows the
 * walk's line. A phone has no room for the two side by side.
 * @param {Context} context
 */
function followEditorInPlayer({ model, screen }) {
	const phone = matchMedia(PHONE_QUERY);
	const isPhone = signal(phone.matches);
	phone.addEventListener("change", () => {
		isPhone.value = phone.matches;
	});
	effect(() => {
		screen.player.setBesideEditor(!isPhone.value && isEditorTheListing(model));
	});
}

/**
 * Shows the captions and marks that the user writes in another tab.
 * @param {Model} model
 */
function followFiguresOfOtherTabs(model) {
	addEventListener("storage", ({ key }) => model.figures.refresh(key));
	// A page in the browser's back-forward cache has missed those events.
	addEventListener("pageshow", () => model.figures.refresh());
	// Whatever else has changed the storage, each view starts from what is there.
	onChange(
		() => model.view.value,
		() => model.figures.refresh(),
	);
}

/**
 * Whether to play the example unasked, to show a newcomer what the page does.
 * @param {Model} model
 */
function shouldAutoplay(model) {
	const hasWritten = model.draft.current.value !== undefined;
	const isNewcomer =
		!hasWritten && !location.hash && model.view.value === "watch";
	const avoidsMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
	return isNewcomer && !avoidsMotion;
}

function start() {
	customElements.define("tile-trace", TileTrace);
	const model = createModel(stores, language);
	const method = followMethod(model);
	const screen = new Screen(model, byId("player", TileTrace), method.walk);
	const context = { model, screen };

	// Decide this first, since the address bar is about to get a fragment.
	const autoplays = shouldAutoplay(model);
	new AddressBar(context).start();

	const course = loadCourseOnDemand(context);
	const openView = createViews(context, course, method);
	mount(byId("header"), () => header(model));
	mount(byId("tabs"), () => openView().tabs?.());
	mount(byId("panel"), () => openView().panel());
	mount(byId("finding"), () => openView().verdict?.());
	mountBoardInput(context, () => openView().boxAction?.());
	mountStage(context, openView, course);
	followModelInDocument(model);
	followEditorInPlayer(context);
	followFiguresOfOtherTabs(model);

	byId("failure").remove();
	byId("app").hidden = false;

	// `true` makes it rest on the first step, so that the whole board is seen.
	if (autoplays) screen.player.playback.play(true);
	setTimeout(warmUpSolver, WARM_UP_DELAY_MS);
	addFont();
}

/**
 * Replaces the general message in `index.html` with the cause, such as a
 * browser that has no WebAssembly.
 * @param {Parameters<typeof describe>[0]} error
 */
function showSolverFailure(error) {
	const failure = byId("failure");
	failure.className = "known";
	failure.lang = language.value;
	failure.textContent = describe(error, language.value);
}

init().then(start, showSolverFailure);
