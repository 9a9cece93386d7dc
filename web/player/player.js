// Holds the player's state. After each change it renders the template of that
// state, and has the stage draw the canvas again.

/** @import { Language } from "../locales/format.js" */
/** @import { Frame, Theme } from "../puzzles/types.js" */
/** @import { Problem } from "../wasm/types.js" */
/** @import { BadValue } from "./framing-attributes.js" */
/** @import { Game } from "./play/game.js" */
/** @import { NoteTexts, Presentation } from "./presentation.js" */
/** @import { Replay } from "./replay.js" */
/** @import { State, Ui } from "./state.js" */
/** @import { Subject } from "./subject.js" */

import { render } from "lit-html";
import { describe, describeCause } from "../wasm/problems.js";
import { actionsOf } from "./actions.js";
import { BoardText } from "./board-text.js";
import {
	describeBadValue,
	fitFraming,
	haveSameSteps,
	openingStepOf,
} from "./fitted-framing.js";
import { Notes } from "./notes/index.js";
import { Playback } from "./playback.js";
import { Pointing } from "./pointing.js";
import { haveSameSubject } from "./presentation.js";
import { Scroller } from "./scroller.js";
import { Stage } from "./stage.js";
import { Strip } from "./strip.js";
import { adoptStyles } from "./styles.js";
import { makeSubject, restMsAt, roundEnds } from "./subject.js";
import { readTheme } from "./theme.js";
import { ownBoardsOf } from "./versus/view.js";
import { view } from "./view.js";

/**
 * An error to show. One about an attribute words itself, with `describe`.
 * @typedef {Problem & { describe?: (language: Language) => string }} PlayerError
 */

/**
 * What was wrong with the attributes that a presentation was made of.
 * @typedef {{ error?: PlayerError, warnings?: Problem[], badValues?: BadValue[] }} Problems
 */

/** Always the same object, so that the template sees no change in it. */
const NO_CAPTIONS = {};

export class Player {
	/**
	 * What is on show.
	 * @type {Presentation}
	 */
	presentation = { language: "en" };
	/** The presentation's framing, as it applies to the subject. */
	framing = fitFraming(this.presentation, undefined);
	/** Called after each move, each change of speed and each `show`. */
	onUpdate = () => {};
	playback = new Playback({
		onMove: () => this.#onPlaybackMove(),
		onChange: () => this.#onPlaybackChange(),
		restMsAt: (step) => this.#restMsAt(step),
	});
	pointing = new Pointing(this);

	#root;
	#scroller;
	/** @type {Subject | undefined} */
	#subject;
	/**
	 * Why the presentation's walk or other play could not be loaded.
	 * @type {PlayerError | undefined}
	 */
	#loadError;
	/** @type {Problems} */
	#problems = {};
	/** @type {Notes | undefined} */
	#notes;
	/**
	 * Drawn in place of `#notes` while an author's stroke is under way.
	 * @type {Notes | undefined}
	 */
	#previewNotes;
	/** @type {Theme | undefined} */
	#colours;
	/** @type {Ui} */
	#ui = {
		place: "",
		showsExtras: false,
		showsText: false,
		isDrawing: false,
		isBesideEditor: false,
		wantsCalls: undefined,
		canZoomIn: false,
		canZoomOut: false,
	};
	/** The playback's `passingStep` when the template was last rendered. */
	#renderedStep = 0;
	#boardText = new BoardText(() => this.render());
	#strip = new Strip(() => this.render());
	#actions = actionsOf(this);

	/**
	 * @param {ShadowRoot} root
	 * @param {object} listeners
	 * @param {() => void} listeners.onMove called when the step or the pinned
	 *   tile may have changed
	 * @param {(game: Game) => void} listeners.onSolved
	 */
	constructor(root, listeners) {
		this.#root = root;
		this.listeners = listeners;
		this.#scroller = new Scroller(root);
		adoptStyles(root);
		// The template has this canvas in every state, so it is never replaced.
		this.render();
		const canvas = /** @type {HTMLCanvasElement} */ (this.#find("canvas"));
		this.stage = new Stage(canvas);
		this.stage.onPoint = (cell) => this.pointing.hoverOver(cell);
		this.stage.onDrawn = () => this.#onDrawn();
	}

	connect() {
		this.stage.connect();
		this.#scroller.connect();
	}

	disconnect() {
		this.stage.disconnect();
		this.#scroller.disconnect();
	}

	// What is on show.

	get replay() {
		return this.#subject?.replay;
	}

	get versus() {
		return this.#subject?.versus;
	}

	get walk() {
		return this.#subject?.walk;
	}

	get game() {
		return this.#subject?.game;
	}

	/** The boards on the stage: the right play's, unless those are hidden. */
	get stagedBoards() {
		const { versus, replay, framing } = this;
		return versus && framing.hidesRight ? ownBoardsOf(versus.replay) : replay;
	}

	get error() {
		return this.#problems.error ?? this.#loadError;
	}

	get language() {
		return this.presentation.language;
	}

	get step() {
		return this.playback.step;
	}

	/** The letter whose routes are shown until the position moves. */
	get point() {
		return this.pointing.pinnedTile;
	}

	/** A game hides the author's marks and captions, which may give moves away. */
	get #shownNotes() {
		if (this.game?.isOn) return undefined;
		return this.#previewNotes ?? this.#notes;
	}

	/**
	 * @param {Presentation} presentation
	 * @param {Problems} problems
	 * @returns {boolean} whether it has another subject, range or scenes, and so
	 *   should be taken to its opening step
	 */
	show(presentation, problems) {
		const isNewSubject = !haveSameSubject(presentation, this.presentation);
		this.presentation = presentation;
		this.#problems = problems;
		if (isNewSubject) this.#load();
		const previousFraming = this.framing;
		this.framing = fitFraming(presentation, this.#subject);
		const hasNewSteps = !haveSameSteps(this.framing, previousFraming);
		if (isNewSubject || hasNewSteps) this.#confine();
		this.#crop();

		this.versus?.rounds.setLabel(presentation.versus?.label);
		this.#notes = this.#readNotes(presentation.notes);
		this.#ui.place = "";
		// Reading the colours after rendering would make the browser work out all
		// styles once more.
		this.#colours = readTheme(this.stage.canvas);
		this.#strip.show(this.#stripTimeline(), this.#colours.tiles);
		this.update();
		const isFramed = openingStepOf(this.framing) !== undefined;
		return isNewSubject || (hasNewSteps && isFramed);
	}

	/** Keeps the playback and a walk's lists to the framing's steps. */
	#confine() {
		const { range, scenes } = this.framing;
		const lastStep = this.replay?.timeline.last ?? 0;
		this.playback.confine(range ?? [0, lastStep], scenes);
		this.walk?.confine(range);
	}

	#crop() {
		const { stage } = this;
		const { crop } = this.framing;
		if (JSON.stringify(crop) === JSON.stringify(stage.crop)) return;
		stage.crop = crop;
		stage.cursor = undefined;
		stage.zoomTo(1);
	}

	#load() {
		this.#loadError = undefined;
		try {
			this.#subject = makeSubject(this, this.presentation);
		} catch (error) {
			this.#subject = undefined;
			this.#loadError = /** @type {PlayerError} */ (error);
		}
		this.#previewNotes = undefined;
		this.pointing.clear();

		const { playback, stage, replay, walk } = this;
		playback.reset();
		playback.isStop = walk && ((step) => walk.replay.timeline.isStop(step));
		playback.hasMotion = walk && ((step) => walk.replay.hasMotion(step));
		stage.cursor = undefined;
		stage.zoomTo(1);
		stage.show(replay && (() => this.#frameOf(replay)));
	}

	/** @param {NoteTexts | undefined} texts */
	#readNotes(texts) {
		const rows = this.replay?.timeline.result.rows;
		return rows && new Notes(texts, rows);
	}

	/** Only a board's plain rounds have thumbnails. */
	#stripTimeline() {
		if (this.presentation.controls !== "strip") return undefined;
		if (this.versus || this.walk || this.game) return undefined;
		return this.replay?.timeline;
	}

	// Moving.

	/** @param {1 | -1} direction */
	goToRound(direction) {
		const { playback, step } = this;
		const ends = this.#subject ? roundEnds(this.#subject) : [];
		const nextEnd = ends.find((end) => end > step) ?? playback.last;
		const previousEnd = ends.findLast((end) => end < step) ?? 0;
		playback.seek(direction > 0 ? nextEnd : previousEnd);
	}

	/** @param {number} speed */
	setSpeed(speed) {
		this.playback.speed = speed;
		this.render();
		this.onUpdate();
	}

	/** @param {number} step */
	#restMsAt(step) {
		return this.#subject ? restMsAt(this.#subject, this.language, step) : 0;
	}

	/** On the way to a scene, the code and the variables keep up with the board. */
	#onPlaybackMove() {
		if (this.playback.passingStep !== this.#renderedStep)
			this.renderAndScroll();
		this.stage.paint();
	}

	#onPlaybackChange() {
		this.pointing.clear();
		this.stage.follow();
		this.update();
		this.listeners.onMove();
	}

	// The DOM.

	/** Follows a new position, pick or presentation. */
	update() {
		const { replay } = this;
		if (replay) {
			replay.timeline.captions = this.#shownNotes?.captions ?? NO_CAPTIONS;
		}
		this.walk?.follow();
		this.#boardText.show(this.stagedBoards, this.step, this.language);
		const hadFocus = this.#root.activeElement;
		this.render();
		// The button of a letter that has gone can no longer take keys.
		if (hadFocus?.matches(":disabled")) this.focusBoard();
		this.#scroller.follow();
		this.stage.invalidate();
		this.onUpdate();
	}

	render() {
		this.#renderedStep = this.playback.passingStep;
		render(view(this.#state()), this.#root);
	}

	/** Renders a change that may bring another part of a walk's lists into view. */
	renderAndScroll() {
		this.render();
		this.#scroller.follow();
	}

	/** @returns {State} */
	#state() {
		const { language, theme, controls, rangeBand } = this.presentation;
		const { hidesStage = false, isQuiet = false } = this.presentation;
		const { playback, pointing } = this;
		return {
			...this.#subject,
			...this.#ui,
			language,
			theme,
			controls,
			rangeBand,
			hidesStage,
			isQuiet,
			framing: this.framing,
			error: this.#describeError(),
			warnings: this.#describeWarnings(),
			step: playback.step,
			passingStep: playback.passingStep,
			canGoBack: playback.step > playback.start,
			canGoForward: playback.step < playback.end,
			lastStep: playback.last,
			isPlaying: playback.playing,
			speed: playback.speed,
			pointedPair: pointing.pair,
			pinnedTile: pointing.pinnedTile,
			colours: this.#colours,
			boardText: this.#boardText.text,
			thumbnails: this.#strip.thumbnails,
			actions: this.#actions,
		};
	}

	#describeError() {
		const { error, language } = this;
		if (!error) return "";
		return error.describe?.(language) ?? describe(error, language);
	}

	#describeWarnings() {
		const { language } = this;
		const ofBoard = this.#problems.warnings ?? [];
		const ofNotes = this.#shownNotes?.warnings ?? [];
		return [
			...ofBoard.map((warning) => describeCause(warning, language)),
			...ofNotes.map((warning) => warning(language)),
			...this.#describeBadValues(),
		];
	}

	#describeBadValues() {
		const { replay, language } = this;
		if (!replay) return [];
		const unread = this.#problems.badValues ?? [];
		return [...unread, ...this.framing.badValues].map((badValue) =>
			describeBadValue(badValue, language, replay.timeline),
		);
	}

	/** @param {Partial<Ui>} change */
	setUi(change) {
		Object.assign(this.#ui, change);
		this.render();
	}

	/** @param {boolean} showsExtras a quiet player has its list of calls among them */
	showExtras(showsExtras) {
		this.#ui.showsExtras = showsExtras;
		this.renderAndScroll();
	}

	/** @param {boolean} wantsCalls */
	showCalls(wantsCalls) {
		this.#ui.wantsCalls = wantsCalls;
		this.renderAndScroll();
	}

	/**
	 * The page's editor can show a walk's line, in place of the listing.
	 * @param {boolean} isBesideEditor
	 */
	setBesideEditor(isBesideEditor) {
		this.#ui.isBesideEditor = isBesideEditor;
		this.renderAndScroll();
	}

	/** @param {string} selector of an element that the template has now */
	#find(selector) {
		return /** @type {HTMLElement} */ (this.#root.querySelector(selector));
	}

	get hasFocus() {
		return this.#root.activeElement !== null;
	}

	focusBoard() {
		this.#find(".stage").focus({ preventScroll: true });
	}

	/** Brings the board's text into view and selects it, to be copied by hand. */
	selectBoardText() {
		this.#boardText.showWhole(this.stagedBoards, this.step);
		this.setUi({ showsText: true });
		getSelection()?.selectAllChildren(this.#find(".text"));
	}

	// The canvases.

	/**
	 * @param {Replay} replay
	 * @returns {Frame}
	 */
	#frameOf(replay) {
		const { step, position } = this.playback;
		if (this.versus && this.framing.hidesRight) {
			return this.#annotate(this.versus.replay.ownFrameAt(position), "own");
		}
		const { pair } = this.pointing;
		const frame = pair
			? replay.pointedFrame(step, pair)
			: replay.frameAt(position);
		return this.#annotate(frame, "right");
	}

	/**
	 * Adds the author's marks to a frame, and hides its coordinates if they ask.
	 * @param {Frame} frame
	 * @param {"own" | "right"} side
	 * @returns {Frame}
	 */
	#annotate(frame, side) {
		const { position } = this.playback;
		const marked = this.#shownNotes?.addTo(frame, position, side) ?? frame;
		if (!this.framing.hidesCoordinates) return marked;
		return { ...marked, hidesCoordinates: true };
	}

	#onDrawn() {
		this.#drawOwnBoard();
		const { canZoomIn, zoom } = this.stage;
		const canZoomOut = zoom > 1;
		const ui = this.#ui;
		if (canZoomIn === ui.canZoomIn && canZoomOut === ui.canZoomOut) return;
		this.setUi({ canZoomIn, canZoomOut });
	}

	#drawOwnBoard() {
		if (!this.versus || this.framing.hidesRight) return;
		const { position } = this.playback;
		const frame = this.versus.replay.ownFrameAt(position);
		const canvas = /** @type {HTMLCanvasElement} */ (this.#find(".own canvas"));
		this.stage.paintTwin(canvas, this.#annotate(frame, "own"));
	}

	/** Call this when a CSS variable may have changed. */
	refreshColours() {
		this.#colours = readTheme(this.stage.canvas);
		this.render();
		this.stage.invalidate();
	}

	// For the page's Post view.

	/**
	 * The colours that the player would have in a theme. It is rendered in that
	 * theme just long enough to read them.
	 * @param {"light" | "dark"} theme
	 */
	coloursIn(theme) {
		render(view({ ...this.#state(), theme }), this.#root);
		const colours = readTheme(this.stage.canvas);
		this.render();
		return colours;
	}

	/**
	 * While an author draws, a finger on a board does not scroll the page.
	 * @param {boolean} isDrawing
	 */
	setDrawing(isDrawing) {
		this.setUi({ isDrawing });
	}

	/**
	 * Hears of events on either board before the player does. A listener keeps an
	 * event from the player by stopping its propagation.
	 * @param {string} type
	 * @param {(event: Event, canvas: HTMLCanvasElement) => void} listener
	 */
	interceptOnBoards(type, listener) {
		/** @param {Event} event */
		function passOn(event) {
			const { target } = event;
			if (target instanceof HTMLCanvasElement) listener(event, target);
		}
		this.#root.addEventListener(type, passOn, { capture: true });
	}

	/**
	 * Draws these marks in place of the presentation's, until `endPreview`.
	 * @param {string | undefined} marks as in the `marks` attribute
	 */
	previewMarks(marks) {
		this.#previewNotes = this.#readNotes({ ...this.presentation.notes, marks });
		this.stage.invalidate();
	}

	endPreview() {
		this.#previewNotes = undefined;
		this.stage.invalidate();
	}
}
