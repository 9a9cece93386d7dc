// What a puzzle's module gives, and what it is given.

import type { Language, Values } from "../locales/format.js";
import type { Messages as PageMessages } from "../locales/page.js";
import type { Messages as PlayerMessages } from "../locales/player.js";
import type { IdsAfter } from "../locales/types.js";
import type { Mistake } from "../wasm/generated.js";
import type { Cell, Fall, Pair, Result } from "../wasm/types.js";
import type { Grid } from "./grid.js";
import type { View } from "./view.js";

export interface Step {
	/** `start`, or one that the puzzle names. */
	phase: string;
	/** The index of the round that it belongs to, or comes before. */
	round: number;
}

/** What a step adds to the board that is drawn. */
export interface Action {
	/** The tiles that this round removes. */
	leaving?: Cell[];
	/** Their size, from 1 down to 0 by way of a short swell. */
	leavingSize?: number;
	/** Other tiles that the step is about. */
	inPlay?: Cell[];
	/** How far the other tiles are dimmed, from 0 to 1. */
	spotlight?: number;
	falls?: Fall[];
	squares?: Cell[];
	/** The pair in play. */
	raised?: Cell[];
	/** Where the round takes place, for a zoomed view to follow. */
	site?: Cell[];
	/** The route taken. */
	path?: Cell[];
	/** Those whose routes are shown. */
	pairs?: Pair[];
}

export interface Frame extends Action {
	puzzle: PuzzleModule;
	/** The tiles to draw; during a fall, where they land. */
	grid: Grid;
	/** Those of the whole game, which decides their colours. */
	letters: number[];
	phase: string;
	/** Through the step, up to 1. */
	progress: number;
	hidesCoordinates?: boolean;
	/** Draws marks over it all. */
	overlay?(scene: Scene): void;
}

export type Theme = Record<
	| "background"
	| "board"
	| "line"
	| "text"
	| "muted"
	| "accent"
	| "blocked"
	| "wall",
	string
> & {
	tiles: string[];
};

export interface Scene {
	context: CanvasRenderingContext2D;
	frame: Frame;
	theme: Theme;
	view: View;
}

/** A step, and how far the game has come by its end. */
export interface Moment extends Step {
	isLast: boolean;
	/** The rounds whose tiles are gone, and how many tiles that makes. */
	roundsRemoved: number;
	tilesRemoved: number;
}

export interface PuzzleModule<R extends Result = Result> {
	name: R["puzzle"];
	/** Part of the link format. */
	linkLetter: string;
	/** The problem's own, with `/` between rows. */
	examples: string[];
	/** Its number on Programmers. */
	problem: number;
	/** An answer of its kind with nothing in it. */
	emptyAnswer: R["answer"];

	/**
	 * What the editor paints besides letters, and whether it resizes a board at
	 * the top.
	 */
	brushes: string[];
	growsAtTop: boolean;

	/**
	 * The steps of one round, the one in which tiles leave, and any steps before
	 * and after the rounds.
	 */
	phases: string[];
	removal: string;
	phasesBefore(result: R): string[];
	phasesAfter(result: R): string[];
	/** Does to a grid what happens before round 1, and in one round. */
	settle?(grid: Grid, result: R): void;
	playRound(grid: Grid, result: R, round: number): void;
	/**
	 * What a step shows. Its grid is that before its round, unless it has
	 * `isPlayed`.
	 */
	action(
		result: R,
		step: Step,
		progress: number,
	): Action & { isPlayed?: boolean };
	/** The phases whose motion a GIF shows. */
	movingPhases: string[];

	caption(language: Language, result: R, moment: Moment): string;
	score(language: Language, result: R, moment: Moment): string;
	/**
	 * The score of another play, which is known only by its boards: the starting
	 * one, and those after it.
	 */
	scoreOf(language: Language, boards: string[][]): string;
	/** A round in a word. */
	roundDetail(result: R, round: number): string;
	/**
	 * For a puzzle whose tiles can be pointed at: those that stand after so many
	 * rounds, and what to say of one.
	 */
	pairs?: {
		at(result: R, rounds: number): Pair[];
		caption(language: Language, pair: Pair): string;
	};

	/** Whether tiles are few, and may be drawn larger than their cells. */
	isSparse: boolean;
	drawUnderTiles?(scene: Scene): void;
	drawOverTiles(scene: Scene): void;
	/** The cell that a zoomed view should follow. */
	focus?(frame: Frame, view: View): number[] | undefined;

	/**
	 * What is wrong with a reader's move, if anything is. `round` is an index. No
	 * cells mean "there is no move".
	 */
	checkMove(result: R, round: number, chosen: Cell[]): MoveFeedback | undefined;
	/** What the boards show of the first round in which another play differs. */
	describeDifference(result: R, differingRound: DifferingRound): Difference;
	/**
	 * The board after each round, in a puzzle whose answer spells out its play.
	 */
	roundsOfAnswer?(rows: string[], answer: string): string[][] | undefined;
	/**
	 * Each lesson is a trap board, and a mistake to play on it. Its sentence is
	 * the message `moral_TRAP`.
	 */
	course: { trap: IdsAfter<"moral_", keyof PageMessages>; mistake: Mistake }[];
	/**
	 * The lines of the method that have a reason. The key names the message
	 * `why_KEY`, and the value is a piece of the line, in the JavaScript listing
	 * of the puzzle's `method/` folder. The first line that has the piece counts.
	 */
	explainedLines: Partial<Record<IdsAfter<"why_", keyof PageMessages>, string>>;
}

export type ListingLanguage = "Python" | "Java" | "C++" | "JavaScript";

/**
 * The first round in which another play differs. The boards are rows; a play
 * that has ended has none.
 */
export interface DifferingRound {
	/** An index. */
	round: number;
	before: string[];
	own?: string[];
	right?: string[];
	/** What the other play returns. */
	got?: string;
}

/** What is known of it. */
export interface Difference {
	key: keyof PlayerMessages;
	values?: Values;
	/**
	 * The cells that the sentence is about, on the other play's board after the
	 * round.
	 */
	after?: Cell[];
	/** The pair that it took, if that is all that the round did. */
	taken?: Pair;
}

/**
 * The one thing to show of a wrong move: some cells, or a pair with its routes.
 */
export interface MoveFeedback {
	/** Its sentence is the message `game_KEY`. */
	key: IdsAfter<"game_", keyof PlayerMessages>;
	cells?: Cell[];
	pair?: Pair;
}
