// The <tile-trace> element, which plays a board on our page and in blog posts.
// Attributes and properties come in here, and events go out.
//
// The element solves its board once. All that is on screen is then a function
// of that result and one number, the position:
//
//     attributes   -> source.js    makes a presentation (presentation.js)
//     presentation -> subject.js   makes the replay, with its timeline of steps
//     input        -> playback.js  moves the position
//     state        -> view.js      is the template of all the player's DOM
//     position     -> replay.js    makes the frame
//     frame        -> stage.js     sizes and zooms the canvas, and calls draw.js
//
// player.js joins these. What differs between puzzles is in web/puzzles. Three
// folders each replace the plain replay with their own, and add their parts to
// the template: versus/ compares a user's play with the right one, walk/
// follows a program line by line, and play/ lets the reader make the moves.
// notes/ adds an author's marks and captions, and framing.js says which steps
// and parts a figure keeps to.
//
// The page also uses surface.js to paint a board, snapshot.js to export
// pictures, and thumbnail.js for small previews.

/** @import { Result } from "../wasm/types.js" */
/** @import { Game } from "./play/game.js" */
/** @import { Presentation } from "./presentation.js" */
/** @import { Position } from "./requests.js" */

import { parseSpeed } from "./attributes.js";
import { openingStepOf } from "./fitted-framing.js";
import { FRAMING_ATTRIBUTES } from "./framing-attributes.js";
import { prefersReducedMotion } from "./playback.js";
import { Player } from "./player.js";
import { Requests } from "./requests.js";
import { Source } from "./source.js";

/** @typedef {import("./walk/attribute.js").ListedWalk} ListedWalk */

/** The attributes that say what is shown. source.js reads them. */
const PRESENTATION_ATTRIBUTES = [
	"puzzle",
	"board",
	"mode",
	"walk",
	"versus",
	"versus-answer",
	"versus-label",
	"versus-routes",
	"marks",
	"captions",
	"coordinates",
	"controls",
	"theme",
	"lang",
	...FRAMING_ATTRIBUTES,
];
const PLAYBACK_ATTRIBUTES = [
	"round",
	"step",
	"point",
	"autoplay",
	"loop",
	"speed",
];
const SETTABLE_PROPERTIES = ["result", "walk", "round", "step", "point"];
/** Each has an event, such as `stepchange`. They fire in this order. */
const WATCHED_PROPERTIES = /** @type {const} */ (["step", "round", "point"]);

/**
 * The player inside an element. It is for our own page, and is no public API.
 * @type {(element: TileTrace) => Player}
 */
export let playerOf;

export class TileTrace extends HTMLElement {
	static observedAttributes = [
		...PRESENTATION_ATTRIBUTES,
		...PLAYBACK_ATTRIBUTES,
	];

	static {
		playerOf = (element) => element.#player;
	}

	#player = new Player(
		this.attachShadow({ mode: "open", delegatesFocus: true }),
		{
			onMove: () => this.#dispatchChanges(),
			onSolved: (game) => this.#dispatchSolved(game),
		},
	);
	#source = new Source(this, () => this.#present());
	#requests = new Requests();
	#isInSight = false;
	/**
	 * The value of each watched property when its event last fired.
	 * @type {Record<string, unknown>}
	 */
	#lastDispatched = { round: 0, step: 0 };
	#visibilityObserver = new IntersectionObserver(
		(entries) => this.#onVisibilityChange(entries[entries.length - 1]),
		{ threshold: [0, 0.2, 0.35, 0.5] },
	);

	connectedCallback() {
		this.#adoptEarlyProperties();
		this.#player.connect();
		this.#visibilityObserver.observe(this);
		// The language may come from an element round this one.
		this.#present();
	}

	disconnectedCallback() {
		this.#player.disconnect();
		this.#visibilityObserver.disconnect();
		this.#isInSight = false;
		this.#pauseUntilInSight();
	}

	/**
	 * @param {string} name
	 * @param {string | null} oldValue
	 * @param {string | null} value
	 */
	attributeChangedCallback(name, oldValue, value) {
		if (PLAYBACK_ATTRIBUTES.includes(name)) {
			this.#applyPlaybackAttribute(name, value);
		} else if (value !== oldValue) {
			this.#source.noteChange(name);
			this.#present();
		}
	}

	/**
	 * Shows a whole presentation at once, and from then on in place of the
	 * attributes that would make one. The position and a game are kept if the
	 * subject is the same. It is for our own page, and is no public API.
	 * @param {Presentation} presentation
	 */
	show(presentation) {
		this.#source.give(presentation);
		this.#present();
	}

	/** What is on show. It is for our own tests, and is no public API. */
	get presentation() {
		return this.#player.presentation;
	}

	/**
	 * Resolves once the board is solved or its error is shown. It never rejects.
	 */
	get ready() {
		return this.#source.ready;
	}

	/** The walk on show, unpacked. */
	get walk() {
		return this.#source.walk;
	}

	/** @param {ListedWalk | undefined} walk */
	set walk(walk) {
		this.#source.setWalk(walk);
		this.#present();
	}

	/**
	 * The solver's whole result. Setting it shows a board that is already solved.
	 */
	get result() {
		return this.#timeline?.result;
	}

	/** @param {Result | undefined} result */
	set result(result) {
		this.#source.setResult(result);
		this.#present();
	}

	get error() {
		return this.#player.error;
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
		return this.#timeline?.rounds ?? 0;
	}

	/** How many rounds are done. */
	get round() {
		return this.#timeline?.roundsDone(this.step) ?? 0;
	}

	set round(round) {
		this.#requests.moveTo({ round });
		this.#carryOutRequests();
	}

	get steps() {
		return this.#timeline?.last ?? 0;
	}

	/** How many phases are done. */
	get step() {
		return this.#player.step;
	}

	set step(step) {
		this.#requests.moveTo({ step });
		this.#carryOutRequests();
	}

	/** The letter whose routes are shown. Moving to another step clears it. */
	get point() {
		return this.#player.point;
	}

	set point(tile) {
		this.#requests.pointAt(tile);
		this.#carryOutRequests();
	}

	/** The board after the rounds that are done. */
	get rows() {
		return this.#player.replay?.rowsAfterRounds(this.step) ?? [];
	}

	get playing() {
		return this.#player.playback.playing;
	}

	play() {
		this.#requests.play();
		this.#carryOutRequests();
	}

	pause() {
		this.#requests.pause();
		this.#carryOutRequests();
		this.#player.playback.pause();
	}

	get #timeline() {
		return this.#player.replay?.timeline;
	}

	/**
	 * A property that was set before the element was defined hides its accessor.
	 * Setting it again passes its value through the accessor.
	 */
	#adoptEarlyProperties() {
		for (const name of SETTABLE_PROPERTIES) {
			if (!Object.hasOwn(this, name)) continue;
			const value = Reflect.get(this, name);
			Reflect.deleteProperty(this, name);
			Reflect.set(this, name, value);
		}
	}

	/**
	 * @param {string} name
	 * @param {string | null} value
	 */
	#applyPlaybackAttribute(name, value) {
		switch (name) {
			case "round":
			case "step":
				if (value !== null) this[name] = Number(value);
				break;
			case "point":
				this.point = value ?? undefined;
				break;
			case "autoplay":
				if (value === null) this.pause();
				else this.#autoplay();
				break;
			case "loop":
				this.#player.playback.loop = value !== null;
				break;
			case "speed":
				this.#player.setSpeed(parseSpeed(value));
				break;
		}
	}

	/** Has the player show what the source now holds. */
	#present() {
		if (this.#source.isLoading) return;
		const { presentation, problems } = this.#source.read();
		const opensAnew = this.#player.show(presentation, problems);
		if (opensAnew && this.#player.replay) {
			this.#requests.open({
				position: this.#openingPosition(),
				point: this.getAttribute("point") ?? undefined,
				autoplays: this.hasAttribute("autoplay"),
			});
		}
		this.#carryOutRequests();
		// Losing the board takes the position back to 0, with no move.
		this.#dispatchChanges();
	}

	/** @returns {Position} */
	#openingPosition() {
		const step = this.getAttribute("step");
		if (step !== null) return { step: Number(step) };
		const round = this.getAttribute("round");
		if (round !== null) return { round: Number(round) };
		const framedStep = openingStepOf(this.#player.framing);
		if (framedStep !== undefined) return { step: framedStep };
		if (this.hasAttribute("autoplay")) return { step: 0 };
		const { versus, walk } = this.#player;
		if (versus) return { step: versus.replay.opening };
		if (walk) return { step: walk.replay.opening };
		return { step: 0 };
	}

	#carryOutRequests() {
		if (this.#source.isLoading) return;
		const mayAutoplay = this.#isInSight && !prefersReducedMotion();
		this.#requests.carryOut(this.#player, mayAutoplay);
	}

	#autoplay() {
		this.#requests.autoplay();
		this.#carryOutRequests();
	}

	/** @param {IntersectionObserverEntry} entry */
	#onVisibilityChange({ intersectionRatio, intersectionRect }) {
		// A player that is taller than the window can never be seen by half.
		const fillsHalfTheWindow = intersectionRect.height > innerHeight / 2;
		this.#isInSight = intersectionRatio >= 0.5 || fillsHalfTheWindow;
		if (this.#isInSight) this.#carryOutRequests();
		else if (this.hasAttribute("autoplay")) this.#pauseUntilInSight();
	}

	#pauseUntilInSight() {
		if (this.playing) this.#requests.autoplay();
		this.#player.playback.pause();
	}

	#dispatchChanges() {
		for (const name of WATCHED_PROPERTIES) {
			if (this[name] === this.#lastDispatched[name]) continue;
			this.#lastDispatched[name] = this[name];
			// Read anew for each event, since a listener of the first may have moved
			// the position.
			this.#dispatch(`${name}change`, { round: this.round, step: this.step });
		}
	}

	/** @param {Game} game */
	#dispatchSolved({ mistakes, hints }) {
		this.#dispatch("solved", { answer: this.answer, mistakes, hints });
	}

	/**
	 * @param {string} type
	 * @param {object} detail
	 */
	#dispatch(type, detail) {
		this.dispatchEvent(new CustomEvent(type, { bubbles: true, detail }));
	}
}
