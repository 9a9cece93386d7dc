// What the user has opened, picked or pasted in the views' panels. None of it is
// work to keep for good, but all of it lasts through a reload.

/** @import { CheckResult } from "../wasm/checker-types.js" */
/** @import { Stores } from "./records.js" */

import * as v from "valibot";
import { isCheckResultToKeep } from "./check-result.js";
import { flag, optional, subject, text, withDefault } from "./formats.js";
import { LISTING_LANGUAGES } from "./link.js";
import { tabSignal } from "./records.js";
import { ROUNDS } from "./subject.js";

/** Painting has no tab in the header: it counts as part of watching. */
export const VIEWS = /** @type {const} */ ([
	"watch",
	"paint",
	"check",
	"share",
]);

/** @typedef {typeof VIEWS[number]} View */

/** The forms in which a figure can go into a post. */
export const FORMS = /** @type {const} */ (["picture", "gif", "player"]);

/**
 * An object whose fields all have defaults.
 * @template {v.ObjectEntries} Fields
 * @param {Fields} fields
 */
function settings(fields) {
	const schema = v.object(fields);
	return withDefault(schema, v.parse(schema, {}));
}

/** @param {string} usual */
function word(usual) {
	return withDefault(v.string(), usual);
}

const typedReport = v.object({
	/** The board and the logged answer that it was typed for. */
	key: v.string(),
	outcome: v.picklist(["returned", "threw", "hung"]),
	value: v.string(),
});

const checkResult = /** @type {v.GenericSchema<CheckResult>} */ (
	v.custom(isCheckResultToKeep)
);

const postSettings = settings({
	form: withDefault(v.picklist(FORMS), "picture"),
	place: word("tistory"),
	theme: word("light"),
	autoplay: flag,
	isBare: flag,
});

/** An earlier release had a `kind` of export, and of a picture, in place of `form`. */
const earlierPostSettings = v.pipe(
	v.looseObject({ kind: v.string(), picture: text }),
	v.transform(({ kind, picture, ...others }) => {
		const isGif = kind === "picture" && picture === "gif";
		return v.parse(postSettings, { ...others, form: isGif ? "gif" : kind });
	}),
);

/** @param {Stores} stores */
export function createPanelSignals(stores) {
	return {
		view: tabSignal(stores, "view", withDefault(v.picklist(VIEWS), "watch")),

		/** What was last chosen to play on the draft, outside any visit. */
		subjectOfDraft: tabSignal(
			stores,
			"subject-of-draft",
			withDefault(subject, ROUNDS),
		),

		/** Whether the code that was shown last is the user's, and not the method. */
		prefersOwnCode: tabSignal(stores, "prefers-own-code", flag),

		/** The language that the method was last shown in. */
		methodLanguage: tabSignal(
			stores,
			"method-language",
			withDefault(v.picklist(LISTING_LANGUAGES), "Python"),
		),

		/**
		 * What is open in the Check view: `code`, or one of the ways without code.
		 * On a phone, the result may cover it.
		 */
		check: tabSignal(
			stores,
			"check",
			settings({ tool: word("code"), showsResult: flag }),
		),

		/** The latest verdict, from a run or from a harness. */
		checkResult: tabSignal(stores, "verdict", optional(checkResult)),

		/**
		 * Which of the harness's three steps the user has come to, and whether it is
		 * to record the board on show.
		 */
		harness: tabSignal(
			stores,
			"harness",
			settings({ step: withDefault(v.number(), 0), isOfBoard: flag }),
		),

		/** What a harness printed, as it stands in its own box. */
		output: tabSignal(stores, "output", text),

		/**
		 * The last text in the board's box that gave a harness's verdict. It gives
		 * that only once.
		 */
		outputInBox: tabSignal(stores, "output-in-box", text),

		/** What the user typed that their code did. */
		typedReport: tabSignal(stores, "report", optional(typedReport)),

		/** What was pasted into the Prints tool. */
		prints: tabSignal(stores, "prints", text),

		/** How the board is to be put in a post. */
		post: tabSignal(
			stores,
			"post",
			v.union([earlierPostSettings, postSettings]),
		),

		/** The text of the code that the author has agreed to put in exports. */
		codeAllowedInPost: tabSignal(stores, "code-in-post", optional(v.string())),
	};
}
