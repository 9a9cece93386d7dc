// What passes between the page and the checker's wasm.

import type * as Rust from "./generated.js";
import type { Result } from "./types.js";

export type * from "./generated.js";

/** One call of the user's solution. The outcome `ready` is that of loading it. */
export interface Run extends Omit<Rust.Run, "outcome"> {
	outcome: Rust.Outcome | "ready";
	/** The compiled program, if the run was of the C++ compiler. */
	wasm?: Uint8Array<ArrayBuffer>;
	/** Python's memory, if the run was a start of Python with no code. */
	snapshot?: Uint8Array;
	/**
	 * The last probe that an instrumented C++ program passed before it crashed, as
	 * an index into `CppProgram.lines`.
	 */
	lastProbe?: number;
}

/** The page's way to run the user's code, which the checker calls. */
export interface Runner {
	/**
	 * Calls the solution on one board. With `isFresh`, the program is started anew
	 * first. A `mode` asks for a special kind of call, and the result is undefined
	 * if this program cannot be called in that way.
	 */
	run(
		rows: string[],
		limitMs: number,
		isFresh: boolean,
		mode?: Rust.Leftover | "record",
	): Promise<Run | undefined>;
	/**
	 * Finds the line of a crash. It runs the boards in turn, and the last must fail
	 * with `error`.
	 */
	crashLine(boards: string[][], error: string): Promise<number | undefined>;
	/** The user's code, to which the line numbers of a recording refer. */
	source: string;
	/**
	 * A reason why the program may behave differently on the judge. With one, a
	 * failure here is not blamed on the code.
	 */
	doubt?: string;
	/** Is told how many of the planned boards have been tried. */
	progress(phase: Rust.Phase, boards: number, planned: number): void;
	/** Is told of a confirmed counterexample, which has no cause or walk yet. */
	found(verdict: Verdict): void;
}

export type Verdict = Rust.Verdict & {
	wording: Rust.Wording;
	play?: Rust.OwnPlay;
	walk?: Rust.Walk;
};

/** A node of a syntax tree. `crates/instrument/src/tree.rs` describes the fields. */
export interface ListedNode {
	kind: string;
	field?: string;
	is_named: boolean;
	is_error: boolean;
	depth: number;
	/** In UTF-16 units. Rust turns them into bytes. */
	start: number;
	end: number;
}

/** What the page needs to compile a user's C++. */
export interface CppProgram {
	/** A copy of the code with probes in it, if they could be placed. */
	instrumented?: string;
	/** The line of each probe. */
	lines: number[];
	max_steps: number;
	/** The text of `bits/stdc++.h`. */
	common_headers: string;
	/** A type in the code that has 64 bits on the judge, and 32 here. */
	wide_type?: string;
}

/** What was read from a harness's output, which the user pasted back. */
export interface HarnessOutput {
	puzzle: Rust.Puzzle;
	verdict: Verdict;
	/** The one board that the user chose, if there was no search. */
	only_board?: string[];
	/**
	 * Whether the harness was made for the code that was given with its output.
	 */
	is_of_code: boolean;
}

/** A verdict, and what it is about. */
export interface CheckResult {
	verdict: Verdict;
	puzzle: Rust.Puzzle;
	/**
	 * What was in the editor. It is missing if the verdict comes from a harness that
	 * was made for other code.
	 */
	code?: { text: string; language: string; puzzle: Rust.Puzzle | "auto" };
	/** The language that the code was run as. A harness's verdict has none. */
	language?: Rust.SourceLanguage;
	/** The board and its answer, if the code was run on that one alone. */
	single?: Pick<Result, "rows" | "answer" | "warnings">;
	/** The puzzle of that single board, if the code seems to solve a different one. */
	puzzleOfBoard?: Rust.Puzzle;
	/**
	 * Whether the program was recorded to its end, so that a missing play means
	 * that it could not be followed.
	 */
	wasRecorded?: boolean;
}
