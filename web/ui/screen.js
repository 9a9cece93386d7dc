// The page's one player. This hands it the model's board and subject, in one call,
// and lets views read its position as signals. The position itself is the player's.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Link } from "../model/link.js" */
/** @import { Model } from "../model/model.js" */
/** @import { TileTrace } from "../player/element.js" */
/** @import { Presentation } from "../player/presentation.js" */
/** @import { ListedWalk } from "../player/walk/attribute.js" */

import { computed, effect, signal, untracked } from "@preact/signals-core";
import * as v from "valibot";
import { setRange } from "../model/framing-editing.js";
import { labelOfVersus } from "../model/mistakes.js";
import { onChange } from "../model/signals.js";
import { playerOf } from "../player/element.js";
import { Games } from "./games.js";

/** A step, and the tile that is pointed at, in one figure. */
const POSITION = v.object({
	figureKey: v.string(),
	step: v.number(),
	point: v.optional(v.string()),
});

/** What a reload needs beyond the address. */
export const SCREEN_STATE = v.object({
	speed: v.number(),
	/** The step of the user's own walk, which a link never holds. */
	programStep: v.optional(v.number()),
	positionInDraft: v.optional(POSITION),
	games: v.record(v.string(), v.any()),
});

/** @typedef {v.InferOutput<typeof SCREEN_STATE>} ScreenState */

/**
 * A move that was asked for, and waits until the subject is ready.
 * @typedef {object} Move
 * @property {string} target the board and the kind of subject that it is for
 * @property {number} step
 * @property {string} [point]
 * @property {boolean} [plays] whether to play on from there
 */

export class Screen {
	/** Called when the user moves the position, and not when the page does. */
	onUserMove = () => {};
	#isUpdating = false;
	#model;
	#games = new Games();
	/** Counts the player's moves. */
	#moveCount = signal(0);
	/** @type {Move | undefined} */
	#waitingMove;
	/**
	 * The figure that the player shows, and whether that was on the draft. There is
	 * none while a subject is not ready.
	 * @type {{ figureKey: string, isOfDraft: boolean } | undefined}
	 */
	#shown;
	/**
	 * Where the draft was left when a visit came in front of it.
	 * @type {v.InferOutput<typeof POSITION> | undefined}
	 */
	#positionInDraft;

	/**
	 * @param {Model} model
	 * @param {TileTrace} element
	 * @param {ReadonlySignal<ListedWalk | undefined>} methodWalk the method's walk, if
	 *   that is the subject and has been recorded
	 */
	constructor(model, element, methodWalk) {
		this.#model = model;
		this.element = element;

		/** The walk on show, with its code. */
		this.walk = computed(() => model.programWalk.value ?? methodWalk.value);
		/** False while code is the subject, and there is no run of it to show. */
		this.isReady = computed(() => {
			if (this.walk.value) return true;
			if (model.isProgram.value) return model.versus.value !== undefined;
			return model.method.value === undefined;
		});

		const countMove = () => {
			this.#moveCount.value = this.#moveCount.peek() + 1;
		};
		playerOf(element).onUpdate = countMove;
		element.addEventListener("pointchange", countMove);
		element.addEventListener("stepchange", () => {
			if (!this.#isUpdating) this.onUserMove();
		});

		effect(() => this.#update());
		// Go to the step whose note Undo or Redo has changed, or it would not be seen.
		onChange(
			() => model.placeOfUndo.value,
			(place) => {
				if (place?.step !== undefined) this.goTo(place.step);
			},
		);
	}

	/** What is behind the element. Whatever reads this is run again after each move. */
	get player() {
		void this.#moveCount.value;
		return playerOf(this.element);
	}

	/** Whether the page must keep the answer to itself, since the user is working it out. */
	get hidesAnswer() {
		if (!this.#model.isGame.value) return false;
		return this.player.game?.isOn !== false;
	}

	/**
	 * What a link to the screen holds besides its board.
	 * @returns {Omit<Link, "puzzle" | "rows">}
	 */
	get linked() {
		const model = this.#model;
		const { player } = this;
		const notes = model.notes.value;
		const versus = model.versus.value;
		// Whoever is sent a game plays it from its start.
		if (model.isGame.value) return { step: 0, notes, isPlayed: true };
		// A link never holds the user's code. It gets the round that the walk is in.
		if (model.programWalk.value) {
			const step = player.walk?.roundStep ?? 0;
			return { step, versus: model.wrongPlay.value };
		}
		const { step, point } = this.#waitingMove ?? player;
		return { step, point, versus, notes, method: model.method.value };
	}

	/**
	 * @param {number} step
	 * @param {string} [point]
	 */
	goTo(step, point) {
		this.#waitingMove = { target: this.#target(), step, point };
		this.#update();
	}

	playFromStart() {
		this.#waitingMove = { target: this.#target(), step: 0, plays: true };
		this.#update();
	}

	/** Takes the game on the present board back to its first move. */
	restartGame() {
		this.#games.restart(this.#model.figureKey.value);
	}

	/**
	 * For a button that leaves the page when it is pressed, so that the keyboard is
	 * not left with no focus.
	 */
	focus() {
		this.element.focus({ preventScroll: true });
	}

	/** @returns {ScreenState} */
	toStored() {
		const { step } = this.#waitingMove ?? this.element;
		const hasStep =
			this.#shown !== undefined || this.#waitingMove !== undefined;
		return {
			speed: this.player.playback.speed,
			programStep: this.#model.isProgram.value && hasStep ? step : undefined,
			positionInDraft: this.#positionIfOnDraft() ?? this.#positionInDraft,
			games: this.#games.toStored(),
		};
	}

	/**
	 * Call this before an address is opened, since a link restarts its game.
	 * @param {ScreenState} stored
	 */
	restoreGames({ games }) {
		this.#games.restore(games);
	}

	/**
	 * Call this once the address is open.
	 * @param {ScreenState} stored
	 * @param {{ wasReloaded: boolean }} load
	 */
	restorePosition({ speed, programStep, positionInDraft }, { wasReloaded }) {
		// The draft's position is in the address, unless a visit is in front of it.
		if (this.#model.openedVisit.value) this.#positionInDraft = positionInDraft;
		if (!wasReloaded) return;
		this.element.setAttribute("speed", String(speed));
		if (programStep !== undefined) this.goTo(programStep);
	}

	/** Where the player is, if it shows the draft. */
	#positionIfOnDraft() {
		if (!this.#shown?.isOfDraft) return undefined;
		const { step, point } = this.element;
		return { figureKey: this.#shown.figureKey, step, point };
	}

	#target() {
		const model = this.#model;
		return `${model.boardKey.value} ${model.subject.value.kind}`;
	}

	/** @returns {Presentation} */
	#presentation() {
		const model = this.#model;
		const language = model.language.value;
		const view = model.view.value;
		const versus = model.versus.value;
		return {
			result: model.result.value,
			language,
			theme: "auto",
			controls: view === "watch" ? "strip" : undefined,
			isGame: model.isGame.value,
			versus: versus && { ...versus, label: labelOfVersus(language, versus) },
			walk: this.walk.value,
			notes: this.isReady.value ? model.notes.value : undefined,
			...(view === "share" ? this.#presentationOfFigure() : {}),
		};
	}

	/**
	 * In the Post view, the player is where the author composes a figure.
	 * @returns {Partial<Presentation>}
	 */
	#presentationOfFigure() {
		const model = this.#model;
		const { theme } = model.post.value;
		if (!this.isReady.value) return { theme };
		const framing = model.framing.value;
		const hidesStage = model.previewWidth.value !== undefined;
		if (model.isGame.value) return { theme, framing };
		return {
			// Alone, the controls are a part of the page and not of the figure.
			theme: hidesStage ? "auto" : theme,
			framing,
			hidesStage,
			rangeBand: {
				range: framing.range,
				scenes: framing.scenes ?? [],
				onChange: (range, options) => setRange(model, range, options),
				onEnd: () => model.history.endGroup(),
			},
		};
	}

	/** Brings the player up to date with the model. */
	#update() {
		const model = this.#model;
		const presentation = this.#presentation();
		const isReady = this.isReady.value;
		const next = {
			figureKey: model.figureKey.value,
			isOfDraft: model.openedVisit.value === undefined,
		};
		// Moves in a post's preview are not the user's game.
		const gameKey = model.view.value === "watch" ? next.figureKey : undefined;

		this.#isUpdating = true;
		try {
			untracked(() => this.#show(presentation, next, isReady, gameKey));
		} finally {
			this.#isUpdating = false;
		}
	}

	/**
	 * @param {Presentation} presentation
	 * @param {{ figureKey: string, isOfDraft: boolean }} next what it is of
	 * @param {boolean} isReady
	 * @param {string | undefined} gameKey under which a game's moves are kept
	 */
	#show(presentation, next, isReady, gameKey) {
		const before = this.#shown;
		const { step } = this.element;
		if (!next.isOfDraft) this.#positionInDraft ??= this.#positionIfOnDraft();

		this.element.show(presentation);
		this.#games.follow(playerOf(this.element).game, gameKey);
		this.#shown = isReady ? next : undefined;
		if (this.#waitingMove?.target !== this.#target()) {
			this.#waitingMove = undefined;
		}
		if (!isReady) return;

		if (before?.figureKey === next.figureKey) this.#keepStepOfWalk(step);
		else this.#goToOpeningStep();
		if (next.isOfDraft) this.#returnToPositionInDraft(next.figureKey);
		this.#makeWaitingMove();
	}

	/**
	 * A walk is loaded again for another language, or to show or hide the right board.
	 * Its steps are the same, so it stays where it was.
	 * @param {number} step
	 */
	#keepStepOfWalk(step) {
		if (this.walk.value && this.element.step !== step) this.element.step = step;
	}

	/** Goes to the most telling step, where that is not the player's own choice. */
	#goToOpeningStep() {
		const { element } = this;
		const model = this.#model;
		const versus = model.versus.value;
		const comparison = playerOf(element).versus?.rounds;
		// These boards were only inferred from the answer, so open on the choice of the pair.
		if (comparison && versus?.isOfAnswer) element.step = comparison.choosing;

		// Wrong code with no play and no focus opens on what it left behind.
		if (this.walk.value?.focus?.steps) return;
		const verdict = model.programRun.value?.verdict.verdict;
		if (verdict && verdict !== "pass" && !versus) element.step = element.steps;
	}

	/** @param {string} figureKey the one on show */
	#returnToPositionInDraft(figureKey) {
		const position = this.#positionInDraft;
		this.#positionInDraft = undefined;
		// A game keeps its own position.
		if (position?.figureKey !== figureKey || this.#model.isGame.value) return;
		this.element.step = position.step;
		this.element.point = position.point;
	}

	#makeWaitingMove() {
		const move = this.#waitingMove;
		this.#waitingMove = undefined;
		if (!move) return;
		this.element.step = move.step;
		this.element.point = move.point;
		if (move.plays) this.element.play();
	}
}
