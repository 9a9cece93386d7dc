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
  OwnPlay,
  Phase,
  PrintedPlay,
  Puzzle,
  Recording,
  SourceLanguage,
  Suspect,
  Trap,
  Unread,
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

export type Verdict = Rust.Verdict & { wording: Rust.Wording };

/** A verdict, and what it is about. One that was read from a harness's output has no code. */
export interface Finding {
  verdict: Verdict;
  puzzle: Rust.Puzzle;
  checked?: { text: string; language: Rust.SourceLanguage };
  /** The board and its answer, if the code was run on that one alone. */
  single?: Pick<Result, "rows" | "answer" | "warnings">;
  /** That of the one board, if the code seems to solve another. */
  puzzleOfBoard?: Rust.Puzzle;
  /** Null if the program was recorded, and its board could not be followed. */
  play?: Rust.OwnPlay | null;
  /** That play, as it is put beside the right one. */
  versus?: { rounds: string[][]; answer?: string; note?: (language: "en" | "ko") => string };
}
