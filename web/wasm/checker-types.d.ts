// What passes between the page and the checker's wasm.

import type * as Rust from "./generated.js";

export type { Phase, Suspect } from "./generated.js";

/** The last arises on the page, before any code runs. */
export type Cause = Rust.Cause | "sandbox_failed";
export type Failure = Exclude<Rust.Outcome, Rust.Cause>;
export type SourceLanguage = "javascript" | "python";

export interface Run extends Omit<Rust.Run, "outcome"> {
  outcome: Failure | Cause | "ready";
}

export interface Runner {
  run(rows: string[], limitMs: number, isFresh: boolean): Promise<Run>;
  now(): number;
  progress(phase: Rust.Phase, boards: number, planned: number): void;
}

type Of<Name> = Extract<Rust.Verdict, { verdict: Name }>;

export type Counterexample = Of<"counterexample"> & { outcome: Failure };
export type Verdict = Of<"pass"> | Counterexample | (Omit<Of<"unjudged">, "cause"> & { cause: Cause });
