// The records that hold the user's work, each with the schema that reads it.
// What a release has stored must open in every later one, so a schema also reads
// its record's earlier versions. `docs/formats.md` lists them.
//
// The schemas are forgiving: a bad field gets its default, and a bad item is left
// out of its list. One fault must not cost the user all the rest.

/** @import { GenericSchema } from "valibot" */
/** @import { Case } from "./cases.js" */
/** @import { DraftRecord } from "./draft.js" */
/** @import { Figure } from "./figures.js" */
/** @import { HistoryRecord } from "./history.js" */
/** @import { Input } from "./input.js" */
/** @import { Program } from "./program.js" */
/** @import { Format } from "./records.js" */
/** @import { Subject } from "./subject.js" */
/** @import { Change } from "./undo.js" */

import * as v from "valibot";
import { PUZZLES } from "../puzzles/index.js";
import { EXAMPLES } from "./input.js";
import { layoutOfVersion2 } from "./layout.js";
import { LISTING_LANGUAGES } from "./link.js";

// Building blocks.

/**
 * A field that has a default, for when it is missing or bad.
 * @template T
 * @param {GenericSchema<any, T>} schema
 * @param {T} usual
 */
export function withDefault(schema, usual) {
	// Each field gets a copy, so that a change to one cannot reach another.
	return v.fallback(schema, () => structuredClone(usual));
}

/**
 * A field that is left out if it is bad.
 * @template T
 * @param {GenericSchema<any, T>} schema
 */
export function optional(schema) {
	return v.fallback(v.optional(schema), undefined);
}

/**
 * A list without its bad items.
 * @template T
 * @param {GenericSchema<any, T>} item
 */
function listOf(item) {
	const soundItems = v.pipe(
		v.array(optional(item)),
		v.transform((items) => items.filter((each) => each !== undefined)),
	);
	return withDefault(soundItems, []);
}

/**
 * An object that maps any keys to items, without its bad items.
 * @template T
 * @param {GenericSchema<any, T>} item
 */
function dictionaryOf(item) {
	/** @param {Record<string, T | undefined>} items */
	function withoutMissing(items) {
		/** @type {Record<string, T>} */
		const sound = {};
		for (const [key, value] of Object.entries(items)) {
			if (value !== undefined) sound[key] = value;
		}
		return sound;
	}
	const soundItems = v.pipe(
		v.record(v.string(), optional(item)),
		v.transform(withoutMissing),
	);
	return withDefault(soundItems, {});
}

export const text = withDefault(v.string(), "");
export const flag = withDefault(v.boolean(), false);
const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const rows = v.pipe(v.array(v.string()), v.nonEmpty());
const puzzle = v.picklist(PUZZLES.map(({ name }) => name));

// The two drafts: the board's text, and the code.

const input = v.object({
	text: v.string(),
	selected: optional(index),
	pinned: optional(puzzle),
});

const program = v.object({
	text: v.string(),
	language: withDefault(v.string(), "auto"),
	puzzle: withDefault(v.union([puzzle, v.literal("auto")]), "auto"),
});

/**
 * Version 3 of a draft.
 * @template T
 * @param {GenericSchema<any, T>} value
 */
function draftOf(value) {
	return v.object({
		version: v.literal(3),
		value: optional(value),
		earlier: listOf(
			v.intersect([value, v.object({ isDisplaced: optional(v.boolean()) })]),
		),
		isUnshared: flag,
	});
}

/**
 * Versions 1 and 2 of a draft held a whole history: the steps of Undo (`past`),
 * those of Redo (`future`), and other tabs' texts (`displaced`). All of these
 * become earlier texts.
 * @template T
 * @param {GenericSchema<any, T>} step fails for a step that is not the user's
 */
function historyAsDraftOf(step) {
	const stepList = listOf(step);
	return v.pipe(
		v.object({
			input: v.looseObject({ text: v.string() }),
			past: stepList,
			future: stepList,
			displaced: stepList,
		}),
		v.transform(({ input: present, past, future, displaced }) => {
			const steps = [...past, ...v.parse(stepList, [present])];
			const value = steps.pop();
			return { value, earlier: [...future, ...displaced, ...steps] };
		}),
	);
}

/**
 * In versions 1 and 2, examples and links are steps too. Version 2 says so in
 * `origin`. Version 1 does not, but its first step is the page's first example.
 * @param {Record<string, unknown>} step
 */
function isUsersOwnStep({ origin, lineage, text }) {
	if (origin === "example" || origin === "link") return false;
	const isOfVersion1 = lineage === undefined;
	return !(isOfVersion1 && text === EXAMPLES[0].rows.join("\n"));
}

/** In versions 1 and 2, `choice` could name the puzzle for all of a text's boards. */
const usersOwnInput = v.pipe(
	v.custom((step) => isUsersOwnStep(Object(step))),
	v.object({ ...input.entries, choice: optional(puzzle) }),
	v.transform(({ choice, ...step }) => ({
		...step,
		pinned: step.pinned ?? choice,
	})),
);

/** @type {Format<DraftRecord<Input>>} */
export const BOARD_DRAFT = {
	name: "draft",
	version: 3,
	schema: v.union([draftOf(input), historyAsDraftOf(usersOwnInput)]),
};

/** Version 1 of the code was one program, whose text was called `source`. */
const programAsDraft = v.pipe(
	v.object({ ...v.omit(program, ["text"]).entries, source: v.string() }),
	v.transform(({ source, ...settings }) => ({
		value: { text: source, ...settings },
		earlier: [],
	})),
);

/** @type {Format<DraftRecord<Program>>} */
export const CODE_DRAFT = {
	name: "solution",
	version: 3,
	schema: v.union([
		draftOf(program),
		historyAsDraftOf(program),
		programAsDraft,
	]),
};

// Figures.

const noteMap = dictionaryOf(v.string());

const upload = v.object({
	name: v.string(),
	alt: text,
	address: text,
	step: text,
	notesLook: text,
});

/** A first and a last step, row or column. */
const span = v.pipe(
	v.strictTuple([index, index]),
	v.check(([first, last]) => first <= last),
);

const framing = v.object({
	range: optional(span),
	scenes: optional(v.array(index)),
	hide: optional(v.array(v.picklist(["code", "variables", "right"]))),
	crop: optional(v.object({ rows: span, cols: span })),
});

/** What a figure has in every version. */
const figureBasics = {
	notes: noteMap,
	unshown: noteMap,
	uploads: listOf(upload),
	pen: text,
	penLook: text,
	link: text,
	isOfProgram: flag,
	savedAt: withDefault(v.number(), 0),
};

/** In versions 1 and 2, each kind of picture had choices of its own. */
const figureOfVersion2 = v.pipe(
	v.object({ ...figureBasics, steps: text, columns: text, stretch: text }),
	v.transform(({ steps, columns, stretch, ...basics }) => ({
		...basics,
		...layoutOfVersion2({ steps, columns, stretch, notes: basics.notes }),
	})),
);

/** @type {GenericSchema<any, Figure>} */
const figure = v.union([
	v.object({ ...figureBasics, framing, perRow: withDefault(index, 0) }),
	figureOfVersion2,
]);

/** @type {Figure} */
export const BLANK_FIGURE = v.parse(figure, {});

/** Version 1 was a list of pairs, each a key and its figure. */
const figureList = v.pipe(
	v.looseObject({ list: v.array(v.unknown()) }),
	v.transform(({ list }) => {
		const pairs = list.filter((item) => Array.isArray(item));
		return Object.fromEntries(pairs);
	}),
	dictionaryOf(figure),
	v.transform((figures) => ({ figures })),
);

/** @type {Format<{ figures: Record<string, Figure> }>} */
export const FIGURES = {
	name: "figures",
	version: 3,
	schema: v.union([figureList, v.object({ figures: dictionaryOf(figure) })]),
};

// The small shared records.

/** @type {Format<{ list: Case[] }>} */
export const CASES = {
	name: "cases",
	version: 1,
	schema: v.object({
		list: listOf(v.object({ puzzle, rows, got: v.string() })),
	}),
};

/** @type {Format<{ done: string[] }>} */
export const LESSONS = {
	name: "lessons",
	version: 1,
	schema: v.object({ done: listOf(v.string()) }),
};

/** @type {Format<{ language: string }>} */
export const SETTINGS = {
	name: "settings",
	version: 1,
	schema: v.object({ language: v.string() }),
};

// The steps of Undo, which end with their tab.

const versus = v.object({
	rounds: v.array(rows),
	answer: v.optional(v.string()),
	isMistake: v.optional(v.boolean()),
	isOfAnswer: v.optional(v.boolean()),
	mistake: v.optional(v.string()),
	routes: v.optional(v.string()),
});

/** @type {GenericSchema<any, Subject>} */
export const subject = v.variant("kind", [
	v.object({ kind: v.literal("rounds") }),
	v.object({ kind: v.literal("game") }),
	v.object({ kind: v.literal("program"), isAlone: v.optional(v.boolean()) }),
	v.object({
		kind: v.literal("method"),
		language: v.picklist(LISTING_LANGUAGES),
	}),
	v.object({ kind: v.literal("comparison"), boardKey: v.string(), versus }),
]);

export const visitSource = v.picklist(["link", "example", "lesson", "page"]);

export const linkNotes = v.object({ figureKey: v.string(), notes: noteMap });

const visit = v.object({
	id: v.number(),
	source: visitSource,
	board: v.optional(v.object({ puzzle, rows })),
	linkNotes: v.optional(linkNotes),
});

const figurePatch = v.object({
	notes: dictionaryOf(v.nullable(v.string())),
	unshown: dictionaryOf(v.nullable(v.string())),
	layout: dictionaryOf(v.nullable(v.string())),
});

const change = v.variant("kind", [
	v.object({
		kind: v.literal("draft"),
		draft: v.optional(input),
		visit: optional(visit),
	}),
	v.object({
		kind: v.literal("edit"),
		figureKey: v.string(),
		patch: figurePatch,
		written: figurePatch,
		place: v.object({
			visit: optional(visit),
			boardIndex: index,
			subject,
			step: v.optional(index),
		}),
	}),
	v.object({
		kind: v.literal("figure"),
		figureKey: v.string(),
		figure: v.optional(figure),
	}),
]);

/** @type {Format<HistoryRecord<Change>>} */
export const HISTORY = {
	name: "history",
	version: 1,
	schema: v.object({ past: listOf(change), future: listOf(change) }),
};

const codeChange = v.object({ program: v.optional(program) });

/** @type {Format<HistoryRecord<{ program?: Program }>>} */
export const CODE_HISTORY = {
	name: "code-history",
	version: 1,
	schema: v.object({ past: listOf(codeChange), future: listOf(codeChange) }),
};
