// What passes between the page and the checker's wasm.

import type * as Rust from "./generated.js";

export type { Fact, Guess, Leftover, Phase, Puzzle, SourceLanguage, Suspect, Trap, Unread } from "./generated.js";

/** The last two arise on the page, before any code runs. */
export type Cause = Rust.Cause | "sandbox_failed" | "download_failed";
export type Failure = Exclude<Rust.Outcome, Rust.Cause>;

export interface Run extends Omit<Rust.Run, "outcome"> {
  outcome: Failure | Cause | "ready";
}

export interface Runner {
  /** With a leftover, it gives nothing if no such call can be made. */
  run(rows: string[], limitMs: number, isFresh: boolean, leftover?: Rust.Leftover): Promise<Run | undefined>;
  now(): number;
  progress(phase: Rust.Phase, boards: number, planned: number): void;
}

type Of<Name> = Extract<Rust.Verdict, { verdict: Name }>;

export type Counterexample = Of<"counterexample"> & { outcome: Failure };
export type Verdict = Of<"pass"> | Counterexample | (Omit<Of<"unjudged">, "cause"> & { cause: Cause });
export type Report = Omit<Rust.Report, "verdict"> & { verdict: Verdict };

/** A report, and what it is about. One that was read from a harness's output has no code. */
export interface Finding {
  report: Report;
  puzzle: Rust.Puzzle;
  checked?: { text: string; language: Rust.SourceLanguage };
}
