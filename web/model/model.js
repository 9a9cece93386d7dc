// The model folder holds the user's work: the board, their code, their notes
// and the choice of what is on show. It draws nothing, so it is tested in Node.
//
// Views call the methods of `Model`, and read its fields. Those are signals
// (`signals.js`), so a template that read one is drawn again when it changes.
//
//     the box's text -> entries (its boards) -> the selected entry -> result
//
// `board.js` has that chain, and `Model` extends it with the user's code, the
// check result and the view. The text and the code are each a `Draft`: a
// history for Undo, saved in the browser's stores (`storage.js`). `figures.js`
// and `notebook.js` keep what an author adds to a board, and `link.js` writes
// what is on show as a link.

/** @import { Language } from "../locales/format.js" */
/** @import { ListingLanguage } from "../puzzles/types.js" */
/** @import { CheckResult } from "../wasm/checker-types.js" */
/** @import { Program, Report } from "./program.js" */
/** @import { Edit } from "./edit.js" */
/** @import { Stores } from "./storage.js" */
/** @import { Versus } from "./extras.js" */

import { batch, effect, signal } from "@preact/signals-core";
import { languageOf } from "../locales/format.js";
import { BoardModel } from "./board.js";
import {
	boardOf,
	isSameProgram,
	ownPlayOf,
	reviveCheckResult,
} from "./check-result.js";
import { Draft } from "./draft.js";
import { kindOf, record } from "./edit.js";
import { checksumOf, Figures } from "./figures.js";
import { Notebook } from "./notebook.js";
import {
	holdsSolution,
	MAX_CODE_LENGTH,
	NO_PROGRAM,
	reportOf,
	reviveProgram,
} from "./program.js";
import { asSignals, derived, on } from "./signals.js";

/**
 * Painting has no button among the three views: it counts as part of watching.
 */
export const VIEWS = /** @type {const} */ ([
	"watch",
	"paint",
	"check",
	"share",
]);

/** @typedef {typeof VIEWS[number]} View */
/** @typedef {import("./board.js").Notice} Notice */

/**
 * @param {Stores} stores
 * @param {string} fallback the browser's
 */
export function storedLanguage({ tab, shared }, fallback) {
	const stored = [tab, shared].map((store) => store.read("settings").language);
	return languageOf(
		stored.find((each) => typeof each === "string") ?? fallback,
	);
}

/**
 * What is stored, as far as it has the type of the default.
 * @template T
 * @param {T} usual
 * @param {unknown} stored
 * @returns {T}
 */
function shapedLike(usual, stored) {
	if (typeof usual !== "object")
		return typeof stored === typeof usual ? /** @type {T} */ (stored) : usual;
	const fields = Object.entries(Object(usual)).map(([key, each]) => [
		key,
		shapedLike(each, Object(stored)[key]),
	]);
	return Object.fromEntries(fields);
}

/** The fields that last through a reload, besides the view and the report. */
const KEPT = /** @type {const} */ ([
	"check",
	"harness",
	"post",
	"listing",
	"isPlayed",
	"output",
	"outputInBox",
]);

export class Model extends BoardModel {
	/** What a harness printed, as it stands in its own box. */
	output = "";
	/**
	 * The last text in the board's box that gave a harness's verdict. It gives
	 * that only once.
	 */
	outputInBox = "";
	/**
	 * Which of the harness's three steps the user has come to, and whether it is
	 * to record the board on show.
	 */
	harness = { step: 0, isOfBoard: false };
	/**
	 * What is open in the check view: `code`, or one of the ways without code. On
	 * a phone, the result may cover it.
	 */
	check = { tool: "code", showsResult: false };
	/** How the board is to be put in a post. */
	post = {
		kind: "picture",
		picture: "gif",
		place: "tistory",
		theme: "light",
		autoplay: false,
		isBare: false,
		hasCode: false,
	};
	/**
	 * Whether the method is watched in place of the rounds, and in which
	 * language.
	 */
	listing = {
		isShown: false,
		language: /** @type {ListingLanguage} */ ("Python"),
	};
	/** Whether the user wants to make the moves. */
	isPlayed = false;
	/**
	 * How many edits in a row were refused for being past the limit. A count, so
	 * that views hear of each one.
	 */
	refusedCodeEdits = 0;
	#checkResult = signal(/** @type {CheckResult | undefined} */ (undefined));
	/**
	 * The last comparison, and its board. If the user has ended it, `endedAt` is
	 * how many steps Undo then had.
	 */
	#compared = signal(
		/** @type {{ board?: string, versus?: Versus, endedAt?: number }} */ ({}),
	);
	/**
	 * What the user said that their code did, and of which board and log they
	 * said it.
	 */
	#typed = signal(/** @type {{ subject?: string, report?: Report }} */ ({}));

	/**
	 * @param {Stores} stores
	 * @param {Language} language
	 */
	constructor(stores, language) {
		super(stores);
		this.stores = stores;
		this.language = language;
		this.codeDraft = new Draft("solution", stores, reviveProgram, NO_PROGRAM);
		this.#checkResult.value = reviveCheckResult(stores.tab.read("verdict"));
		const stored = stores.tab.read("view");
		/** @type {View} */
		this.view = VIEWS.find((each) => each === stored.view) ?? "watch";
		const kept = /** @type {const} */ ([...KEPT, "report"]);
		for (const name of kept)
			Reflect.set(this, name, shapedLike(this[name], stored[name]));
		asSignals(this, "language", "view", "refusedCodeEdits", ...KEPT);
		const present = () =>
			Object.fromEntries(kept.map((name) => [name, this[name]]));
		effect(
			() => void stores.tab.write("view", { ...present(), view: this.view }),
		);

		// A tick holds only for the code that earned it. An old cross stays, to
		// help while the code is being mended.
		on(
			() =>
				this.outdated === "code" &&
				this.checkResult?.verdict.verdict === "pass" &&
				this.showsOwnPlay,
			(isStale) => isStale && this.compare(),
		);

		// What is said of a comparison is not true of the board alone, so each has
		// its own figure. So has each walk, whose steps are others. They are the
		// same in each of the method's languages, and after a comment is added.
		const figureKey = derived(() => {
			const { result, versus, method, ownWalk } = this;
			const run = ownWalk?.steps
				.map(({ reads, writes }) => `${reads ?? ""}:${writes ?? ""}`)
				.join(";");
			const walk = {
				method: method && /** @type {const} */ ("JavaScript"),
				point: run,
			};
			return result
				? checksumOf({
						puzzle: result.puzzle,
						rows: result.rows,
						step: 0,
						versus,
						...walk,
					})
				: "";
		});
		this.figures = new Figures(stores, figureKey);
		this.notebook = new Notebook(
			this.figures,
			stores.tab,
			() => this.depth,
			() => this.view === "share",
		);
	}

	get #reportSubject() {
		return `${this.boardKey} ${this.got}`;
	}

	/**
	 * What the user's code did on this board: as they typed it, or else as the
	 * text says.
	 * @returns {Report}
	 */
	get report() {
		const { subject, report } = this.#typed.value;
		return report && subject === this.#reportSubject
			? report
			: reportOf(this.entry);
	}

	set report(report) {
		this.#typed.value = { subject: this.#reportSubject, report };
	}

	/** What the text says that the user's code returned. */
	get got() {
		return this.entry?.error ? undefined : this.entry?.got;
	}

	/**
	 * A comparison belongs to one board, so it returns when Undo brings that
	 * board back.
	 */
	get versus() {
		const { board, versus, endedAt } = this.#compared.value;
		return board === this.boardKey && endedAt === undefined
			? versus
			: undefined;
	}

	/** The comparison that Undo would bring back. */
	get #ended() {
		const { board, versus, endedAt } = this.#compared.value;
		return board === this.boardKey && endedAt === this.depth
			? versus
			: undefined;
	}

	endComparison() {
		this.#compared.value = { ...this.#compared.value, endedAt: this.depth };
	}

	/**
	 * The latest verdict with the program that it is about, whether it came from
	 * a run or from a harness.
	 */
	get checkResult() {
		return this.#checkResult.value;
	}

	/**
	 * What has changed since the check, if anything has: the code, or the one
	 * board that it was run on. The check result may then be untrue.
	 * @returns {"code" | "board" | undefined}
	 */
	get outdated() {
		const { checkResult } = this;
		if (!checkResult) return undefined;
		if (!isSameProgram(checkResult.code, this.code)) return "code";
		return checkResult.single &&
			!this.shows(checkResult.single.rows, checkResult.puzzle)
			? "board"
			: undefined;
	}

	/**
	 * Whether the comparison on show is the one from the check result: what the
	 * user's program did on the board that the check reported.
	 */
	get showsOwnPlay() {
		const { checkResult, versus } = this;
		const [board, own] = checkResult
			? [boardOf(checkResult), ownPlayOf(checkResult)]
			: [];
		if (
			!checkResult ||
			!board ||
			!own ||
			!versus ||
			versus.isMistake ||
			!this.shows(board, checkResult.puzzle)
		)
			return false;
		return (
			own.answer === versus.answer &&
			JSON.stringify(own.rounds) === JSON.stringify(versus.rounds)
		);
	}

	#listedWalk = derived(() => {
		const { verdict, code } = this.checkResult ?? {};
		return (
			verdict?.walk &&
			code && {
				...verdict.walk,
				code: code.text.replace(/\r\n?/g, "\n").trimEnd(),
			}
		);
	});

	/** The walk of the user's own program, if it is of what is on show. */
	get walkAtHand() {
		const [{ checkResult }, walk] = [this, this.#listedWalk()];
		if (!checkResult || !walk || !this.shows(walk.rows, checkResult.puzzle))
			return undefined;
		// Hide a passing run once the code is edited, since it may no longer be
		// true. A counterexample stays, because it helps while the code is being
		// mended.
		if (this.outdated && checkResult.verdict.verdict === "pass")
			return undefined;
		return !this.versus || this.showsOwnPlay ? walk : undefined;
	}

	/**
	 * That walk, where it is shown. It holds the user's code, so a post has it
	 * only by choice.
	 */
	get ownWalk() {
		const { view, check, post } = this;
		return (view === "check" && check.tool === "code") ||
			(view === "share" && post.hasCode)
			? this.walkAtHand
			: undefined;
	}

	/**
	 * Whether the player shows the board alone, in a view that leaves the choice
	 * of what to do with it.
	 */
	get #isFree() {
		return (
			!!this.result &&
			!this.versus &&
			!this.ownWalk &&
			(this.view === "watch" || this.view === "share")
		);
	}

	/** The language of the method, if that is shown. */
	get method() {
		return this.#isFree && this.listing.isShown
			? this.listing.language
			: undefined;
	}

	/** Whether the player is a game. A picture cannot be played. */
	get plays() {
		return (
			this.#isFree &&
			this.isPlayed &&
			(this.view === "watch" || this.post.kind !== "picture")
		);
	}

	/** @param {"rounds" | "code" | "play"} mode */
	watch(mode) {
		batch(() => {
			this.listing = { ...this.listing, isShown: mode === "code" };
			this.isPlayed = mode === "play";
		});
	}

	/**
	 * Sets the check result, or clears it while a new one is awaited. This ends
	 * whatever was shown of an earlier run.
	 * @param {CheckResult} [checkResult]
	 */
	setCheckResult(checkResult) {
		// If the new verdict cannot be stored, the old one must not come back after
		// a reload. `finding` is the field's name in the stored format.
		if (!this.stores.tab.write("verdict", { finding: checkResult }))
			this.stores.tab.write("verdict");
		batch(() => {
			this.#checkResult.value = checkResult;
			this.post = { ...this.post, hasCode: false };
			this.closeHarness();
			this.compare();
			this.showCheckResult();
		});
	}

	closeHarness() {
		this.harness = { step: 0, isOfBoard: false };
	}

	/**
	 * Shows the board that the check reported, beside what the user's program did
	 * on it if that is known.
	 */
	showCheckResult() {
		const { checkResult } = this;
		const board = checkResult && boardOf(checkResult);
		if (!checkResult || !board) return;
		this.showBoard(board, checkResult.puzzle);
		this.compare(ownPlayOf(checkResult));
	}

	get notes() {
		return this.notebook.notes;
	}

	get canUndo() {
		return (
			this.notebook.canUndoOrRedo("past") || !!this.#ended || super.canUndo
		);
	}

	get canRedo() {
		return this.notebook.canUndoOrRedo("future") || super.canRedo;
	}

	/**
	 * Shows another play of the present board, or none.
	 * @param {Versus} [versus]
	 */
	compare(versus) {
		this.#compared.value = versus ? { board: this.boardKey, versus } : {};
	}

	/** The notes that were written since the text last changed go first. */
	undo() {
		if (this.notebook.canUndoOrRedo("past")) this.notebook.undoOrRedo("past");
		else if (this.#ended) this.compare(this.#ended);
		else super.undo();
	}

	redo() {
		if (this.notebook.canUndoOrRedo("future"))
			this.notebook.undoOrRedo("future");
		else super.redo();
	}

	get code() {
		return this.codeDraft.present;
	}

	/** @param {Language} language */
	setLanguage(language) {
		this.language = language;
		for (const store of Object.values(this.stores))
			store.write("settings", { language });
	}

	/** @param {Edit} edit */
	editCode(edit) {
		const { code } = this;
		if (edit.text.length > Math.max(MAX_CODE_LENGTH, code.text.length)) {
			this.refusedCodeEdits++;
			return;
		}
		if (edit.text !== code.text)
			record(
				this.codeDraft,
				{ ...code, text: edit.text },
				kindOf(code.text, edit),
			);
		this.#codeChanged();
	}

	/** @param {Partial<Omit<Program, "text">>} settings */
	describeCode(settings) {
		this.codeDraft.present = { ...this.code, ...settings };
		this.#codeChanged();
	}

	/** @param {"past" | "future"} from "past" undoes, and "future" redoes */
	undoOrRedoCode(from) {
		this.codeDraft.undoOrRedo(from);
		this.#codeChanged();
	}

	/** Hands code in the board's box to the checker.  */
	checkPastedCode() {
		if (this.input.text.length > MAX_CODE_LENGTH) {
			this.refusedCodeEdits++;
			return this.openCheck();
		}
		const text = this.takeOut(holdsSolution);
		if (text !== this.code.text) this.codeDraft.push({ ...NO_PROGRAM, text });
		this.#codeChanged();
		this.openCheck();
	}

	/**
	 * Goes to the check view, with the code or one of the ways without code in
	 * sight.
	 */
	openCheck(tool = "code") {
		batch(() => {
			this.check = { tool, showsResult: false };
			this.view = "check";
		});
	}

	/** On a phone, turns to the verdict and the board. */
	showResult() {
		this.check = { ...this.check, showsResult: true };
	}

	#codeChanged() {
		this.refusedCodeEdits = 0;
		this.codeDraft.save();
	}
}
