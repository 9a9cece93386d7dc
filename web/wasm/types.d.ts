// The package's public types: those generated from Rust, and what the
// JavaScript side adds to them.

import type * as Rust from "./generated.js";

export type {
	Fall,
	Friends4Round,
	Pair,
	Place,
	Puzzle,
	Reason,
	Route,
	SacheonRound,
	WarningCode,
} from "./generated.js";

/** Row strings, or any pasted text that holds one board. */
export type BoardInput = string | readonly string[];

/** A position on the board. The top left cell is `[0, 0]`. */
export type Cell = [row: number, col: number];

/**
 * Rust's codes, and those that arise in JavaScript. Only the `<tile-trace>`
 * element gives `bad_versus`.
 */
export type ErrorCode =
	| Exclude<Rust.ErrorCode, Rust.WarningCode>
	| "not_initialized"
	| "no_wasm"
	| "no_simd"
	| "wasm_failed"
	| "bad_versus";

/**
 * An error or a warning. Which of the optional facts it has depends on its
 * code.
 */
export interface Problem<Code extends string = ErrorCode | Rust.WarningCode>
	extends Omit<Rust.Problem, "code"> {
	code: Code;
	/** In English. */
	message: string;
}

/** What the functions throw. */
export interface TiletraceError extends Error, Problem<ErrorCode> {}

/** A board that was read. */
export interface Reading<P extends Rust.Puzzle = Rust.Puzzle>
	extends Rust.Reading {
	puzzle: P;
	expected?: P extends "friends4" ? number : string;
	warnings: Problem<Rust.WarningCode>[];
	error?: undefined;
}

/** A board that could not be read, and why. */
export interface Refusal extends Omit<Rust.Refusal, "error" | "warnings"> {
	error: Problem<ErrorCode>;
	/**
	 * Doubts about which rows belong to the draft. One of them may be the error's
	 * real cause.
	 */
	warnings: Problem<Rust.WarningCode>[];
}

/** One board of a text. Only a refusal has an `error`. */
export type Entry = Reading | Refusal;

export interface Friends4Result
	extends Reading<"friends4">,
		Rust.Friends4Trace {}

export interface SacheonResult extends Reading<"sacheon">, Rust.SacheonTrace {}

export type Result = Friends4Result | SacheonResult;

/** With `{ trace: false }` it gives the answer alone, which is much faster. */
export interface Solve<R extends Result> {
	(board: BoardInput, options?: { trace?: true }): R;
	(board: BoardInput, options: { trace: false }): Pick<R, "answer">;
	(board: BoardInput, options?: { trace?: boolean }): R | Pick<R, "answer">;
}

/** Loads the solver. Await it before any other call. It is safe to repeat. */
export function init(): Promise<void>;

export const solve_friends4: Solve<Friends4Result>;

export const solve_sacheon: Solve<SacheonResult>;

/**
 * Every board in the text, in order. Without a `puzzle`, the puzzle is guessed
 * for each board.
 */
export function parse_boards(
	text: string,
	options?: { puzzle?: Rust.Puzzle },
): Entry[];
