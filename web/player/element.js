// The <tile-trace> element: attributes and properties in, events out.

/** @import { Problem, Result } from "../wasm/types.js" */

import { languageOf } from "../locales/format.js";
import { init, puzzleOf, solve } from "../wasm/solver.js";
import { rowsOf, speedOf } from "./attributes.js";
import { Notes } from "./notes/index.js";
import { PlayView } from "./play/index.js";
import { Player } from "./player.js";
import { VersusView } from "./versus/index.js";
import { unpack } from "./walk/attribute.js";
import { WalkView } from "./walk/index.js";

/**
 * What has been asked for and not yet done, perhaps because the solver has not
 * loaded, there is no board, or the element is out of sight.
 * @typedef {object} Wanted
 * @property {"attributes" | { result?: Result }} [board]
 * @property {{ step: number } | { round: number }} [position]
 * @property {{ tile?: string }} [point]
 * @property {"now" | "in_sight"} [play]
 */

/** @typedef {import("./walk/attribute.js").Listed} Listed */

/**
 * What is behind an element, for the page's own panels.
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
		() => this.#announce(),
	);
	/**
	 * Only `#apply` acts on these wishes.
	 * @type {Wanted}
	 */
	#wanted = {};
	/**
	 * Where the board came from.
	 * @type {Wanted["board"]}
	 */
	#source;
	/**
	 * While the attribute is being unpacked, `unpacking` is the promise of that.
	 * @type {{ data?: Listed, error?: Problem, unpacking?: Promise<void> }}
	 */
	#walk = {};
	#isLoaded = false;
	#isInSight = false;
	/** @type {Problem | undefined} */
	#error;
	/** @type {Record<string, unknown>} */
	#announced = { round: 0, step: 0 };

	#sight = new IntersectionObserver(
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
			(each) => Object.hasOwn(this, each),
		)) {
			const value = Reflect.get(this, name);
			Reflect.deleteProperty(this, name);
			Reflect.set(this, name, value);
		}
		this.#player.stage.connect();
		this.#sight.observe(this);
		this.#present();
	}

	disconnectedCallback() {
		this.#player.stage.disconnect();
		this.#sight.disconnect();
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
				this.#wantBoard(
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
			else this.#want({ play: this.#wanted.play ?? "in_sight" });
		} else {
			playback.loop = this.hasAttribute("loop");
			if (name === "speed") playback.speed = speedOf(value);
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

	/** @param {Listed | undefined} data */
	set walk(data) {
		this.#walk = { data };
		this.#wantBoard(this.#source);
	}

	/** @param {string | null} text */
	#unpack(text) {
		const settle = (/** @type {{ data?: Listed, error?: Problem }} */ walk) => {
			if (this.#walk.unpacking !== unpacking) return;
			this.#walk = walk;
			this.#wantBoard(this.#source);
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
		this.#wantBoard({ result });
	}

	get error() {
		return this.#error;
	}

	get answer() {
		return this.result?.answer;
	}

	/**
	 * The first round, from 1, that `versus` does not end as the right play does.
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
		this.#wantPosition({ round });
	}

	get steps() {
		return this.#player.replay?.timeline.last ?? 0;
	}

	/** How many phases are done. */
	get step() {
		return this.#player.step;
	}

	set step(step) {
		this.#wantPosition({ step });
	}

	/** The letter whose routes are shown. A move of the position ends that. */
	get point() {
		return this.#player.point;
	}

	set point(tile) {
		this.#want({ point: { tile } });
	}

	/** The board after the rounds that are done. */
	get rows() {
		return this.#player.replay?.rowsAfterRounds(this.step) ?? [];
	}

	get playing() {
		return this.#player.playback.playing;
	}

	play() {
		this.#want({ play: "now" });
	}

	pause() {
		this.#wanted.play = undefined;
		this.#player.playback.pause();
	}

	/** @param {Wanted["board"]} board */
	#wantBoard(board) {
		this.#source = board;
		const autoplay = this.hasAttribute("autoplay") ? "in_sight" : undefined;
		this.#want({ board, play: this.#wanted.play === "now" ? "now" : autoplay });
	}

	/**
	 * A move stops the playing, but leaves autoplay to start from there.
	 * @param {Wanted["position"]} position
	 */
	#wantPosition(position) {
		this.#want({
			position,
			play: this.#wanted.play === "now" ? undefined : this.#wanted.play,
		});
	}

	/** @param {Wanted} change */
	#want(change) {
		Object.assign(this.#wanted, change);
		this.#apply();
	}

	/**
	 * Does what it can of what is wanted. Each wish is struck out first, since a
	 * listener may make another.
	 */
	#apply() {
		const wanted = this.#wanted;
		const { board } = wanted;
		const { playback } = this.#player;
		if ((board === "attributes" && !this.#isLoaded) || this.#walk.unpacking)
			return;
		if (board) {
			wanted.board = this.#error = undefined;
			this.#load(board);
			this.#present();
		}
		const timeline = this.#player.replay?.timeline;
		if (!timeline) return this.#announce();

		const position = wanted.position ?? (board && this.#startingPosition());
		wanted.position = undefined;
		const { game } = this.#player;
		const step =
			position &&
			("step" in position
				? position.step
				: timeline.stepAfter(Math.trunc(position.round)));
		// A game goes on from the round that it is put at, and nothing but the
		// reader plays it.
		if (game?.isOn) wanted.play = undefined;
		if (step !== undefined)
			game?.isOn
				? game.goTo(timeline.roundsDone(step || 0))
				: playback.seek(step);
		const point =
			wanted.point ??
			(board && { tile: this.getAttribute("point") ?? undefined });
		wanted.point = undefined;
		if (point) this.#player.pin(point.tile?.toUpperCase());
		const isWelcome =
			this.#isInSight &&
			!matchMedia("(prefers-reduced-motion: reduce)").matches;
		if (wanted.play === "now" || (wanted.play && isWelcome)) {
			const isUnasked = wanted.play !== "now";
			wanted.play = undefined;
			playback.play(isUnasked);
		}
	}

	/** @param {NonNullable<Wanted["board"]>} source */
	#load(source) {
		const board = this.getAttribute("board");
		const puzzle = this.getAttribute("puzzle")?.toLowerCase() || undefined;
		try {
			const rows = board === null ? undefined : rowsOf(board);
			const result =
				source === "attributes"
					? rows && solve(rows, puzzleOf(rows, puzzle))
					: source.result;
			if (result && this.getAttribute("mode") === "play")
				return this.#player.load(result, {
					game: new PlayView(this.#player, result, (game) => this.#tell(game)),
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

	/** @param {PlayView["replay"]} game one that has ended, or started again */
	#tell({ ending, said, mistakes, hints }) {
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
		// An author's marks and captions may give the moves away.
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
		if (this.playing) this.#wanted.play = "in_sight";
		this.#player.playback.pause();
	}

	#announce() {
		for (const name of /** @type {const} */ (["step", "round", "point"])) {
			// Read anew for each event, since a listener of the first may have moved
			// the position.
			const detail = { round: this.round, step: this.step };
			if (this[name] === this.#announced[name]) continue;
			this.#announced[name] = this[name];
			this.dispatchEvent(
				new CustomEvent(`${name}change`, { bubbles: true, detail }),
			);
		}
	}
}
