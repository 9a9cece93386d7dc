// What passes between the page and the checker's wasm.

import type * as Rust from "./generated.js";
import type { Result } from "./types.js";

export type {
  Cause,
  Ending,
  Guess,
  Leftover,
  Mistake,
  MistakenPlay,
  Origin,
  OwnPlay,
  Phase,
  PrintedPlay,
  Puzzle,
  Recording,
  SourceLanguage,
  Suspect,
  Trap,
  Unread,
  Walk,
} from "./generated.js";

export type Failure = Exclude<Rust.Outcome, Rust.Cause>;

export interface Run extends Omit<Rust.Run, "outcome"> {
  outcome: Failure | Rust.Cause | "ready";
  recording?: Rust.Recording;
}

export interface Runner {
  /** With a leftover, it gives nothing if no such call can be made. */
  run(rows: string[], limitMs: number, isFresh: boolean, leftover?: Rust.Leftover): Promise<Run | undefined>;
  record(rows: string[], limitMs: number): Promise<Rust.Recording | undefined>;
  now(): number;
  progress(phase: Rust.Phase, boards: number, planned: number): void;
}

export type Verdict = Rust.Verdict & { wording: Rust.Wording; play?: Rust.OwnPlay; walk?: Rust.Walk };

/** A verdict, and what it is about. */
export interface Finding {
  verdict: Verdict;
  puzzle: Rust.Puzzle;
  /** What was in the editor. There is none if a harness was made for other code than that. */
  code?: { text: string; language: string; puzzle: Rust.Puzzle | "auto" };
  /** What the code was run as. There is none if the verdict is a harness's. */
  language?: Rust.SourceLanguage;
  /** The board and its answer, if the code was run on that one alone. */
  single?: Pick<Result, "rows" | "answer" | "warnings">;
  /** That of the one board, if the code seems to solve another. */
  puzzleOfBoard?: Rust.Puzzle;
  /** Whether the program was recorded to its end, so that a missing play means that it could not be followed. */
  wasRecorded?: boolean;
}
