// Another play beside the right one, on the right one's steps. Its own rounds
// are known only by their boards, so it moves with the right play while they
// agree, and after that changes at each round's last step.

/** @import { Language } from "../../locales/format.js" */
/** @import { Difference, Frame, PuzzleModule } from "../../puzzles/types.js" */
/** @import { Result } from "../../wasm/types.js" */

import { say } from "../../locales/player.js";
import { Grid } from "../../puzzles/grid.js";
import { Replay, spotlightOn } from "../frame.js";
import { Timeline } from "../timeline.js";
import { roundsOf, routesOf } from "./attribute.js";
import { outline, unequalCells } from "./marks.js";

/** A longer answer or label is cut. */
const MAX_TEXT_LENGTH = 60;

/**
 * Adds a step for each round that the other play has more. Its phase is that
 * round's number.
 * @param {Timeline} right
 * @param {number} rounds
 * @returns {PuzzleModule}
 */
function lengthened(right, rounds) {
	const { puzzle, result, rounds: own } = right;
	const end = right.step(right.last);
	const extra = Array.from({ length: Math.max(0, rounds - own) }, (_, at) =>
		String(own + at + 1),
	);
	const isExtra = (/** @type {string} */ phase) => Number(phase) > 0;
	return {
		...puzzle,
		phasesAfter: () => [...puzzle.phasesAfter(result), ...extra],
		action: (_, step, progress) =>
			isExtra(step.phase) ? {} : puzzle.action(result, step, progress),
		caption(language, _, moment) {
			if (isExtra(moment.phase))
				return say(language, "extra", { round: moment.phase });
			const isLast = moment.phase === end.phase && moment.round === end.round;
			return puzzle.caption(language, result, { ...moment, isLast });
		},
	};
}

export class Comparison extends Replay {
	/**
	 * The first round, from 1, that ends on another board.
	 * @type {number | null}
	 */
	differs = null;
	#right;
	#rounds;
	#routes;
	/** @type {Difference | undefined} */
	#difference;
	/** The other play's board at the step that was last asked for. */
	#shown = {
		step: -1,
		own: [""],
		grid: Grid.fromRows(["."]),
		unequal: unequalCells([], []),
	};

	/**
	 * It throws if `versus` is bad.
	 * @param {Result} result
	 * @param {Element} element which has the attributes
	 */
	constructor(result, element) {
		const [versus, answer, label, routes] = [
			"",
			"-answer",
			"-label",
			"-routes",
		].map((end) => element.getAttribute(`versus${end}`));
		const right = new Timeline(result);
		const rounds = roundsOf(versus ?? "", result.rows, right.puzzle.brushes);
		super(new Timeline(result, lengthened(right, rounds.length)));
		this.#right = right;
		this.#rounds = rounds;
		this.#routes = routesOf(routes ?? "", result.rows);
		this.label = label?.trim().slice(0, MAX_TEXT_LENGTH);
		// An order is text already, so quotes round it change nothing.
		const got =
			typeof result.answer === "string"
				? answer?.trim().replace(/^"(.+)"$/, "$1")
				: answer?.trim();
		this.got = got?.slice(0, MAX_TEXT_LENGTH);
		this.timeline.placed = (language, step, caption) =>
			this.isSharedAt(step) || step > right.last
				? caption
				: say(language, "of_right", { caption });

		for (
			let round = 0;
			round < Math.max(rounds.length, right.rounds) && !this.differs;
			round++
		) {
			const differingRound = {
				own: rounds[round],
				right: round < right.rounds ? this.#rightAfter(round + 1) : undefined,
			};
			if (String(differingRound.own) === String(differingRound.right)) continue;
			this.differs = round + 1;
			this.#difference = right.puzzle.describeDifference(result, {
				...differingRound,
				round,
				before: this.#rightAfter(round),
				got: this.got,
			});
		}
	}

	/**
	 * Floating blocks have fallen even before round 1.
	 * @param {number} rounds
	 */
	#rightAfter(rounds) {
		return this.rowsAfterRounds(
			this.#right.firstStepOf(Math.min(rounds, this.#right.rounds)) - 1,
		);
	}

	/** Whether it crashed or hung. */
	get #mishap() {
		return /** @type {const} */ (["threw", "hung"]).find(
			(each) => each === this.got,
		);
	}

	get isRight() {
		return (
			!this.differs &&
			[undefined, String(this.timeline.result.answer)].includes(this.got)
		);
	}

	/** Whether its title has a cross. */
	get isCrossed() {
		return this.#sign === "✗ ";
	}

	/** Whether two such boards fit better one above the other. */
	get isWide() {
		const { width, height } = this.timeline;
		return width > 6 && width >= 2 * height;
	}

	/** A right answer never has a cross, and only a right answer has a tick. */
	get #sign() {
		if (this.got === undefined) return this.differs ? "✗ " : "";
		if (this.got !== String(this.timeline.result.answer)) return "✗ ";
		return this.differs ? "" : "✓ ";
	}

	/**
	 * The step that ends a round of either play.
	 * @param {number} round from 1
	 */
	stepAfter(round) {
		const right = this.#right;
		return round > right.rounds
			? right.last + round - right.rounds
			: right.firstStepOf(round) - 1;
	}

	/**
	 * How many rounds of either play are done at a step.
	 * @param {number} step
	 */
	roundsAt(step) {
		const right = this.#right;
		return step > right.last
			? right.rounds + step - right.last
			: right.roundsDone(step);
	}

	/** Where the difference shows. */
	get opening() {
		return this.differs ? this.stepAfter(this.differs) : this.timeline.last;
	}

	/** Where each play has chosen its pair, and its routes show. */
	get choosing() {
		return this.opening - Number(!!this.#difference?.taken);
	}

	/**
	 * The other play's title and the right one's, with what each returns.
	 * @param {Language} language
	 */
	titles(language) {
		const got = this.#mishap ? say(language, this.#mishap) : this.got;
		const titles = [
			[this.#sign + (this.label || say(language, "own")), got],
			[`✓ ${say(language, "right")}`, String(this.timeline.result.answer)],
		];
		return titles.map(
			([name, value]) =>
				`${name}${value === undefined ? "" : `: ${value || '""'}`}`,
		);
	}

	/**
	 * What is known.
	 * @param {Language} language
	 */
	sentence(language) {
		const { differs: round, got } = this;
		const [difference, mishap] = [this.#difference, this.#mishap];
		const then = mishap ? ` ${say(language, `then_${mishap}`)}` : "";
		if (!difference || !round) {
			if (mishap || got === undefined)
				return say(language, "boards_match") + then;
			const key = this.isRight
				? "all_matches"
				: /^-?\d+$/.test(got)
					? "only_count"
					: "only_value";
			return say(language, key, {
				got: got || '""',
				answer: this.timeline.result.answer,
			});
		}
		if (mishap && round > this.#rounds.length)
			return say(language, `${mishap}_in_round`, { round });
		const outlined =
			difference.key === "missed_overlap"
				? ` ${say(language, "outlined")}`
				: "";
		const same =
			got === String(this.timeline.result.answer)
				? ` ${say(language, "same_answer")}`
				: "";
		const ending = round === this.#rounds.length ? then : "";
		return (
			say(language, difference.key, { ...difference.values, round }) +
			outlined +
			ending +
			same
		);
	}

	/**
	 * The other play's board at a step, and its cells that differ if a round ends
	 * there.
	 * @param {number} step
	 */
	ownAt(step) {
		if (step !== this.#shown.step) {
			const done = this.roundsAt(step);
			const own =
				this.#rounds[Math.min(done, this.#rounds.length) - 1] ??
				this.#rightAfter(0);
			const isEnd =
				step >= this.#right.firstStepOf(this.#right.rounds) ||
				step === this.stepAfter(done);
			const unequal =
				isEnd && done > 0 ? unequalCells(own, this.#rightAfter(done)) : [];
			this.#shown = { step, own, grid: Grid.fromRows(own), unequal };
		}
		return this.#shown;
	}

	/**
	 * The other play's own count.
	 * @param {Language} language
	 * @param {number} step
	 */
	ownScore(language, step) {
		if (this.isSharedAt(step)) return this.timeline.score(language, step);
		const { puzzle, result } = this.timeline;
		const rounds = this.#rounds.slice(0, this.roundsAt(step));
		return puzzle.scoreOf(language, [result.rows, ...rounds]);
	}

	/**
	 * Whether both plays are still alike at a step.
	 * @param {number} step
	 */
	isSharedAt(step) {
		return (
			!this.differs ||
			step <=
				(this.differs > this.#right.rounds
					? this.stepAfter(this.differs) - 1
					: this.stepAfter(this.differs - 1))
		);
	}

	/**
	 * @override
	 * @param {number} position
	 * @returns {Frame}
	 */
	frameAt(position) {
		// Where the sentence points at cells of the other play, a second set of
		// cells would only confuse.
		const isMarked =
			Number.isInteger(position) &&
			!this.isSharedAt(position) &&
			!this.#subjectAt(position);
		const unequal = isMarked ? this.ownAt(position).unequal : [];
		return {
			...super.frameAt(position),
			overlay: (scene) => outline(scene, unequal),
		};
	}

	/**
	 * The cells that the sentence is about, at the step that it is about.
	 * @param {number} step
	 */
	#subjectAt(step) {
		return step === this.opening ? this.#difference?.after : undefined;
	}

	/**
	 * The other play's frame.
	 * @param {number} position
	 * @returns {Frame}
	 */
	ownFrameAt(position) {
		if (this.isSharedAt(Math.ceil(position))) return super.frameAt(position);
		const step = Math.floor(position);
		const { grid, unequal } = this.ownAt(step);
		const done = this.roundsAt(step);
		const isRoundEnd = done > 0 && step === this.stepAfter(done);
		const round = isRoundEnd ? done : done + 1;
		const isBlocked =
			round === this.differs &&
			this.#difference?.taken?.routes.every((route) => route.blocker);
		const path =
			round >= Number(this.differs) && (isBlocked || !isRoundEnd)
				? this.#routes[round - 1]
				: undefined;
		// With no route given, those of the rules show why the pair could or could
		// not go.
		const taken =
			!path && !isRoundEnd && step < this.opening
				? this.#difference?.taken
				: undefined;
		if (taken) return { ...this.staticFrame(grid), ...spotlightOn(taken) };
		// A route that breaks the rules says all that there is to say, so it stays
		// on show with its pair at the round's end.
		if (path) {
			const before = Grid.fromRows(
				this.#rounds[round - 2] ?? this.#rightAfter(0),
			);
			return {
				...this.staticFrame(before),
				path,
				inPlay: [path[0], path[path.length - 1]],
				spotlight: 1,
			};
		}
		const marked = step === position ? (this.#subjectAt(step) ?? unequal) : [];
		return {
			...this.staticFrame(grid),
			overlay: (scene) => outline(scene, marked),
		};
	}
}
