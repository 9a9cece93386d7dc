// What passes between the page and the checker's wasm.

import type * as Rust from "./generated.js";
import type { Result } from "./types.js";

export type * from "./generated.js";

export interface Run extends Omit<Rust.Run, "outcome"> {
	outcome: Rust.Outcome | "ready";
	/** What the compiler made. */
	wasm?: Uint8Array<ArrayBuffer>;
	/**
	 * Where an instrumented copy of C++ crashed, as an index into its `lines`.
	 */
	lastProbe?: number;
}

export interface Runner {
	/** With a mode, it gives nothing if no such call can be made. */
	run(
		rows: string[],
		limitMs: number,
		isFresh: boolean,
		mode?: Rust.Leftover | "record",
	): Promise<Run | undefined>;
	/**
	 * Solves the boards in turn, and gives the line on which the last ends in
	 * `error`.
	 */
	crashLine(boards: string[][], error: string): Promise<number | undefined>;
	/** The code, without which a tape cannot be read. */
	source: string;
	/**
	 * Why the program may run otherwise on the judge, so that a failure here
	 * accuses no one.
	 */
	doubt?: string;
	now(): number;
	progress(phase: Rust.Phase, boards: number, planned: number): void;
}

export type Verdict = Rust.Verdict & {
	wording: Rust.Wording;
	play?: Rust.OwnPlay;
	walk?: Rust.Walk;
};

export interface CppProgram {
	/** The marked copy, if marks could be placed, and the line of each mark. */
	instrumented?: string;
	lines: number[];
	max_steps: number;
	/** The text of `bits/stdc++.h`. */
	common_headers: string;
	/** A word in the code that has 64 bits on the judge, and 32 here. */
	wide_type?: string;
}

export interface HarnessOutput {
	puzzle: Rust.Puzzle;
	verdict: Verdict;
	/** The one board that the user chose, if there was no search. */
	only_board?: string[];
	/**
	 * Whether the harness was made for the code that its output was read with.
	 */
	is_of_code: boolean;
}

/** A verdict, and what it is about. */
export interface CheckResult {
	verdict: Verdict;
	puzzle: Rust.Puzzle;
	/**
	 * What was in the editor. There is none if a harness was made for other code
	 * than that.
	 */
	code?: { text: string; language: string; puzzle: Rust.Puzzle | "auto" };
	/** What the code was run as. There is none if the verdict is a harness's. */
	language?: Rust.SourceLanguage;
	/** The board and its answer, if the code was run on that one alone. */
	single?: Pick<Result, "rows" | "answer" | "warnings">;
	/** That of the one board, if the code seems to solve another. */
	puzzleOfBoard?: Rust.Puzzle;
	/**
	 * Whether the program was recorded to its end, so that a missing play means
	 * that it could not be followed.
	 */
	wasRecorded?: boolean;
}
