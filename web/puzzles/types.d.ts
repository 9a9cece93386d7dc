// What a puzzle's module gives the player, and what it is given. Start with
// `PuzzleModule`. index.js says how the parts fit together.

import type { Language, Values } from "../locales/format.js";
import type { Messages as PageMessages } from "../locales/page.js";
import type { Messages as PlayerMessages } from "../locales/player.js";
import type { IdsAfter } from "../locales/types.js";
import type { Mistake } from "../wasm/generated.js";
import type { Cell, Fall, Pair, Result } from "../wasm/types.js";
import type { Grid } from "./grid.js";
import type { GridPoint, View } from "./view.js";

/** All that the page knows about one puzzle. `R` is what its solver returns. */
export interface PuzzleModule<R extends Result = Result> {
	// Facts about the problem.

	name: R["puzzle"];
	/** Stands for the puzzle in a link. Shared links need it to stay the same. */
	linkLetter: string;
	/** The boards in the problem's statement, with `/` between rows. */
	examples: string[];
	/** The problem's number on the judge. */
	problemNumber: number;
	/** What starter code returns: 0 for a count, or "" for an order. */
	emptyAnswer: R["answer"];

	// The board editor.

	/** What a cell may hold besides a letter. The editor has a brush for each. */
	brushes: string[];
	/** Whether the editor adds and removes rows at the top, not the bottom. */
	growsAtTop: boolean;

	// Steps. A game is: "start", `phasesBefore`, `phases` once for each round,
	// and `phasesAfter`. Each phase in that row is one step of the player.

	phases: string[];
	/** The one of `phases` in which tiles leave the board. */
	removal: string;
	phasesBefore(result: R): string[];
	phasesAfter(result: R): string[];
	/** The phases whose motion a GIF shows. The others get a single frame. */
	movingPhases: string[];
	/** Changes the starting grid into the one that round 1 is played on. */
	settle?(grid: Grid, result: R): void;
	/** Changes the grid by one round. `round` counts from 0. */
	playRound(grid: Grid, result: R, round: number): void;
	/**
	 * What a step shows, as `progress` runs from 0 to 1. Not asked of "start".
	 */
	action(result: R, step: Step, progress: number): StepAction;

	// Words, which are in each puzzle's caption.js.

	/** The sentence under the board. A new caption is chosen here. */
	caption(language: Language, result: R, moment: Moment): string;
	/** The answer so far, as in "Removed: 6". It stands above the board. */
	score(language: Language, result: R, moment: Moment): string;
	/**
	 * The score of a play that is known only by its boards: the starting one,
	 * and then the one after each round.
	 */
	scoreOfBoards(language: Language, boards: string[][]): string;
	/** A round in one word, such as "−6" or "A". `round` counts from 0. */
	roundDetail(result: R, round: number): string;
	/** Only in a puzzle of pairs. Pointing at a tile then shows its routes. */
	pairs?: {
		/** The pairs that are still on the board after this many rounds. */
		after(result: R, roundsDone: number): Pair[];
		/** The caption while a pair is pointed at. */
		caption(language: Language, pair: Pair): string;
	};

	// Drawing. The player draws the board and its tiles, and these add the rest.

	/** Whether tiles are few, and so may be drawn larger than their cells. */
	isSparse: boolean;
	drawUnderTiles?(scene: Scene): void;
	drawOverTiles(scene: Scene): void;
	/** The point that a zoomed view should have in its middle, if any. */
	focus?(frame: Frame, view: View): GridPoint | undefined;

	// Games, comparisons and teaching.

	/**
	 * What is wrong with a reader's move, or nothing if it is right. `round`
	 * counts from 0. Choosing no cell means "there is no move".
	 */
	checkMove(result: R, round: number, chosen: Cell[]): MoveFeedback | undefined;
	/** What the boards show of the first round that a user's play gets wrong. */
	describeDifference(result: R, differingRound: DifferingRound): Difference;
	/**
	 * The board after each round of the play that an answer describes. Only for a
	 * puzzle whose answer lists its moves.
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

/** The languages of the listings in a puzzle's `method/` folder. */
export type ListingLanguage = "Python" | "Java" | "C++" | "JavaScript";

export interface Step {
	/** "start", or one of the phases that the puzzle names. */
	phase: string;
	/**
	 * The round that the step belongs to, from 0. It is 0 before the first round,
	 * and the number of rounds after the last.
	 */
	round: number;
}

/**
 * A step, and how far the game has come by its end. Captions are made of this.
 */
export interface Moment extends Step {
	isLast: boolean;
	/** How many rounds have had their tiles removed. */
	roundsRemoved: number;
	/** How many tiles those rounds removed. */
	tilesRemoved: number;
}

/**
 * What a step adds to the plain board. A new thing to draw gets a field here.
 */
export interface Action {
	/** The tiles that this round removes. */
	leaving?: Cell[];
	/** The scale of those tiles. It goes from 1 to 0, by way of a short swell. */
	leavingScale?: number;
	/**
	 * Other tiles that the step is about. Like `leaving`, they are not dimmed.
	 */
	inPlay?: Cell[];
	/** How far all other tiles are dimmed, from 0 to 1. */
	spotlight?: number;
	falls?: Fall[];
	/** The top left cell of each 2x2 square to outline. */
	squares?: Cell[];
	/**
	 * A pair to draw again, larger and on top, if tiles are too small to read.
	 */
	raised?: Cell[];
	/** The cells for a zoomed view to follow. */
	cellsToKeepInView?: Cell[];
	/** The ends and the bend of the route that is taken. */
	path?: Cell[];
	/** The pairs whose routes are shown, free or blocked. */
	pairs?: Pair[];
}

export interface StepAction extends Action {
	/** Whether it is drawn on the board after its round, not the one before. */
	isAfterRound?: boolean;
}

/** All that there is to see on the board at one position of the player. */
export interface Frame extends Action {
	puzzle: PuzzleModule;
	/** The tiles to draw. During a fall, the grid has them where they land. */
	grid: Grid;
	/**
	 * The character codes of the starting board's letters. A letter's place in
	 * this list picks its colour, so colours do not change as letters go.
	 */
	letters: number[];
	phase: string;
	/** How far the step has come, from 0 to 1. */
	progress: number;
	hidesCoordinates?: boolean;
	/** Draws on top of the board, for example an author's marks. */
	overlay?(scene: Scene): void;
}

/** CSS colours. */
export interface Theme {
	background: string;
	/** Empty cells. */
	board: string;
	/** The lines across a board whose cells are too small to draw singly. */
	line: string;
	text: string;
	muted: string;
	accent: string;
	/** What is blocked or wrong. */
	blocked: string;
	wall: string;
	/** One for each of a frame's `letters`, as `#rrggbb`. */
	tiles: string[];
}

/** What every drawing function is given. */
export interface Scene {
	context: CanvasRenderingContext2D;
	frame: Frame;
	theme: Theme;
	view: View;
}

/**
 * The first round in which a user's own play differs from the right play. Each
 * board is a list of rows.
 */
export interface DifferingRound {
	/** Counts from 0. */
	round: number;
	/** The board before the round, on which both plays still agree. */
	before: string[];
	/** The own play's board after the round, unless that play has ended. */
	own?: string[];
	/** The right play's board after the round, unless that play has ended. */
	right?: string[];
	/** What the own play returns in the end, if that is known. */
	returned?: string;
}

/** What went wrong in a `DifferingRound`. */
export interface Difference {
	/** The message that says it. Besides `values`, it is given `round`. */
	key: keyof PlayerMessages;
	values?: Values;
	/** The cells that the message is about, on the own board after the round. */
	cells?: Cell[];
	/** The pair that the own play took, if that is all that the round did. */
	takenPair?: Pair;
}

/** What a game says of a move. It may show some cells, or a pair's routes. */
export interface MoveFeedback {
	/** Its sentence is the message `game_KEY`. */
	key: IdsAfter<"game_", keyof PlayerMessages>;
	cells?: Cell[];
	pair?: Pair;
}
