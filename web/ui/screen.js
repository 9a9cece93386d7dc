// The page's one player. It shows what the model holds, and views read its
// position as signals.

/** @import { Link } from "../model/link.js" */
/** @import { Model } from "../model/model.js" */
/** @import { ListedWalk, TileTrace } from "../player/element.js" */

import { effect, signal, untracked } from "@preact/signals-core";
import { labelOfVersus } from "../model/mistakes.js";
import { asSignals, onChange } from "../model/signals.js";
import { playerOf } from "../player/element.js";
import { Games } from "./games.js";

export class Screen {
	/**
	 * Gives the method's walk on the present board, once that has been recorded.
	 * @type {(() => ListedWalk | undefined) | undefined}
	 */
	methodWalk;
	games = new Games();
	#model;
	/** Counts the player's moves. */
	#moves = signal(0);
	/**
	 * Where to go once the method's walk has been recorded.
	 * @type {{ figure: string, step: number, point?: string, plays?: boolean } | undefined}
	 */
	#awaited;
	/** The key of the figure that has finished loading. Empty while one loads. */
	#shown = "";

	/**
	 * @param {Model} model
	 * @param {TileTrace} element
	 */
	constructor(model, element) {
		asSignals(this, "methodWalk");
		this.#model = model;
		this.element = element;
		const count = () => {
			this.#moves.value = this.#moves.peek() + 1;
		};
		playerOf(element).onUpdate = count;
		element.addEventListener("pointchange", count);
		effect(() => this.#show());
		// Go to the step whose note Undo or Redo has changed, or the user would not
		// see the change.
		onChange(
			() => model.notebook.lastUndoneOrRedone,
			(change) =>
				change?.step !== undefined &&
				change.step !== element.step &&
				this.goTo(change.step),
		);
	}

	/**
	 * What is behind the element. Whatever reads this is run again after each
	 * move.
	 */
	get player() {
		void this.#moves.value;
		return playerOf(this.element);
	}

	/**
	 * Whether the page must keep the answer to itself, since the user is working
	 * it out.
	 */
	get hidesAnswer() {
		const { plays, isPlayed, view } = this.#model;
		return plays
			? this.player.game?.isOn !== false
			: isPlayed && view === "paint";
	}

	/**
	 * The step to restore after a reload. There is none while the method's walk
	 * is being recorded, since that chooses its own first step.
	 */
	get step() {
		return this.#awaited?.step ?? (this.#shown ? this.element.step : undefined);
	}

	/**
	 * What a link holds besides its board. Of the user's own walk that is only
	 * the round.
	 * @returns {Omit<Link, "puzzle" | "rows">}
	 */
	get linked() {
		const { versus, notes, method, ownWalk, plays } = this.#model;
		const { step, point } = this.#awaited ?? this.player;
		// Whoever is sent a game plays it from its start.
		if (plays) return { step: 0, notes, isPlayed: true };
		if (!ownWalk) return { step, point, versus, notes, method };
		return { step: this.player.walk?.roundStep ?? 0, versus };
	}

	/**
	 * @param {number} step
	 * @param {string} [point]
	 */
	goTo(step, point) {
		this.#awaited = { figure: this.#model.figures.key, step, point };
		this.#show();
	}

	/**
	 * For a button that leaves the page when it is pressed, so that the keyboard
	 * is not left with no focus.
	 */
	focus() {
		this.element.focus({ preventScroll: true });
	}

	playFromStart() {
		this.#awaited = { figure: this.#model.figures.key, step: 0, plays: true };
		this.#show();
	}

	#show() {
		const { element } = this;
		const model = this.#model;
		const {
			result,
			versus,
			notes,
			language,
			view,
			post,
			method,
			ownWalk,
			plays,
		} = model;
		const figure = model.figures.key;
		const walk = ownWalk ?? this.methodWalk?.();
		// The method's walk takes a moment to record.
		const isWhole = !!walk === !!(method || ownWalk);
		untracked(() => {
			const { step } = element;
			const hasOtherWalk = element.walk !== walk;
			element.show({
				result,
				language,
				// The page's player is the post's preview.
				theme: view === "share" ? post.theme : "auto",
				controls: view === "watch" ? "strip" : undefined,
				isGame: plays,
				versus: versus && { ...versus, label: labelOfVersus(language, versus) },
				walk,
				notes: isWhole ? notes : undefined,
			});
			if (hasOtherWalk) {
				// In another language it is the same run. A wrong one with no play to
				// compare opens on what it left behind.
				if (figure === this.#shown) element.step = step;
				else if (
					ownWalk &&
					!versus &&
					model.checkResult?.verdict.verdict !== "pass"
				)
					element.step = element.steps;
			}
			this.games.follow(
				playerOf(element).game,
				view === "watch" ? figure : undefined,
			);
			// A board that follows from an order is no evidence, so that opens on the
			// choice of the pair.
			const comparison = playerOf(element).versus?.rounds;
			if (comparison && versus?.isOfAnswer && figure !== this.#shown)
				element.step = comparison.choosing;
			this.#shown = isWhole ? figure : "";
			const awaited =
				this.#awaited?.figure === figure ? this.#awaited : undefined;
			this.#awaited = isWhole ? undefined : awaited;
			if (!awaited || !isWhole) return;
			[element.step, element.point] = [awaited.step, awaited.point];
			if (awaited.plays) element.play();
		});
	}
}
