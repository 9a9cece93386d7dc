// Makes a presentation of an element's attributes, and of its `result` and
// `walk` properties.
//
// The board is solved, and the walk and the other play are parsed, only when
// their own attributes change. So they keep their identity while a theme or a
// caption changes, and the player keeps its position.

/** @import { Problem, Result } from "../wasm/types.js" */
/** @import { Problems } from "./player.js" */
/** @import { Presentation, Versus } from "./presentation.js" */
/** @import { ListedWalk } from "./walk/attribute.js" */

import { languageOf } from "../locales/format.js";
import { init, puzzleOf, solve } from "../wasm/solver.js";
import { parseRows } from "./attributes.js";
import { parseFraming } from "./framing-attributes.js";
import { parseRounds } from "./versus/attribute.js";
import { unpack } from "./walk/attribute.js";

/**
 * What an attribute turned out to hold, or why it could not be read.
 * @template Value
 * @typedef {{ value?: Value, error?: Problem }} Parsed
 */

export class Source {
	#element;
	#onLoad;
	#hasSolverSettled = false;
	/** @type {Problem | undefined} */
	#solverError;
	/**
	 * Undefined while the `board` attribute is still to be solved.
	 * @type {Parsed<Result> | undefined}
	 */
	#result = {};
	/** @type {Parsed<string[][]>} */
	#versusRounds = {};
	/** @type {Parsed<ListedWalk>} */
	#walk = {};
	/**
	 * Set while the `walk` attribute is being unpacked.
	 * @type {Promise<void> | undefined}
	 */
	#unpacking;
	/**
	 * A presentation that was given whole. It takes the place of the attributes.
	 * @type {Presentation | undefined}
	 */
	#given;

	#solverSettled = init()
		.catch((error) => {
			this.#solverError = error;
		})
		.then(() => {
			this.#hasSolverSettled = true;
			if (!this.#given) this.#onLoad();
		});

	/**
	 * @param {Element} element
	 * @param {() => void} onLoad called when the solver or a walk has loaded
	 */
	constructor(element, onLoad) {
		this.#element = element;
		this.#onLoad = onLoad;
	}

	/** Whether `read` has to wait, for the solver or for the walk. */
	get isLoading() {
		if (this.#given) return false;
		const awaitsSolver = !this.#result && !this.#hasSolverSettled;
		return awaitsSolver || this.#unpacking !== undefined;
	}

	/** Resolves once nothing is loading. It never rejects. */
	get ready() {
		return this.#solverSettled.then(() => this.#unpacking);
	}

	/** @param {Presentation} presentation */
	give(presentation) {
		this.#given = presentation;
	}

	/** @param {Result | undefined} result */
	setResult(result) {
		this.#result = { value: result };
		this.#given &&= { ...this.#given, result };
	}

	get walk() {
		return this.#given ? this.#given.walk : this.#walk.value;
	}

	/** @param {ListedWalk | undefined} walk */
	setWalk(walk) {
		this.#walk = { value: walk };
		this.#unpacking = undefined;
		this.#given &&= { ...this.#given, walk };
	}

	/**
	 * Call this when an attribute has got another value.
	 * @param {string} name
	 */
	noteChange(name) {
		if (name === "board" || name === "puzzle") this.#result = undefined;
		if (name === "versus") this.#versusRounds = this.#parseVersus();
		if (name === "walk") this.#startUnpacking();
	}

	/** @returns {{ presentation: Presentation, problems: Problems }} */
	read() {
		if (this.#given) return { presentation: this.#given, problems: {} };

		this.#result ??= this.#solve();
		const isGame = this.#attribute("mode") === "play";
		const error = this.#firstError(isGame);
		const result = error ? undefined : this.#result.value;
		const { framing, badValues } = parseFraming({
			range: this.#attribute("range"),
			scenes: this.#attribute("scenes"),
			hide: this.#attribute("hide"),
			crop: this.#attribute("crop"),
		});
		/** @type {Presentation} */
		const presentation = {
			result,
			language: this.#language(),
			theme: this.#attribute("theme"),
			controls: this.#controls(),
			isGame,
			versus: this.#versus(),
			walk: this.#walk.value,
			notes: {
				marks: this.#attribute("marks"),
				captions: this.#attribute("captions"),
				coordinates: this.#attribute("coordinates"),
			},
			framing,
			isQuiet: true,
		};
		// A page that sets `result` shows its warnings itself.
		const isOwnBoard = this.#element.hasAttribute("board");
		const warnings = isOwnBoard ? result?.warnings : undefined;
		return { presentation, problems: { error, warnings, badValues } };
	}

	/** @param {string} name */
	#attribute(name) {
		return this.#element.getAttribute(name) ?? undefined;
	}

	/** @param {boolean} isGame a game shows no other play and no walk */
	#firstError(isGame) {
		if (this.#result?.error) return this.#result.error;
		if (isGame) return undefined;
		return this.#versusRounds.error ?? this.#walk.error;
	}

	#language() {
		const nearest = this.#element.closest("[lang]")?.getAttribute("lang");
		return languageOf(nearest || navigator.language);
	}

	#controls() {
		const controls = this.#attribute("controls");
		return controls === "strip" || controls === "none" ? controls : undefined;
	}

	/** @returns {Versus | undefined} */
	#versus() {
		const rounds = this.#versusRounds.value;
		if (!rounds) return undefined;
		return {
			rounds,
			answer: this.#attribute("versus-answer"),
			routes: this.#attribute("versus-routes"),
			label: this.#attribute("versus-label"),
		};
	}

	/** @returns {Parsed<Result>} */
	#solve() {
		if (this.#solverError) return { error: this.#solverError };
		const board = this.#attribute("board");
		if (board === undefined) return {};
		const puzzle = this.#attribute("puzzle")?.toLowerCase() || undefined;
		const rows = parseRows(board);
		return attempt(() => solve(rows, puzzleOf(rows, puzzle)));
	}

	/** @returns {Parsed<string[][]>} */
	#parseVersus() {
		const text = this.#attribute("versus");
		return text === undefined ? {} : attempt(() => parseRounds(text));
	}

	#startUnpacking() {
		const text = this.#attribute("walk");
		if (text === undefined) {
			this.setWalk(undefined);
			return;
		}
		/** @param {Parsed<ListedWalk>} walk */
		const finish = (walk) => {
			const isSuperseded = this.#unpacking !== unpacking;
			if (isSuperseded) return;
			this.#walk = walk;
			this.#unpacking = undefined;
			this.#onLoad();
		};
		const unpacking = unpack(text).then(
			(value) => finish({ value }),
			(error) => finish({ error }),
		);
		this.#walk = {};
		this.#unpacking = unpacking;
	}
}

/**
 * @template Value
 * @param {() => Value} parse
 * @returns {Parsed<Value>}
 */
function attempt(parse) {
	try {
		return { value: parse() };
	} catch (error) {
		return { error: /** @type {Problem} */ (error) };
	}
}
