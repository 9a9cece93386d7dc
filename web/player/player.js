// Joins the position, the canvas and the controls, and turns input into moves
// of the position.

/** @import { Language } from "../locales/format.js" */
/** @import { Cell, Pair, Problem, Result } from "../wasm/types.js" */
/** @import { Notes } from "./notes/index.js" */
/** @import { PlayView } from "./play/index.js" */
/** @import { VersusView } from "./versus/index.js" */
/** @import { WalkView } from "./walk/index.js" */

/**
 * An error to show. One about an attribute words itself, with `describe`.
 * @typedef {Problem & { describe?: (language: Language) => string }} PlayerError
 */

import { say } from "../locales/player.js";
import { tileSize } from "../puzzles/tiles.js";
import { describe, describeCause } from "../wasm/problems.js";
import { Controls } from "./controls.js";
import { restMs } from "./pace.js";
import { Playback } from "./playback.js";
import { Replay } from "./replay.js";
import { ARROWS, Stage } from "./stage.js";
import { Strip } from "./strip.js";
import { readTheme } from "./theme.js";
import { Timeline } from "./timeline.js";

/**
 * A screen reader gets the board as text up to this size, which is that of the
 * judge's largest board.
 */
const MAX_CELLS_AS_TEXT = 10_000;
/**
 * Laying out the text of a larger board would hold up a frame, so that text is
 * written a moment later.
 */
const MAX_CELLS_AT_ONCE = 900;

export class Player {
	/** @type {Replay | undefined} */
	replay;
	/** @type {VersusView | undefined} */
	versus;
	/** @type {WalkView | undefined} */
	walk;
	/** @type {PlayView | undefined} */
	game;
	/** Called after each move, and each change of speed. */
	onUpdate = () => {};
	/** @type {Language} */
	#language = "en";
	/** @type {Notes | undefined} */
	notes;
	/**
	 * The letter whose routes are shown until the position moves.
	 * @type {string | undefined}
	 */
	point;
	/**
	 * The letter that the pointer or the focus is on. It is shown in place of
	 * `point`.
	 * @type {string | undefined}
	 */
	#inspected;
	#onChange;
	#textTimer = 0;

	/**
	 * @param {ShadowRoot} root
	 * @param {() => void} onChange
	 */
	constructor(root, onChange) {
		this.#onChange = onChange;
		this.controls = new Controls(root);
		this.stage = new Stage(this.controls.canvas);
		this.playback = new Playback({
			onMove: () => this.stage.paint(),
			onChange: () => {
				this.#inspected = this.point = undefined;
				this.stage.follow();
				this.update();
				onChange();
			},
			restMsAt: (step) => this.#restMsAt(step),
		});
		this.strip = new Strip(this.controls.part("strip"), (step) =>
			this.playback.seek(step),
		);
		this.#listen();
	}

	/**
	 * @param {Result} [result] none empties the player
	 * @param {{ versus?: VersusView, walk?: WalkView, game?: PlayView }} [views]
	 */
	load(result, { versus, walk, game } = {}) {
		for (const view of this.#views) view?.close();
		Object.assign(this, { versus, walk, game });
		for (const view of this.#views) view?.open();
		this.replay =
			(game ?? walk ?? versus)?.replay ??
			(result && new Replay(new Timeline(result)));
		this.playback.last = this.replay?.timeline.last ?? 0;
		this.playback.isStop =
			walk && ((step) => walk.replay.timeline.isStop(step));
		this.playback.reset();
		this.stage.cursor = undefined;
		this.stage.zoomTo(1);
		this.stage.show(result && (() => this.#frame()));
	}

	get #views() {
		return [this.versus, this.walk, this.game];
	}

	get step() {
		return this.playback.step;
	}

	/**
	 * The steps at which the slider is cut: the end of each round but the last.
	 * In a walk the last round counts too, since more lines run after it.
	 */
	get #roundEnds() {
		const [comparison, timeline] = [this.versus?.replay, this.replay?.timeline];
		if (!timeline) return [];
		const rounds =
			(comparison?.roundsAt(timeline.last) ?? timeline.rounds) -
			(this.walk ? 0 : 1);
		return Array.from({ length: Math.max(0, rounds) }, (_, index) =>
			(comparison ?? timeline).stepAfter(index + 1),
		);
	}

	/** @param {1 | -1} direction */
	goToRound(direction) {
		const [ends, { step, playback }] = [this.#roundEnds, this];
		if (direction > 0)
			playback.seek(ends.find((end) => end > step) ?? playback.last);
		else playback.seek(ends.findLast((end) => end < step) ?? 0);
	}

	/**
	 * Divides the slider into rounds, and reserves room for the longest caption.
	 * @param {Timeline} timeline
	 */
	#layOut(timeline) {
		const comparison = this.versus?.replay;
		this.controls.cutSlider(
			timeline.last,
			this.#roundEnds,
			comparison?.differs ? comparison.opening : undefined,
		);
		const usualCaptions = timeline
			.sampleSteps()
			.map((step) => timeline.caption(this.#language, step));
		const authorsCaptions = Object.values(timeline.captions).map(String);
		this.controls.reserveRoom("caption", [
			...usualCaptions,
			...timeline.pairCaptions(this.#language),
			...authorsCaptions,
		]);
	}

	/** @param {number} step */
	#restMsAt(step) {
		if (this.game?.isOn) return 0;
		if (this.walk)
			return this.walk.replay.timeline.restAt(this.#language, step);
		const [comparison, timeline] = [this.versus?.replay, this.replay?.timeline];
		const specialCaption =
			timeline?.captions[step] ??
			(step === comparison?.opening
				? comparison.sentence(this.#language)
				: undefined);
		return restMs(
			specialCaption ?? timeline?.caption(this.#language, step) ?? "",
			specialCaption === undefined,
		);
	}

	/**
	 * @param {Language} language
	 * @param {PlayerError | undefined} error shown in place of the player
	 * @param {Problem[]} warnings
	 * @param {boolean} hasStrip
	 */
	present(language, error, warnings, hasStrip) {
		const { controls, replay } = this;
		// Reading the colours after the changes below would make the browser work
		// out all styles once more.
		const { tiles } = readTheme(controls.canvas);
		this.#language = language;
		controls.part("root").lang = language;
		controls.part("error").hidden = !error;
		controls.part("player").hidden = !replay;
		controls.write(
			"error",
			error ? (error.describe?.(language) ?? describe(error, language)) : "",
		);
		const noteWarnings =
			this.notes?.warnings.map((warning) => warning(language)) ?? [];
		controls.write(
			"notes",
			[
				...warnings.map((warning) => describeCause(warning, language)),
				...noteWarnings,
			].join(" "),
		);
		controls.write("place", "");
		if (!replay) return;
		replay.timeline.captions = this.notes?.captions ?? {};
		controls.load(
			language,
			replay.timeline,
			this.walk
				? []
				: replay.letters.map((code, index) => [code, tiles[index]]),
		);
		this.#layOut(replay.timeline);
		this.strip.load(
			language,
			hasStrip && !this.#views.some(Boolean) ? replay.timeline : undefined,
			tiles,
		);
		this.update();
	}

	update() {
		const { controls, replay, playback } = this;
		if (!replay) return;
		const { timeline } = replay;
		const lettersLeft = replay.pairsAt(this.step).map(({ tile }) => tile);
		controls.update(this.#language, timeline, playback, lettersLeft);
		this.strip.update(this.step);
		for (const view of this.#views) view?.update(this.#language);
		this.#writeCaption();
		const cells = timeline.height * timeline.width;
		const writeText = () =>
			controls.write(
				"text",
				cells <= MAX_CELLS_AS_TEXT
					? this.#boardText()
					: say(this.#language, "too_large"),
			);
		clearTimeout(this.#textTimer);
		if (cells <= MAX_CELLS_AT_ONCE) writeText();
		else this.#textTimer = window.setTimeout(writeText, 200);
		this.stage.invalidate();
		this.onUpdate();
	}

	#boardText() {
		return this.replay?.gridAt(this.step).rows().join("\n") ?? "";
	}

	#inspectedPair() {
		return this.replay?.pairAt(this.step, this.#inspected ?? this.point);
	}

	#writeCaption() {
		const { step } = this;
		const [timeline, pair] = [this.replay?.timeline, this.#inspectedPair()];
		// A tile that stays pointed at is part of what is shared, so its
		// explanation must not hide the step's own caption.
		const isPinned =
			pair &&
			pair.tile === this.point &&
			timeline?.captions[step + pair.tile] === undefined;
		const lines = [
			isPinned && timeline?.captions[step],
			timeline?.caption(this.#language, step, pair),
		];
		const isAuthors = timeline?.captions[step] !== undefined;
		this.controls.part("words").classList.toggle("authors", isAuthors);
		this.controls.part("finding").part.toggle("replaced", isAuthors);
		this.controls.write("caption", lines.filter(Boolean).join("\n"));
	}

	#frame() {
		const replay = /** @type {Replay} */ (this.replay);
		const { step, position } = this.playback;
		const pair = this.#inspectedPair();
		const frame = pair
			? replay.pointedFrame(step, pair)
			: replay.frameAt(position);
		return this.notes?.addTo(frame, position, "right") ?? frame;
	}

	/**
	 * Shows a letter's routes while the pointer or the focus is on it.
	 * @param {string} [tile]
	 */
	#inspect(tile) {
		this.#inspected = tile;
		this.#writeCaption();
		this.stage.invalidate();
	}

	/**
	 * Keeps a letter's routes on show until the position moves.
	 * @param {string} [tile]
	 */
	pin(tile) {
		this.point = this.replay?.pairAt(this.step, tile)?.tile;
		this.#inspect();
		this.#onChange();
	}

	/** @param {Cell} [cell] */
	#onPoint(cell) {
		this.controls.write(
			"place",
			cell ? say(this.#language, "place", { row: cell[0], col: cell[1] }) : "",
		);
		const tile =
			cell && this.pairNear(cell, this.replay?.pairsAt(this.step) ?? [])?.tile;
		// Following the pair would move it out from under the pointer.
		if (tile) this.stage.hold();
		this.#inspect(tile);
	}

	/**
	 * The pair with a tile drawn over a cell. On a large board, a tile covers
	 * more than its own cell.
	 * @param {Cell} cell
	 * @param {Pair[]} pairs
	 */
	pairNear(cell, pairs) {
		const { replay, stage } = this;
		if (!replay || !stage.view) return undefined;
		const reach = Math.floor(
			tileSize(replay.timeline.puzzle, stage.view) / stage.view.cell / 2,
		);
		let [nearest, found] = [
			reach + 1,
			/** @type {Pair | undefined} */ (undefined),
		];
		for (const pair of pairs) {
			for (const [row, col] of pair.cells) {
				const distance = Math.max(
					Math.abs(row - cell[0]),
					Math.abs(col - cell[1]),
				);
				if (distance < nearest) [nearest, found] = [distance, pair];
			}
		}
		return found;
	}

	async #copy() {
		const text = this.#boardText();
		try {
			await navigator.clipboard.writeText(text);
			this.controls.write("place", say(this.#language, "copied"));
		} catch {
			// A frame or a plain http page may have no clipboard.
			const box = this.controls.part("text");
			box.textContent = text;
			box.classList.add("shown");
			getSelection()?.selectAllChildren(box);
			this.controls.write("place", say(this.#language, "copy_by_hand"));
		}
	}

	#listen() {
		const { controls, playback, stage } = this;
		const actions = {
			back: () => playback.nudge(-1),
			play: () => (playback.playing ? playback.pause() : playback.play()),
			forward: () => playback.nudge(1),
			finding: () => playback.seek(this.versus?.replay.opening ?? 0),
			zoom_in: () => stage.zoomIn(),
			zoom_out: () => stage.zoomOut(),
			copy: () => this.#copy(),
		};
		for (const [name, action] of Object.entries(actions))
			controls.part(name).onclick = action;
		controls.slider.oninput = () =>
			playback.seek(controls.slider.valueAsNumber);
		controls.speed.onchange = () => {
			playback.speed = Number(controls.speed.value);
			this.onUpdate();
		};

		/** @type {Record<string, () => unknown>} */
		const keys = {
			Home: () => playback.seek(0),
			ArrowLeft: actions.back,
			ArrowUp: actions.back,
			ArrowDown: actions.forward,
			Escape: () => this.pin(),
			" ": actions.play,
			ArrowRight: actions.forward,
			End: () => playback.seek(playback.last),
			PageUp: () => this.goToRound(-1),
			PageDown: () => this.goToRound(1),
			"[": () => this.walk?.goToChange(-1),
			"]": () => this.walk?.goToChange(1),
			"+": actions.zoom_in,
			"-": actions.zoom_out,
		};
		controls.part("player").onkeydown = (event) => {
			const { key, target } = event;
			const isField =
				target instanceof HTMLSelectElement ||
				target instanceof HTMLTextAreaElement;
			const isNative =
				isField || (key === " " && target instanceof HTMLButtonElement);
			if (isNative || event.ctrlKey || event.metaKey || event.altKey) return;
			const arrow = event.shiftKey && stage.zoom > 1 && ARROWS[key];
			const keyAction =
				this.game?.isOn && !"+-".includes(key)
					? this.game.actionOf(event)
					: keys[key];
			const action = arrow
				? () => stage.pan(arrow[0] * 4, arrow[1] * 4)
				: keyAction;
			if (!action) return;
			event.preventDefault();
			action();
		};

		const routeButtons = controls.part("waiting");
		for (const type of ["focusin", "pointerover", "click"]) {
			routeButtons.addEventListener(type, ({ target }) => {
				stage.follow();
				this.#inspect(
					target instanceof HTMLButtonElement ? target.value : undefined,
				);
			});
		}
		// A click keeps the routes on show while the pointer goes elsewhere, as to
		// a button that copies them.
		routeButtons.onclick = () => this.pin(this.#inspected);
		controls.part("boards").onclick = (event) => {
			const { target } = event;
			const cell =
				target instanceof HTMLCanvasElement && stage.cellUnder(event, target);
			if (cell) this.walk?.goToCell(cell);
			if (target !== controls.canvas || this.game?.isOn) return;
			this.#onPoint(stage.cursor);
			this.pin(this.#inspected);
		};
		routeButtons.addEventListener("focusout", () => this.#inspect());
		routeButtons.onpointerleave = (event) =>
			event.pointerType === "touch" || this.#inspect();

		stage.onPoint = (cell) => this.#onPoint(cell);
		stage.onDrawn = () => {
			this.versus?.paint();
			const isFitted = stage.zoom === 1;
			controls.part("zoom").hidden = isFitted && !stage.canZoomIn;
			controls.enable("zoom_in", stage.canZoomIn);
			controls.enable("zoom_out", !isFitted);
		};
		// Changing a CSS variable fires no event. The root's colours have a 1 ms
		// transition, so `transitionend` stands in.
		controls.part("root").ontransitionend = () => stage.invalidate();
	}
}
