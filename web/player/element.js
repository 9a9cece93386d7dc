// The <tile-trace> element, which plays a board on our page and in blog posts.
// Attributes and properties come in here, and events go out.
//
// The element solves its board once. All that is on screen is then a function
// of that result and one number, the position:
//
//     Result   -> timeline.js  numbers the steps, and gives their captions
//     input    -> playback.js  moves the position
//     position -> replay.js    makes the frame
//     frame    -> stage.js     sizes and zooms the canvas, and calls draw.js
//
// player.js joins these to the controls. What differs between puzzles is in
// web/puzzles. Three folders each replace the plain replay with their own:
// versus/ compares a user's play with the right one, walk/ follows a program
// line by line, and play/ lets the reader make the moves. notes/ adds an
// author's marks and captions.
//
// The page also uses surface.js to paint a board, snapshot.js to export
// pictures, and thumbnail.js for small previews.

/** @import { Problem, Result } from "../wasm/types.js" */

import { languageOf } from "../locales/format.js";
import { init, puzzleOf, solve } from "../wasm/solver.js";
import { parseRows, parseSpeed } from "./attributes.js";
import { Notes } from "./notes/index.js";
import { PlayView } from "./play/index.js";
import { prefersReducedMotion } from "./playback.js";
import { Player } from "./player.js";
import { VersusView } from "./versus/index.js";
import { unpack } from "./walk/attribute.js";
import { WalkView } from "./walk/index.js";

/**
 * What has been asked for and not yet done, perhaps because the solver has not
 * loaded, there is no board, or the element is out of sight.
 * @typedef {object} Pending
 * @property {"attributes" | { result?: Result }} [board]
 * @property {{ step: number } | { round: number }} [position]
 * @property {{ tile?: string }} [point]
 * @property {"now" | "in_sight"} [play]
 */

/** @typedef {import("./walk/attribute.js").ListedWalk} ListedWalk */

/**
 * The player inside an element. It is for our own page, and is no public API.
 * @type {(element: TileTrace) => Player}
 */
export let playerOf;

export class TileTrace extends HTMLElement {
	static observedAttributes = [
		"puzzle",
		"board",
		"versus",
		"round",
		"step",
		"point",
		"autoplay",
		"loop",
		"speed",
		"theme",
		"lang",
		"versus-answer",
		"versus-label",
		"versus-routes",
		"marks",
		"captions",
		"coordinates",
		"controls",
		"walk",
		"mode",
	];

	static {
		playerOf = (element) => element.#player;
	}

	#player = new Player(
		this.attachShadow({ mode: "open", delegatesFocus: true }),
		() => this.#dispatchChanges(),
	);
	/**
	 * The requests that are still to be carried out. Only `#apply` does that.
	 * @type {Pending}
	 */
	#pending = {};
	/**
	 * Where the board came from, for loading it again when other attributes
	 * change.
	 * @type {Pending["board"]}
	 */
	#source;
	/**
	 * While the attribute is being unpacked, `unpacking` is the promise of that.
	 * @type {{ data?: ListedWalk, error?: Problem, unpacking?: Promise<void> }}
	 */
	#walk = {};
	#isLoaded = false;
	#isInSight = false;
	/** @type {Problem | undefined} */
	#error;
	/** @type {Record<string, unknown>} */
	#lastDispatched = { round: 0, step: 0 };

	#visibilityObserver = new IntersectionObserver(
		(entries) => {
			const { intersectionRatio, intersectionRect } =
				entries[entries.length - 1];
			// A player that is taller than the window can never be seen by half.
			this.#isInSight =
				intersectionRatio >= 0.5 || intersectionRect.height > innerHeight / 2;
			if (!this.#isInSight && this.hasAttribute("autoplay")) this.#suspend();
			this.#apply();
		},
		{ threshold: [0, 0.2, 0.35, 0.5] },
	);

	#ready = init().then(
		() => {
			this.#isLoaded = true;
			this.#apply();
		},
		(error) => this.#fail(error),
	);

	connectedCallback() {
		// A property that was set before the element was defined hides its
		// accessor.
		for (const name of ["result", "walk", "round", "step", "point"].filter(
			(property) => Object.hasOwn(this, property),
		)) {
			const value = Reflect.get(this, name);
			Reflect.deleteProperty(this, name);
			Reflect.set(this, name, value);
		}
		this.#player.stage.connect();
		this.#visibilityObserver.observe(this);
		this.#present();
	}

	disconnectedCallback() {
		this.#player.stage.disconnect();
		this.#visibilityObserver.disconnect();
		this.#isInSight = false;
		this.#suspend();
	}

	/**
	 * @param {string} name
	 * @param {string | null} old
	 * @param {string | null} value
	 */
	attributeChangedCallback(name, old, value) {
		const { playback } = this.#player;
		if (/^(board|puzzle|mode|versus)/.test(name)) {
			if (old !== value)
				this.#requestBoard(
					name === "board" || name === "puzzle" ? "attributes" : this.#source,
				);
		} else if (name === "walk") {
			if (old !== value) this.#unpack(value);
		} else if (name === "round" || name === "step") {
			if (value !== null) this[name] = Number(value);
		} else if (name === "point") {
			this.point = value ?? undefined;
		} else if (name === "autoplay") {
			if (value === null) this.pause();
			else this.#request({ play: this.#pending.play ?? "in_sight" });
		} else {
			playback.loop = this.hasAttribute("loop");
			if (name === "speed") playback.speed = parseSpeed(value);
			this.#present();
		}
	}

	/**
	 * Resolves once the board is solved or its error is shown. It never rejects.
	 */
	get ready() {
		return this.#ready.then(() => this.#walk.unpacking);
	}

	/** The walk on show, unpacked. */
	get walk() {
		return this.#walk.data;
	}

	/** @param {ListedWalk | undefined} data */
	set walk(data) {
		this.#walk = { data };
		this.#requestBoard(this.#source);
	}

	/** @param {string | null} text */
	#unpack(text) {
		const settle = (
			/** @type {{ data?: ListedWalk, error?: Problem }} */ walk,
		) => {
			if (this.#walk.unpacking !== unpacking) return;
			this.#walk = walk;
			this.#requestBoard(this.#source);
		};
		const unpacking = Promise.resolve(
			text === null ? undefined : unpack(text),
		).then(
			(data) => settle({ data }),
			(error) => settle({ error }),
		);
		this.#walk = { unpacking };
	}

	/**
	 * The solver's whole result. Setting it shows a board that is already solved.
	 */
	get result() {
		return this.#player.replay?.timeline.result;
	}

	/** @param {Result | undefined} result */
	set result(result) {
		this.#requestBoard({ result });
	}

	get error() {
		return this.#error;
	}

	get answer() {
		return this.result?.answer;
	}

	/**
	 * The first round, from 1, after which `versus` and the right play have
	 * different boards.
	 */
	get differs() {
		return this.#player.versus?.replay.differs ?? null;
	}

	get rounds() {
		return this.#player.replay?.timeline.rounds ?? 0;
	}

	/** How many rounds are done. */
	get round() {
		return this.#player.replay?.timeline.roundsDone(this.step) ?? 0;
	}

	set round(round) {
		this.#requestPosition({ round });
	}

	get steps() {
		return this.#player.replay?.timeline.last ?? 0;
	}

	/** How many phases are done. */
	get step() {
		return this.#player.step;
	}

	set step(step) {
		this.#requestPosition({ step });
	}

	/** The letter whose routes are shown. Moving to another step clears it. */
	get point() {
		return this.#player.point;
	}

	set point(tile) {
		this.#request({ point: { tile } });
	}

	/** The board after the rounds that are done. */
	get rows() {
		return this.#player.replay?.rowsAfterRounds(this.step) ?? [];
	}

	get playing() {
		return this.#player.playback.playing;
	}

	play() {
		this.#request({ play: "now" });
	}

	pause() {
		this.#pending.play = undefined;
		this.#player.playback.pause();
	}

	/** @param {Pending["board"]} board */
	#requestBoard(board) {
		this.#source = board;
		const autoplay = this.hasAttribute("autoplay") ? "in_sight" : undefined;
		this.#request({
			board,
			play: this.#pending.play === "now" ? "now" : autoplay,
		});
	}

	/**
	 * Setting the position cancels a pending `play()`. A pending autoplay stays,
	 * and starts from the new position.
	 * @param {Pending["position"]} position
	 */
	#requestPosition(position) {
		this.#request({
			position,
			play: this.#pending.play === "now" ? undefined : this.#pending.play,
		});
	}

	/** @param {Pending} change */
	#request(change) {
		Object.assign(this.#pending, change);
		this.#apply();
	}

	/**
	 * Carries out the pending requests that it can. Each is cleared before it is
	 * carried out, since an event listener may make a new one.
	 */
	#apply() {
		const pending = this.#pending;
		const { board } = pending;
		const { playback } = this.#player;
		if ((board === "attributes" && !this.#isLoaded) || this.#walk.unpacking)
			return;
		if (board) {
			pending.board = this.#error = undefined;
			this.#load(board);
			this.#present();
		}
		const timeline = this.#player.replay?.timeline;
		if (!timeline) return this.#dispatchChanges();

		const position = pending.position ?? (board && this.#startingPosition());
		pending.position = undefined;
		const { game } = this.#player;
		const step =
			position &&
			("step" in position
				? position.step
				: timeline.stepAfter(Math.trunc(position.round)));
		// During a game only the reader moves, so a request to play is dropped. A
		// position sets the round that the game goes on from.
		if (game?.isOn) pending.play = undefined;
		if (step !== undefined)
			game?.isOn
				? game.goTo(timeline.roundsDone(step || 0))
				: playback.seek(step);
		const point =
			pending.point ??
			(board && { tile: this.getAttribute("point") ?? undefined });
		pending.point = undefined;
		if (point) this.#player.pin(point.tile?.toUpperCase());
		const mayAutoplay = this.#isInSight && !prefersReducedMotion();
		if (pending.play === "now" || (pending.play && mayAutoplay)) {
			const isAutoplay = pending.play !== "now";
			pending.play = undefined;
			playback.play(isAutoplay);
		}
	}

	/** @param {NonNullable<Pending["board"]>} source */
	#load(source) {
		const board = this.getAttribute("board");
		const puzzle = this.getAttribute("puzzle")?.toLowerCase() || undefined;
		try {
			const rows = board === null ? undefined : parseRows(board);
			const result =
				source === "attributes"
					? rows && solve(rows, puzzleOf(rows, puzzle))
					: source.result;
			if (result && this.getAttribute("mode") === "play")
				return this.#player.load(result, {
					game: new PlayView(this.#player, result, (game) =>
						this.#onGameEndOrRestart(game),
					),
				});
			const versus =
				result && this.hasAttribute("versus")
					? new VersusView(this, this.#player, result)
					: undefined;
			const { data, error } = this.#walk;
			if (error) throw error;
			const walk =
				result &&
				data &&
				new WalkView(this.#player, result, data, versus?.rounds);
			if (versus && walk)
				versus.replay = /** @type {typeof versus.replay} */ (walk.replay);
			this.#player.load(result, { versus, walk });
		} catch (error) {
			this.#error = /** @type {Problem} */ (error);
			this.#player.load();
		}
	}

	/** @param {PlayView["replay"]} game */
	#onGameEndOrRestart({ ending, said, mistakes, hints }) {
		this.#present();
		const detail = { answer: this.answer, mistakes, hints };
		// A game that is resumed already solved has no last move in `said`, and
		// must not fire the event again.
		if (ending === "solved" && said)
			this.dispatchEvent(new CustomEvent("solved", { bubbles: true, detail }));
	}

	/** @param {Problem} error */
	#fail(error) {
		this.#error = error;
		this.#present();
	}

	#startingPosition() {
		const round = this.getAttribute("round");
		const opensAtDifference = round === null && !this.hasAttribute("autoplay");
		const step =
			this.getAttribute("step") ??
			(opensAtDifference ? this.#player.versus?.replay.opening : undefined);
		return step === undefined
			? { round: Number(round) }
			: { step: Number(step) };
	}

	#present() {
		const language = languageOf(
			this.closest("[lang]")?.getAttribute("lang") || navigator.language,
		);
		// A page that sets `result` shows the warnings itself. For the `board`
		// attribute, the element must.
		const warnings = this.hasAttribute("board")
			? this.#player.replay?.timeline.result.warnings
			: [];
		const rows = this.result?.rows;
		// A game hides the author's marks and captions, which may give moves away.
		this.#player.notes =
			rows && !this.#player.game?.isOn ? new Notes(this, rows) : undefined;
		this.#player.present(
			language,
			this.#error,
			warnings ?? [],
			this.getAttribute("controls") === "strip",
		);
	}

	/** Pauses until the element is in sight again. */
	#suspend() {
		if (this.playing) this.#pending.play = "in_sight";
		this.#player.playback.pause();
	}

	#dispatchChanges() {
		for (const name of /** @type {const} */ (["step", "round", "point"])) {
			// Read anew for each event, since a listener of the first may have moved
			// the position.
			const detail = { round: this.round, step: this.step };
			if (this[name] === this.#lastDispatched[name]) continue;
			this.#lastDispatched[name] = this[name];
			this.dispatchEvent(
				new CustomEvent(`${name}change`, { bubbles: true, detail }),
			);
		}
	}
}
